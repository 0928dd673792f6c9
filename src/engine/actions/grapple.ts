import { refuse } from '../../refusal.ts';
import { spend } from '../allowance.ts';
import { abilityCheck, rollAgainst } from '../d20.ts';
import { type Game, type Plan, type Play, tell } from '../game.ts';
import { namesOf, soleOf } from '../names.ts';
import { requireWithin, vehicleUnder, volunteer } from '../order.ts';
import { findAmong, findVehicle, gap, grappledWith, isWreck, trainOf } from '../roster.ts';
import { type Act, type ActDetails, rulesOf } from '../ruleset.ts';
import type { Creature, Vehicle } from '../state.ts';
import type { Order } from '../terms.ts';
import { halt } from '../travel.ts';

export const GRAPPLE_REACH = 10;
const GRAPPLE_DC = 13;

/** Str or Dex, whichever is the better. */
function hauls(play: Play, creature: Creature): boolean {
  const [str, dex] = [abilityCheck(creature, 'str'), abilityCheck(creature, 'dex')];
  spend(creature, 'action');
  return rollAgainst(play, dex.bonus > str.bonus ? dex : str, GRAPPLE_DC).passed;
}

function alongside({ state }: Game, vehicle: Vehicle): Vehicle[] {
  const joined = [...trainOf(state, vehicle), ...grappledWith(state, vehicle)];
  return state.vehicles.filter(
    (other) => !joined.includes(other) && !isWreck(other) && gap(state, vehicle, other) <= GRAPPLE_REACH,
  );
}

export const grapple: Act = {
  summary: `Lash a vehicle within ${GRAPPLE_REACH} ft to yours: an action, DC ${GRAPPLE_DC}`,
  targets: (game, order) => namesOf(alongside(game, vehicleUnder(order))),
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const vehicle = vehicleUnder(order);
    const thrower = volunteer(game, order);
    const near = alongside(game, vehicle);

    const other =
      target === undefined ? (soleOf(near) ?? grappledWith(game.state, vehicle)[0]) : findVehicle(game, target);
    if (!other) refuse(`No vehicle is within ${GRAPPLE_REACH} ft. Close in with /drive alongside.`);
    requireWithin(game, thrower, other, GRAPPLE_REACH);
    if (!near.includes(other))
      refuse(`${other.name} ${isWreck(other) ? 'is a wreck' : `is already joined to ${vehicle.name}`}.`);
    for (const held of [vehicle, other]) {
      if (rulesOf(game, held).unstoppable?.(game, held))
        refuse(`No rope can hold ${held.name}. Jump across with /board.`);
    }
    return {
      apply(play: Play): void {
        tell(play, `${thrower.name} throws grapples at ${other.name}.`);
        play.touched.add(vehicle).add(other);
        if (!hauls(play, thrower)) return;
        vehicle.grapples = [...(vehicle.grapples ?? []), other.id];
        halt(play, vehicle);
        halt(play, other);
        tell(play, `${vehicle.name} and ${other.name} are lashed together, and halt. Cross with /board.`);
      },
    };
  },
};

export const cutFree: Act = {
  summary: `Cut the grapples that hold your vehicle: an action, DC ${GRAPPLE_DC}`,
  targets: (game, order) => namesOf(grappledWith(game.state, vehicleUnder(order))),
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const vehicle = vehicleUnder(order);
    const holders = grappledWith(game.state, vehicle);
    const first = holders[0] ?? refuse(`${vehicle.name} is not grappled.`);
    const other = target === undefined ? first : findAmong(game, holders, target, 'grappled vehicle');
    const cutter = volunteer(game, order);
    return {
      apply(play: Play): void {
        tell(play, `${cutter.name} hacks at the lines to ${other.name}.`);
        play.touched.add(vehicle).add(other);
        if (!hauls(play, cutter)) return;
        vehicle.grapples &&= vehicle.grapples.filter((id) => id !== other.id);
        other.grapples &&= other.grapples.filter((id) => id !== vehicle.id);
        tell(play, `${vehicle.name} is free of ${other.name}.`);
      },
    };
  },
};
