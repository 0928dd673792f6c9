// Getting on, and coming off.

import { usualBoarding } from '../../engine/actions/board.ts';
import { driverOf, helmOf } from '../../engine/crew.ts';
import { bareSave, rollAgainst } from '../../engine/d20.ts';
import { fall } from '../../engine/damage.ts';
import { addEffect, forRounds } from '../../engine/effects.ts';
import { type Game, type Play, tell, usesRule } from '../../engine/game.ts';
import { namesOf } from '../../engine/names.ts';
import type { Passage } from '../../engine/ruleset.ts';
import { setDown } from '../../engine/shunt.ts';
import type { Creature, Vehicle } from '../../engine/state.ts';
import { halt } from '../../engine/travel.ts';
import { listOf } from '../../engine/words.ts';
import { ENCLOSED, isRide } from './block.ts';
import { JUST_MOUNTED } from './riding.ts';

export const STAY_ABOARD_DC = 13;
export const FALL_FROM_ENCLOSED = 'fall-from-enclosed';
const SADDLE_HEIGHT = 5;

/** Taking the controls from outside leaves half of the vehicle's Speed for the round. */
export function boarding(_game: Game, vehicle: Vehicle, boarder: Creature): Passage {
  return {
    ...usualBoarding(vehicle, boarder),
    after(play: Play): void {
      if (driverOf(vehicle) === boarder) addEffect(vehicle, { name: JUST_MOUNTED, until: forRounds(play.state, 1) });
    },
  };
}

/** They are on the ground before the fall hurts them, so it calls for no second save. */
function unseat(play: Play, vehicle: Vehicle, riders: readonly Creature[]): void {
  const height = vehicle.z + (isRide(vehicle) ? vehicle.block.seat : SADDLE_HEIGHT);
  const names = listOf(namesOf(riders));
  tell(play, `${names} ${riders.length > 1 ? 'fall' : 'falls'} from ${vehicle.name}.`);
  if (riders.some(({ station }) => station === helmOf(vehicle)?.name)) halt(play, vehicle);
  for (const rider of riders) {
    setDown(play, rider, vehicle);
    addEffect(rider, 'prone');
  }
  if (riders.some(({ hp }) => hp > 0)) fall(play, riders, height, 1);
}

export function onOccupantDamage(play: Play, vehicle: Vehicle, rider: Creature): void {
  if (isRide(vehicle) && vehicle.block.cover === ENCLOSED && !usesRule(play, FALL_FROM_ENCLOSED)) return;
  const save = { ...bareSave(rider, 'dex'), label: 'Dex save to stay aboard' };
  if (rider.hp === 0 || !rollAgainst(play, save, STAY_ABOARD_DC).passed) unseat(play, vehicle, [rider]);
}

export function onWreck(play: Play, vehicle: Vehicle): void {
  if (vehicle.aboard.length > 0) unseat(play, vehicle, [...vehicle.aboard]);
}
