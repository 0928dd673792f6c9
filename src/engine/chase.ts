// The gap in a chase, and its two endings. They are judged between rounds, when hunter and hunted have both moved.

import { hasRunCourse, progressOf } from './course/race.ts';
import { type Play, tell } from './game.ts';
import { along, gapBetween } from './geometry/footprint.ts';
import { creaturesOf, gap, isWreck } from './roster.ts';
import type { Outcome, State, Vehicle } from './state.ts';
import { feet, listOf } from './words.ts';

/** A quarry at a standstill is caught by anyone this near. */
const CATCHING_RANGE = 30;

function isManned(vehicle: Vehicle, side?: string): boolean {
  return vehicle.aboard.some((one) => one.hp > 0 && (side === undefined || one.side === side));
}

/** The quarry that is still in the chase. A wreck, or a vehicle left behind, does not hold the rest back. */
function runnersOf(state: State): Vehicle[] {
  return state.vehicles.filter(
    (vehicle) => vehicle.quarry && !isWreck(vehicle) && (vehicle.moving || isManned(vehicle)),
  );
}

function huntersOf(state: State, quarry: Vehicle): Vehicle[] {
  return state.vehicles.filter((other) => other.side !== quarry.side && isManned(other, other.side));
}

/** By the road where there is one, since its walls allow no short cut. */
function gapFrom(state: State, quarry: Vehicle, hunter: Vehicle): number {
  const { course } = state;
  if (!course || course.kind === 'railway') return gapBetween(quarry, hunter);
  const apart = Math.abs(progressOf(course, quarry) - progressOf(course, hunter));
  return Math.max(0, apart - (quarry.length + hunter.length) / 2);
}

/** From the quarry to the nearest of those after it: 0 once one is aboard. Absent if either is gone. */
export function gapOf(state: State): number | undefined {
  const boarders = state.vehicles.flatMap(({ aboard, side }) => aboard.filter((one) => one.side !== side));
  const afoot = [...state.creatures, ...boarders].filter(({ hp }) => hp > 0);
  let least = Number.POSITIVE_INFINITY;
  for (const quarry of runnersOf(state)) {
    for (const hunter of huntersOf(state, quarry)) least = Math.min(least, gapFrom(state, quarry, hunter));
    for (const one of afoot) if (one.side !== quarry.side) least = Math.min(least, gap(state, quarry, one));
  }
  return Number.isFinite(least) ? Math.round(least) : undefined;
}

/** Unless the GM has said otherwise, it is the side that starts in front. */
function nameQuarry(state: State): void {
  const { course, vehicles } = state;
  const [first] = vehicles;
  if (!first || vehicles.some(({ quarry }) => quarry)) return;
  const lead = (vehicle: Vehicle): number =>
    course ? progressOf(course, vehicle) : along(first, vehicle, first.facing);
  const front = vehicles.reduce((best, vehicle) => (lead(vehicle) > lead(best) ? vehicle : best));
  for (const vehicle of vehicles) if (vehicle.side === front.side) vehicle.quarry = true;
}

function ending(vehicles: readonly Vehicle[], winner: string, deed: string): Outcome {
  const names = listOf(
    vehicles.map(({ name }) => name),
    'and',
    3,
  );
  return { winner, text: `${names} ${vehicles.length > 1 ? 'have' : 'has'} ${deed}. The ${winner} side has won.` };
}

function judge(state: State, apart: number): Outcome | undefined {
  const { course, settings } = state;
  const runners = runnersOf(state);
  const [quarry] = runners;
  if (!quarry) return undefined;
  const cutOff =
    course && huntersOf(state, quarry).some((hunter) => progressOf(course, hunter) > progressOf(course, quarry));
  if (settings.escapeAt && apart >= settings.escapeAt && !cutOff) return ending(runners, quarry.side, 'escaped');
  if (runners.some(({ moving }) => moving)) return undefined;
  const catcher = creaturesOf(state).find(
    (one) =>
      one.side !== quarry.side && one.hp > 0 && runners.some((runner) => gap(state, runner, one) <= CATCHING_RANGE),
  );
  return catcher && ending(runners, catcher.side, 'been stopped and caught');
}

export function changeText(before: number, now: number): string {
  return now === before ? 'unchanged' : `${now < before ? 'closed' : 'opened'} by ${feet(Math.abs(now - before))}`;
}

/** Called as each round is about to begin. */
export function measureChase(play: Play): void {
  const { state } = play;
  if (state.settings.layout !== 'chase' && !state.settings.escapeAt) return;
  if (!state.chase) nameQuarry(state);
  const before = state.chase?.gap;
  const apart = gapOf(state);
  state.chase = {
    gap: apart,
    before,
    ending: apart === undefined || state.round === 0 ? undefined : judge(state, apart),
  };
  if (before !== undefined && apart !== undefined && apart + before > 0)
    tell(play, `The gap is ${feet(apart)}, ${changeText(before, apart)}.`);
}

/** The end of the course is safety, as soon as all of the quarry reach it. */
export function chaseOutcome(state: State): Outcome | undefined {
  const { course, chase } = state;
  if (!chase) return undefined;
  const runners = runnersOf(state);
  const [quarry] = runners;
  if (quarry && course && runners.every((runner) => hasRunCourse(course, runner)))
    return ending(runners, quarry.side, `reached the end of the ${course.kind}, and escaped`);
  return chase.ending;
}
