import { hurt, rollDamage } from '../../engine/damage.ts';
import { hasEffect, removeEffect } from '../../engine/effects.ts';
import { type Play, tell } from '../../engine/game.ts';
import { positionText } from '../../engine/geometry/compass.ts';
import type { Leg } from '../../engine/geometry/path.ts';
import { grappledWith, sizesLarger } from '../../engine/roster.ts';
import { isKind } from '../../engine/ruleset.ts';
import { shunt } from '../../engine/shunt.ts';
import type { Body } from '../../engine/state.ts';
import { GROUND, markImpact, travel } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import { stopShort } from '../shared/mount.ts';
import { type Craft, sizeRow } from './block.ts';
import { speedOf } from './team.ts';

/** A minute. */
const DRIFTS_UNTENDED = 10;

export function hasMomentum(craft: Craft): boolean {
  return hasEffect(craft, 'momentum');
}

export function loseMomentum(craft: Craft): void {
  removeEffect(craft, 'momentum');
}

export function sail(play: Play, craft: Craft, legs: readonly Leg[]): void {
  travel(play, craft, legs, {
    meet: (body) => (hasMomentum(craft) ? collide(play, craft, body) : stopShort(play, craft, body)),
  });
}

/** Both take one roll, set by the mover's size. Only something smaller is pushed aside. */
function collide(play: Play, craft: Craft, body: Body): 'halt' | 'pass' {
  tell(play, `${craft.name} collides with ${body.name}.`);
  markImpact(play, craft);
  const damage = rollDamage(play, sizeRow(craft).collision, 'bludgeoning');
  if (body !== GROUND) hurt(play, body, damage);
  hurt(play, craft, damage);
  if (craft.hp === 0) return 'halt';
  if (sizesLarger(craft, body) <= 0) {
    tell(play, `${craft.name} stops dead, and loses its momentum.`);
    return 'halt';
  }
  if (body.is === 'obstacle' && body.hp === 0) return 'pass';
  shunt(play, body, craft);
  tell(play, `${body.name} is shoved aside.`);
  return 'pass';
}

export function driftOf(craft: Craft): number {
  return hasMomentum(craft) ? speedOf(craft) / 2 : 0;
}

export function driftAll(play: Play): void {
  for (const craft of play.state.vehicles) {
    if (!isKind<Craft>(craft, 'vehicle') || !hasMomentum(craft) || grappledWith(play.state, craft).length > 0) continue;
    const line = play.log.length;
    const opening = `Momentum: ${craft.name} drifts`;
    tell(play, `${opening} on.`);
    sail(play, craft, [{ go: driftOf(craft) }]);
    if (play.log.length === line + 1)
      play.log[line] = { text: `${opening} ${feet(driftOf(craft))} to ${positionText(craft)}.` };
    craft.own.drifts++;
    if (craft.own.drifts < DRIFTS_UNTENDED || !hasMomentum(craft)) continue;
    loseMomentum(craft);
    tell(play, `After a minute untended, ${craft.name} loses its momentum.`);
  }
}
