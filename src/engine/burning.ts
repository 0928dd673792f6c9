import { hurt, rollDamage } from './damage.ts';
import { BURNING, hasEffect } from './effects.ts';
import { type Play, tell } from './game.ts';
import type { Combatant } from './state.ts';

export const BURN_DICE = '1d6';

/** Fire takes its toll of those whose turn is starting. */
export function burn(play: Play, combatants: readonly Combatant[]): void {
  for (const combatant of combatants) {
    if (combatant.hp === 0 || !hasEffect(combatant, BURNING)) continue;
    tell(play, `${combatant.name} is burning. /act action:extinguish puts it out.`);
    hurt(play, combatant, rollDamage(play, BURN_DICE, 'fire'));
  }
}
