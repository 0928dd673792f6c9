import { expect, test } from 'vitest';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { encounter } from '../support/encounter.ts';

function fleet(...names) {
  const game = encounter(a5e);
  for (const [index, name] of names.entries()) game.add('Wagon', { name, at: `${index * 50},0` });
  return game;
}

test('an exact name wins over a longer one that starts with it', () => {
  const game = fleet('Wagon 10', 'Wagon 1').damage('wagon 1', 5);
  expect(game.state.vehicles.map(({ hp }) => hp)).toEqual([80, 75]);
});

test('two candidates are listed, and never guessed between', () => {
  const game = fleet('Warship', 'War Wagon');
  expect(game.refusal(() => game.damage('war', 5))).toBe('“war” could be Warship or War Wagon. Which one?');
});

test.each(['Étoile Noire · Wagon · 80/80 HP', ' etoile  NOIRE ', 'eto', 'noire'])('“%s” finds Étoile Noire', (text) => {
  expect(fleet('Gull', 'Étoile Noire').get(text).name).toBe('Étoile Noire');
});

test('a second of the same name is numbered, and a rename cannot take a name in use', () => {
  const game = fleet('Gull', 'gull');
  expect(game.state.vehicles.map(({ name }) => name)).toEqual(['Gull', 'gull 2']);
  expect(game.refusal(() => game.set('gull 2', 'name', 'GULL'))).toMatch('already called');
});

test('a renamed vehicle keeps its crew, its malfunctions and its turn', () => {
  const game = fleet('Gull', 'Shark').player('Mira', 'Gull', { station: 'Passenger' }).start();
  game.condition('Gull', 'steering').set('Gull', 'name', 'Tern').as('Mira');
  expect([game.up, game.conditions('Tern'), game.get('Tern helm').station]).toEqual([['Tern'], ['steering'], 'Helm']);
  expect(game.drive('ahead-full').where('Mira')).toBe('0,60');
});
