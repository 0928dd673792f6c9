// These rules' acts are for motor vehicles, and not for the riding horse.

import { vehicleOf } from '../../engine/order.ts';
import { isKind } from '../../engine/ruleset.ts';
import type { Vehicle } from '../../engine/state.ts';
import type { Order } from '../../engine/terms.ts';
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
