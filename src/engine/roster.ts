// Who and what is in the encounter, and how to find them.

import { refuse } from '../refusal.ts';
import { type Game, isHidden, type Play } from './game.ts';
import { type Footprint, gapBetween } from './geometry/footprint.ts';
import { fold, matching, pick, pickNamed, withoutLabel } from './names.ts';
import { rankOf } from './sizes.ts';
import type { Body, Creature, Part, State, Vehicle } from './state.ts';
import type { Target } from './terms.ts';
import { listOf } from './words.ts';

export function creaturesOf(state: State): Creature[] {
  const creatures = [...state.creatures];
  for (const vehicle of state.vehicles) creatures.push(...vehicle.aboard);
  return creatures;
}

export function bodiesOf(state: State): Body[] {
  return [...state.vehicles, ...creaturesOf(state), ...state.obstacles];
}

/** Those in reserve too. */
export function everyVehicle(state: State): Vehicle[] {
  return [...state.vehicles, ...state.reserve];
}

export function everyCreature(state: State): Creature[] {
  return [...creaturesOf(state), ...state.reserve.flatMap((vehicle) => vehicle.aboard)];
}

export function reserveOf(state: State): Body[] {
  return state.reserve.flatMap((vehicle) => [vehicle, ...vehicle.aboard]);
}

export function vehicleById(state: State, id: number | undefined): Vehicle | undefined {
  return id === undefined ? undefined : state.vehicles.find((vehicle) => vehicle.id === id);
}

export function characterOf(state: State, player: number | undefined): Creature | undefined {
  return player === undefined ? undefined : creaturesOf(state).find((creature) => creature.player === player);
}

export function carrierOf(state: State, creature: Creature): Vehicle | undefined {
  return (isHidden(creature) ? state.reserve : state.vehicles).find((vehicle) => vehicle.aboard.includes(creature));
}

/** The vehicle that a body is, or is aboard. */
export function vehicleAt(state: State, body: Body): Vehicle | undefined {
  if (body.is === 'creature') return carrierOf(state, body);
  return body.is === 'vehicle' ? body : undefined;
}

/** Has the reply show the vehicle that a body is, or is aboard. */
export function touch(play: Play, body: Body): void {
  const vehicle = vehicleAt(play.state, body);
  if (vehicle) play.touched.add(vehicle);
}

/** Where a body is. Someone aboard fills their whole vehicle, less any team. */
export function footprintOf(state: State, body: Body): Footprint {
  const carrier = body.is === 'creature' ? carrierOf(state, body) : undefined;
  return carrier?.team ? { ...carrier, team: undefined } : (carrier ?? body);
}

export function gap(state: State, a: Body, b: Body): number {
  return gapBetween(footprintOf(state, a), footprintOf(state, b));
}

export function isWreck(body: Body): boolean {
  return body.is === 'vehicle' && body.hp === 0;
}

export function isImmovable(body: Body): boolean {
  return body.maxHp === 0;
}

export function isBroken(part: Part): boolean {
  return part.maxHp > 0 && part.hp === 0;
}

/** A vehicle's spare hands, who are kept as one body. */
export function isGang(body: Body): boolean {
  return body.is === 'creature' && body.hands !== undefined && body.station === undefined;
}

/** Everyone aboard but the spare hands. */
export function individualsOn(vehicle: Vehicle): Creature[] {
  return vehicle.aboard.filter((creature) => !isGang(creature));
}

/** By how many size categories `a` is the larger. */
export function sizesLarger(a: Body, b: Body): number {
  return isImmovable(b) ? Number.NEGATIVE_INFINITY : rankOf(a.size) - rankOf(b.size);
}

/** The whole train that a vehicle is part of, from the front. */
export function trainOf(state: State, vehicle: Vehicle): Vehicle[] {
  const train = [headOf(state, vehicle)];
  for (const car of train) {
    const next = state.vehicles.find((other) => other.coupledTo === car.id);
    if (next) train.push(next);
  }
  return train;
}

export function headOf(state: State, vehicle: Vehicle): Vehicle {
  const front = vehicleById(state, vehicle.coupledTo);
  return front ? headOf(state, front) : vehicle;
}

export function grappledWith(state: State, vehicle: Vehicle): Vehicle[] {
  return state.vehicles.filter((other) => vehicle.grapples?.includes(other.id) || other.grapples?.includes(vehicle.id));
}

