// Keeping a vehicle going: the acts that the rules advise, repairs, and a driver at the helm.

import { act, actsOf } from '../engine/actions/act.ts';
import { board, leave } from '../engine/actions/board.ts';
import { jobsOn, repair } from '../engine/actions/repair.ts';
import { canSpend } from '../engine/allowance.ts';
import { driverOf, helmOf, stationOf } from '../engine/crew.ts';
import { isAble } from '../engine/effects.ts';
import { orderFor } from '../engine/order.ts';
import { isBroken } from '../engine/roster.ts';
import { rulesOf } from '../engine/ruleset.ts';
import type { Creature, Vehicle } from '../engine/state.ts';
import type { Order } from '../engine/terms.ts';
import { type Crew, tryTo } from './crew.ts';

/** The same order, put first to those with nothing better to do, and last to the driver. */
function idlersFirst(order: Order): Order {
  const { vehicle } = order;
  if (!vehicle) return order;
  const duty = (one: Creature): number => {
    const role = stationOf(vehicle, one)?.role;
    return role === 'helm' ? 3 : role === 'gun' ? 2 : Number(Boolean(one.sheet?.weapons.length));
  };
  return { ...order, crew: order.crew.toSorted((a, b) => duty(a) - duty(b)) };
}

/** Each of the crew who has a name, acting for themselves. */
export function eachNamed({ play, order }: Crew): Order[] {
  if (order.self) return [order];
  return order.crew.filter((one) => !one.hands && isAble(one)).map((one) => orderFor(play, order.caller, one));
}

export function followAdvice(crew: Crew): void {
  const { play, order } = crew;
  const orders = order.self ? [order] : [order, ...eachNamed(crew)];
  for (const [name, { advise }] of Object.entries(actsOf(play))) {
    if (!advise) continue;
    for (const given of orders) {
      const advice = advise(play, given);
      if (!advice) continue;
      const done = (by: Order): boolean => tryTo(play, () => act(play, by, name, advice));
      if (done(idlersFirst(given))) break;
      const { self, caller } = given;
      if (!advice.afoot || !self || !canSpend(self, 'action') || !tryTo(play, () => leave(play, given))) continue;
      if (done(orderFor(play, caller, self))) break;
    }
  }
}

/** The repairs that come before anything else: a malfunction, a dead engine or a ruined weapon. */
function urgentJob({ play }: Crew, vehicle: Vehicle): string | undefined {
  const rules = rulesOf(play, vehicle);
  const malfunction = vehicle.effects.find(
    ({ name, suspended }) => !suspended && rules.conditions?.[name] === 'malfunction',
  );
  if (malfunction) return malfunction.name;
  const stopped = rules.speed(play, vehicle) === 0;
  return vehicle.parts.find((part) => isBroken(part) && part.role !== 'animal' && (stopped || part.weapon))?.name;
}

function mayRepair({ play: { state }, order }: Crew, vehicle: Vehicle): boolean {
  return (
    state.settings.fieldRepairs &&
    vehicle.repairedIn !== state.round &&
    order.crew.some((one) => canSpend(one, 'action'))
  );
}

export function repairWhatStopsIt(crew: Crew, vehicle: Vehicle): void {
  const part = urgentJob(crew, vehicle);
  if (part && mayRepair(crew, vehicle)) tryTo(crew.play, () => repair(crew.play, idlersFirst(crew.order), { part }));
}

/** With whatever actions are left over. */
export function patchUp(crew: Crew, vehicle: Vehicle): void {
  const { play, order } = crew;
  if (mayRepair(crew, vehicle) && jobsOn(play, vehicle).length > 0) tryTo(play, () => repair(play, order, {}));
}

export function manTheHelm(crew: Crew, vehicle: Vehicle): void {
  const helm = helmOf(vehicle);
  if (!helm || driverOf(vehicle)) return;
  eachNamed(crew).some((order) => tryTo(crew.play, () => board(crew.play, order, vehicle, helm.name)));
}
