// Time from distance, and distance from time.

import { requireHours } from '../../engine/allowance.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import type { Journey, Trip } from '../../engine/garage.ts';
import { LIMITS, within } from '../../engine/limits.ts';
import { vehicleOf, workerOn } from '../../engine/order.ts';
import { rulesOf } from '../../engine/ruleset.ts';
import type { Vehicle } from '../../engine/state.ts';
import type { Order } from '../../engine/terms.ts';
import { counted, figure } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';

interface Voyage extends Plan {
  minutes: number;
}

function timeText(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && counted(hours, 'hour'), (rest > 0 || hours === 0) && counted(rest, 'minute')]
    .filter(Boolean)
    .join(' ');
}

function tenths(value: number): string {
  const rounded = Math.round(value * 10) / 10;
  return rounded < 1000 ? String(rounded) : figure(rounded);
}

export function hoursFor(mph: number, { miles, amount = 1 }: Trip): number {
  return miles === undefined ? within(amount, 1, LIMITS.hours, 'Hours') : miles / mph;
}

/** Downtime is counted in whole hours, so part of one uses it up. */
export function voyage(vehicle: Vehicle, mph: number, trip: Trip): Voyage {
  if (mph <= 0) refuse(`${vehicle.name} cannot move by itself.`);
  const hours = hoursFor(mph, trip);
  if (hours > LIMITS.hours)
    refuse(`A journey lasts ${figure(LIMITS.hours)} hours at most: ${figure(mph * LIMITS.hours)} miles at this pace.`);
  const minutes = Math.max(1, Math.round(hours * 60));
  const spent = Math.ceil(minutes / 60);
  requireHours(vehicle, spent, 'That journey');
  const distance = tenths(trip.miles ?? mph * hours);
  return {
    minutes,
    apply(play: Play): void {
      vehicle.hours -= spent;
      play.touched.add(vehicle);
      tell(play, `${vehicle.name} travels ${distance} mile${distance === '1' ? '' : 's'} in ${timeText(minutes)}.`);
    },
  };
}

/** A mile an hour for every 10 ft of speed. */
export const journey: Journey = {
  summary: 'Cover ground at its travel pace. Give the hours as amount',
  when: 'downtime',
  check(game: Game, order: Order, trip: Trip): Plan {
    const vehicle = vehicleOf(order);
    workerOn(order, vehicle);
    return voyage(vehicle, rulesOf(game, vehicle).speed(game, vehicle) / 10, trip);
  },
};
