// Cargo, travel pace and fuel.

import { shedSpares } from '../../engine/crew.ts';
import { ROUNDS_PER_HOUR } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell, usesRule } from '../../engine/game.ts';
import type { Journey, Trip } from '../../engine/garage.ts';
import { within } from '../../engine/limits.ts';
import { workerOn } from '../../engine/order.ts';
import { individualsOn } from '../../engine/roster.ts';
import type { Act, ActDetails } from '../../engine/ruleset.ts';
import type { Order } from '../../engine/terms.ts';
import { counted } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { hoursFor, journey, voyage } from '../shared/journey.ts';
import type { Block, Machine } from './block.ts';
import { requirePower, speedOf } from './components.ts';
import { requireUpright } from './control.ts';
import { machineOf } from './machine.ts';

export const MOST_CARGO = 100_000_000;
const POUNDS_PER_EXTRA_PASSENGER = 250;
const POUNDS_PER_EMPTY_PLACE = 100;

/** The cargo that it can take with so many people aboard. Below 0, they do not fit even with none. */
export function cargoLimit(block: Block, people: number): number {
  const empty = block.passengers - Math.max(0, people - block.crew);
  return block.cargo + empty * (empty < 0 ? POUNDS_PER_EXTRA_PASSENGER : POUNDS_PER_EMPTY_PLACE);
}

export function paceOf({ mph, speed }: Block): number {
  return mph ?? speed / 10;
}

/** Each full hour burns a point of fuel, and the rest counts toward the next. */
function burnFuel({ own }: Machine, rounds: number): void {
  const total = own.roundsRun + rounds;
  own.fuel = Math.max(0, own.fuel - Math.floor(total / ROUNDS_PER_HOUR));
  own.roundsRun = total % ROUNDS_PER_HOUR;
}

function tellFuel(play: Play, { name, own, block }: Machine): void {
  tell(play, own.fuel === 0 ? `${name} is out of fuel.` : `${name} has ${own.fuel} of ${block.tank} fuel left.`);
}

export function runEngine(play: Play, machine: Machine): void {
  if (!usesRule(play, 'fuel')) return;
  burnFuel(machine, 1);
  if (machine.own.roundsRun === 0) tellFuel(play, machine);
}

/** Spare hands give up their places to cargo and passengers. */
function seated(machine: Machine): number {
  return individualsOn(machine).length;
}

export const load: Act = {
  summary: 'Set the cargo aboard. Give the pounds as amount',
  when: 'downtime',
  check(_game: Game, order: Order, { amount }: ActDetails): Plan {
    const machine = machineOf(order);
    workerOn(order, machine);
    const people = seated(machine) + machine.own.passengers;
    const most = Math.max(0, cargoLimit(machine.block, people));
    const limit = `With ${people} aboard, ${machine.name} carries ${counted(most, 'pound')} at most.`;
    const cargo = within(amount ?? refuse(`${limit} Give the pounds as amount.`), 0, MOST_CARGO, 'Cargo');
    if (cargo > most) refuse(`${limit} Each empty passenger place adds ${POUNDS_PER_EMPTY_PLACE} pounds.`);
    return {
      apply(play: Play): void {
        machine.own.cargo = cargo;
        shedSpares(play, machine);
        play.touched.add(machine);
        tell(play, `${machine.name} now carries ${counted(cargo, 'pound')} of cargo.`);
      },
    };
  },
};

export const embark: Act = {
  summary: 'Set the unnamed passengers aboard. Give how many as amount',
  when: 'downtime',
  check(_game: Game, order: Order, { amount }: ActDetails): Plan {
    const machine = machineOf(order);
    const { name, block, own } = machine;
    workerOn(order, machine);
    const places = block.crew + block.passengers - Math.max(block.crew, seated(machine));
    const spare = block.cargo - own.cargo;
    const traded = Math.floor(spare / (spare < 0 ? POUNDS_PER_EMPTY_PLACE : POUNDS_PER_EXTRA_PASSENGER));
    const most = Math.max(0, places + traded);
    const limit = `With ${counted(own.cargo, 'pound')} of cargo, ${name} has room for ${counted(most, 'passenger')}.`;
    const passengers = amount ?? refuse(`${limit} Give how many as amount.`);
    if (passengers > most) refuse(`${limit} Each spare ${POUNDS_PER_EXTRA_PASSENGER} pounds takes one more.`);
    return {
      apply(play: Play): void {
        own.passengers = passengers;
        shedSpares(play, machine);
        play.touched.add(machine);
        tell(play, `${name} now carries ${counted(passengers, 'passenger')}.`);
      },
    };
  },
};

export const travel: Journey = {
  ...journey,
  check(game: Game, order: Order, trip: Trip): Plan {
    const machine = machineOf(order);
    const { name, block, own } = machine;
    const burns = usesRule(game, 'fuel');
    workerOn(order, machine);
    requireUpright(machine);
    requirePower(game, machine);
    const mph = paceOf(block) * (block.speed > 0 ? speedOf(game, machine) / block.speed : 1);
    if (burns && own.fuel < hoursFor(mph, trip)) {
      const reach = `${counted(own.fuel, 'hour')}, or ${counted(Math.floor(own.fuel * mph), 'mile')}`;
      refuse(`${name} has fuel for ${reach}. Go that far, then refuel.`);
    }
    const plan = voyage(machine, mph, trip);
    return {
      apply(play: Play): void {
        plan.apply(play);
        if (burns) {
          burnFuel(machine, (plan.minutes * ROUNDS_PER_HOUR) / 60);
          tellFuel(play, machine);
        }
      },
    };
  },
};

export const refuel: Act = {
  summary: 'Fill the tank, which takes about a minute',
  when: 'downtime',
  check(_game: Game, order: Order): Plan {
    const machine = machineOf(order);
    workerOn(order, machine);
    if (machine.own.fuel >= machine.block.tank) refuse(`${machine.name}’s tank is full.`);
    return {
      apply(play: Play): void {
        Object.assign(machine.own, { fuel: machine.block.tank, roundsRun: 0 });
        play.touched.add(machine);
        tell(play, `${machine.name} is refuelled to ${machine.block.tank}.`);
      },
    };
  },
};
