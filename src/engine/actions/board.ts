import { refuse } from '../../refusal.ts';
import { halfSpeed, requireFeet, spendFeet } from '../allowance.ts';
import { hasRoom, heldText, helmOf, holderOf, seat } from '../crew.ts';
import { rollAgainst, skillCheck } from '../d20.ts';
import { fall } from '../damage.ts';
import { addEffect, isAble, removeEffect } from '../effects.ts';
import { type Game, type Plan, type Play, tell } from '../game.ts';
import { namesOf, pickNamed } from '../names.ts';
import { requireReady, requireWithin, selfOf } from '../order.ts';
import { carrierOf, footprintOf, grappledWith, isWreck, newId, trainOf } from '../roster.ts';
import { type Passage, rulesOf } from '../ruleset.ts';
import { setDown } from '../shunt.ts';
import type { Creature, Station, Vehicle } from '../state.ts';
import type { Order } from '../terms.ts';
import { listOf } from '../words.ts';
import { enlist, type Recruit } from './join.ts';

/** What `station` takes for a place aboard with no duty. */
export const PASSENGER = 'Passenger';

const JUMP = { reach: 10, check: { dc: 15, falls: true } };

/** A first boarding: free, whenever it happens. */
export function join(game: Game, recruit: Recruit, vehicle: Vehicle, station: string | undefined, gm: boolean): Plan {
  const creature = enlist(game, recruit, vehicle.side);
  if (!gm) requireOpen(game, vehicle);
  const post = berthFor(game, vehicle, creature, station);
  return {
    apply(play: Play): void {
      creature.id = newId(play.state);
      embark(play, vehicle, creature, post);
    },
  };
}

export function board(game: Game, order: Order, vehicle: Vehicle, station: string | undefined): Plan {
  const creature = boarderIn(order);
  const aboard = vehicle.aboard.includes(creature);
  const inSetup = game.state.phase === 'setup';
  if (inSetup && !order.caller.gm) requireOpen(game, vehicle);
  const post = berthFor(game, vehicle, inSetup ? { ...creature, side: vehicle.side } : creature, station);
  if (aboard && post?.name === creature.station) refuse(`${creature.name} is already there. Name another station.`);
  if (inSetup) {
    return {
      apply(play: Play): void {
        creature.side = vehicle.side;
        embark(play, vehicle, creature, post);
      },
    };
  }
  requireReady(game, order, creature);
  const seating = rulesOf(game, vehicle).seating?.(game, vehicle, creature, post);
  const passage = aboard ? (seating ?? { feet: 0 }) : passageOnto(game, vehicle, creature);
  if (!aboard) requireWithin(game, creature, carOf(vehicle), passage.reach);
  requireFeet(creature, passage.feet, aboard ? 'Changing station' : 'Boarding');
  return {
    apply(play: Play): void {
      spendFeet(creature, passage.feet);
      const { check } = passage;
      if (check) tell(play, `${creature.name} leaps for ${vehicle.name}.`);
      if (check && !rollAgainst(play, skillCheck(creature, 'athletics'), check.dc).passed) {
        if (check.falls) missJump(play, creature, vehicle);
        return;
      }
      embark(play, vehicle, creature, post);
      passage.after?.(play);
      if (!aboard) seating?.after?.(play);
    },
  };
}

/** Nobody climbs aboard by way of the team. */
function carOf(vehicle: Vehicle): Vehicle {
  return vehicle.team ? { ...vehicle, name: `${vehicle.name}’s car`, team: undefined } : vehicle;
}

function boarderIn(order: Order): Creature {
  const creature = selfOf(order);
  return creature.hands ? refuse('Hands stay with their vehicle. Add a named boarder with /add creature.') : creature;
}

function requireOpen({ state }: Game, vehicle: Vehicle): void {
  const { playerSides } = state.settings;
  if (playerSides.includes(vehicle.side)) return;
  const open = state.vehicles.filter((other) => playerSides.includes(other.side) && !isWreck(other));
  const offer = open.length > 0 ? `Board ${listOf(namesOf(open), 'or')}.` : 'Ask the GM to add one for you.';
  refuse(`${vehicle.name} is on the ${vehicle.side} side, which is not open to players. ${offer}`);
}

function canTake(vehicle: Vehicle, creature: Creature, station: Station): boolean {
  const holder = holderOf(vehicle, station.name);
  return (
    !holder ||
    holder.id === creature.id ||
    !isAble(holder) ||
    (holder.hands !== undefined && holder.side === creature.side)
  );
}

