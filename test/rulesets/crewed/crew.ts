import { crewed } from '../../../src/rulesets/crewed/index.ts';
import { encounter } from '../../support/encounter.ts';

export const DRIVER = { station: 'Driver', wis: 14, proficiencies: ['land vehicles', 'animal handling'] };
export const GUNNER = { station: 'Gunner', dex: 16, proficiencies: ['land vehicles'] };

export const byTheBook = (settings) => encounter(crewed, { turns: 'character', ...settings });

/** Dara drives and Gus works the gun, with no hands. */
export const tank = () =>
  byTheBook().add('Tank', { hands: 0 }).player('Dara', 'Tank', DRIVER).player('Gus', 'Tank', GUNNER);

/** Dara drives a running train, with no hands on its engine. */
export const train = (cars = 0, settings = {}) =>
  encounter(crewed, settings)
    .add('Battle Train', { name: 'Iron', hands: 0, moving: true, cars })
    .player('Dara', 'Iron', DRIVER);

export const hp = (game, ...names) => names.map((name) => game.get(name).hp);
