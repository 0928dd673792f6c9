// The moves worth trying: a menu for the helm panel, or the ways toward a goal.

import { type Game, usesRule } from '../../engine/game.ts';
import { bearingTo, distanceBetween, HAIR, type Point, turnBetween } from '../../engine/geometry/compass.ts';
import { type Leg, lengthOf } from '../../engine/geometry/path.ts';
import { routesTo, straightRuns } from '../../engine/routes.ts';
import type { MoveOrder } from '../../engine/ruleset.ts';
import { trace } from '../../engine/travel.ts';
import type { Machine } from './block.ts';
import { type Band, reachOf } from './categories.ts';
import { isAirborne, speedOf } from './components.ts';
import { canMakeTurns, hasTurboReady, sharpestTurn } from './driving.ts';
import { climbWithin } from './flight.ts';

/** How low an aircraft comes over something on the ground, unless it means to land or ram. */
const LOW_PASS = 100;

/** The distances open to it, less those at which it would stall or fail to take off. */
function safeReach(game: Game, machine: Machine, speed: number, goal?: Point): Band {
  const { least, most } = reachOf(game, machine, speed);
  const flies = isAirborne(machine) || (goal?.z ?? 0) > 0;
  return { least: flies ? Math.min(most, Math.max(least, machine.block.stall)) : least, most };
}

function climbing(machine: Machine, legs: Leg[], wanted: number): Leg[] {
  const pitch = climbWithin(machine, wanted, lengthOf(legs));
  return Math.abs(pitch) > HAIR ? [{ pitch }, ...legs] : legs;
}

function menu(game: Game, machine: Machine, { least, most }: Band): Leg[][] {
  const sharpest = sharpestTurn(machine);
  const half = (least + most) / 2;
  const slowest = least > 0 || usesRule(game, 'speed-categories') ? least : most / 10;
  const slopes = [most, -most].map((wanted) => climbing(machine, [{ go: most }], wanted));
  return [
    ...straightRuns(most, sharpest),
    ...(least < most ? [...straightRuns(half, Math.min(45, sharpest)), [{ go: slowest }]] : []),
    ...slopes.filter((legs) => legs.length > 1),
  ];
}

/** Bent runs, which get round something, use up distance that it has to cover, or line it up for another pass. */
function doglegs(distance: number): Leg[][] {
  return [-45, 45].flatMap((turn) => [
    [{ turn }, { go: distance / 8 }, { turn: -turn }, { go: distance * 0.875 }],
    [{ turn }, { go: distance / 2 }, { turn: -2 * turn }, { go: distance / 2 }],
    [{ go: distance / 2 }, { turn: 2 * turn }, { go: distance / 2 }],
    [{ go: distance }, { turn: 2 * turn }],
  ]);
}

/** Something that cannot stop would circle a goal just behind it for ever, unless it first opens the range. */
function comingRound(machine: Machine, ways: Leg[][], goal: Point): Leg[][] {
  const linedUp = ways.filter((legs) => {
    const { end } = trace(machine, legs, []);
    return Math.abs(turnBetween(end.facing, bearingTo(end, goal))) <= sharpestTurn(machine);
  });
  return linedUp.length > 0 ? linedUp : ways;
}

function approaches(machine: Machine, { least, most }: Band, goal: Point): Leg[][] {
  const rise = goal.z - machine.z;
  const lowPass = isAirborne(machine) && goal.z === 0 ? Math.min(0, LOW_PASS - machine.z) : rise;
  const direct = routesTo(machine, goal, most).flatMap((route) => {
    const length = lengthOf(route);
    // A route that is too short runs on past the goal, at the slope that takes it through.
    const legs = length < least ? [...route.slice(0, -1), { go: (route.at(-1)?.go ?? 0) + least - length }] : route;
    const through = length > 0 ? (rise * lengthOf(legs)) / length : rise;
    return [...new Set([through, lowPass])].map((wanted) => climbing(machine, legs, wanted));
  });
  const open = (distance: number): number => Math.max(least, Math.min(most, distance));
  const range = distanceBetween(machine, goal);
  const near = open(machine.block.terrain === 'air' ? Math.max(range, 2 * Math.abs(lowPass)) : range);
  const runs = [...new Set([near, open(near / 2), least])].flatMap((go) => straightRuns(go, sharpestTurn(machine)));
  const legal = (legs: Leg[]): boolean => canMakeTurns(machine, legs);
  const reaching = direct.filter(legal);
  const others = [...runs, ...(near > 0 ? doglegs(near) : [])].filter(legal);
  const kept = reaching.length === 0 && range < 2 * least ? comingRound(machine, others, goal) : others;
  return [...reaching, ...kept.map((legs) => climbing(machine, legs, lowPass))];
}

export function candidates(game: Game, machine: Machine, goal?: Point): MoveOrder[] {
  const speed = speedOf(game, machine);
  const reach = safeReach(game, machine, speed, goal);
  const plain = goal ? approaches(machine, reach, goal) : menu(game, machine, reach);
  const orders: MoveOrder[] = plain.map((path) => ({ move: 'move', path }));
  if (!hasTurboReady(machine)) return orders;
  const boosted = safeReach(game, machine, speed * 2, goal);
  const dashes = goal ? approaches(machine, boosted, goal) : [[{ go: boosted.most }]];
  return [...orders, ...dashes.map((path) => ({ move: 'turbo', path }))];
}
