import { saveOrSuffer } from '../../engine/blast.ts';
import { abilityCheck, rollTotal } from '../../engine/d20.ts';
import { hurt, rollDamage } from '../../engine/damage.ts';
import { type Play, tell } from '../../engine/game.ts';
import { isWreck } from '../../engine/roster.ts';
import type { Impact, MoveOrder } from '../../engine/ruleset.ts';
import type { Creature } from '../../engine/state.ts';
import { markImpact } from '../../engine/travel.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';
import { hitDiceNotation, hitDiceText, requireHitDice, spendHitDice } from './hit-dice.ts';
import { LAND_VEHICLES } from './seats.ts';

export type Ram = NonNullable<MoveOrder['ram']>;

/** The DC that a train sets with nobody at the controls, and the least that it sets for those in its path. */
export const BARE_DC = 15;

/** Refuses a Ram that the pool cannot pay for, and says what one that it can will cost. */
export function priceOf(machine: Machine, { target, dice = 1 }: Ram): string {
  if (isWreck(target)) refuse(`${target.name} is already a wreck. Name another target.`);
  requireHitDice(machine, dice, 'This Ram');
  return `spends ${hitDiceText(dice)}, and hurts both`;
}

/** Fewer Hit Dice than this seldom pass a threshold, and more leave none for shells. */
const TELLING_DICE = 4;

export function impact(machine: Machine): Impact | undefined {
  const dice = Math.min(machine.own.hitDice, TELLING_DICE);
  const damage = hitDiceNotation(machine.block, dice);
  return dice > 0 ? { deals: damage, takes: damage, dice } : undefined;
}

/** It cannot miss. A forced Ram rolls its die even from an empty pool. */
export function ram(
  play: Play,
  machine: Machine,
  driver: Creature | undefined,
  { target, dice = 1, reckless }: Ram,
): void {
  tell(play, `${machine.name} rams ${target.name}${reckless ? ', and neither gets a save' : ''}.`);
  markImpact(play, machine);
  if (machine.own.hitDice > 0) spendHitDice(play, machine, dice);
  const damage = rollDamage(play, hitDiceNotation(machine.block, dice), 'force');
  if (reckless) {
    for (const body of [target, machine]) hurt(play, body, damage);
    return;
  }
  const dc = driver ? rollTotal(play, abilityCheck(driver, 'wis', LAND_VEHICLES)).total : BARE_DC;
  saveOrSuffer(play, [target, machine], damage, 'con', dc);
}
