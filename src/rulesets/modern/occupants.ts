// Cover, leaning out and ejector seats.

import { halfSpeed } from '../../engine/allowance.ts';
import { COVER, coverOf } from '../../engine/cover.ts';
import { driverOf } from '../../engine/crew.ts';
import { fall } from '../../engine/damage.ts';
import { addEffect, hasEffect, removeEffect } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { ahead } from '../../engine/geometry/compass.ts';
import { namesOf } from '../../engine/names.ts';
import { requireAble, requireReady, selfOf, vehicleUnder } from '../../engine/order.ts';
import { carrierOf, findAmong, individualsOn, vehicleAt } from '../../engine/roster.ts';
import type { Act, ActDetails, Passage } from '../../engine/ruleset.ts';
import { firstFree, moveTo, putOnFoot } from '../../engine/shunt.ts';
import type { Body, Creature } from '../../engine/state.ts';
import type { Attack, Cover, Order } from '../../engine/terms.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';
import { asMachine } from './machine.ts';

const LEANING = 'leaning out';
const UNBUCKLED = 'unbuckled';
const PARACHUTING = 'parachuting';
const EJECTION_HEIGHT = 100;
const DESCENT = 60;

export function cover(_game: Game, { block }: Machine, occupant: Creature): Cover {
  const leans = block.windows && block.cover !== 'none' && hasEffect(occupant, LEANING);
  return COVER[leans ? 'half' : block.cover];
}

/** Total cover works both ways. */
export function requireOpening(game: Game, creature: Creature, target?: Body): void {
  const carrier = carrierOf(game.state, creature);
  const inside = target && vehicleAt(game.state, target) === carrier;
  if (!carrier || inside || !coverOf(game, creature).total) return;
  refuse(`${creature.name} has total cover inside ${carrier.name}, which blocks attacks both ways. Try /ram.`);
}

export function requireLineOut(game: Game, { roller, mounted, target }: Attack): void {
  if (!mounted) requireOpening(game, roller, target.body);
}

/** How someone was placed does not follow them to another seat, or out of the vehicle. */
export function unseat(creature: Creature): void {
  removeEffect(creature, LEANING, UNBUCKLED, PARACHUTING);
}

export function leaving(_game: Game, _machine: Machine, leaver: Creature): Passage {
  return { feet: halfSpeed(leaver), after: () => unseat(leaver) };
}

function toggle(game: Game, order: Order, effect: string, on: string, off: string): Plan {
  const creature = selfOf(order);
  const vehicle = vehicleUnder(order);
  requireReady(game, order, creature);
  return {
    apply(play: Play): void {
      const was = hasEffect(creature, effect);
      if (was) removeEffect(creature, effect);
      else addEffect(creature, effect);
      play.touched.add(vehicle);
      tell(play, `${creature.name} ${was ? off : on}.`);
    },
  };
}

export const lean: Act = {
  summary: 'Lean out of a window, for half cover, or duck back in. Free',
  check(game: Game, order: Order): Plan {
    const { name, block } = asMachine(vehicleUnder(order));
    if (!block.windows) refuse(`${name} has no windows to lean out of.`);
    return toggle(game, order, LEANING, `leans out of ${name}, and has half cover`, `ducks back inside ${name}`);
  },
};

function withEjector(order: Order): Machine {
  const machine = asMachine(vehicleUnder(order));
  if (machine.own.fitted['ejector-seat'] > 0) return machine;
  return refuse(`${machine.name} has no ejector seat. In downtime, use /act action:install target:ejector-seat.`);
}

export const seatBelt: Act = {
  summary: 'Unbuckle from an ejector seat, or strap back in. Free',
  check(game: Game, order: Order): Plan {
    withEjector(order);
    return toggle(game, order, UNBUCKLED, 'unbuckles, and would have no parachute', 'straps in');
  },
};

function land(play: Play, creature: Creature): void {
  const below = { x: creature.x, y: creature.y, z: 0 };
  moveTo(
    creature,
    firstFree(play.state, creature, (further) => [ahead(below, 90, further), ahead(below, 270, further)]),
  );
  removeEffect(creature, PARACHUTING);
}

export const eject: Act = {
  summary: 'Fire an ejector seat: your own or, from the controls, anyone’s. Free',
  targets: (_game, { vehicle }) => (vehicle ? namesOf(individualsOn(vehicle)) : []),
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const machine = withEjector(order);

    const flier = target === undefined ? selfOf(order) : findAmong(game, individualsOn(machine), target, 'occupant');
    if (order.self) requireAble(order.self);
    if (order.self && order.self !== flier && order.self !== driverOf(machine))
      refuse(`Only ${flier.name} or whoever is at the controls can fire that seat.`);
    return {
      apply(play: Play): void {
        const strapped = !hasEffect(flier, UNBUCKLED);
        const height = machine.z + EJECTION_HEIGHT;
        machine.own.fitted['ejector-seat']--;
        play.touched.add(machine);
        tell(
          play,
          `${flier.name} is thrown ${feet(EJECTION_HEIGHT)} above ${machine.name}, ${strapped ? 'and a parachute opens' : 'with no parachute'}.`,
        );
        unseat(flier);
        putOnFoot(play, flier, { x: machine.x, y: machine.y, z: height });
        if (strapped) addEffect(flier, PARACHUTING);
        else {
          land(play, flier);
          fall(play, [flier], height);
        }
      },
    };
  },
};

export function descend(play: Play, creature: Creature, at: 'start' | 'end'): void {
  if (at === 'end' || !hasEffect(creature, PARACHUTING)) return;
  play.moved = true;
  creature.z = Math.max(0, creature.z - DESCENT);
  if (creature.z === 0) land(play, creature);
  tell(play, `${creature.name} ${creature.z === 0 ? 'lands unhurt' : `floats down to ${feet(creature.z)}`}.`);
}
