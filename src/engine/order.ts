// Who a command is for: which vehicle, and which creatures will carry it out.

import { attempt, Refusal, refuse } from '../refusal.ts';
import { type Cost, requireUnspent } from './allowance.ts';
import { casualHand, handsOf, heldText, holderOf } from './crew.ts';
import { HELPLESS, isAble } from './effects.ts';
import { type Game, requireRunning } from './game.ts';
import { namesOf } from './names.ts';
import { carrierOf, characterOf, creaturesOf, findAmong, findVehicle, gap, isGang, isWreck } from './roster.ts';
import type { Body, Combatant, Creature, Vehicle } from './state.ts';
import type { Caller, Order } from './terms.ts';
import { isUp, membersUp, requireUp, voicesOf, withoutCrews } from './turns.ts';
import { feet, listOf } from './words.ts';

export interface Address {
  vehicle?: string;
  as?: string;
}

export function orderFrom(game: Game, caller: Caller, address: Address = {}): Order {
  const { state } = game;
  const named = address.vehicle === undefined ? undefined : findVehicle(game, address.vehicle);
  const own = characterOf(state, caller.person);
  const chosen = address.as === undefined ? undefined : findAmong(game, creaturesOf(state), address.as, 'creature');
  if (!caller.gm) {
    if (!own) refuse('You are not in this encounter yet. Join with /board, or the Board button on the tracker.');
    const order = orderFor(game, caller, own, named);
    if (chosen && !order.crew.includes(chosen))
      refuse(`Only the GM can act as ${chosen.name}. Leave out the “as” option.`);
    return chosen && chosen !== own ? { ...order, crew: [chosen] } : order;
  }
  if (chosen) return orderFor(game, caller, chosen, named);
  const playsOwn = own && (named ? named.aboard.includes(own) : state.phase !== 'running' || isUp(state, own));
  if (playsOwn) return orderFor(game, caller, own, named);
  const subject = named ?? whoeverIsUp(game);
  return subject.is === 'creature' ? orderFor(game, caller, subject) : orderTo(caller, subject);
}

export function orderFor(game: Game, caller: Caller, self: Creature, named?: Vehicle): Order {
  const carrier = carrierOf(game.state, self);
  const hands = carrier?.side === self.side && !self.hands && isAble(self) ? sparesFirst(carrier) : [];
  return { caller, self, vehicle: named ?? carrier, crew: [self, ...hands] };
}

/** The GM's order to a whole vehicle. It spends no player's action unasked. */
export function orderTo(caller: Caller, vehicle: Vehicle): Order {
  const officers = vehicle.aboard.filter((one) => !one.hands && one.player === undefined && one.side === vehicle.side);
  return { caller, vehicle, crew: [...officers, ...sparesFirst(vehicle)] };
}

function sparesFirst(vehicle: Vehicle): Creature[] {
  return handsOf(vehicle).sort((a, b) => Number(isGang(b)) - Number(isGang(a)));
}

function whoeverIsUp({ state }: Game): Combatant {
  const members = state.phase === 'running' ? membersUp(state) : state.vehicles;
  const all = withoutCrews(members).filter((member) => member.is === 'creature' || member.coupledTo === undefined);
  const gms = all.filter((member) => voicesOf(state, member).includes('gm'));
  const [only, ...others] = gms.length > 0 ? gms : all;
  if (only && others.length === 0) return only;
  if (!only) refuse('There is nobody to act for. Add a vehicle with /add vehicle.');
  if (state.phase !== 'running') {
    const idle = state.phase === 'setup' ? 'has not started' : 'is paused';
    refuse(`The encounter ${idle}, so it is nobody’s turn. For downtime, use the “vehicle” option.`);
  }
  return refuse(`Say who acts, with the “vehicle” or “as” option: ${listOf(namesOf([only, ...others]), 'or')}.`);
}

