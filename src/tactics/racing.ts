// Races and chases: who runs, and how hunters keep to a road.

import { courseAround } from '../engine/course/course.ts';
import { progressOf, racecourseOf } from '../engine/course/race.ts';
import type { Game } from '../engine/game.ts';
import { type Helm, rulesOf } from '../engine/ruleset.ts';
import type { Body, State, Vehicle } from '../engine/state.ts';
import { courseChoices } from './course.ts';
import { allowed } from './crew.ts';
import type { Forecast } from './moves.ts';

/** It wins by getting somewhere, and only fights on the way. */
export function isRunner(state: State, vehicle: Vehicle): boolean {
  return Boolean(vehicle.quarry || (racecourseOf(state) && !vehicle.placed));
}

/** The fastest clear move along the course. One that risks a spill is taken only where there is no other. */
export function flatOut(game: Game, helm: Helm): Forecast | undefined {
  const choices = allowed(() => courseChoices(game, helm)) ?? [];
  return choices.find(({ plan }) => !plan.perilous) ?? choices.at(-1);
}

/** Between walls, the way to something more than a move ahead is the course itself. */
export function trails(game: Game, vehicle: Vehicle, quarry: Body): boolean {
  const course = courseAround(game.state, vehicle);
  if (!course || quarry.is !== 'vehicle') return false;
  return progressOf(course, quarry) - progressOf(course, vehicle) > rulesOf(game, vehicle).speed(game, vehicle);
}