/** Any book's word for the helm finds it. Undefined is a passenger's place. */
function stationCalled(vehicle: Vehicle, text: string): Station | undefined {
  const helm = helmOf(vehicle);
  if (helm && /^\s*(helm|driver|pilot|reins)\s*$/i.test(text)) return helm;
  const passenger = { name: PASSENGER, role: '' };
  const chosen = pickNamed([...vehicle.stations, passenger], text, `station on ${vehicle.name}`);
  return chosen === passenger ? undefined : chosen;
}

/** The station named or, with none named, the first that is free. Undefined is a passenger's place. */
export function berthFor(
  game: Game,
  vehicle: Vehicle,
  creature: Creature,
  named: string | undefined,
): Station | undefined {
  if (isWreck(vehicle)) refuse(`${vehicle.name} is a wreck.`);
  const open = vehicle.stations.filter(
    (station) => canTake(vehicle, creature, station) && station.name !== creature.station,
  );
  const station = named === undefined ? open[0] : stationCalled(vehicle, named);
  const holder = station && !canTake(vehicle, creature, station) && holderOf(vehicle, station.name);
  if (holder) {
    const byForce = holder.side === creature.side ? '' : `, or put them down first: /fire target:${holder.name}`;
    refuse(`${heldText(vehicle, holder)}. Choose ${listOf([...namesOf(open), PASSENGER], 'or')}${byForce}.`);
  }
  if (!rulesOf(game, vehicle).holds(vehicle, [creature]))
    refuse(
      `${vehicle.name} is not built to carry anyone ${creature.size}, as ${creature.name} is. Try another vehicle.`,
    );
  if (!hasRoom(game, vehicle, creature, station))
    refuse(`${vehicle.name} has no room for ${creature.name}. Try another vehicle.`);
  return station;
}

function passageOnto(game: Game, vehicle: Vehicle, creature: Creature): Passage {
  const from = carrierOf(game.state, creature);
  const linked = [...trainOf(game.state, vehicle), ...grappledWith(game.state, vehicle)];
  if (from && linked.includes(from)) return { feet: halfSpeed(creature), reach: JUMP.reach };
  // Whatever would stop them getting off also stops them jumping across.
  if (from) rulesOf(game, from).leaving?.(game, from, creature);
  return rulesOf(game, vehicle).boarding?.(game, vehicle, creature) ?? usualBoarding(vehicle, creature);
}

export function usualBoarding(vehicle: Vehicle, creature: Creature): Passage {
  return { feet: halfSpeed(creature), ...(vehicle.moving ? JUMP : {}) };
}

function embark(play: Play, vehicle: Vehicle, creature: Creature, station: Station | undefined): void {
  const from = carrierOf(play.state, creature);
  play.moved ||= play.state.round > 0 && play.state.creatures.includes(creature);
  seat(play, vehicle, creature, station);
  removeEffect(creature, 'overboard');
  play.touched.add(vehicle);
  if (from === vehicle)
    tell(
      play,
      `${creature.name} ${station ? `takes ${vehicle.name}’s ${station.name} station` : 'is now a passenger'}.`,
    );
  else tell(play, `${creature.name} boards ${vehicle.name}${station ? ` and takes the ${station.name} station` : ''}.`);
}

function missJump(play: Play, creature: Creature, vehicle: Vehicle): void {
  const from = carrierOf(play.state, creature);
  const { z } = footprintOf(play.state, creature);
  const afloat = vehicle.block.terrain === 'water';
  if (from) setDown(play, creature, from);
  addEffect(creature, afloat ? 'overboard' : 'prone');
  tell(play, `${creature.name} ${afloat ? 'goes overboard. Swim back with /walk, then /board' : 'lands prone'}.`);
  if (from) fall(play, [creature], z);
}

export function leave(game: Game, order: Order): Plan {
  const creature = boarderIn(order);
  const vehicle = carrierOf(game.state, creature) ?? refuse(`${creature.name} is not aboard anything.`);
  const inSetup = game.state.phase === 'setup';
  const terms = inSetup ? undefined : rulesOf(game, vehicle).leaving?.(game, vehicle, creature);
  const passage = terms ?? { feet: inSetup ? 0 : halfSpeed(creature) };
  if (!inSetup) requireReady(game, order, creature);
  requireFeet(creature, passage.feet, 'Getting off');
  return {
    apply(play: Play): void {
      spendFeet(creature, passage.feet);
      setDown(play, creature, vehicle);
      tell(play, `${creature.name} leaves ${vehicle.name}.`);
      if (!inSetup) fall(play, [creature], vehicle.z);
      passage.after?.(play);
    },
  };
}
