// Cargo room and passenger places, which trade for each other.

import { shedSpares } from '../../engine/crew.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { within } from '../../engine/limits.ts';
import { workerOn } from '../../engine/order.ts';
import { individualsOn } from '../../engine/roster.ts';
import type { Act, ActDetails } from '../../engine/ruleset.ts';
import type { Order } from '../../engine/terms.ts';
import { counted } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Block, Machine } from './block.ts';
import { machineOf } from './machine.ts';

export const MOST_CARGO = 100_000_000;
const POUNDS_PER_EXTRA_PASSENGER = 250;
const POUNDS_PER_EMPTY_PLACE = 100;

/** The cargo that it can take with so many people aboard. Below 0, they do not fit even with none. */
export function cargoLimit(block: Block, people: number): number {
  const empty = block.passengers - Math.max(0, people - block.crew);
  return block.cargo + empty * (empty < 0 ? POUNDS_PER_EXTRA_PASSENGER : POUNDS_PER_EMPTY_PLACE);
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
