// The way round a wall.

import { distanceBetween, type Point } from '../engine/geometry/compass.ts';
import { cornersOf, type Footprint } from '../engine/geometry/footprint.ts';
import type { Body } from '../engine/state.ts';
import { firstContact } from '../engine/travel.ts';
import { best } from './best.ts';

/** The corner to make for, if one of `walls` lies between a mover and its goal. */
export function cornerToRound(mover: Footprint, goal: Point, walls: readonly Body[]): Point | undefined {
  const { width, length, z } = mover;
  const blocking = (from: Point, to: Point, among: readonly Body[]): Body | undefined => {
    const probe = { x: from.x, y: from.y, z, facing: 0, length: width / 2, width: width / 2 };
    return firstContact(probe, { x: to.x - from.x, y: to.y - from.y, z: 0 }, among).body;
  };
  const wall = walls.length > 0 && blocking(mover, goal, walls);
  if (!wall) return undefined;
  const berth = length + width + 2 * (mover.team?.length ?? 0);
  const corners = cornersOf({ ...wall, z, length: wall.length + berth, width: wall.width + berth });
  const open = corners.filter(
    (corner) => distanceBetween(mover, corner) > berth / 4 && !blocking(mover, corner, [wall]),
  );
  return best(
    open,
    (corner) =>
      distanceBetween(mover, corner) + distanceBetween(corner, goal) + (blocking(corner, goal, [wall]) ? berth : 0),
  );
}
