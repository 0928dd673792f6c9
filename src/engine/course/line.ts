// The centre line of a course: straight stretches on the eight facings.

import { ahead, cos, HAIR, type Point, type Pose, sin, turnBetween, turned } from '../geometry/compass.ts';
import type { Leg } from '../geometry/path.ts';

export interface Stretch extends Pose {
  length: number;
  /** The feet of line before it. */
  start: number;
  /** The feet east and north that each foot of it covers. */
  east: number;
  north: number;
}

/** A line that is not a loop runs on straight past both its ends. */
export interface Line {
  stretches: Stretch[];
  length: number;
  loop: boolean;
}

export interface Place {
  index: number;
  /** The way that the line runs there. */
  facing: number;
  /** Feet from the start, and feet right of the centre. */
  distance: number;
  aside: number;
  /** Feet from the nearest point of the line. */
  away: number;
}

export function lineThrough(from: Point, runs: readonly [facing: number, length: number][], loop: boolean): Line {
  const line: Line = { stretches: [], length: 0, loop };
  let at = from;
  for (const [facing, length] of runs) {
    const { x, y, z } = at;
    const [east, north] = [sin(facing), cos(facing)];
    line.stretches.push({ x, y, z, facing: turned(facing, 0), length, start: line.length, east, north });
    line.length += length;
    at = ahead(at, facing, length);
  }
  return line;
}

export function reversed(line: Line): Line {
  const runs = line.stretches.toReversed().map(({ facing, length }): [number, number] => [facing + 180, length]);
  return lineThrough(poseAt(line, line.length), runs, line.loop);
}

export function stretchAt({ stretches, loop }: Line, index: number): Stretch | undefined {
  return stretches[loop ? (index + stretches.length) % stretches.length : index];
}

export function poseAt({ stretches, length, loop }: Line, distance: number): Pose {
  const within = loop ? distance - Math.floor(distance / length) * length : distance;
  const stretch = stretches.find(({ start, length }) => within < start + length) ?? stretches.at(-1);
  if (!stretch) throw new Error('A line has at least one stretch');
  const { x, y, z, facing, east, north, start } = stretch;
  return { x: x + east * (within - start), y: y + north * (within - start), z, facing };
}

/** The feet by which a spot lies to the right of a stretch. */
function asideOf(stretch: Stretch, x: number, y: number): number {
  return (x - stretch.x) * stretch.north - (y - stretch.y) * stretch.east;
}

export function locate({ stretches, loop }: Line, { x, y }: Point): Place {
  const nearest: Place = { index: 0, facing: 0, distance: 0, aside: 0, away: Number.POSITIVE_INFINITY };
  let index = -1;
  for (const stretch of stretches) {
    index++;
    const aside = asideOf(stretch, x, y);
    if (Math.abs(aside) >= nearest.away) continue;
    const forward = (x - stretch.x) * stretch.east + (y - stretch.y) * stretch.north;
    const fromStart = loop || index > 0 ? Math.max(0, forward) : forward;
    const reached = loop || index < stretches.length - 1 ? Math.min(stretch.length, fromStart) : fromStart;
    const away = Math.sqrt((forward - reached) ** 2 + aside ** 2);
    if (away >= nearest.away - HAIR) continue;
    nearest.index = index;
    nearest.facing = stretch.facing;
    nearest.distance = stretch.start + reached;
    nearest.aside = aside;
    nearest.away = away;
  }
  return nearest;
}

/** The feet of line from one distance to another. Round a loop it is the shorter way, and back is negative. */
export function leadOf({ length, loop }: Line, from: number, to: number): number {
  return loop ? to - from - Math.round((to - from) / length) * length : to - from;
}

/** The feet of line that a way gains. It is summed leg by leg, since the whole may be more than half a lap. */
export function gainAlong(line: Line, points: readonly Point[]): number {
  let gain = 0;
  let last: number | undefined;
  for (const point of points) {
    const { distance } = locate(line, point);
    gain += leadOf(line, last ?? distance, distance);
    last = distance;
  }
  return gain;
}

/** The stretches that run so many feet right of the centre, meeting at the corners. */
export function parallel(line: Line, aside: number): Stretch[] {
  const mitre = (before: Stretch | undefined, after: Stretch | undefined): number => {
    const half = before && after ? turnBetween(before.facing, after.facing) / 2 : 0;
    return (aside * sin(half)) / cos(half);
  };
  return line.stretches.map((stretch, index) => {
    const { facing } = stretch;
    const late = mitre(stretchAt(line, index - 1), stretch);
    const early = mitre(stretch, stretchAt(line, index + 1));
    return {
      ...stretch,
      ...ahead(ahead(stretch, facing + 90, aside), facing, late),
      length: stretch.length - late - early,
    };
  });
}

export interface Lane {
  /** The facing to set off on, and the first stretch to turn into. */
  facing: number;
  index: number;
  aside: number;
}

/** The legs that join a lane and follow it for a distance, or until there have been `mostTurns`. */
export function legsAlong(line: Line, from: Pose, lane: Lane, distance: number, mostTurns: number): Leg[] {
  const legs: Leg[] = [];
  let { x, y, facing } = from;
  let heading = lane.facing;
  let left = distance;
  for (let index = lane.index, turns = 0; left > HAIR && turns < mostTurns; index++) {
    const next = stretchAt(line, index);
    if (next?.facing === heading) continue;
    const slant = next ? sin(heading - next.facing) : 1;
    const toCorner = next ? lane.aside - asideOf(next, x, y) : left;
    const go = slant === 0 ? 0 : Math.min(left, toCorner / slant);
    if (go > HAIR) {
      if (facing !== heading) legs.push({ turn: turnBetween(facing, heading) });
      legs.push({ go });
      facing = heading;
      left -= go;
      x += sin(heading) * go;
      y += cos(heading) * go;
    }
    turns++;
    heading = next?.facing ?? heading;
  }
  return legs;
}
