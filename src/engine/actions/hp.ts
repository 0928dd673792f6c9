import { parseDice } from '../../dice/notation.ts';
import { refuse } from '../../refusal.ts';
import { heal, hurt, rollDamage } from '../damage.ts';
import { type Plan, type Play, roll, tell } from '../game.ts';
import { selfOf } from '../order.ts';
import type { Order } from '../terms.ts';

/** For harm or healing that happened outside the bot: `-7`, or `+2d4+2`. */
export function changeHp(order: Order, change: string): Plan {
  const creature = selfOf(order);
  const [, sign, dice = ''] = /^\s*([-−+]?)(.*)$/s.exec(change) ?? [];
  parseDice(dice);
  if (sign === '-' || sign === '−') {
    if (creature.hp === 0) refuse(`${creature.name} is already at 0 HP.`);
    return { apply: (play) => hurt(play, creature, rollDamage(play, dice)) };
  }
  return {
    apply(play: Play): void {
      const { total, text } = roll(play, dice);
      if (text !== String(total)) tell(play, `Healing: ${text}.`);
      heal(play, { body: creature }, Math.max(0, total));
    },
  };
}
