// With two stations or more, the Pilot flies and each of the others takes a role by spending their action on it.

import { attemptJob, hullJob } from '../../engine/actions/repair.ts';
import { canSpend, requireHours, spend } from '../../engine/allowance.ts';
import { driverOf, stationOf } from '../../engine/crew.ts';
import { addEffect, isAble, untilNextTurn } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { namesOf } from '../../engine/names.ts';
import { vehicleUnder, volunteer } from '../../engine/order.ts';
import { findAmong, individualsOn, referenceTo } from '../../engine/roster.ts';
import type { Act, ActDetails, Advice } from '../../engine/ruleset.ts';
import type { Creature, Station, Vehicle } from '../../engine/state.ts';
import type { Order } from '../../engine/terms.ts';
import { refuse } from '../../refusal.ts';
import { numbered } from '../shared/parts.ts';

const PILOT = { name: 'Pilot', role: 'helm' };
const GUNNER = { name: 'Gunner', role: 'gun' };
const ENGINEER = { name: 'Engineer', role: 'engineer' };
const COMMANDER = { name: 'Commander', role: 'commander' };

/** Stations past the fourth are more gunners. */
export function stationsFor(count: number): Station[] {
  const roles = [PILOT, GUNNER, ENGINEER, COMMANDER];
  return numbered(Array.from({ length: count }, (_, index) => ({ ...(roles[index] ?? GUNNER) })));
}

function crewmatesOf(vehicle: Vehicle, creature: Creature): Creature[] {
  return individualsOn(vehicle).filter((other) => other !== creature && other.side === creature.side && isAble(other));
}

function requireRole(vehicle: Vehicle, creature: Creature, role: Station): void {
  const posted = crewmatesOf(vehicle, creature).filter(({ station }) => station !== undefined);
  if (vehicle.stations.length < 2 || posted.length === 0) return;
  if (creature.station === undefined || creature === driverOf(vehicle)) {
    refuse(
      `${creature.name} is ${creature.station ? 'piloting' : 'a passenger'}, and the ${role.name}’s action is for the ` +
        `other stations. Change with /board vehicle:${vehicle.name} station:${vehicle.stations[1]?.name}.`,
    );
  }
  // A hand leaves a job to the hand whose post it is, and so keeps an action for its own.
  const holds = (one: Creature): boolean => stationOf(vehicle, one)?.role === role.role;
  const expert = posted.find((other) => other.hands && holds(other) && canSpend(other, 'action'));
  if (creature.hands && !holds(creature) && expert)
    refuse(`That is a job for ${expert.name}. Leave out the “as” option.`);
}

export function mayFire(_game: Game, vehicle: Vehicle, gunner: Creature): void {
  requireRole(vehicle, gunner, GUNNER);
}

export function mayRepair(_game: Game, vehicle: Vehicle, worker: Creature): void {
  if (vehicle.aboard.includes(worker)) requireRole(vehicle, worker, ENGINEER);
}

/** In downtime the check needs no Engineer, and each try takes an hour. */
export function overhaul(_game: Game, vehicle: Vehicle, worker: Creature): Plan {
  if (vehicle.hp === vehicle.maxHp) refuse(`${vehicle.name} needs no repair.`);
  requireHours(vehicle, 1, 'A repair');
  return {
    apply(play: Play): void {
      vehicle.hours--;
      attemptJob(play, vehicle, worker, hullJob(vehicle, vehicle.maxHp));
    },
  };
}

export const command: Act = {
  summary: 'As Commander, give a crewmate advantage on their next roll: an action',
  targets: (_game, order) => namesOf(vehicleUnder(order).aboard),
  advise(_game: Game, { vehicle, crew }: Order): Advice | undefined {
    const holding = (role: Station, among: Creature[]): Creature | undefined =>
      among.find((one) => vehicle && stationOf(vehicle, one)?.role === role.role && canSpend(one, 'action'));
    const gunner = holding(COMMANDER, crew) && holding(GUNNER, vehicle?.aboard ?? []);
    return gunner && { target: referenceTo(gunner) };
  },
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const vehicle = vehicleUnder(order);
    if (vehicle.stations.length < 2) refuse(`${vehicle.name} has one station, and crew roles need two or more.`);
    const commander = volunteer(game, order, (creature) => requireRole(vehicle, creature, COMMANDER));
    const crewmates = crewmatesOf(vehicle, commander);
    if (crewmates.length === 0) refuse(`${commander.name} has nobody aboard to command.`);
    const crewmate = findAmong(game, crewmates, target ?? refuse('Name a crewmate with target.'), 'crewmate');
    return {
      apply(play: Play): void {
        spend(commander, 'action');
        const until = untilNextTurn(play.state, commander, 'start');
        addEffect(crewmate, { name: 'commanded', advantage: ['check', 'save', 'attack'], once: true, until });
        play.touched.add(vehicle);
        tell(play, `${commander.name} commands ${crewmate.name}, who has advantage on their next roll.`);
      },
    };
  },
};
