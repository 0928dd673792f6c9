import { ahead, cos, HAIR, type Point, type Pose, sin } from './compass.ts';

/** A rectangle centred on its position, with its length along its facing. */
export interface Rectangle extends Pose {
  length: number;
  width: number;
}

export interface Footprint extends Rectangle {
  team?: { length: number; width: number };
}

/** Bodies further apart in height than this do not meet. */
export const HEADROOM = 10;

export function rectanglesOf(footprint: Footprint): Rectangle[] {
  const { team, facing, length } = footprint;
  if (!team) return [footprint];
  // Spelled out, since a spread here is slow enough to show in a simulation.
  const { x, y, z } = ahead(footprint, facing, (length + team.length) / 2);
  return [footprint, { x, y, z, facing, length: team.length, width: team.width }];
}

/** It keeps its facing, unless the place has one. */
export function footprintAt(body: Footprint, { x, y, z, facing = body.facing }: Point & Partial<Pose>): Footprint {
  return { x, y, z, facing, length: body.length, width: body.width, team: body.team };
}

/** Its width, or its team's if that is the greater. */
export function breadthOf({ width, team }: Footprint): number {
  return Math.max(width, team?.width ?? 0);
}

/** A circle of this radius holds the whole footprint. */
export function radiusOf({ length, width, team }: Footprint): number {
  return team ? length / 2 + team.length + Math.max(width, team.width) / 2 : (length + width) / 2;
}

/** Half of the shadow that a rectangle casts on an axis. */
export function extent(rectangle: Rectangle, axis: number): number {
  const skew = axis - rectangle.facing;
  return (Math.abs(cos(skew)) * rectangle.length + Math.abs(sin(skew)) * rectangle.width) / 2;
}

/** How far `to` lies from `from` along an axis. */
export function along(from: Point, to: Point, axis: number): number {
  return (to.x - from.x) * sin(axis) + (to.y - from.y) * cos(axis);
}

/** Whether `other` lies wholly past an end or a side. Two rectangles are apart exactly when that is so of one of them. */
function isPast({ x, y, facing, length, width }: Rectangle, other: Rectangle): boolean {
  const { facing: skewed, length: long, width: wide } = other;
  const dx = other.x - x;
  const dy = other.y - y;
  const east = sin(facing);
  const north = cos(facing);
  const inLine = Math.abs(cos(skewed - facing));
  const across = Math.abs(sin(skewed - facing));
  return (
    (width + inLine * wide + across * long) / 2 - Math.abs(dx * north - dy * east) <= HAIR ||
    (length + inLine * long + across * wide) / 2 - Math.abs(dx * east + dy * north) <= HAIR
  );
}

/** Seen from above. */
export function rectanglesOverlap(a: Rectangle, b: Rectangle): boolean {
  return !isPast(a, b) && !isPast(b, a);
}

/** Touching is not overlapping. */
export function overlaps(a: Footprint, b: Footprint): boolean {
  const reach = radiusOf(a) + radiusOf(b);
  if (Math.abs(a.z - b.z) > HEADROOM || Math.abs(a.x - b.x) > reach || Math.abs(a.y - b.y) > reach) return false;
  return rectanglesOf(a).some((one) => rectanglesOf(b).some((other) => rectanglesOverlap(one, other)));
}

export function cornersOf(rectangle: Rectangle): Point[] {
  const { facing, length, width } = rectangle;
  const front = ahead(rectangle, facing, length / 2);
  const back = ahead(rectangle, facing, -length / 2);
  return [
    ahead(front, facing + 90, -width / 2),
    ahead(front, facing + 90, width / 2),
    ahead(back, facing + 90, width / 2),
    ahead(back, facing + 90, -width / 2),
  ];
}

/** Worked out in `a`'s own terms, ahead and aside, which is far quicker than listing the corners. */
function squaredGapToCorners(a: Rectangle, b: Rectangle): number {
  const { facing, length, width } = a;
  const { length: long, width: wide } = b;
  const forward = along(a, b, facing);
  const aside = along(a, b, facing + 90);
  const inLine = cos(b.facing - facing);
  const across = sin(b.facing - facing);
  let least = Number.POSITIVE_INFINITY;
  for (let end = -0.5; end < 1; end++) {
    for (let side = -0.5; side < 1; side++) {
      const lengthways = Math.abs(forward + end * long * inLine - side * wide * across) - length / 2;
      const sideways = Math.abs(aside + end * long * across + side * wide * inLine) - width / 2;
      least = Math.min(least, Math.max(0, lengthways) ** 2 + Math.max(0, sideways) ** 2);
    }
  }
  return least;
}

/** The shortest distance between two footprints, height included. */
export function gapBetween(a: Footprint, b: Footprint): number {
  let least = Number.POSITIVE_INFINITY;
  for (const one of rectanglesOf(a)) {
    for (const other of rectanglesOf(b)) {
      if (rectanglesOverlap(one, other)) least = 0;
      else least = Math.min(least, squaredGapToCorners(one, other), squaredGapToCorners(other, one));
    }
  }
  // Rounded, so that "exactly 60 ft" is still exact after a diagonal move.
  return Math.round(Math.sqrt(least + (a.z - b.z) ** 2) * 1e6) / 1e6;
}

export function spotAt({ x, y, z }: Point): Footprint {
  return { x, y, z, facing: 0, length: 0, width: 0 };
}
