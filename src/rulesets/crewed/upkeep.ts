// Downtime: repairs and rests.

import { requireHours } from '../../engine/allowance.ts';
import { rollTotal, skillCheck } from '../../engine/d20.ts';
import { heal, tellHp } from '../../engine/damage.ts';
import { type Game, type Plan, type Play, rollAloud, tell } from '../../engine/game.ts';
import { vehicleOf, workerOn } from '../../engine/order.ts';
import type { Act, ActDetails } from '../../engine/ruleset.ts';
import { isProficient } from '../../engine/sheet.ts';
import type { Creature, Part } from '../../engine/state.ts';
import type { Order } from '../../engine/terms.ts';
import { listOf } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';
import { hitDiceNotation, hitDiceText, requireHitDice, spendHitDice } from './hit-dice.ts';
import { asMachine } from './seats.ts';

export const TOOLS = ['smith’s tools', 'tinker’s tools'];
const HOURS = { repair: 8, shortRest: 24, longRest: 7 * 24 };

export function overhaul(_game: Game, machine: Machine, worker: Creature, part?: Part): Plan {
  if (part) refuse('This repair gives the hull temporary HP, so leave out part. A long rest mends the doors.');
  if (!isProficient(worker, ...TOOLS))
    refuse(`${worker.name} needs proficiency with ${listOf(TOOLS, 'or')} to repair ${machine.name}.`);
  if (machine.tempHp >= machine.maxHp) refuse(`${machine.name} can carry no more temporary HP.`);
  requireHours(machine, HOURS.repair, 'A repair');
  return {
    apply(play: Play): void {
      machine.hours -= HOURS.repair;
      const gain = Math.max(0, rollTotal(play, skillCheck(worker, 'survival')).total);
      machine.tempHp = Math.min(machine.maxHp, machine.tempHp + gain);
      tell(play, `${HOURS.repair} hours of work give ${machine.name} ${gain} temporary HP.`);
    },
  };
}

function inTheYard(order: Order): { machine: Machine; worker: Creature } {
  const machine = asMachine(vehicleOf(order));
  return { machine, worker: workerOn(order, machine) };
}

export const shortRest: Act = {
  summary: 'Spend 24 hours, and roll Hit Dice to heal. Give how many as amount',
  when: 'downtime',
  check(_game: Game, order: Order, { amount = 1 }: ActDetails): Plan {
    const { machine } = inTheYard(order);
    requireHours(machine, HOURS.shortRest, 'A short rest');
    requireHitDice(machine, amount, 'This short rest');
    if (machine.hp === machine.maxHp) refuse(`${machine.name} is unharmed. Only a long rest brings Hit Dice back.`);
    return {
      apply(play: Play): void {
        machine.hours -= HOURS.shortRest;
        spendHitDice(play, machine, amount);
        const total = rollAloud(play, 'Short rest', hitDiceNotation(machine.block, amount));
        heal(play, { body: machine }, Math.max(0, total));
      },
    };
  },
};

export const longRest: Act = {
  summary: 'Spend 7 days: full HP, and half its Hit Dice back',
  when: 'downtime',
  check(_game: Game, order: Order): Plan {
    const { machine } = inTheYard(order);
    const { own, block } = machine;
    requireHours(machine, HOURS.longRest, 'A long rest');
    return {
      apply(play: Play): void {
        machine.hours -= HOURS.longRest;
        machine.tempHp = 0;
        for (const pool of [machine, ...machine.parts]) pool.hp = pool.maxHp;
        const regained = Math.max(1, Math.floor(block.hitDice / 2));
        own.hitDice = Math.max(own.hitDice, Math.min(block.hitDice, own.hitDice + regained));
        tellHp(play, { body: machine }, `${machine.name} ends a long rest with ${hitDiceText(own.hitDice)}`);
      },
    };
  },
};

export const mend: Act = {
  summary: 'Cast Mending on a dent or a crack. It restores no HP',
  when: 'downtime',
  check(_game: Game, order: Order): Plan {
    const { machine, worker } = inTheYard(order);
    if (worker.hands) refuse('Hands cannot cast Mending. Say who does, with the “as” option.');
    return {
      apply: (play) => tell(play, `${worker.name} patches ${machine.name} with Mending, which restores no HP.`),
    };
  },
};