/** The order's vehicle, in one piece. */
export function vehicleOf({ vehicle, self }: Order): Vehicle {
  if (!vehicle) refuse(`${self?.name} is not aboard a vehicle. Get on one with /board.`);
  if (isWreck(vehicle)) refuse(`${vehicle.name} is a wreck.`);
  return vehicle;
}

/** The order's vehicle, which whoever gives the order must be on. */
export function vehicleUnder(order: Order): Vehicle {
  const vehicle = vehicleOf(order);
  if (order.self && !vehicle.aboard.includes(order.self)) refuse(`${order.self.name} is not aboard ${vehicle.name}.`);
  return vehicle;
}

/** The one creature that the order is about. */
export function selfOf({ self, crew, vehicle }: Order): Creature {
  const named = crew.filter((creature) => !creature.hands);
  const [only] = named;
  if (self) return self;
  if (only && named.length === 1) return only;
  return refuse(`Say who on ${vehicle?.name} does this, with the “as” option.`);
}

export function requireAble(creature: Creature): void {
  if (creature.hp === 0) refuse(`${creature.name} is down at 0 HP, and can do nothing until healed.`);
  if (isAble(creature)) return;
  const causes = namesOf(creature.effects).filter((name) => HELPLESS.includes(name));
  refuse(`${creature.name} is ${listOf(causes)}, and cannot act.`);
}

/** The creature can act now. A hand can also act on the turn of the character who gives the order. */
export function requireReady(game: Game, order: Order, creature: Creature, cost?: Cost): void {
  requireRunning(game);
  const commander = creature.hands && order.self && isUp(game.state, order.self) ? order.self : creature;
  requireUp(game, commander.hands ? (order.self ?? carrierOf(game.state, commander) ?? commander) : commander);
  requireAble(creature);
  if (cost) requireUnspent(creature, cost);
}

/** Whoever holds a station, if they take this order. */
export function operatorAt(order: Order, vehicle: Vehicle, station: string): Creature {
  const holder = holderOf(vehicle, station);
  const take = `/board vehicle:${vehicle.name} station:${station}`;
  if (!holder) refuse(`Nobody is at ${vehicle.name}’s ${station} station. Take it with ${take}.`);
  if (!order.crew.includes(holder) && !(order.caller.gm && !order.self)) {
    if (order.self) requireAble(order.self);
    const held = heldText(vehicle, holder);
    refuse(isAble(holder) ? `${held}, so that is theirs to do.` : `${held}, but cannot act. Take it with ${take}.`);
  }
  requireAble(holder);
  return holder;
}

/** The result for the first item that is not refused. If all are, the first refusal stands. */
export function firstThatCan<T, R>(items: readonly T[], check: (item: T) => R, none: string): R {
  let first: Refusal | undefined;
  for (const item of items) {
    const result = attempt(() => check(item));
    if (!(result instanceof Refusal)) return result;
    first ??= result;
  }
  throw first ?? new Refusal(none);
}

/** The first of the crew who has an action to spend, and whom `check` does not refuse. */
export function volunteer(game: Game, order: Order, check?: (creature: Creature) => void): Creature {
  const ready = (creature: Creature): Creature => {
    requireReady(game, order, creature, 'action');
    check?.(creature);
    return creature;
  };
  return firstThatCan(
    order.crew,
    ready,
    `${order.vehicle?.name} has no crew that the GM plays. Say who does this, with the “as” option.`,
  );
}

/** Who does a job in downtime, when nobody is counting actions or steps. */
export function workerOn(order: Order, vehicle: Vehicle): Creature {
  const worker = order.crew[0] ?? casualHand(vehicle);
  requireAble(worker);
  if (!order.caller.gm && worker.side !== vehicle.side) refuse(`${vehicle.name} belongs to another side.`);
  return worker;
}

/** How near someone must be to lay hands on something. */
export const REACH = 5;

export function requireWithin(game: Game, creature: Creature, body: Body, reach: number = REACH): void {
  const distance = gap(game.state, creature, body);
  if (distance > reach)
    refuse(`${creature.name} is ${feet(Math.ceil(distance))} from ${body.name}, and must be within ${feet(reach)}.`);
}
