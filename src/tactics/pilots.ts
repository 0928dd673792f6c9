// Who in the open slot has orders to play by, and whom that leaves the table waiting for.

import { driverOf } from '../engine/crew.ts';
import { isAble } from '../engine/effects.ts';
import { carrierOf, characterOf, headOf, vehicleById } from '../engine/roster.ts';
import type { Combatant, Creature, Orders, State, Vehicle, Voice } from '../engine/state.ts';
import { awaited, membersUp, voicesOf } from '../engine/turns.ts';

export type Occasion = NonNullable<Creature['orders']>['when'];

export interface Pilot {
  body: Combatant;
  orders: Orders;
}

function isOfficer(creature: Creature, side: string): boolean {
  return creature.player === undefined && creature.side === side && isAble(creature);
}

/** The vehicle that a creature crews, even while it is boarding another or has been thrown out. */
function homeOf(state: State, creature: Creature): Vehicle | undefined {
  return [carrierOf(state, creature), vehicleById(state, creature.actsWith)].find((one) => one?.side === creature.side);
}

/** A train's cars follow its engine's autopilot, and the GM's creatures that of the vehicle that they crew. */
function autopilotOf(state: State, body: Combatant): Orders | undefined {
  if (body.is === 'vehicle') return body.autopilot ?? headOf(state, body).autopilot;
  if (body.player !== undefined) return undefined;
  const home = homeOf(state, body);
  return body.orders ?? (home && autopilotOf(state, home));
}

function standingOrders(state: State, voice: Voice, occasion: Occasion): Pilot | undefined {
  const body = voice === 'gm' ? undefined : characterOf(state, voice);
  const due = body?.orders && (occasion === 'timeout' || body.orders.when === occasion);
  return due && body.orders ? { body, orders: body.orders } : undefined;
}

/** Those yet to be played for, in the order to play them: drivers, others with orders of their own, then vehicles. */
export function pilotsOf(state: State, occasion: Occasion): Pilot[] {
  const members = membersUp(state);
  const withVehicle = (body: Combatant): boolean =>
    body.is === 'creature' && !body.orders && members.some((one) => one === homeOf(state, body));
  const gms = members.flatMap((body) => {
    const orders = autopilotOf(state, body);
    const idle = state.turn?.done.includes('gm') || state.turn?.played?.includes(body.id);
    return orders && !idle && !withVehicle(body) && voicesOf(state, body).length > 0 ? { body, orders } : [];
  });
  const players = awaited(state).flatMap((voice) => standingOrders(state, voice, occasion) ?? []);
  const rank = ({ body }: Pilot): number => {
    if (body.is === 'vehicle') return 2;
    const carrier = carrierOf(state, body);
    return carrier && driverOf(carrier) === body ? 0 : 1;
  };
  return [...players, ...gms].sort((a, b) => rank(a) - rank(b));
}

/** Everything of the GM's in this slot has an autopilot. A vehicle's hands obey an officer who has one. */
function isGmRelieved(state: State): boolean {
  const own = membersUp(state).filter((member) => voicesOf(state, member).includes('gm'));
  const commanded = (body: Combatant): boolean =>
    body.is === 'vehicle' && body.aboard.some((creature) => creature.orders && isOfficer(creature, body.side));
  return own.length > 0 && own.every((body) => autopilotOf(state, body) || commanded(body));
}

/** The awaited whose turn needs nothing from them. */
export function relieved(state: State): Voice[] {
  return awaited(state).filter((voice) =>
    voice === 'gm' ? isGmRelieved(state) : standingOrders(state, voice, 'my-turn'),
  );
}
