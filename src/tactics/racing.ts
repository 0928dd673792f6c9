// Races and chases: who runs, and how hunters keep to a road.

import { courseAround, lineOf } from '../engine/course/course.ts';
import { gainAlong } from '../engine/course/line.ts';
import { progressOf, racecourseOf } from '../engine/course/race.ts';
import type { Course } from '../engine/course/schema.ts';
import type { Game } from '../engine/game.ts';
import { gapBetween } from '../engine/geometry/footprint.ts';
import { cutShort } from '../engine/geometry/path.ts';
import { type Helm, rulesOf } from '../engine/ruleset.ts';
import type { Body, State, Vehicle } from '../engine/state.ts';
import { allowed } from '../refusal.ts';
import { best } from './best.ts';
import { courseChoices, movesAlong } from './course.ts';
import { type Forecast, forecast, isClear } from './moves.ts';
import { chargeAt } from './piloting.ts';
import { foesAbout } from './targets.ts';
import { wayThrough } from './threading.ts';

/** A move that gains less than this share of what it might is being held up. */
const HELD_UP = 0.4;

/** It wins by getting somewhere, and only fights on the way. */
export function isRunner(state: State, vehicle: Vehicle): boolean {
  return Boolean(vehicle.quarry || (racecourseOf(state) && !vehicle.placed));
}

/** The fastest clear move along the course. One that risks a spill is taken only where there is no other. */
export function flatOut(game: Game, helm: Helm): Forecast | undefined {
  const { vehicle } = helm;
  const [safe] = movesAlong(game, helm, ({ perilous }) => !perilous);
  const chosen = safe ?? courseChoices(game, helm).at(-1);
  const course = courseAround(game.state, vehicle);
  if (!course || !chosen) return chosen;
  const speed = rulesOf(game, vehicle).speed(game, vehicle);
  const gained = gainAlong(lineOf(course), chosen.way.points);
  if (gained >= Math.min(speed, course.width) * HELD_UP) return chosen;
  return threadThrough(game, helm, course, speed) ?? rideDown(game, helm) ?? chosen;
}

/** A ram on a foe who bars the way, if it would not hurt the rammer. */
function rideDown(game: Game, helm: Helm): Forecast | undefined {
  const { vehicle } = helm;
  const { impact } = rulesOf(game, vehicle);
  const soft = foesAbout(game, vehicle).filter((foe) => impact?.(vehicle, foe) && !impact(vehicle, foe)?.takes);
  const target = best(soft, (foe) => gapBetween(vehicle, foe));
  return target && chargeAt(game, helm, target);
}

/** As much of the way through as the rules allow in one safe move. */
function threadThrough(game: Game, helm: Helm, course: Course, speed: number): Forecast | undefined {
  const way = cutShort(wayThrough(game, helm.vehicle, course) ?? [], speed);
  for (let legs = way.length; legs > 0; legs--) {
    const option = allowed(() => forecast(game, helm, { path: way.slice(0, legs) }));
    if (option && isClear(option) && !option.plan.perilous) return option;
  }
  return undefined;
}

/** Between walls, the way to something more than a move ahead is the course itself. */
export function trails(game: Game, vehicle: Vehicle, quarry: Body): boolean {
  const course = courseAround(game.state, vehicle);
  if (!course || quarry.is !== 'vehicle') return false;
  return progressOf(course, quarry) - progressOf(course, vehicle) > rulesOf(game, vehicle).speed(game, vehicle);
}
