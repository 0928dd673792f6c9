// Cars follow the line that the head of their train has taken.

import {
  ahead,
  bearingTo,
  distanceBetween,
  HAIR,
  nearestFacing,
  type Point,
  type Pose,
  pointOf,
  sin,
} from '../../engine/geometry/compass.ts';
import { along } from '../../engine/geometry/footprint.ts';
import { moveTo } from '../../engine/shunt.ts';
import type { Vehicle } from '../../engine/state.ts';

/** Where two neighbours' headings cross, if the line bends between them. */
function bendBetween(front: Pose, back: Pose): Point[] {
  const skew = sin(back.facing - front.facing);
  if (skew === 0) return [];
  const run = along(back, front, front.facing + 90) / skew;
  const bend = ahead(back, back.facing, run);
  return run >= 0 && along(bend, front, front.facing) >= 0 ? [bend] : [];
}

/** The line that a train stands on, from its head back. It is read off the cars, so the GM can place them freely. */
export function lineUnder(train: readonly Vehicle[]): Point[] {
  return train.flatMap((vehicle, index) => {
    const behind = train[index + 1];
    const beyond = behind ? bendBetween(vehicle, behind) : [ahead(vehicle, vehicle.facing, -vehicle.length)];
    return [pointOf(vehicle), ...beyond];
  });
}

/** Strings cars nose to tail along a line that runs back from the head's centre. */
export function trail(head: Vehicle, cars: readonly Vehicle[], line: readonly Point[]): void {
  let from: Point = pointOf(head);
  let { facing, length } = head;
  let next = 0;
  for (const car of cars) {
    let owed = (length + car.length) / 2;
    for (let to = line[next]; to; to = line[++next]) {
      const stretch = distanceBetween(from, to);
      if (stretch > HAIR) facing = bearingTo(to, from);
      if (stretch > owed - HAIR) break;
      owed -= stretch;
      from = to;
    }
    // Snapped where it can be, so that a straight train stays exactly straight.
    car.facing = nearestFacing(facing);
    from = ahead(from, Math.abs(facing - car.facing) < HAIR ? car.facing : facing, -owed);
    moveTo(car, from);
    length = car.length;
  }
}
