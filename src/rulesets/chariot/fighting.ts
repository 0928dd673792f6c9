// Fighting from the car.

import { hasEffect } from '../../engine/effects.ts';
import type { Game } from '../../engine/game.ts';
import { carrierOf } from '../../engine/roster.ts';
import { isKind } from '../../engine/ruleset.ts';
import { hasFeat } from '../../engine/sheet.ts';
import type { Creature } from '../../engine/state.ts';
import type { Attack } from '../../engine/terms.ts';
import { refuse } from '../../refusal.ts';
import { type Chariot, runOf } from './block.ts';
import { SNIPER, SNIPING, WHEELS_OF_FIRE } from './feats.ts';
import { isOnGround } from './trampling.ts';

export function requireFreeHands({ state }: Game, creature: Creature): void {
  const chariot = carrierOf(state, creature);
  if (!isKind<Chariot>(chariot, 'chariot') || runOf(chariot).driver !== creature.id) return;
  refuse(`${creature.name} has driven ${chariot.name} this turn, and needs both hands on the reins until next round.`);
}

export function aim(game: Game, attack: Attack): void {
  const { roller, from, weapon, target } = attack;
  requireFreeHands(game, roller);
  if (['ranged', 'thrown'].includes(weapon.kind) && hasEffect(roller, SNIPING.name)) attack.bonus += SNIPING.bonus;
  if (!isKind<Chariot>(from, 'chariot') || !from.moving || weapon.kind === 'thrown') return;
  if (weapon.kind === 'melee') attack.advantage ||= isOnGround(game, target.body);
  else if (!hasFeat(roller, weapon.kind === 'spell' ? WHEELS_OF_FIRE : SNIPER)) attack.range /= 2;
}
