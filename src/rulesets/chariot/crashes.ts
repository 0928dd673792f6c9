// Running into things, and turning over.

import { saveOrSuffer } from '../../engine/blast.ts';
import { casualHand, setSpares, sparesOf } from '../../engine/crew.ts';
import { rollSave } from '../../engine/d20.ts';
import { hurt, rollDamage, scaled } from '../../engine/damage.ts';
import { addEffect } from '../../engine/effects.ts';
import { type Play, roll, tell } from '../../engine/game.ts';
import { ahead, type Point, positionText } from '../../engine/geometry/compass.ts';
import { creaturesOf, newId } from '../../engine/roster.ts';
import { firstFree, putOnFoot } from '../../engine/shunt.ts';
import { rankOf } from '../../engine/sizes.ts';
import type { Body, Creature } from '../../engine/state.ts';
import { halt, markImpact } from '../../engine/travel.ts';
import { stopShort } from '../shared/mount.ts';
import type { Chariot } from './block.ts';

const SAVE_DC = 15;
export const CRASH_DAMAGE = '8d6';

export function isSolid(body: Body): boolean {
  return body.is !== 'creature' || rankOf(body.size) > rankOf('Medium');
}

/** Only a declared trample rides anyone down, so the team pulls up at whatever is too small to crash into. */
export function meet(play: Play, chariot: Chariot, body: Body): 'halt' {
  if (!isSolid(body)) return stopShort(play, chariot, body);
  tell(play, `${chariot.name} crashes into ${body.name}.`);
  return crash(play, chariot, body);
}

/** Whatever is `struck` takes the same roll as the chariot. The horses are unhurt. */
export function crash(play: Play, chariot: Chariot, struck?: Body): 'halt' {
  const riders = [...chariot.aboard];
  chariot.own.run.ended = true;
  markImpact(play, chariot);
  const damage = rollDamage(play, CRASH_DAMAGE, 'bludgeoning');
  if (struck) hurt(play, struck, damage);
  hurt(play, chariot, damage);
  const shaken = riders.filter((rider) => rider.hp > 0 && creaturesOf(play.state).includes(rider));
  if (shaken.length > 0) {
    tell(play, 'The crash hurts everyone who was aboard.');
    saveOrSuffer(play, shaken, rollDamage(play, '4d6', 'bludgeoning'), 'dex', SAVE_DC);
  }
  return 'halt';
}

export function overturn(play: Play, chariot: Chariot): 'halt' {
  tell(play, `${chariot.name} overturns. Right it with /act action:right.`);
  chariot.own.run.ended = true;
  addEffect(chariot, 'overturned');
  halt(play, chariot);
  throwOut(play, chariot);
  return 'halt';
}

export function throwOut(play: Play, chariot: Chariot): void {
  // Spare hands are kept as one body, but each lands in a place of their own.
  const spares = Array.from({ length: sparesOf(chariot) }, () => ({ ...casualHand(chariot), id: newId(play.state) }));
  setSpares(play.state, chariot, 0);
  chariot.aboard.push(...spares);
  if (chariot.aboard.length === 0) return;
  const damage = rollDamage(play, '2d6', 'bludgeoning');
  for (const rider of [...chariot.aboard]) {
    const rolled = rider.hp > 0 && rollSave(play, rider, 'dex', SAVE_DC).passed;
    const way = roll(play, '1d8');
    putOnFoot(play, rider, landing(play, chariot, rider, (way.total - 1) * 45));
    addEffect(rider, 'prone');
    tell(play, `${rider.name} is thrown out (${way.text}), and lands prone at ${positionText(rider)}.`);
    hurt(play, rider, rolled ? scaled(damage, 0.5) : damage);
  }
}

/** On that bearing from the car or, where the spot is taken, the next one clockwise. */
function landing({ state }: Play, chariot: Chariot, rider: Creature, bearing: number): Point {
  const distance = Math.max(10, chariot.length, chariot.width);
  return firstFree(state, rider, (further) =>
    Array.from({ length: 8 }, (_, step) => ahead({ ...chariot, z: 0 }, bearing + step * 45, distance + further)),
  );
}
