// Chase scale: 50 ft squares, which vehicles can share.

import { type Game, type Play, tell, usesRule } from '../../engine/game.ts';
import type { Point } from '../../engine/geometry/compass.ts';
import { vehicleAt } from '../../engine/roster.ts';
import type { Body, Vehicle } from '../../engine/state.ts';
import type { Attack } from '../../engine/terms.ts';

const SQUARE = 50;
const SHARED_RANGE = 20;
const MOST_IN_A_SQUARE = 5;

export function squares(game: Game): number | undefined {
  return usesRule(game, 'chase-scale') ? SQUARE : undefined;
}

function shareSquare(a: Point, b: Point): boolean {
  return (['x', 'y', 'z'] as const).every((axis) => Math.floor(a[axis] / SQUARE) === Math.floor(b[axis] / SQUARE));
}

/** Sharing a square has to be safe, so only a declared ram brings two vehicles together. */
export function slipsPast(game: Game, body: Body, rammed?: Body): boolean {
  return body.is === 'vehicle' && body !== rammed && usesRule(game, 'chase-scale');
}

export function rangeInSquare(game: Game, attack: Attack): void {
  const { from, target } = attack;
  if (!from || !usesRule(game, 'chase-scale')) return;
  const other = vehicleAt(game.state, target.body);
  if (other && other !== from && shareSquare(from, other)) attack.distance = SHARED_RANGE;
}

export function warnOfCrowding(play: Play, vehicle: Vehicle): void {
  if (!usesRule(play, 'chase-scale')) return;
  const count = play.state.vehicles.filter((other) => shareSquare(vehicle, other)).length;
  if (count > MOST_IN_A_SQUARE) tell(play, `${count} vehicles share that square, and about ${MOST_IN_A_SQUARE} fit.`);
}
