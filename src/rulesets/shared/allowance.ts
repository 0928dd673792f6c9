// A move that is an allowance of feet, which a driver may spend over several commands in a round.

import { legsOf, requireLevel } from '../../engine/actions/drive.ts';
import { spend } from '../../engine/allowance.ts';
import { addEffect, forRounds, hasEffect } from '../../engine/effects.ts';
import type { Play } from '../../engine/game.ts';
import { HAIR } from '../../engine/geometry/compass.ts';
import { cutShort, isTurn, type Leg, lengthOf, SLACK } from '../../engine/geometry/path.ts';
import type { Helm, MoveOrder } from '../../engine/ruleset.ts';
import type { Vehicle } from '../../engine/state.ts';
import { refuse } from '../../refusal.ts';

export function isDashing(vehicle: Vehicle): boolean {
  return hasEffect(vehicle, 'dashing');
}

/** Spends the driver's action on doubling this round's allowance. */
export function startDash(play: Play, { vehicle, driver }: Helm): void {
  spend(driver, 'action');
  addEffect(vehicle, { name: 'dashing', until: forRounds(play.state, 1) });
}

/** What is left this round. `dashing` counts a dash that has yet to be paid for. */
export function allowanceLeft(vehicle: Vehicle, speed: number, dashing: boolean = false): number {
  return Math.max(0, speed * (dashing || isDashing(vehicle) ? 2 : 1) - vehicle.move.distance);
}

/** An order's level legs, refused if they overrun what is `left`. `more` says how to go further. Pivots are free. */
export function legsWithin(vehicle: Vehicle, order: MoveOrder, left: number, more: string = ''): Leg[] {
  const legs = legsOf(order, left);
  requireLevel(vehicle, legs);
  if (lengthOf(legs) > left + SLACK || (left < HAIR && !legs.some(isTurn))) {
    refuse(`${vehicle.name} has ${Number(left.toFixed(1))} ft left this round. ${more}`.trim());
  }
  return cutShort(legs, left).filter((leg) => leg.go || isTurn(leg));
}
