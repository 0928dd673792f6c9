// Stations, and the unnamed hands who keep a vehicle ready to use.

import { canSpend, spend } from './allowance.ts';
import { isAble } from './effects.ts';
import { type Game, isHidden, type Play, tell } from './game.ts';
import { namesOf } from './names.ts';
import { blankBody, carrierOf, headOf, isBroken, isGang, newId } from './roster.ts';
import { rulesOf } from './ruleset.ts';
import { SPACE } from './sizes.ts';
import type { Creature, State, Station, Vehicle } from './state.ts';
import { listOf } from './words.ts';

const HAND = { ac: 12, hp: 11, maxHp: 11, size: 'Medium', length: SPACE.Medium, width: SPACE.Medium } as const;

export function headcount(creatures: readonly Creature[]): number {
  return creatures.reduce((sum, creature) => sum + (creature.hands?.count ?? 1), 0);
}

export function holderOf(vehicle: Vehicle, station: string | undefined): Creature | undefined {
  return station === undefined ? undefined : vehicle.aboard.find((creature) => creature.station === station);
}

export function stationOf(vehicle: Vehicle, creature: Creature): Station | undefined {
  return vehicle.stations.find((station) => station.name === creature.station);
}

/** "Mira is at Gull's Helm station", to open a refusal. */
export function heldText(vehicle: Vehicle, holder: Creature): string {
  return `${holder.hands ? 'A hand' : holder.name} is at ${vehicle.name}’s ${holder.station} station`;
}

export function helmOf(vehicle: Vehicle): Station | undefined {
  return vehicle.stations.find((station) => station.role === 'helm');
}

/** Someone who cannot act counts as absent. */
export function driverOf(vehicle: Vehicle): Creature | undefined {
  const holder = holderOf(vehicle, helmOf(vehicle)?.name);
  return holder && isAble(holder) ? holder : undefined;
}

/** Everyone aboard who is fit to work it and on its side, or on its driver's. */
export function crewCount(vehicle: Vehicle): number {
  const sides = [vehicle.side, driverOf(vehicle)?.side];
  return headcount(vehicle.aboard.filter((creature) => isAble(creature) && sides.includes(creature.side)));
}

export function gangOf(vehicle: Vehicle): Creature | undefined {
  return vehicle.aboard.find(isGang);
}

export function sparesOf(vehicle: Vehicle): number {
  return gangOf(vehicle)?.hands?.count ?? 0;
}

export function handsOf(vehicle: Vehicle): Creature[] {
  return vehicle.aboard.filter((creature) => creature.hands);
}

function handAt(vehicle: Vehicle, station: Station | undefined, count: number, id: number): Creature {
  return {
    is: 'creature',
    ...blankBody(),
    id,
    name: handName(vehicle, station),
    side: vehicle.side,
    ...HAND,
    hands: { count, bonus: vehicle.handBonus },
    station: station?.name,
    spent: {},
    lastTurn: vehicle.lastTurn,
  };
}

/** A hand who is in no encounter, for asking whether one would fit or for doing a job in downtime. */
export function casualHand(vehicle: Vehicle, count: number = 1): Creature {
  return handAt(vehicle, undefined, count, 0);
}

function handName(vehicle: Vehicle, station: Station | undefined): string {
  const post = station?.name.toLowerCase() ?? 'crew';
  return `${vehicle.name} ${post}${station?.role === 'gun' && !post.includes('gunner') ? ' gunner' : ''}`;
}

/** Hands take their name, side and bonus from their vehicle. */
export function briefHands(vehicle: Vehicle): void {
  for (const hand of vehicle.aboard) {
    if (!hand.hands) continue;
    hand.name = handName(vehicle, stationOf(vehicle, hand));
    hand.side = vehicle.side;
    hand.hands.bonus = vehicle.handBonus;
  }
}

export function setSpares(state: State, vehicle: Vehicle, count: number): void {
  const gang = gangOf(vehicle);
  if (count === 0) vehicle.aboard = vehicle.aboard.filter((creature) => creature !== gang);
  else if (gang?.hands) gang.hands.count = count;
  else vehicle.aboard.push(handAt(vehicle, undefined, count, newId(state, isHidden(vehicle))));
}

/** Spare hands take whatever stations are empty. Returns those stations. */
function fillStations(state: State, vehicle: Vehicle): Station[] {
  const filled: Station[] = [];
  for (const station of vehicle.stations) {
    const holder = holderOf(vehicle, station.name);
    if (sparesOf(vehicle) === 0 || (holder && (holder.hands || isAble(holder)))) continue;
    if (holder) holder.station = undefined;
    setSpares(state, vehicle, sparesOf(vehicle) - 1);
    vehicle.aboard.push(handAt(vehicle, station, 1, newId(state, isHidden(vehicle))));
    filled.push(station);
  }
  return filled;
}

