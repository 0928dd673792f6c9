import { swurpg } from '../../../src/rulesets/swurpg/index.ts';
import { encounter } from '../../support/encounter.ts';

const blaster = { name: 'Blaster', kind: 'ranged', damage: '1d8', range: 100, bonus: 5 };

export const RIDER = { ac: 14, hp: 30, dex: 16, proficiencies: ['pilot'], weapons: [blaster] };

/** Kira, alone at the controls of a vehicle called Ride. */
export function riding(type, where = {}, settings = {}) {
  return encounter(swurpg, { turns: 'character', ...settings })
    .add(type, { name: 'Ride', hands: 0, ...where })
    .player('Kira', 'Ride', RIDER);
}

export const hp = (game, ...names) => names.map((name) => game.get(name).hp);
