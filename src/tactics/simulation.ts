// Plays an encounter to its end, over and over, with everyone on autopilot.

import type { DiceSource } from '../dice/source.ts';
import type { Game, Play } from '../engine/game.ts';
import { resume, start } from '../engine/gm/phases.ts';
import { sidesOf } from '../engine/outcome.ts';
import { bodiesOf, carrierOf, creaturesOf } from '../engine/roster.ts';
import type { Combatant, Orders, State } from '../engine/state.ts';
import { takeStep } from '../engine/step.ts';
import { membersUp } from '../engine/turns.ts';
import { playFor } from './autopilot.ts';
import { watchForStalemate } from './stalemate.ts';

export const MOST_RUNS = 10_000;
/** A fight that has not ended by then is a draw. */
export const MOST_ROUNDS = 100;

export type Player = (play: Play, combatant: Combatant, orders: Orders) => void;

export interface Tally {
  runs: number;
  /** In the order of `sidesOf`. */
  wins: number[];
  /** How many fights ended in each round, counting the one under way as the first. The undecided are left out. */
  lengths: number[];
  /** Over all the runs: the HP that each vehicle and named creature lost, and how often it was left with none. */
  harm: { id: number; lost: number; fell: number }[];
}

function ordersOf(state: State, combatant: Combatant): Orders {
  const given =
    combatant.is === 'vehicle' ? combatant.autopilot : (combatant.orders ?? carrierOf(state, combatant)?.autopilot);
  return given && given.tactic !== 'pass' ? given : { tactic: 'attack' };
}

function playSlot(play: Play, player: Player): void {
  const { state } = play;
  const members = membersUp(state);
  const goesWithVehicle = (one: Combatant): boolean =>
    one.is === 'creature'
      ? members.some((other) => other.is === 'vehicle' && other.side === one.side && other.aboard.includes(one))
      : one.coupledTo !== undefined;
  for (const member of members.filter((one) => !goesWithVehicle(one))) player(play, member, ordersOf(state, member));
  state.turn?.done.push('gm');
}

/** Changes the game in place, and yields after each slot with the number of rounds that the fight has taken. */
export function* playOut(
  game: Game,
  dice: DiceSource,
  player: Player = playFor,
): Generator<{ play: Play; rounds: number }> {
  const { state } = game;
  // The players' characters become the GM's, so that each vehicle's crew plays as one.
  for (const creature of creaturesOf(state).filter(({ player: person }) => person !== undefined))
    Object.assign(creature, { player: undefined, orders: undefined });
  let revision = state.turn?.token ?? 0;
  if (state.phase !== 'running')
    takeStep(game, (state.phase === 'setup' ? start : resume)(game), { revision: ++revision, dice });
  const before = state.round - 1;
  while (!state.outcome && state.round - before <= MOST_ROUNDS) {
    const rounds = state.round - before;
    yield { rounds, play: takeStep(game, { apply: (play) => playSlot(play, player) }, { revision: ++revision, dice }) };
  }
}

/** Yields the running tally after each fight. The game is left as it was. */
export function* simulate(game: Game, dice: DiceSource, runs: number): Generator<Tally> {
  const sides = sidesOf(game.state);
  const cast = [...game.state.vehicles, ...creaturesOf(game.state).filter(({ hands }) => !hands)].filter(
    ({ hp }) => hp > 0,
  );
  const opening = JSON.stringify({ ...game.state, reserve: [] });
  const harm = cast.map(({ id }) => ({ id, lost: 0, fell: 0 }));
  const tally: Tally = { runs: 0, wins: sides.map(() => 0), lengths: Array(MOST_ROUNDS).fill(0), harm };
  const count = (counts: number[], index: number): void => {
    if (index >= 0) counts[index] = (counts[index] ?? 0) + 1;
  };
  while (tally.runs < runs) {
    const state: State = JSON.parse(opening);
    // The course is shared, since its walls are worked out once for each.
    state.course = game.state.course;
    let length = 1;
    const isStalemate = watchForStalemate();
    for (const { play, rounds } of playOut({ ...game, state }, dice)) {
      length = rounds;
      if (isStalemate(play)) break;
    }
    tally.runs++;
    if (state.outcome) count(tally.lengths, length - 1);
    if (state.outcome?.winner !== undefined) count(tally.wins, sides.indexOf(state.outcome.winner));
    const left = new Map(bodiesOf(state).map(({ id, hp }) => [id, hp]));
    harm.forEach((entry, index) => {
      const hp = left.get(entry.id) ?? 0;
      entry.lost += Math.max(0, (cast[index]?.hp ?? 0) - hp);
      entry.fell += Number(hp === 0);
    });
    yield tally;
  }
}
