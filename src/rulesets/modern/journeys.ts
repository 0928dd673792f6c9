// Cargo, travel pace and fuel.

import { requireHours } from '../../engine/allowance.ts';
import { headcount } from '../../engine/crew.ts';
import { ROUNDS_PER_HOUR } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell, usesRule } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { type Order, workerOn } from '../../engine/order.ts';
import type { Act, ActDetails } from '../../engine/ruleset.ts';
import type { Creature } from '../../engine/state.ts';
import { counted, figure } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { amountIn, machineOf } from './acts.ts';
import type { Block, Machine } from './block.ts';
import { requirePower, speedOf } from './components.ts';
import { requireUpright } from './control.ts';

export const MOST_CARGO = 100_000_000;
const POUNDS_PER_EXTRA_PASSENGER = 250;
const POUNDS_PER_EMPTY_PLACE = 100;

/** The cargo that it can take with these aboard. Below 0, they do not fit even with none. */
export function cargoLimit(block: Block, occupants: readonly Creature[]): number {
  const empty = block.passengers - Math.max(0, headcount(occupants) - block.crew);
  return block.cargo + empty * (empty < 0 ? POUNDS_PER_EXTRA_PASSENGER : POUNDS_PER_EMPTY_PLACE);
}

export function paceOf({ mph, speed }: Block): number {
  return mph ?? speed / 10;
}

function burn(play: Play, { name, own, block }: Machine, hours: number): void {
  own.fuel = Math.max(0, own.fuel - hours);
  tell(play, own.fuel === 0 ? `${name} is out of fuel.` : `${name} has ${own.fuel} of ${block.tank} fuel left.`);
}

/** A round of driving counts toward the next hour's fuel. */
export function runEngine(play: Play, machine: Machine): void {
  if (!usesRule(play, 'fuel')) return;
  machine.own.roundsRun = (machine.own.roundsRun + 1) % ROUNDS_PER_HOUR;
  if (machine.own.roundsRun === 0) burn(play, machine, 1);
}

export const load: Act = {
  summary: 'Set the cargo aboard. amount is pounds',
  when: 'downtime',
  check(_game: Game, order: Order, { amount }: ActDetails): Plan {
    const machine = machineOf(order);
    workerOn(order, machine);
    const most = Math.max(0, cargoLimit(machine.block, machine.aboard));
    const limit = `With ${headcount(machine.aboard)} aboard, ${machine.name} carries ${figure(most)} lb at most.`;
    const cargo = amountIn(amount ?? refuse(`Give the pounds as amount. ${limit}`), 0, MOST_CARGO, 'Cargo');
    if (cargo > most) refuse(`${limit} Each empty passenger place adds ${POUNDS_PER_EMPTY_PLACE} lb.`);
    return {
      apply(play: Play): void {
        machine.own.cargo = cargo;
        play.touched.add(machine);
        tell(play, `${machine.name} now carries ${figure(cargo)} lb of cargo.`);
      },
    };
  },
};

export const journey: Act = {
  summary: 'Cover ground at its travel pace. amount is hours',
  when: 'downtime',
  check(game: Game, order: Order, { amount = 1 }: ActDetails): Plan {
    const machine = machineOf(order);
    const { name, block, own } = machine;
    const hours = amountIn(amount, 1, LIMITS.hours, 'Hours');
    const burns = usesRule(game, 'fuel');
    workerOn(order, machine);
    requireUpright(machine);
    requirePower(game, machine);
    if (burns && own.fuel < hours)
      refuse(`${name} has fuel for ${counted(own.fuel, 'hour')}. Go that far, then /act action:refuel.`);
    requireHours(machine, hours, 'That journey');
    const miles = paceOf(block) * hours * (block.speed > 0 ? speedOf(game, machine) / block.speed : 1);
    return {
      apply(play: Play): void {
        machine.hours -= hours;
        play.touched.add(machine);
        tell(play, `${name} travels ${counted(miles, 'mile')} in ${counted(hours, 'hour')}.`);
        if (burns) burn(play, machine, hours);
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
