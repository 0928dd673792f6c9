// What a car's brakeman can do, each for an action.

import { spend } from '../../engine/allowance.ts';
import { handsOf } from '../../engine/crew.ts';
import { rollAgainst, rollTotal, skillCheck } from '../../engine/d20.ts';
import { fall } from '../../engine/damage.ts';
import { addEffect, hasEffect, removeEffect } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell, usesRule } from '../../engine/game.ts';
import { namesOf } from '../../engine/names.ts';
import { firstThatCan, operatorAt, REACH, requireReady, selfOf, vehicleUnder } from '../../engine/order.ts';
import { findAmong, gap, individualsOn, trainOf } from '../../engine/roster.ts';
import type { Act, ActDetails } from '../../engine/ruleset.ts';
import type { Creature } from '../../engine/state.ts';
import type { Order } from '../../engine/terms.ts';
import { refuse } from '../../refusal.ts';
import type { Car } from './block.ts';
import { BRAKEMAN, requireQualified } from './seats.ts';
import { carsOf, cutLoose, isCar, slow, speedOf } from './train.ts';

export const GENTLE_BRAKES = 'gentle-brakes';

/** The hands on a car take orders from anyone of their side on the same train. */
function brakemanOf(game: Game, order: Order, car: Car): Creature {
  const hands = order.self?.side === car.side ? handsOf(car) : [];
  const brakeman = operatorAt({ ...order, crew: [...order.crew, ...hands] }, car, BRAKEMAN.name);
  requireReady(game, order, brakeman, 'action');
  requireQualified(car, brakeman, 'brakeman');
  return brakeman;
}

/** With no target it is done on the caller's own car or, from the engine, on the first car where it can be. */
function duty(summary: string, check: (game: Game, car: Car, brakeman: Creature) => Plan): Act {
  return {
    summary,
    targets: (game, order) => namesOf(carsOf(game, vehicleUnder(order))),
    check(game: Game, order: Order, { target }: ActDetails): Plan {
      const vehicle = vehicleUnder(order);
      const cars = carsOf(game, vehicle);
      const usual = isCar(vehicle) ? [vehicle] : cars;
      const plan = (car: Car): Plan => {
        const brakeman = brakemanOf(game, order, car);
        const deed = check(game, car, brakeman);
        return {
          apply(play: Play): void {
            spend(brakeman, 'action');
            play.touched.add(car);
            deed.apply(play);
          },
        };
      };
      const chosen = target === undefined ? usual : [findAmong(game, cars, target, 'car on this train')];
      return firstThatCan(chosen, plan, `That is a brakeman’s job, and ${vehicle.name} has no cars.`);
    },
  };
}

function requireRolling(game: Game, car: Car): void {
  if (speedOf(game, car) === 0) refuse(`${car.name} is at rest. Hold it there with /act action:lock.`);
}

export const uncouple = duty(
  'Cut a car loose, with those behind it. In motion, it takes Athletics',
  (game, car, brakeman) => {
    if (car.coupledTo === undefined) refuse(`${car.name} is already loose.`);
    const speed = speedOf(game, car);
    return {
      apply(play: Play): void {
        tell(play, `${brakeman.name} hauls on ${car.name}’s coupling.`);
        if (speed === 0 || rollAgainst(play, skillCheck(brakeman, 'athletics'), Math.floor(speed / 2)).passed)
          cutLoose(play, car);
      },
    };
  },
);

export const brake = duty(
  'Put a car’s brake on: the train loses 10 ft of speed after each move',
  (game, car, brakeman) => {
    requireRolling(game, car);
    if (hasEffect(car, 'braking')) refuse(`${car.name}’s brake is already on. For more, /act action:emergency-brake.`);
    return {
      apply(play: Play): void {
        addEffect(car, 'braking');
        tell(play, `${brakeman.name} puts ${car.name}’s brake on.`);
      },
    };
  },
);

export const emergencyBrake = duty(
  'Lose speed equal to an Athletics check. Anyone not at a station falls',
  (game, car, brakeman) => {
    requireRolling(game, car);
    return {
      apply(play: Play): void {
        tell(play, `${brakeman.name} throws ${car.name}’s emergency brake.`);
        const { total } = rollTotal(play, skillCheck(brakeman, 'athletics'));
        const lost = Math.min(Math.max(0, total), speedOf(play, car));
        addEffect(car, 'braking');
        slow(play, car, lost);
        const riders = trainOf(play.state, car).flatMap(individualsOn);
        const standing = riders.filter((one) => one.station === undefined && one.hp > 0);
        if (standing.length === 0 || lost < 10 || usesRule(play, GENTLE_BRAKES)) return;
        tell(play, 'The jolt throws everyone who is not at a station.');
        fall(play, standing, lost);
      },
    };
  },
);

export const release = duty('Take a car’s brake off, or unlock it', (_game, car, brakeman) => {
  if (!hasEffect(car, 'braking') && !hasEffect(car, 'locked')) refuse(`${car.name}’s brake is already off.`);
  return {
    apply(play: Play): void {
      removeEffect(car, 'braking', 'locked');
      tell(play, `${brakeman.name} releases ${car.name}’s brake.`);
    },
  };
});

export const lock = duty(
  'Lock the brakes of a car at rest. An Athletics check sets the DC to move it',
  (game, car, brakeman) => {
    if (speedOf(game, car) > 0) refuse(`Brakes lock only at rest. Slow ${car.name} with /act action:brake.`);
    if (hasEffect(car, 'locked')) refuse(`${car.name}’s brakes are already locked.`);
    return {
      apply(play: Play): void {
        car.own.lockDc = rollTotal(play, skillCheck(brakeman, 'athletics')).total;
        addEffect(car, 'locked');
        tell(play, `${car.name}’s brakes are locked. Moving it takes a DC ${car.own.lockDc} Athletics check.`);
      },
    };
  },
);

function lockedNear({ state }: Game, creature: Creature): Car[] {
  return state.vehicles.filter(isCar).filter((car) => hasEffect(car, 'locked') && gap(state, creature, car) <= REACH);
}

export const shove: Act = {
  summary: 'Heave a locked car within 5 ft free: an action, Athletics against its lock',
  targets: (game, order) => namesOf(lockedNear(game, selfOf(order))),
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const shover = selfOf(order);
    requireReady(game, order, shover, 'action');
    const near = lockedNear(game, shover);
    const nearest = near[0] ?? refuse(`No locked car is within 5 ft of ${shover.name}. Get closer with /walk.`);
    const car = target === undefined ? nearest : findAmong(game, near, target, 'locked car in reach');
    return {
      apply(play: Play): void {
        spend(shover, 'action');
        play.touched.add(car);
        if (!rollAgainst(play, skillCheck(shover, 'athletics'), car.own.lockDc).passed) return;
        removeEffect(car, 'braking', 'locked');
        tell(play, `${shover.name} heaves ${car.name} free of its brakes.`);
      },
    };
  },
};
