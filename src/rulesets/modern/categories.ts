// The optional rule under which a vehicle takes time to speed up and slow down.

import { requireUnmoved, takeHelm } from '../../engine/actions/drive.ts';
import { type Game, type Plan, type Play, tell, usesRule } from '../../engine/game.ts';
import { SLACK } from '../../engine/geometry/path.ts';
import { pickWord } from '../../engine/names.ts';
import type { Act, ActDetails } from '../../engine/ruleset.ts';
import type { Order } from '../../engine/terms.ts';
import { feet, figure, listOf } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';
import { onItsTires, speedOf } from './components.ts';
import { requireControl } from './control.ts';
import { run } from './crashes.ts';
import { asMachine } from './machine.ts';

export const CATEGORIES = ['stationary', 'slow', 'moderate', 'fast', 'very fast'] as const;
const RANKS = [...CATEGORIES.keys()];
const MODERATE = 2;
const CRAWL = 5;

export interface Band {
  least: number;
  most: number;
}

function bandOf(rank: number, speed: number): Band {
  const most = (speed * rank) / 4;
  return { least: rank <= 1 ? Math.min(CRAWL, most) : most - speed / 4, most };
}

export function bandText(rank: number, speed: number): string {
  const { least, most } = bandOf(rank, speed);
  return `${CATEGORIES[rank]} (${rank === 0 ? '' : `${figure(Math.ceil(least))} to `}${feet(Math.floor(most))})`;
}

export function categoryOf({ moving, own }: Machine): number {
  return moving ? own.category : 0;
}

function withinAStep(machine: Machine): number[] {
  return RANKS.filter((rank) => Math.abs(rank - categoryOf(machine)) <= 1);
}

/** With the rule off every category is open, and one is still kept in case it is switched on. */
function openRanks(game: Game, machine: Machine): number[] {
  if (!usesRule(game, 'speed-categories')) return RANKS;
  return machine.own.shift === undefined ? withinAStep(machine) : [machine.own.shift];
}

/** The distances open to it this turn. */
export function reachOf(game: Game, machine: Machine, speed: number): Band {
  const open = openRanks(game, machine);
  return { least: bandOf(Math.min(...open), speed).least, most: bandOf(Math.max(...open), speed).most };
}

/** The category that a distance puts it in. On the edge between two, the faster. */
export function categoryFor(game: Game, machine: Machine, speed: number, distance: number): number {
  const open = openRanks(game, machine);
  const rank = open.findLast((one) => {
    const { least, most } = bandOf(one, speed);
    return distance >= least - SLACK && distance <= most + SLACK;
  });
  if (rank !== undefined) return rank;
  const asked = `and that move is ${Number(distance.toFixed(2))} ft`;
  if (usesRule(game, 'speed-categories')) {
    const bands = open.map((one) => bandText(one, speed));
    refuse(`Under speed categories, ${machine.name} must be ${listOf(bands, 'or')} this turn, ${asked}.`);
  }
  return distance < speed ? 1 : refuse(`${machine.name} can cover ${feet(speed)} at most, ${asked}.`);
}

/** Moderate or, for an aircraft, the first category in which it cannot stall. */
export function cruise(machine: Machine): void {
  const { speed, stall } = machine.block;
  const safe = RANKS.find((rank) => rank >= MODERATE && bandOf(rank, speed).least >= stall);
  machine.own.category = safe ?? RANKS.length - 1;
}

export function isCoasting(game: Game, machine: Machine): boolean {
  return usesRule(game, 'speed-categories') && machine.move.count === 0 && categoryOf(machine) > 0;
}

/** A vehicle that nobody has moved drops a category, and rolls on by the least that the new one allows. */
export function coast(play: Play, machine: Machine): void {
  if (!isCoasting(play, machine)) return;
  const rank = --machine.own.category;
  // A dead engine gives no speed, but the vehicle still has the way that it gave.
  const { least } = bandOf(rank, speedOf(play, machine) || onItsTires(machine, machine.block.speed));
  tell(play, `${machine.name} coasts ${rank === 0 ? 'to a stop' : `${feet(least)}, slowing to ${CATEGORIES[rank]}`}.`);
  run(play, machine, [{ go: least }]);
}

export const shift: Act = {
  summary: 'Choose this turn’s speed category before you drive. Free',
  targets: () => [...CATEGORIES],
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    if (!usesRule(game, 'speed-categories'))
      refuse('Speed categories are off. The GM can use /encounter settings rule:speed-categories.');
    const machine = asMachine(takeHelm(game, order).vehicle);
    requireUnmoved(machine);
    requireControl(machine);
    const open = withinAStep(machine);
    const choices = listOf(
      open.flatMap((rank) => CATEGORIES[rank] ?? []),
      'or',
    );
    const rank = CATEGORIES.indexOf(pickWord(CATEGORIES, target ?? refuse(`Give a target: ${choices}.`), 'category'));
    if (!open.includes(rank))
      refuse(
        `${machine.name} is ${CATEGORIES[categoryOf(machine)]}, and shifts one category a turn. Choose ${choices}.`,
      );
    return {
      apply(play: Play): void {
        machine.own.shift = rank;
        play.touched.add(machine);
        tell(play, `${machine.name} will be ${bandText(rank, speedOf(play, machine))} this turn.`);
      },
    };
  },
};
