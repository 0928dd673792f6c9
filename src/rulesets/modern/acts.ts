// What the acts of these rules all have to check.

import { within } from '../../engine/limits.ts';
import { type Order, vehicleOf } from '../../engine/order.ts';
import { isKind } from '../../engine/ruleset.ts';
import type { Vehicle } from '../../engine/state.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';

export function asMachine(vehicle: Vehicle): Machine {
  const { name } = vehicle;
  return isKind<Machine>(vehicle, 'vehicle')
    ? vehicle
    : refuse(`${name} is an animal, and that is for motor vehicles.`);
}

export function machineOf(order: Order): Machine {
  return asMachine(vehicleOf(order));
}

export function amountIn(amount: number, least: number, most: number, what: string): number {
  return Number.isInteger(amount) ? within(amount, least, most, what) : refuse(`${what} must be a whole number.`);
}
