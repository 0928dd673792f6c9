// How a character sheet becomes a creature, and how a change to the sheet reaches it.

import { refuse } from '../../refusal.ts';
import { type Game, type Plan, type Play, tell } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { claimName, fold } from '../names.ts';
import { rename } from '../renaming.ts';
import { blankBody, everyCreature, namesInPlay } from '../roster.ts';
import { type Character, PLAIN_CHARACTER } from '../sheet.ts';
import { SPACE } from '../sizes.ts';
import type { Creature, State } from '../state.ts';

export interface Recruit {
  name: string;
  character: Readonly<Character>;
  player?: number;
}

export function requireCreatureRoom(state: State, adding: number): void {
  if (everyCreature(state).filter((creature) => !creature.hands).length + adding <= LIMITS.creatures) return;
  refuse(`An encounter holds ${LIMITS.creatures} creatures at most. Make room with /gm remove.`);
}

export function creatureFrom({ name, character, player }: Recruit, side: string): Creature {
  return { is: 'creature', ...blankBody(), ...figuresOf(character), name, side, player, hp: character.hp, spent: {} };
}

function figuresOf(
  character: Readonly<Character>,
): Pick<Creature, 'ac' | 'maxHp' | 'size' | 'length' | 'width' | 'sheet'> {
  const { name: _name, ac, hp, size, ...sheet } = structuredClone(character);
  return { ac, maxHp: hp, size, length: SPACE[size], width: SPACE[size], sheet };
}

/** A name may hold a stand-in for a display name, so a clash is judged on its spelling and mended with a number. */
function freeName(game: Game, wanted: string, own?: Creature): string {
  const taken = namesInPlay(game);
  if (own) taken.delete(fold(game.spell(own.name)));
  const spelled = game.spell(wanted);
  const claimed = claimName(taken, spelled);
  return claimed === spelled ? wanted : `${wanted} ${claimed.split(' ').at(-1)}`;
}

/** A scenario's weapon goes to anyone who has none, and its talents to anyone with no sheet. */
function equipped({ state }: Game, character: Readonly<Character>): Readonly<Character> {
  const { weapon, talents } = state.briefing ?? {};
  const weapons = weapon && character.weapons.length === 0 ? [weapon] : character.weapons;
  return { ...character, ...(character === PLAIN_CHARACTER && talents), weapons };
}

/** A player's character, who is not yet in the encounter and so has no id. */
export function enlist(game: Game, { name, character, player }: Recruit, side: string): Creature {
  requireCreatureRoom(game.state, 1);
  return creatureFrom({ name: freeName(game, name), character: equipped(game, character), player }, side);
}

/** Once the encounter has begun, a new sheet never heals. */
export function changeSheet(game: Game, creature: Creature, { name, character }: Recruit): Plan {
  const renamed = freeName(game, name, creature);
  return {
    apply(play: Play): void {
      const fresh = play.state.phase === 'setup' && creature.hp === creature.maxHp;
      tell(play, `${creature.name} has a new sheet${renamed === creature.name ? '' : `, and is now ${renamed}`}.`);
      rename(play, creature, renamed);
      Object.assign(creature, figuresOf(equipped(play, character)));
      creature.hp = fresh ? creature.maxHp : Math.min(creature.hp, creature.maxHp);
    },
  };
}
