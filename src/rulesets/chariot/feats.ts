import { addEffect, untilNextTurn } from '../../engine/effects.ts';
import { type Play, tell } from '../../engine/game.ts';
import { hasFeat } from '../../engine/sheet.ts';
import type { Creature } from '../../engine/state.ts';

export const SNIPER = 'drive-by sniper';
export const WHEELS_OF_FIRE = 'wheels of fire';

/** What a sniper has after a dash, and the bonus that it gives. */
export const SNIPING = { name: 'sniping', bonus: 2 };

export function rewardDash(play: Play, creature: Creature): void {
  if (!hasFeat(creature, SNIPER)) return;
  addEffect(creature, { name: SNIPING.name, until: untilNextTurn(play.state, creature, 'end') });
  tell(play, `${creature.name} has +${SNIPING.bonus} on ranged weapon attacks through their next turn.`);
}