export function setHands(state: State, vehicle: Vehicle, count: number): void {
  const seated = handsOf(vehicle).filter((hand) => !isGang(hand));
  for (const extra of seated.slice(count)) disembark(state, extra);
  setSpares(state, vehicle, Math.max(0, count - seated.length));
  fillStations(state, vehicle);
}

/** Enough for the minimum crew, a quarter more on a big ship, and one for each station that there is room for. */
export function complementOf(game: Game, vehicle: Vehicle): number {
  const { crew } = vehicle.block;
  const least = crew >= 10 ? Math.floor(crew * 1.25) : crew;
  let count = Math.max(least, vehicle.stations.length);
  while (count > crew && !rulesOf(game, vehicle).holds(vehicle, [casualHand(vehicle, count)])) count--;
  return count;
}

/** As a vehicle's slot opens, its hands fill empty stations and reload what costs no ammunition. */
export function muster(play: Play, vehicle: Vehicle): void {
  const filled = namesOf(fillStations(play.state, vehicle));
  if (filled.length === 1) tell(play, `A spare hand takes ${vehicle.name}’s ${listOf(filled)} station.`);
  if (filled.length > 1) tell(play, `Spare hands take ${vehicle.name}’s ${listOf(filled)} stations.`);
  const { reloaders } = rulesOf(play, vehicle);
  const reloaded: string[] = [];

  for (const part of vehicle.parts.filter((one) => one.loaded === false && !isBroken(one))) {
    const hands = reloaders?.(vehicle, part) ?? vehicle.aboard.filter(isGang);
    const loader = hands.find((hand) => isAble(hand) && canSpend(hand, 'action'));
    if (!loader) continue;
    spend(loader, 'action');
    part.loaded = true;

    reloaded.push(part.name);
  }
  if (reloaded.length > 0)
    tell(play, `${reloaded.length > 1 ? 'Hands reload' : 'A hand reloads'} ${vehicle.name}’s ${listOf(reloaded)}.`);
}

/** Whether the creature would fit, once any hands that it may send off have gone. */
export function hasRoom(game: Game, vehicle: Vehicle, creature: Creature, station: Station | undefined): boolean {
  const relieved = holderOf(vehicle, station?.name);
  const leaves = (other: Creature): boolean =>
    other.id === creature.id ||
    (other.hands !== undefined && other.side === creature.side && (other === relieved || isGang(other)));
  const staying = vehicle.aboard.filter((other) => !leaves(other));
  return rulesOf(game, vehicle).holds(vehicle, [...staying, { ...creature, station: station?.name }]);
}

/** Puts a creature aboard. A hand that it relieves becomes a spare, or goes if there is no room. */
export function seat(game: Game, vehicle: Vehicle, creature: Creature, station: Station | undefined): void {
  const { state } = game;
  if (!vehicle.aboard.includes(creature)) {
    retire(state, creature);
    vehicle.aboard.push(creature);
  }
  const relieved = holderOf(vehicle, station?.name);
  if (relieved?.hands && relieved !== creature) {
    disembark(state, relieved);
    setSpares(state, vehicle, sparesOf(vehicle) + 1);
    const gang = gangOf(vehicle);
    if (gang && relieved.spent.action) gang.spent.action = (gang.spent.action ?? 0) + 1;
  } else if (relieved) relieved.station = undefined;
  creature.station = station?.name;
  if (creature.side === vehicle.side) creature.actsWith = undefined;
  if (station?.role === 'helm' && !creature.hands) vehicle.actsWith = creature.id;
  shedSpares(game, vehicle);
  rulesOf(game, vehicle).onSeat?.(vehicle, creature);
}

/** Spare hands go, until the rest fit. */
export function shedSpares(game: Game, vehicle: Vehicle): void {
  while (sparesOf(vehicle) > 0 && !rulesOf(game, vehicle).holds(vehicle, vehicle.aboard)) {
    setSpares(game.state, vehicle, sparesOf(vehicle) - 1);
  }
}

/** Takes a creature off its vehicle, and puts it nowhere. In a fight it goes on acting in the same slot. */
export function disembark(state: State, creature: Creature): void {
  const carrier = carrierOf(state, creature);
  if (!carrier) return;
  carrier.aboard = carrier.aboard.filter((other) => other !== creature);
  creature.station = undefined;
  if (state.round > 0 && creature.side === carrier.side) creature.actsWith = headOf(state, carrier).id;
}

/** Takes a creature out of the encounter. */
export function retire(state: State, creature: Creature): void {
  disembark(state, creature);
  state.creatures = state.creatures.filter((other) => other !== creature);
}
