import { cos, HAIR, type Point, sin } from './compass.ts';
import {
  along,
  breadthOf,
  extent,
  type Footprint,
  HEADROOM,
  type Rectangle,
  radiusOf,
  rectanglesOf,
  rectanglesOverlap,
} from './footprint.ts';

export interface Contact<T> {
  body?: T;
  /** 1 if it meets nothing. */
  share: number;
}

/** Far more than any rounding. */
const MARGIN = 0.01;

/** A rectangle round all the ground that a step covers. Few bodies reach into it, and only those are swept. */
function swathOf(mover: Footprint, step: Point): Rectangle {
  const { x, y, z, facing, length, team } = mover;
  const lead = team?.length ?? 0;
  return {
    x: x + (step.x + lead * sin(facing)) / 2,
    y: y + (step.y + lead * cos(facing)) / 2,
    z,
    facing,
    length: length + lead + Math.abs(speedOn(step, facing)) + MARGIN,
    width: breadthOf(mover) + Math.abs(speedOn(step, facing + 90)) + MARGIN,
  };
}

/** The first of these that the mover meets, and the share of `step` that it covers before it does. */
export function sweep<T extends Footprint>(mover: Footprint, step: Point, others: Iterable<T>): Contact<T> {
  const first: Contact<T> = { body: undefined, share: 1 };
  const swath = swathOf(mover, step);
  const { x, y } = swath;
  const east = extent(swath, 90);
  const north = extent(swath, 0);
  for (const other of others) {
    const radius = radiusOf(other);
    if (Math.abs(other.x - x) > east + radius || Math.abs(other.y - y) > north + radius) continue;
    for (const rectangle of rectanglesOf(other)) {
      if (!rectanglesOverlap(rectangle, swath)) continue;
      for (const own of rectanglesOf(mover)) {
        const share = sweepRectangle(own, step, rectangle) ?? 1;
        if (share < first.share) [first.body, first.share] = [other, share];
      }
    }
  }
  return first;
}

/** Two rectangles are apart exactly when their shadows are apart on one of these. */
function axesOf(a: Rectangle, b: Rectangle): number[] {
  return [a.facing, a.facing + 90, b.facing, b.facing + 90];
}

/** They meet while their shadows overlap on every axis at once, so the windows of time are intersected. */
function sweepRectangle(mover: Rectangle, step: Point, other: Rectangle): number | undefined {
  const slack = HAIR / Math.sqrt(step.x ** 2 + step.y ** 2 + step.z ** 2);
  const headroom = HEADROOM + (step.z === 0 ? 2 * HAIR : 0);
  let enter = entry(other.z - mover.z, headroom, step.z);
  let exit = -entry(mover.z - other.z, headroom, step.z);
  for (const axis of axesOf(mover, other)) {
    const offset = along(mover, other, axis);
    const reach = extent(mover, axis) + extent(other, axis);
    const speed = speedOn(step, axis);
    enter = Math.max(enter, entry(offset, reach, speed));
    exit = Math.min(exit, -entry(-offset, reach, speed));
    if (enter >= exit - slack || enter >= 1 - slack || exit <= slack) return undefined;
  }
  if (enter >= -slack) return Math.max(0, enter);
  return deepens(mover, step, other) ? 0 : undefined;
}

/** When two shadows begin to overlap, in steps. Those that keep their distance always have, or never will. */
function entry(offset: number, reach: number, speed: number): number {
  if (Math.abs(speed) >= HAIR) return offset / speed - reach / Math.abs(speed);
  return Math.abs(offset) < reach - HAIR ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
}

function speedOn(step: Point, axis: number): number {
  return step.x * sin(axis) + step.y * cos(axis);
}

/** A pivot can swing a corner into a wall. From there it may pull away, but not push on through. */
function deepens(mover: Rectangle, step: Point, other: Rectangle): boolean {
  const depthOn = (axis: number): number =>
    extent(mover, axis) + extent(other, axis) - Math.abs(along(mover, other, axis));
  const shallowest = axesOf(mover, other).reduce((best, axis) => (depthOn(axis) < depthOn(best) ? axis : best));
  return along(mover, other, shallowest) * speedOn(step, shallowest) > HAIR;
}
