// Finding a free place for a body that is pushed aside or set down.

import { disembark } from './crew.ts';
import type { Play } from './game.ts';
import { ahead, HAIR, type Point, pointOf } from './geometry/compass.ts';
import { along, breadthOf, extent, footprintAt, overlaps, radiusOf, rectanglesOf } from './geometry/footprint.ts';
import { LIMITS } from './limits.ts';
import { PLAIN_CHARACTER } from './sheet.ts';
import type { Body, Creature, State, Vehicle } from './state.ts';

const STRIDE = 5;

/** Whatever takes up room on the map. The fallen and difficult ground do not. */
export function solidsOf(state: State): Body[] {
  return [
    ...state.vehicles,
    ...state.creatures.filter((creature) => creature.hp > 0),
    ...state.obstacles.filter((obstacle) => obstacle.kind !== 'difficult'),
  ];
}

export function moveTo(body: Body, { x, y, z }: Point): void {
  const bounded = (value: number): number => Math.max(-LIMITS.feet, Math.min(LIMITS.feet, value)) + 0;
  body.x = bounded(x);
  body.y = bounded(y);
  body.z = bounded(Math.max(0, z));
}

/** A test of whether a body would fit at a spot. It notes where everything is just once, for the sake of long searches. */
function roomFor(state: State, body: Body): (spot: Point) => boolean {
  const radius = radiusOf(body);
  const others = solidsOf(state)
    .filter((other) => other !== body)
    .map((other) => ({ other, x: other.x, y: other.y, reach: radius + radiusOf(other) }));
  return (spot: Point): boolean => {
    const there = footprintAt(body, pointOf(spot));
    return !others.some(
      ({ other, x, y, reach }) =>
        Math.abs(x - there.x) <= reach && Math.abs(y - there.y) <= reach && overlaps(there, other),
    );
  };
}

export function isFree(state: State, body: Body, at: Point): boolean {
  return roomFor(state, body)(at);
}

/** The first free spot of these, or of the same further and further out. */
export function firstFree(state: State, body: Body, spots: (further: number) => Point[]): Point {
  const fits = roomFor(state, body);
  const freeAt = (further: number): Point | undefined => spots(further).find(fits);
  // The stride grows, so that a vast obstacle does not make for a long search.
  for (let further = 0, stride = 0; ; stride = Math.max(STRIDE, further / 8), further += stride) {
    const free = freeAt(further);
    if (!free) continue;
    if (stride <= Math.max(STRIDE, radiusOf(body))) return free;
    // It has overshot, and closes up again. Otherwise a crowd would spread for miles.
    for (; stride > STRIDE; stride /= 2) if (freeAt(further - stride / 2)) further -= stride / 2;
    return freeAt(further) ?? free;
  }
}

/**
 * Slides a body out of the mover's lane by the shorter way, to the right on a tie.
 * `clearance` leaves it that much further out than touching.
 */
export function shunt(play: Play, body: Body, mover: Vehicle, clearance = 0): void {
  const right = mover.facing + 90;
  const lane = breadthOf(mover) / 2 + clearance;
  const edges = rectanglesOf(body).flatMap((rectangle) => {
    const offset = along(mover, rectangle, right);
    return [offset - extent(rectangle, right), offset + extent(rectangle, right)];
  });
  const toRight = lane - Math.min(...edges);
  const toLeft = lane + Math.max(...edges);
  const spots = (further: number): Point[] => {
    const both = [ahead(body, right, toRight + further), ahead(body, right, -toLeft - further)];
    return toRight <= toLeft + HAIR ? both : both.reverse();
  };
  moveTo(body, firstFree(play.state, body, spots));
  if (body.is === 'vehicle') play.touched.add(body);
  play.moved = true;
}

/** Puts someone on foot at a spot. A hand becomes a creature in its own right, with the same bonus. */
export function putOnFoot(play: Play, creature: Creature, at: Point): void {
  const { state } = play;
  disembark(state, creature);
  if (creature.hands) {
    const score = 10 + 2 * creature.hands.bonus;
    const { name: _name, ac: _ac, hp: _hp, size: _size, ...sheet } = structuredClone(PLAIN_CHARACTER);
    creature.sheet = { ...sheet, str: score, dex: score, con: score, int: score, wis: score, cha: score };
    creature.name += ` ${creature.id}`;
    creature.hands = undefined;
  }
  if (!state.creatures.includes(creature)) state.creatures.push(creature);
  moveTo(creature, at);
  play.moved = true;
}

/** Puts someone on the ground, touching the vehicle's right side or wherever else there is room. */
export function setDown(play: Play, creature: Creature, vehicle: Vehicle): void {
  const ground = { x: vehicle.x, y: vehicle.y, z: 0 };
  creature.facing = vehicle.facing;
  const spots = (further: number): Point[] =>
    [90, 270, 180, 135, 225, 45, 315, 0].map((turn) => {
      const edge = turn % 90 === 0 ? extent(vehicle, vehicle.facing + turn) : radiusOf(vehicle);
      return ahead(ground, vehicle.facing + turn, edge + creature.width / 2 + further);
    });
  putOnFoot(play, creature, firstFree(play.state, creature, spots));
  play.touched.add(vehicle);
}
