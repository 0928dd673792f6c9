// Moving a vehicle along legs. The engine finds each contact; the ruleset says what comes of it.

import { wallsAround } from './course/course.ts';
import { noteProgress } from './course/race.ts';
import { HALTED, hasEffect } from './effects.ts';
import { type Game, mark, type Play } from './game.ts';
import { cos, HAIR, type Point, type Pose, pointOf, sin, turned } from './geometry/compass.ts';
import { type Footprint, overlaps } from './geometry/footprint.ts';
import type { Leg } from './geometry/path.ts';
import { type Contact, sweep } from './geometry/sweep.ts';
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
export function firstContact(mover: Footprint, step: Point, bodies: Iterable<Body>): Contact<Body> {
  const first = sweep(mover, step, bodies);
  const toGround = mover.z + step.z < -HAIR ? mover.z / -step.z : undefined;
  return toGround !== undefined && toGround <= first.share ? { body: GROUND, share: toGround } : first;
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
  let { x, y, z, facing, pitch } = from;
  const { length, width, team } = vehicle;
  const points = [{ x, y, z }];
  let distance = 0;
  let hit: Body | undefined;
  for (const leg of legs) {
    if (leg.turn) facing = turned(facing, leg.turn);
    pitch += leg.pitch ?? 0;
    if (!leg.go) continue;
    const step = stepOf(facing, pitch, leg);
    const unhindered = bodies.length === 0 && step.z >= 0;
    const contact = unhindered ? undefined : firstContact({ x, y, z, facing, length, width, team }, step, bodies);
    const share = contact?.share ?? 1;
    x += step.x * share;
    y += step.y * share;
    z += step.z * share;
    points.push({ x, y, z });
    distance += Math.abs(leg.go) * share;
    hit = contact?.body;
    if (hit) break;
  }
  return { points, end: { x, y, z, facing, pitch }, hit, distance };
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
