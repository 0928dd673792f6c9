import { expect, test } from 'vitest';
import { modern } from '../../../src/rulesets/modern/index.ts';
import { encounter } from '../../support/encounter.ts';

const garage = (settings) =>
  encounter(modern, settings)
    .add('Economy coupe', { name: 'Car', hands: 0 })
    .player('Mira', 'Car', { int: 16 })
    .as('Mira');
const notes = (game) => modern.kinds.vehicle.report(game, game.get('Car')).notes;
const booster = (amount) => ({ target: 'turbo', amount });

test('an hour’s repair restores the check less 5, and a botch ignores the threshold', () => {
  const game = garage().set('Car', 'hp', 60);
  expect(game.refusal(() => game.repair())).toMatch('/gm rest');
  expect(game.rest(3).dice(15).repair().get('Car').hp).toBe(73);
  expect(game.set('Mira', 'int', 8).dice(3).repair().get('Car').hp).toBe(70);
  game.damage('Car', 10, { part: 'tire 1' }).dice(20).repair({ part: 'tire 1' });
  expect([game.part('Car', 'tire 1').hp, game.get('Car').hours]).toEqual([10, 0]);
});

test.each([
  [20, 2, ['turbo booster']],
  [20, 1, []],
  [8, 10, ['1 spare turbo booster']],
])('%i hours on a booster and a d20 of %i leave %j', (hours, face, left) => {
  const game = garage().rest(20).dice(face).act('install', booster(hours));
  expect(notes(game).filter((note) => note.includes('booster'))).toEqual(left);
  expect(game.get('Car').hours).toBe(20 - hours);
});

test('the work can be split over sittings, and the part is bought once', () => {
  const game = garage().rest(4);
  expect(game.act('install', booster()).log).toContain('A new turbo booster costs $5,000.');
  expect(notes(game)).toContain('4 of 8 hours installing the turbo booster');
  expect(game.refusal(() => game.act('install', booster(4)))).toMatch('has none to spend');
  expect(game.rest(9).act('tinker', { amount: 6 }).log.join()).not.toMatch('costs');
  expect(game.dice(8).act('install', booster(1)).log).toContain('The turbo booster is fitted to Car.');
  expect(game.refusal(() => game.act('install', booster()))).toMatch('can take no more');
});

test.each([
  [6, ['1 spare turbo booster']],
  [5, ['turbo booster']],
  [1, []],
])('removal is 5 easier: a d20 of %i leaves %j', (face, left) => {
  const game = garage().set('Car', 'turbo-booster', 'yes').rest(8).dice(face).act('remove', booster());
  expect(notes(game).filter((note) => note.includes('booster'))).toEqual(left);
});

test('a professional needs no roll, and nobody fits anything in a fight', () => {
  const game = garage().rest(16).act('hire-install', { target: 'ejector' });
  expect(game.log).toContain('A professional charges $800 for 8 hours.');
  expect(notes(game.act('hire-install', { target: 'ejector' }))).toContain('2 ejector seats');
  expect(game.start().refusal(() => game.act('install', booster()))).toMatch('is for downtime');
});

test('cargo room and passenger places trade for each other', () => {
  const game = garage();
  expect(game.refusal(() => game.act('load', { amount: 651 }))).toMatch('650 pounds at most');
  game.act('load', { amount: 650 }).act('load', { amount: 1 }).creature('Fare', { aboard: 'Car' });
  for (const name of ['Ann', 'Ben', 'Cy']) game.creature(name, { aboard: 'Car' });
  expect(game.refusal(() => game.creature('Di', { aboard: 'Car' }))).toMatch('no room');
  expect(game.act('load', { amount: 0 }).creature('Di', { aboard: 'Car' }).get('Car').aboard).toHaveLength(6);
  expect(game.refusal(() => game.creature('Ed', { aboard: 'Car' }))).toMatch('no room');
});

test('a journey burns a point of fuel an hour, when fuel is tracked', () => {
  expect(garage().rest(60).act('travel', { amount: 60 }).log).toEqual(['Car travels 6,000 miles in 60 hours.']);
  const game = garage({ rules: ['fuel'] }).rest(60);
  expect(game.refusal(() => game.act('travel', { amount: 51 }))).toMatch('fuel for 50 hours');
  expect(
    game
      .act('travel', { amount: 50 })
      .start()
      .refusal(() => game.drive()),
  ).toMatch('out of fuel');
  expect(game.pause().act('refuel').resume().drive().where('Car')).toBe('0,1000 N');
});

test('a stat block is sized by its longer side, and parses to itself', () => {
  const { schema } = modern.kinds.vehicle;
  const blocks = modern.catalogue.filter(({ kind }) => kind === 'vehicle');
  expect(blocks.map(({ size }) => size)).toEqual([
    'Huge',
    'Huge',
    'Medium',
    'Medium',
    'Huge',
    'Gargantuan',
    'Gargantuan',
  ]);
  const van = schema.parse({ name: 'Van', shape: 'car', terrain: 'land', ac: 18, hp: 90, speed: 800 });
  for (const block of [...blocks, van]) expect(schema.parse(block)).toEqual(block);
  expect(schema.safeParse({ ...van, stall: 900 }).success).toBe(false);
});
