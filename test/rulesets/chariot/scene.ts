import { chariot } from '../../../src/rulesets/chariot/index.ts';
import { encounter } from '../../support/encounter.ts';

const WEAPONS = [
  { name: 'Longbow', kind: 'ranged', damage: '1d8', range: 150, longRange: 600 },
  { name: 'Javelin', kind: 'thrown', damage: '1d6', range: 30, longRange: 120 },
  { name: 'Spear', kind: 'melee', damage: '1d6', range: 5 },
];

/** Dara drives the Comet, and goes first. Arn rides with her, unless `archer` is false. */
export function comet({ type = 'Light chariot', driver = {}, archer = {}, turns = 'character' } = {}) {
  const game = encounter(chariot, { turns }).add(type, { name: 'Comet' });
  const dara = { str: 14, dex: 12, hp: 30, proficiencies: ['land vehicles'], weapons: WEAPONS };
  game.player('Dara', 'Comet', { ...dara, initiative: 20, ...driver });
  if (archer) game.player('Arn', 'Comet', { dex: 16, hp: 30, weapons: WEAPONS, initiative: 15, ...archer });
  else game.set('Comet', 'hands', 0);
  return game.as('Dara');
}

export const hp = (game, ...names) => names.map((name) => game.get(name).hp);
