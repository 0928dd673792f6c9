import { everyCreature } from '../roster.ts';
import type { Creature, State } from '../state.ts';
import { awaited } from '../turns.ts';

/** Hands a player's character, if they have one, to the GM, together with any turn that they had yet to end. */
export function releaseCharacter(state: State, player: number): Creature | undefined {
  const character = everyCreature(state).find((creature) => creature.player === player);
  if (!character) return undefined;
  if (state.turn && awaited(state).includes(player)) {
    state.turn.done = state.turn.done.filter((voice) => voice !== 'gm');
  }
  character.player = undefined;
  character.orders = undefined;
  return character;
}
