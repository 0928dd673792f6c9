// Running a rival into the wall. No source has a rule for it, so this one is ours.

import { refuse } from '../../refusal.ts';
import { requireUnspent, spend } from '../allowance.ts';
import { courseAround, lineOf } from '../course/course.ts';
import { locate } from '../course/line.ts';
import { driverOf } from '../crew.ts';
import { rollAgainst, rollTotal } from '../d20.ts';
import { hurt, rollDamage } from '../damage.ts';
import { addEffect, HALTED, untilNextTurn } from '../effects.ts';
import { type Game, type Plan, type Play, tell } from '../game.ts';
import { ahead } from '../geometry/compass.ts';
import { along } from '../geometry/footprint.ts';
import { namesOf, soleOf } from '../names.ts';
import { vehicleUnder } from '../order.ts';
import { findVehicle, gap, isWreck, sizesLarger } from '../roster.ts';
import { type Act, type ActDetails, rulesOf } from '../ruleset.ts';
import { moveTo } from '../shunt.ts';
import type { Vehicle } from '../state.ts';
import type { Order } from '../terms.ts';
import { firstContact, halt, inTheWay, markImpact } from '../travel.ts';
import { takeHelm } from './drive.ts';
import { GRAPPLE_REACH } from './grapple.ts';

const WALL_DAMAGE = '4d6';

function rivalsOf({ state }: Game, vehicle: Vehicle): Vehicle[] {
  return state.vehicles.filter(
    (other) => other.side !== vehicle.side && !isWreck(other) && gap(state, vehicle, other) <= GRAPPLE_REACH,
  );
}

function driveIntoWall(play: Play, rival: Vehicle, side: number, width: number): void {
  const step = ahead({ x: 0, y: 0, z: 0 }, side, width);
  const { body, share } = firstContact(rival, step, inTheWay(play, rival));
  moveTo(rival, ahead(rival, side, width * share));
  play.moved = true;
  markImpact(play, rival);
  tell(play, `${rival.name} is run into ${body?.name ?? 'the wall'}, and loses its next move.`);
  hurt(play, rival, rollDamage(play, WALL_DAMAGE, 'bludgeoning'));
  halt(play, rival);
  addEffect(rival, { name: HALTED, until: untilNextTurn(play.state, rival, 'end') });
}

export const crowd: Act = {
  summary: `Run a rival within ${GRAPPLE_REACH} ft into the wall: an action, driver against driver`,
  targets: (game, order) => namesOf(rivalsOf(game, vehicleUnder(order))),
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const { vehicle, driver } = takeHelm(game, order);
    const course = courseAround(game.state, vehicle) ?? refuse('There is no wall here to run anyone into. Try /ram.');
    const near = rivalsOf(game, vehicle);

    const rival = target === undefined ? soleOf(near) : findVehicle(game, target);
    if (!rival || !near.includes(rival))
      refuse(`That takes a rival within ${GRAPPLE_REACH} ft. Close in with /drive alongside.`);
    if (!vehicle.moving || !rival.moving) refuse(`${vehicle.name} and ${rival.name} must both be moving. Try /ram.`);
    if (sizesLarger(rival, vehicle) > 1) refuse(`${rival.name} is too big for ${vehicle.name} to crowd.`);
    requireUnspent(driver, 'action');
    const right = locate(lineOf(course), rival).facing + 90;
    const side = along(vehicle, rival, right) >= 0 ? right : right + 180;
    return {
      apply(play: Play): void {
        spend(driver, 'action');
        play.touched.add(vehicle).add(rival);
        tell(play, `${vehicle.name} crowds ${rival.name} toward the wall (house).`);
        const { total } = rollTotal(play, rulesOf(play, vehicle).handling(play, vehicle, driver));
        const other = driverOf(rival);
        if (other && rollAgainst(play, rulesOf(play, rival).handling(play, rival, other), total).passed)
          tell(play, `${rival.name} holds its line.`);
        else driveIntoWall(play, rival, side, course.width);
      },
    };
  },
};
