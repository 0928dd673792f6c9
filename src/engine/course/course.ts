// A course's line and its walls, worked out from its figures.

import { ahead } from '../geometry/compass.ts';
import { HEADROOM } from '../geometry/footprint.ts';
import type { Obstacle, State, Vehicle } from '../state.ts';
import { type Line, lineThrough, locate, parallel, type Stretch } from './line.ts';
import type { Course } from './schema.ts';

type Run = [facing: number, length: number];

/** How far a course with two ends runs back behind its start, for vehicles to line up on. */
export const RUN_UP = 100;
const WALL = 4;
/** The barrier down the middle of a small oval. */
const SPINE = 10;

/** Facings and shares of the length. Straights reward speed, and the bends between them use up turns. */
const ROAD = {
  facings: [0, 45, 90, 0, -45, 0, -90, -45, 45, 90, 0, -90, 0, 45, -45, 0],
  shares: [4, 2, 6, 2, 2, 7, 2, 2, 3, 6, 2, 2, 7, 2, 2, 5],
};
const RAILWAY = { facings: [0, 45, 0, -45, 0, 45, 0], shares: [5, 3, 2, 3, 2, 2, 3] };

/** A stretch is at least twice as long as the course is wide, so a short course has fewer bends. */
function winding({ kind, length, width }: Course): Run[] {
  const sharesOf = (runs: readonly Run[]): number => runs.reduce((sum, [, share]) => sum + share, 0);
  const { facings, shares } = kind === 'railway' ? RAILWAY : ROAD;
  const runs = facings.map((facing, index): Run => [facing, shares[index] ?? 0]);
  while (runs.length > 1 && length / sharesOf(runs) < width) runs.pop();
  return runs.map(([facing, share]) => [facing, (length * share) / sharesOf(runs)]);
}

/** Each end is half of a regular octagon. */
function sideOfEnd(length: number, width: number): number {
  return Math.max(width + SPINE, length / 8) / (1 + Math.SQRT2);
}

/** Anticlockwise, from the middle of a straight. */
function oval({ length, width }: Course): Run[] {
  const side = sideOfEnd(length, width);
  const straight = length / 2 - 3 * side;
  const end = (from: number): Run[] => [45, 90, 135].map((turn) => [from - turn, side]);
  return [[0, straight / 2], ...end(0), [180, straight], ...end(180), [0, straight / 2]];
}

/** The least length at which a shape is still itself. */
export function shortest(shape: Course['shape'], width: number): number {
  return Math.ceil(shape === 'oval' ? 8 * sideOfEnd(0, width) : shape === 'winding' ? 8 * width : width);
}

function withRunUp(first: Stretch): Stretch {
  return { ...first, ...ahead(first, first.facing, -RUN_UP), length: first.length + RUN_UP };
}

function wallsAlong(line: Line, width: number): Obstacle[] {
  return [-1, 1]
    .flatMap((side) => parallel(line, (side * (width + WALL)) / 2))
    .map((stretch) => (stretch.start === 0 && !line.loop ? withRunUp(stretch) : stretch))
    .map((stretch) => ({
      is: 'obstacle',
      kind: 'solid',
      id: 0,
      name: 'the wall',
      size: 'Gargantuan',
      ...ahead(stretch, stretch.facing, stretch.length / 2),
      facing: stretch.facing,
      length: stretch.length,
      width: WALL,
      ac: 0,
      hp: 0,
      maxHp: 0,
      tempHp: 0,
      effects: [],
    }));
}

const laid = new WeakMap<Course, { line: Line; walls: Obstacle[] }>();

function lay(course: Course): { line: Line; walls: Obstacle[] } {
  const known = laid.get(course);
  if (known) return known;
  const { shape, kind, length, width } = course;
  const runs: Run[] = shape === 'oval' ? oval(course) : shape === 'winding' ? winding(course) : [[0, length]];
  const line = lineThrough({ x: 0, y: 0, z: 0 }, runs, shape === 'oval');
  const made = { line, walls: kind === 'railway' ? [] : wallsAlong(line, width) };
  laid.set(course, made);
  return made;
}

/** It starts at 0,0, heading north. */
export function lineOf(course: Course): Line {
  return lay(course).line;
}

export function isOnCourse(course: Course, vehicle: Vehicle): boolean {
  const { aside, away } = locate(lineOf(course), vehicle);
  return Math.abs(aside) <= course.width / 2 && away <= course.width * Math.SQRT1_2;
}

/** The course whose walls hold this vehicle in. They stop nobody on foot, overhead or coming in from outside. */
export function courseAround({ course }: State, vehicle: Vehicle): Course | undefined {
  const held = course && course.kind !== 'railway' && vehicle.z <= HEADROOM && isOnCourse(course, vehicle);
  return held ? course : undefined;
}

export function wallsAround(state: State, vehicle: Vehicle): readonly Obstacle[] {
  const course = courseAround(state, vehicle);
  return course ? lay(course).walls : [];
}
