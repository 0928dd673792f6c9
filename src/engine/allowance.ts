// What a creature may spend in a round.

import { refuse } from '../refusal.ts';
import { HAIR } from './geometry/compass.ts';
import { sheetOf } from './sheet.ts';
import type { Creature, Vehicle } from './state.ts';
import { counted, feet } from './words.ts';

export type Cost = 'action' | 'bonus';

export function canSpend(creature: Creature, cost: Cost): boolean {
  return (creature.spent[cost] ?? 0) < (creature.hands?.count ?? 1);
}

export function requireUnspent(creature: Creature, cost: Cost): void {
  if (canSpend(creature, cost)) return;
  refuse(`${creature.name} has no ${cost === 'bonus' ? 'bonus action' : 'action'} left this round. Try /end-turn.`);
}

export function spend(creature: Creature, cost: Cost): void {
  creature.spent[cost] = (creature.spent[cost] ?? 0) + 1;
}

export function halfSpeed(creature: Creature): number {
  return sheetOf(creature).speed / 2;
}

export function feetLeft(creature: Creature): number {
  return Math.max(0, sheetOf(creature).speed - (creature.spent.feet ?? 0));
}

export function requireFeet(creature: Creature, distance: number, what: string): void {
  if (distance <= feetLeft(creature) + HAIR) return;
  refuse(
    `${what} takes ${feet(distance)} of movement, and ${creature.name} has ${feet(feetLeft(creature))} left this round.`,
  );
}

export function spendFeet(creature: Creature, distance: number): void {
  creature.spent.feet = (creature.spent.feet ?? 0) + distance;
}

/** Downtime is spent by the vehicle, whoever does the work. */
export function requireHours(vehicle: Vehicle, hours: number, what: string): void {
  if (vehicle.hours >= hours) return;
  refuse(
    `${what} takes ${counted(hours, 'hour')}, and ${vehicle.name} has ${vehicle.hours || 'none'} to spend. ` +
      `The GM gives time with /gm rest hours:${hours}.`,
  );
}
