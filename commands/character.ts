import type { Visit } from '../src/app/app.ts';
import {
  addWeapon,
  characterNames,
  deleteCharacter,
  setCharacter,
  showCharacter,
  useCharacter,
} from '../src/app/characters.ts';
import { weaponFrom } from '../src/app/own-weapon.ts';
import { feats, proficiencies } from '../src/app/suggest/library.ts';
import { plainly } from '../src/app/suggest/suggestion.ts';
import { command, group } from '../src/discord/command.ts';
import { sheetMessage } from '../src/discord/messages/character.ts';
import { choice, integer, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { WEAPON_KINDS } from '../src/engine/block.ts';
import { readList } from '../src/engine/fields.ts';
import { LIMITS } from '../src/engine/limits.ts';
import { BONUS, DICE_LENGTH, optional, SIZE, score } from './shared-options.ts';

const own = text('One of your characters', { suggest: (visit) => plainly(characterNames(visit)) });

export default group({ name: 'character', description: 'Keep the few figures that the bot rolls with' }, [
  command({
    name: 'set',
    description: 'Change your sheet. A new name starts another character',
    options: {
      name: text('Your character’s name'),
      str: score('Strength'),
      dex: score('Dexterity'),
      con: score('Constitution'),
      int: score('Intelligence'),
      wis: score('Wisdom'),
      cha: score('Charisma'),
      prof: integer('Proficiency bonus', 0, 20),
      ac: integer('Armor Class', 1, 50),
      hp: integer('Maximum HP', 1, LIMITS.hp),
      speed: integer('Walking speed in feet', 0, 1000),
      size: SIZE,
      proficiencies: text('A list with commas, such as water vehicles, athletics', {
        suggest: proficiencies,
        most: 500,
      }),
      feats: text('A list with commas, or none', { suggest: feats, most: 200 }),
    },
    run: (visit: Visit, options): Reply =>
      sheetMessage(
        setCharacter(visit, {
          ...options,
          proficiencies: optional(options.proficiencies, readList),
          feats: optional(options.feats, readList),
        }),
      ),
  }),
  command({
    name: 'weapon',
    description: 'Add or change a weapon of your own, for /fire',
    options: {
      name: required(text('Such as Longbow')),
      bonus: required(BONUS),
      damage: required(text('Such as 1d8+3[piercing]', { most: DICE_LENGTH })),
      range: text('Feet, such as 5 or 150/600'),
      kind: choice('By default it is judged from the name and the range', WEAPON_KINDS),
    },
    run: (visit: Visit, options): Reply => sheetMessage(addWeapon(visit, weaponFrom(options))),
  }),
  command({
    name: 'show',
    description: 'See your sheet',
    run: (visit: Visit): Reply => sheetMessage(showCharacter(visit)),
  }),
  command({
    name: 'use',
    description: 'Switch to another of your characters',
    options: { name: required(own) },
    run: (visit: Visit, { name }): Reply => sheetMessage(useCharacter(visit, name)),
  }),
  command({
    name: 'delete',
    description: 'Delete a character, or one weapon',
    options: {
      name: own,
      weapon: text('One of your weapons', {
        suggest: (visit) => plainly(showCharacter(visit).character.weapons.map(({ name }) => name)),
      }),
    },
    run: (visit: Visit, options): Reply => ({
      ...sheetMessage(deleteCharacter(visit, options)),
      content: 'Deleted. This is the sheet that you now use.',
    }),
  }),
]);