/** How a button names a body: short, and proof against renaming. */
export function referenceTo(body: Body): string {
  return `#${body.id}#`;
}

/** Vehicles count from 1, then those on foot, then obstacles. Nothing else is drawn. */
export function numberOnMap({ vehicles, creatures, obstacles }: State, body: Body): number | undefined {
  const drawn: Body[] = [...vehicles, ...creatures, ...obstacles];
  return drawn.indexOf(body) + 1 || undefined;
}

export function findAmong<T extends Body>(game: Game, bodies: readonly T[], text: string, what: string): T {
  const referred = /^#-?\d+#$/.test(text) && bodies.find((body) => referenceTo(body) === text);
  if (referred) return referred;
  const nameOf = (body: T): string => game.spell(body.name);
  const exact = bodies.filter((body) => nameOf(body) === text);
  if (exact.length > 0) return pick(exact, text, what, nameOf);
  const numbered = /^\d+$/.test(text) && bodies.find((body) => numberOnMap(game.state, body) === Number(text));
  if (numbered) {
    const rivals = matching(bodies, text, nameOf).filter((body) => body !== numbered && numberOnMap(game.state, body));
    if (rivals.length > 0) refuse(`“${text}” could be ${listOf([numbered, ...rivals].map(nameOf), 'or')}. Which one?`);
    return numbered;
  }
  // Hands are named after their vehicle, and must not make every prefix of its name ambiguous.
  const named = bodies.filter((body) => body.is !== 'creature' || !body.hands);
  const typed = fold(withoutLabel(text));
  const hands = matching(bodies, text, nameOf).filter((body) => !named.includes(body));
  const meansHand = hands.some((hand) => fold(nameOf(hand)) === typed) || matching(named, text, nameOf).length === 0;
  return pick(meansHand && hands.length > 0 ? hands : named, text, what, nameOf);
}

export function findVehicle(game: Game, text: string): Vehicle {
  return findAmong(game, game.state.vehicles, text, 'vehicle');
}

export function targetsOf(state: State): Body[] {
  return bodiesOf(state).filter((body) => !isGang(body));
}

export function findBody(game: Game, text: string): Body {
  return findAmong(game, targetsOf(game.state), text, 'target');
}

/** The part named, or none for the hull. "Tire" means whichever of Tire 1 to Tire 4 is nearest to giving way. */
export function findPart(body: Body, text: string | undefined, mending: boolean = false): Part | undefined {
  if (text === undefined || fold(withoutLabel(text)) === 'hull') return undefined;
  const parts = body.is === 'vehicle' ? body.parts.filter((part) => part.maxHp > 0) : [];
  if (parts.length === 0) refuse(`${body.name} has no separate parts. Leave out part.`);
  const sortOf = ({ name }: Part): string => name.replace(/ \d+$/, '');
  const alike = matching(parts, text.replace(/^tyre/i, 'tire').replace(/s$/i, ''), sortOf);
  // A broken one comes last when something is being hit, and first when it is being mended.
  const need = ({ hp }: Part): number => (hp === 0 && !mending ? Number.MAX_SAFE_INTEGER : hp);
  const [worst] = new Set(alike.map(sortOf)).size === 1 ? alike.sort((a, b) => need(a) - need(b)) : [];
  return worst ?? pickNamed(parts, text, `part of ${body.name}`);
}

export function targetName({ body, part }: Target): string {
  return part ? `${body.name}’s ${part.name}` : body.name;
}

/** The folded names that are in use in plain sight. */
export function namesInPlay(game: Game): Set<string> {
  return new Set(bodiesOf(game.state).map((body) => fold(game.spell(body.name))));
}

/** What every body starts with: no id until it joins, and a place at the origin. Never spread it first: see docs/speed.md. */
export function blankBody(): Pick<Body, 'id' | 'x' | 'y' | 'z' | 'facing' | 'tempHp' | 'effects'> {
  return { id: 0, x: 0, y: 0, z: 0, facing: 0, tempHp: 0, effects: [] };
}

export function newId(state: State, hidden: boolean = false): number {
  if (!hidden) return ++state.lastId;
  return reserveOf(state).reduce((least, body) => Math.min(least, body.id), 0) - 1;
}
