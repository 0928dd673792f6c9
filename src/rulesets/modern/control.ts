// Losing control: spins, rollovers and blowouts.

import { spend } from '../../engine/allowance.ts';
import { rollAgainst, rollSave, skillCheck } from '../../engine/d20.ts';
import { addEffect, hasEffect, removeEffect, untilNextTurn, vehiclesThatAre } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { within } from '../../engine/limits.ts';
import { namesOf, soleOf } from '../../engine/names.ts';
import { requireWithin, vehicleOf, volunteer } from '../../engine/order.ts';
import { carrierOf, findVehicle, referenceTo, vehicleById } from '../../engine/roster.ts';
import type { Act, ActDetails, Advice } from '../../engine/ruleset.ts';
import type { Vehicle } from '../../engine/state.ts';
import type { Order, Wound } from '../../engine/terms.ts';
import { halt } from '../../engine/travel.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';
import { isAirborne, tiresGone } from './components.ts';
import { bulkDc } from './crashes.ts';
import { asMachine, machineOf } from './machine.ts';

export const CONTROL_DC = 10;
const DC_PER_TIRE = 5;
const ROLLOVER_MARGIN = 5;

export function isOutOfControl(machine: Machine): boolean {
  return hasEffect(machine, 'spinning') || hasEffect(machine, 'overturned');
}

export function requireUpright(machine: Machine): void {
  const { name } = machine;
  if (hasEffect(machine, 'overturned'))
    refuse(`${name} is overturned. Right it with /act action:right target:${name}.`);
}

export function requireControl(machine: Machine): void {
  requireUpright(machine);
  if (hasEffect(machine, 'spinning')) refuse(`${machine.name} is spinning, and loses this turn’s move. Try /end-turn.`);
}

/** The vehicle's own save: its driver adds nothing. */
export function controlSave(play: Play, machine: Machine, dc: number): void {
  play.touched.add(machine);
  const { passed, margin } = rollSave(play, machine, 'dex', dc);
  if (passed) {
    tell(play, `${machine.name} stays under control.`);
    return;
  }
  if (margin <= -ROLLOVER_MARGIN) {
    addEffect(machine, 'overturned');
    tell(play, `${machine.name} rolls over. Right it with /act action:right.`);
  } else {
    addEffect(machine, { name: 'spinning', until: untilNextTurn(play.state, machine, 'end') });
    tell(play, `${machine.name} spins out, and loses its next move.`);
  }
  halt(play, machine);
}

export function blowout(play: Play, machine: Machine, { part }: Wound): void {
  const rolling = machine.moving && !isAirborne(machine) && play.state.phase === 'running';
  if (part?.role !== 'tire' || part.hp > 0 || !rolling) return;
  controlSave(play, machine, CONTROL_DC + DC_PER_TIRE * (tiresGone(machine) - 1));
}

export const callControlSave: Act = {
  summary: 'GM: call for a control save. Give the DC as amount',
  check(_game: Game, order: Order, { amount }: ActDetails): Plan {
    if (!order.caller.gm) refuse('Only the GM calls for a control save. To try something risky, use /stunt.');
    const machine = machineOf(order);
    const dc = within(amount ?? machine.own.controlDc, 1, 50, 'The DC');
    return { apply: (play) => controlSave(play, machine, dc) };
  },
};

export const right: Act = {
  summary: 'Right an overturned vehicle: an action and an Athletics check',
  targets: ({ state }) => namesOf(vehiclesThatAre(state, 'overturned')),
  advise({ state }: Game, { vehicle, self }: Order): Advice | undefined {
    const own = vehicle ?? vehicleById(state, self?.actsWith);
    return own && hasEffect(own, 'overturned') ? { target: referenceTo(own), afoot: true } : undefined;
  },
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const usual = (): Vehicle =>
      order.vehicle
        ? vehicleOf(order)
        : (soleOf(vehiclesThatAre(game.state, 'overturned')) ?? refuse('No vehicle is overturned.'));
    const machine = asMachine(target === undefined ? usual() : findVehicle(game, target));
    if (!hasEffect(machine, 'overturned')) refuse(`${machine.name} is not overturned.`);
    // Hands cannot leave their vehicle, and in the air or on water there is nowhere outside to stand.
    const hasFooting = machine.block.terrain !== 'water' && !isAirborne(machine);
    const heaver = volunteer(game, order, (creature) => {
      requireWithin(game, creature, machine);
      if (hasFooting && !creature.hands && carrierOf(game.state, creature) === machine)
        refuse(`${machine.name} is righted from outside. Get out with /leave first.`);
    });
    return {
      apply(play: Play): void {
        spend(heaver, 'action');
        play.touched.add(machine);
        if (!rollAgainst(play, skillCheck(heaver, 'athletics'), bulkDc(machine.block)).passed) return;
        removeEffect(machine, 'overturned');
        tell(play, `${machine.name} is upright again.`);
      },
    };
  },
};
