import { cos, HAIR, type Point, sin } from './compass.ts';
import {
  along,
  axesOf,
  depthOn,
  extent,
  type Footprint,
  HEADROOM,
  type Rectangle,
  radiusOf,
  rectanglesOf,
} from './footprint.ts';

/** The share of `step` that the mover covers before it meets the other body, if it does. */
export function sweep(mover: Footprint, step: Point, other: Footprint): number | undefined {
  const reach = radiusOf(mover) + radiusOf(other);
  if (Math.abs(other.x - mover.x - step.x / 2) > reach + Math.abs(step.x) / 2) return undefined;
  if (Math.abs(other.y - mover.y - step.y / 2) > reach + Math.abs(step.y) / 2) return undefined;
  let first: number | undefined;
  for (const one of rectanglesOf(mover)) {
    for (const another of rectanglesOf(other)) {
      const share = sweepRectangle(one, step, another);
      if (share !== undefined && (first === undefined || share < first)) first = share;
    }
  }
  return first;
}

/** They meet while their shadows overlap on every axis at once, so the windows of time are intersected. */
function sweepRectangle(mover: Rectangle, step: Point, other: Rectangle): number | undefined {
  let enter = Number.NEGATIVE_INFINITY;
  let exit = Number.POSITIVE_INFINITY;
  const narrow = (offset: number, reach: number, speed: number): void => {
    if (Math.abs(speed) < HAIR) {
      if (Math.abs(offset) >= reach - HAIR) exit = Number.NEGATIVE_INFINITY;
      return;
    }
    const margin = reach / Math.abs(speed);
    enter = Math.max(enter, offset / speed - margin);
    exit = Math.min(exit, offset / speed + margin);
  };
  for (const axis of axesOf(mover, other)) {
    narrow(along(mover, other, axis), extent(mover, axis) + extent(other, axis), speedOn(step, axis));
  }
  narrow(other.z - mover.z, HEADROOM + (step.z === 0 ? 2 * HAIR : 0), step.z);

  const slack = HAIR / Math.sqrt(step.x ** 2 + step.y ** 2 + step.z ** 2);
  if (enter >= exit - slack || enter >= 1 - slack || exit <= slack) return undefined;
  if (enter >= -slack) return Math.max(0, enter);
  return deepens(mover, step, other) ? 0 : undefined;
}

function speedOn(step: Point, axis: number): number {
  return step.x * sin(axis) + step.y * cos(axis);
}

/** A pivot can swing a corner into a wall. From there it may pull away, but not push on through. */
function deepens(mover: Rectangle, step: Point, other: Rectangle): boolean {
  const shallowest = axesOf(mover, other).reduce((best, axis) =>
    depthOn(mover, other, axis) < depthOn(mover, other, best) ? axis : best,
  );
  return along(mover, other, shallowest) * speedOn(step, shallowest) > HAIR;
}
