import { succumb, tellHp } from '../../engine/damage.ts';
import { addEffect, hasEffect } from '../../engine/effects.ts';
import { type Play, roll, tell } from '../../engine/game.ts';
import type { Wound } from '../../engine/terms.ts';
import { figure } from '../../engine/words.ts';
import type { Craft } from './block.ts';
import { hasLostTeam, speedOf } from './team.ts';

export const LASTING = {
  movement: ['drive', 'maneuver', 'ahead-full'],
  brakes: ['brake', 'stop'],
  steering: ['drive', 'maneuver'],
} as const satisfies Record<string, string[]>;

export function suffersFrom(craft: Craft, malfunction: string): boolean {
  return hasEffect(craft, malfunction) || (malfunction === 'movement' && hasLostTeam(craft));
}

function lasting(name: keyof typeof LASTING, effect: string): (play: Play, craft: Craft) => void {
  return (play: Play, craft: Craft): void => {
    addEffect(craft, name);
    tell(play, `${craft.name} loses its ${name}: it cannot ${effect}.`);
  };
}

/** By the face of a d6. */
const TABLE: readonly ((play: Play, craft: Craft) => void)[] = [
  lasting('movement', 'drive, maneuver or go ahead full'),
  (play, craft) => {
    const loss = Math.floor(craft.maxHp / 4);
    craft.hp = Math.max(0, craft.hp - loss);
    const opening = `Integrity fails, and ${craft.name} loses`;
    tellHp(play, { body: craft }, `${opening} a quarter of its HP`, `${opening} ${loss} more HP`);
    if (craft.hp === 0) succumb(play, craft);
  },
  lasting('brakes', 'brake or stop'),
  lasting('steering', 'drive or maneuver'),
  (play, craft) => {
    const loss = Math.floor(craft.own.supply / 2);
    craft.own.supply -= loss;
    tell(play, `Cargo is hit, and ${craft.name} loses ${loss > 0 ? figure(loss) : 'no'} Supply.`);
  },
  (play) => tell(play, 'The damage is superficial.'),
];

function rollMalfunction(play: Play, craft: Craft, not?: number): number {
  const { total, text } = roll(play, '1d6');
  tell(play, `${craft.name}, malfunction: ${text}${total === not ? ', a repeat, so it is rolled again' : ''}.`);
  return total === not ? rollMalfunction(play, craft, not) : total;
}

/** Only crossing the half-way line calls for a roll. After Ahead Full it calls for two that differ. */
export function onDamage(play: Play, craft: Craft, { part, before }: Wound): void {
  if (part?.role === 'animal') {
    if (hasLostTeam(craft)) tell(play, `Nothing is left to pull ${craft.name}.`);
    craft.own.lastSpeed = speedOf(craft);
  }
  if (part || before * 2 <= craft.maxHp || craft.hp * 2 > craft.maxHp) return;
  const first = rollMalfunction(play, craft);
  const faces = craft.own.strained ? [first, rollMalfunction(play, craft, first)] : [first];
  for (const face of faces) if (craft.hp > 0) TABLE[face - 1]?.(play, craft);
}
