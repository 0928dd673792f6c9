// How far each vehicle has come along the course, and what that makes of a race.

import { type Play, tell } from '../game.ts';
import { HAIR } from '../geometry/compass.ts';
import { isWreck } from '../roster.ts';
import type { Outcome, State, Vehicle } from '../state.ts';
import { ordinal } from '../words.ts';
import { lineOf } from './course.ts';
import { leadOf, locate } from './line.ts';
import type { Course } from './schema.ts';

/** Feet from the start, laps included. */
export function progressOf(course: Course, vehicle: Vehicle): number {
  const line = lineOf(course);
  const { progress = 0 } = vehicle;
  return progress + leadOf(line, progress, locate(line, vehicle).distance);
}

/** Laps are counted by following a vehicle round, so this is called after every leg. No leg is half a lap long. */
export function noteProgress({ course }: State, vehicle: Vehicle): void {
  if (course) vehicle.progress = progressOf(course, vehicle);
}

export function hasRunCourse(course: Course, vehicle: Vehicle): boolean {
  return progressOf(course, vehicle) >= course.length * course.laps - HAIR;
}

export function lapOf(course: Course, vehicle: Vehicle): number {
  return Math.max(1, Math.min(course.laps, Math.floor(progressOf(course, vehicle) / course.length) + 1));
}

/** The course that is being raced, if one is. An oval is for racing unless there is a chase on. */
export function racecourseOf({ course, settings: { layout } }: State): Course | undefined {
  return layout === 'race' || (layout === 'battle' && course?.shape === 'oval') ? course : undefined;
}

/** The finishers in their order, and then the rest from the leader back. */
export function fieldOf(state: State, course: Course): Vehicle[] {
  const last = Number.MAX_SAFE_INTEGER;
  return state.vehicles
    .filter((vehicle) => vehicle.coupledTo === undefined && (vehicle.placed || !isWreck(vehicle)))
    .map((vehicle) => ({ vehicle, placed: vehicle.placed ?? last, progress: progressOf(course, vehicle) }))
    .sort((a, b) => a.placed - b.placed || b.progress - a.progress)
    .map(({ vehicle }) => vehicle);
}

/** Calls the laps and the finishers. The first over the line has won. */
export function settleRace(play: Play): Outcome | undefined {
  const { state } = play;
  const course = racecourseOf(state);
  if (!course) return undefined;
  const field = fieldOf(state, course);
  for (const vehicle of field.filter(({ placed }) => !placed)) {
    const lap = lapOf(course, vehicle);
    if (hasRunCourse(course, vehicle)) {
      vehicle.placed = 1 + Math.max(0, ...field.map(({ placed = 0 }) => placed));
      if (vehicle.placed > 1) tell(play, `${vehicle.name} finishes ${ordinal(vehicle.placed)}.`);
    } else if (lap > (vehicle.lap ?? 1)) {
      vehicle.lap = lap;
      tell(play, `${vehicle.name} begins ${lap === course.laps ? 'the last lap' : `lap ${lap} of ${course.laps}`}.`);
    }
  }
  const [first] = field;
  if (first?.placed !== 1) return undefined;
  return { winner: first.side, text: `${first.name} is first over the line, and wins for the ${first.side} side.` };
}
