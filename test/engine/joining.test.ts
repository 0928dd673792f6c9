import { expect, test } from 'vitest';
import { changeSheet } from '../../src/engine/actions/join.ts';
import { PLAIN_CHARACTER } from '../../src/engine/sheet.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { encounter } from '../support/encounter.ts';

const road = (settings) => encounter(a5e, settings).add('Wagon').add('Cart', { at: '500,0' });

test('a player needs no sheet', () => {
  const sheet = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, prof: 2, speed: 30 };
  expect(road().player('Mira', 'Wagon').get('Mira')).toMatchObject({ ac: 12, hp: 20, station: 'Helm', sheet });
});

test('players join only the sides that are open to them', () => {
  const game = road();
  expect(game.refusal(() => game.player('Mira', 'Cart'))).toMatch('not open to players. Board Wagon.');
  expect(
    road({ playerSides: ['party', 'enemy'] })
      .player('Mira', 'Cart')
      .get('Mira').side,
  ).toBe('enemy');
});

test('before the start, getting on and off is free and needs no reach', () => {
  const game = road().add('Carriage', { at: '0,900', side: 'party' }).player('Mira', 'Wagon').as('Mira');
  game.leave().board('Carriage').board('Carriage', 'Passenger');
  expect([game.where('Mira'), game.get('Mira').spent.feet ?? 0]).toEqual(['0,900', 0]);
});

test('a latecomer boards for free, even a moving vehicle, and can act in its open slot', () => {
  const game = road().start().drive().player('Mira', 'Wagon').as('Mira');
  expect(game.get('Mira').spent).toEqual({});
  expect(game.dice(1).fire('Cart', { bonus: 0, damage: '1' }).log[0]).toMatch('Miss');
});

test('a station that a player holds, or a full vehicle, is refused', () => {
  const game = encounter(a5e).add('Canoe').player('Mira', 'Canoe');
  expect(game.refusal(() => game.player('Tom', 'Canoe', { station: 'helm' }))).toMatch('Mira is at');
  expect(game.refusal(() => game.player('Tom', 'Canoe'))).toMatch('no room');
});

test('at 0 HP a character is down until healed', () => {
  const game = road().player('Mira', 'Wagon').player('Tom', 'Wagon').start().damage('Mira', 25).as('Mira');
  expect(game.refusal(() => game.drive())).toMatch('down at 0 HP');
  expect(game.heal('Mira', 1).drive().where('Wagon')).toBe('0,40 N');
});

test('a new sheet in mid-fight never heals', () => {
  const game = road().player('Mira', 'Wagon').start().damage('Mira', 5);
  game.play(changeSheet(game, game.get('Mira'), { name: 'Mira', character: { ...PLAIN_CHARACTER, hp: 50 } }));
  expect(game.get('Mira')).toMatchObject({ hp: 15, maxHp: 50 });
});
