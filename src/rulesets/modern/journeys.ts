// Travel pace and fuel.

import { ROUNDS_PER_HOUR } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell, usesRule } from '../../engine/game.ts';
import type { Journey, Trip } from '../../engine/garage.ts';
import { workerOn } from '../../engine/order.ts';
import type { Act } from '../../engine/ruleset.ts';
import type { Order } from '../../engine/terms.ts';
import { counted } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { hoursFor, journey, voyage } from '../shared/journey.ts';
import type { Block, Machine } from './block.ts';
import { requirePower, speedOf } from './components.ts';
import { requireUpright } from './control.ts';
import { machineOf } from './machine.ts';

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
