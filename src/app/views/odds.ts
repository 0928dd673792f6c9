// What a simulation's tally comes to. It is for the GM alone, since its figures give away secret HP.

import type { Game } from '../../engine/game.ts';
import { sidesOf } from '../../engine/outcome.ts';
import { bodiesOf } from '../../engine/roster.ts';
import { capital } from '../../engine/words.ts';
import type { Tally } from '../../tactics/simulation.ts';

export interface OddsView {
  runs: number;
  asked: number;
  /** Chances and margins are shares of 1. */
  sides: { name: string; side: number; chance: number; margin: number }[];
  draws: number;
  lengths: number[];
  /** In rounds: the median, and the span of the middle four fifths. Absent if no fight ended. */
  length?: { typical: number; short: number; long: number };
  underWay: boolean;
  hasReserve: boolean;
  harm: { name: string; isVehicle: boolean; hp: number; lost: number; falls: number }[];
}

const Z_95 = 1.96;

/** The further end of Wilson's 95% interval, which unlike the usual formula is not 0 after a clean sweep. */
export function marginOf(wins: number, runs: number): number {
  const pad = Z_95 ** 2;
  const centre = (wins + pad / 2) / (runs + pad);
  const half = (Z_95 * Math.sqrt((wins * (runs - wins)) / runs + pad / 4)) / (runs + pad);
  return half + Math.abs(centre - wins / runs);
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** The round by which this share of the fights had ended. */
function roundAt(lengths: readonly number[], share: number): number {
  const wanted = sum(lengths) * share;
  return 1 + lengths.findIndex((_, index) => sum(lengths.slice(0, index + 1)) >= wanted);
}

export function oddsView({ state, spell }: Game, { runs, wins, lengths, harm }: Tally, asked: number): OddsView {
  const bodies = new Map(bodiesOf(state).map((body) => [body.id, body]));
  const length = { typical: roundAt(lengths, 0.5), short: roundAt(lengths, 0.1), long: roundAt(lengths, 0.9) };
  return {
    runs,
    asked,
    sides: sidesOf(state).map((name, side) => {
      const won = wins[side] ?? 0;
      return { name: capital(name), side, chance: won / runs, margin: marginOf(won, runs) };
    }),
    draws: (runs - sum(wins)) / runs,
    lengths,
    length: sum(lengths) > 0 ? length : undefined,
    underWay: state.round > 1,
    hasReserve: state.reserve.length > 0,
    harm: harm.flatMap(({ id, lost, fell }) => {
      const body = bodies.get(id);
      if (!body) return [];
      return {
        name: spell(body.name),
        isVehicle: body.is === 'vehicle',
        hp: body.hp,
        lost: lost / runs,
        falls: fell / runs,
      };
    }),
  };
}
