// Downtime aboard: the four allowances, which all apply together, and journeys.

import { headcount } from '../../engine/crew.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import type { GarageRules, Journey, Trip } from '../../engine/garage.ts';
import { pickWord } from '../../engine/names.ts';
import { vehicleOf, workerOn } from '../../engine/order.ts';
import { individualsOn } from '../../engine/roster.ts';
import { type Act, type ActDetails, isKind } from '../../engine/ruleset.ts';
import type { Order } from '../../engine/terms.ts';
import { counted, figure, listOf } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { journey } from '../shared/journey.ts';
import { type Craft, capacityOf } from './block.ts';
import { suffersFrom } from './malfunctions.ts';

const STORES = ['supply', 'bulky', 'cargo', 'passengers'] as const;
type Store = (typeof STORES)[number];

const WORDS: Readonly<Record<Store, (amount: number) => string>> = {
  supply: (amount) => `${figure(amount)} Supply`,
  bulky: (amount) => counted(amount, 'bulky item'),
  cargo: (amount) => `${counted(amount, 'pound')} of cargo`,
  passengers: (amount) => counted(amount, 'passenger'),
};

/** Passengers take the places that its crew, and anyone else in the encounter, leave free. */
function roomFor(craft: Craft, store: Store): number {
  const { block } = craft;
  const { supply, bulky, pounds, passengers, people } = capacityOf(block);
  const taken = Math.max(block.crew, headcount(individualsOn(craft)));
  return { supply, bulky, cargo: pounds, passengers: Math.max(0, Math.min(passengers, people - taken)) }[store];
}

/** Supply has a note of its own, even when there is none. */
export function loadNotes({ own }: Craft): string[] {
  return STORES.filter((store) => store !== 'supply' && own[store] > 0).map((store) => WORDS[store](own[store]));
}

function stow(order: Order, store: Store, wanted: number | undefined): Plan {
  const craft = vehicleOf(order);
  const { name } = craft;
  if (!isKind<Craft>(craft, 'vehicle')) refuse(`These rules keep no count of what ${name} carries.`);
  workerOn(order, craft);
  const room = roomFor(craft, store);
  const limit = `${craft.name} has room for ${WORDS[store](room)}`;
  const amount = wanted ?? refuse(`${limit}. Say how much is to be aboard, with amount.`);
  if (amount > room) refuse(`${limit} at most.`);
  return {
    apply(play: Play): void {
      craft.own[store] = amount;
      play.touched.add(craft);
      tell(play, `${craft.name} now carries ${WORDS[store](amount)}, with room for ${figure(room - amount)} more.`);
    },
  };
}

export const load: Act = {
  summary: 'Set what is aboard: Supply, bulky items, cargo or passengers',
  when: 'downtime',
  targets: () => [...STORES],
  check(_game: Game, order: Order, { target, amount }: ActDetails): Plan {
    const named = target ?? refuse(`Give a target: ${listOf(STORES, 'or')}.`);
    return stow(order, pickWord(STORES, named, 'thing to load'), amount);
  },
};

export const travel: Journey = {
  ...journey,
  check(game: Game, order: Order, trip: Trip): Plan {
    const craft = vehicleOf(order);
    if (!isKind<Craft>(craft, 'vehicle')) return journey.check(game, order, trip);
    const trouble = ['movement', 'steering'].find((malfunction) => suffersFrom(craft, malfunction));
    if (trouble) refuse(`${craft.name} has lost its ${trouble}, and cannot travel until it is repaired.`);
    const plan = journey.check(game, order, trip);
    return {
      apply(play: Play): void {
        plan.apply(play);
        tell(play, craft.own.haven ? 'It is a haven to those who rest aboard.' : 'It is no haven to rest in.');
      },
    };
  },
};

function loading(store: Store, summary: string): Act {
  return { summary, check: (_game, order, { amount }) => stow(order, store, amount) };
}

export const garage: GarageRules = {
  keeps: [...STORES, 'haven'],
  load: {
    supply: loading('supply', 'Food and water, a day’s worth each'),
    bulky: loading('bulky', 'Bulky items'),
    cargo: loading('cargo', 'In pounds'),
    passengers: loading('passengers', 'Unnamed ones. Leave places for the characters'),
  },
  travel,
};
