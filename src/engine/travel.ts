// Moving a vehicle along legs. The engine finds each contact; the ruleset says what comes of it.

import { wallsAround } from './course/course.ts';
import { noteProgress } from './course/race.ts';
import { HALTED, hasEffect } from './effects.ts';
import { type Game, mark, type Play } from './game.ts';
import { cos, HAIR, type Point, type Pose, pointOf, sin, turned } from './geometry/compass.ts';
import { type Footprint, footprintAt, overlaps } from './geometry/footprint.ts';
import type { Leg } from './geometry/path.ts';
import { sweep } from './geometry/sweep.ts';
import { isImmovable, trainOf } from './roster.ts';
import { rulesOf } from './ruleset.ts';
import { moveTo, solidsOf } from './shunt.ts';
import type { Body, Obstacle, Vehicle } from './state.ts';

/** What a diving craft meets at height 0. */
export const GROUND: Readonly<Obstacle> = {
  is: 'obstacle',
  kind: 'solid',
  id: 0,
  name: 'the ground',
  size: 'Gargantuan',
  x: 0,
  y: 0,
  z: 0,
  facing: 0,
  length: 0,
  width: 0,
  ac: 0,
  hp: 0,
  maxHp: 0,
  tempHp: 0,
  effects: [],
};

/** Everything that this vehicle could meet. What it overlaps already it leaves freely, unless that is a wall. */
export function inTheWay(game: Game, vehicle: Vehicle, rammed?: Body): Body[] {
  const train: Body[] = trainOf(game.state, vehicle);
  const rules = rulesOf(game, vehicle);
  return [...solidsOf(game.state), ...wallsAround(game.state, vehicle)].filter(
    (body) =>
      !train.includes(body) &&
      !rules.clears?.(game, vehicle, body, rammed) &&
      (isImmovable(body) || body === rammed || !overlaps(vehicle, body)),
  );
}

function stepOf(facing: number, pitch: number, { go = 0, climb = 0 }: Leg): Point {
  const level = go * cos(pitch);
  return { x: level * sin(facing), y: level * cos(facing), z: go * sin(pitch) + climb };
}

function partWay(from: Point, step: Point, share: number): Point {
  return { x: from.x + step.x * share, y: from.y + step.y * share, z: from.z + step.z * share };
}

/** The nearest body along a step, and the share of the step that reaches it. */
export function firstContact(mover: Footprint, step: Point, bodies: Iterable<Body>): { body?: Body; share: number } {
  let first: { body?: Body; share: number } = { share: 1 };
  if (mover.z + step.z < -HAIR) first = { body: GROUND, share: mover.z / -step.z };
  for (const body of bodies) {
    const share = sweep(mover, step, body);
    if (share !== undefined && share < first.share) first = { body, share };
  }
  return first;
}

export interface Trace {
  points: Point[];
  end: Pose & { pitch: number };
  /** The first thing that it meets. The trace stops there. */
  hit?: Body;
  distance: number;
}

/** Where legs would lead, without moving anything or rolling anything. */
export function trace(
  vehicle: Vehicle,
  legs: readonly Leg[],
  bodies: readonly Body[],
  from: Trace['end'] = vehicle,
): Trace {
  const end = { x: from.x, y: from.y, z: from.z, facing: from.facing, pitch: from.pitch };
  const traced: Trace = { points: [pointOf(end)], end, distance: 0 };
  for (const leg of legs) {
    end.facing = turned(end.facing, leg.turn ?? 0);
    end.pitch += leg.pitch ?? 0;
    if (!leg.go) continue;
    const step = stepOf(end.facing, end.pitch, leg);
    const { body, share } = firstContact(footprintAt(vehicle, end), step, bodies);
    const reached = partWay(end, step, share);
    Object.assign(end, reached);
    traced.points.push(reached);
    traced.distance += Math.abs(leg.go) * share;
    if (body) return { points: traced.points, end, distance: traced.distance, hit: body };
  }
  return traced;
}

export interface Journey {
  /** The vehicle is touching this body. Say whether it goes on. */
  meet(body: Body): 'halt' | 'pass';
  /** Asked before each turn, with the facing that it would bring. A halt leaves the old facing. */
  turn?(facing: number): 'halt' | 'pass';
  /** The feet that the whole journey may cover. Asked afresh after each contact, which may have cost some. */
  allowance?(): number;
  /** The width that it sweeps, where that is more than its own. */
  lane?: number;
  rammed?: Body;
}

export interface Travelled {
  /** The corners of the way that it went, from its start. */
  points: Point[];
  distance: number;
  halted: boolean;
}

/** Moves a vehicle, resolving contacts nearest first. It meets each body once at most, and stops if wrecked. */
export function travel(play: Play, vehicle: Vehicle, legs: readonly Leg[], journey: Journey): Travelled {
  const bodies = new Set(inTheWay(play, vehicle, journey.rammed));
  const done: Travelled = { points: [pointOf(vehicle)], distance: 0, halted: hasEffect(vehicle, HALTED) };
  for (const leg of legs) {
    const facing = turned(vehicle.facing, leg.turn ?? 0);
    done.halted ||= Boolean(leg.turn) && journey.turn?.(facing) === 'halt';
    if (done.halted) break;
    vehicle.facing = facing;
    vehicle.pitch += leg.pitch ?? 0;
    if (leg.go) run(vehicle, leg, journey, bodies, done);
    noteProgress(play.state, vehicle);
  }
  if (done.halted) halt(play, vehicle);
  if (done.distance > 0) mark(play, { kind: 'path', points: done.points, side: vehicle.side });
  play.touched.add(vehicle);
  play.moved ||= legs.length > 0;
  return done;
}

function run(vehicle: Vehicle, leg: Leg, journey: Journey, bodies: Set<Body>, done: Travelled): void {
  const length = Math.abs(leg.go ?? 0);
  const whole = stepOf(vehicle.facing, vehicle.pitch, leg);
  let left = length;
  while (!done.halted) {
    left = Math.min(left, (journey.allowance?.() ?? Number.POSITIVE_INFINITY) - done.distance);
    if (left < HAIR) break;
    const step = partWay({ x: 0, y: 0, z: 0 }, whole, left / length);
    const { body, share } = firstContact(journey.lane ? { ...vehicle, width: journey.lane } : vehicle, step, bodies);
    moveTo(vehicle, partWay(vehicle, step, share));
    done.distance += left * share;
    vehicle.move.distance += left * share;
    vehicle.moving ||= share > 0;
    left -= left * share;
    if (!body) break;
    bodies.delete(body);
    done.halted = journey.meet(body) === 'halt' || body === GROUND || vehicle.hp === 0;
  }
  done.points.push(pointOf(vehicle));
}

export function halt(play: Play, vehicle: Vehicle): void {
  vehicle.moving = false;
  rulesOf(play, vehicle).onHalt?.(play, vehicle);
}

/** Marks a collision on the map, at the mover's front. */
export function markImpact(play: Play, vehicle: Vehicle): void {
  const nose = stepOf(vehicle.facing, 0, { go: vehicle.length / 2 + (vehicle.team?.length ?? 0) });
  mark(play, { kind: 'impact', at: partWay(vehicle, nose, 1) });
}

/** The feet that it has covered this round or, failing that, on its latest turn. */
export function latestDistance(vehicle: Vehicle): number {
  return vehicle.move.distance || vehicle.lastDistance;
}
