import { expect, test } from 'vitest';
import { dealDamage, reveal } from '../../src/engine/gm/overrides.ts';
import { set } from '../../src/engine/gm/set.ts';
import { takeStep } from '../../src/engine/step.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { encounter } from '../support/encounter.ts';

const ambush = () => encounter(a5e).add('Wagon').add('Cart', { name: 'Lurker', at: '0,30', secret: 'all' });

test('what the GM sets is used from then on, and the log says so', () => {
  const game = encounter(a5e).add('Rowboat').start().set('Rowboat', 'speed', '60 ft');
  expect(game.log).toEqual(['The GM sets Rowboat’s speed to 60 ft.']);
  expect(game.drive().where('Rowboat')).toBe('0,60 N');
  expect(game.place('Rowboat', '5,5', 'sw').where('Rowboat')).toBe('5,5 SW');
});

test('a value that makes no sense is refused with what would do', () => {
  const game = encounter(a5e).add('Wagon');
  expect(game.refusal(() => game.set('Wagon', 'max-hp', 'lots'))).toMatch('Max HP takes a number');
  expect(game.refusal(() => game.set('Wagon', 'hp', 100_001))).toMatch('from 0 to 100,000');
  expect(game.refusal(() => game.set('Wagon', 'colour', 'red'))).toMatch('Choose hp');
});

test('setting HP to 0 makes a wreck, and an initiative set before the start is not rolled', () => {
  const game = encounter(a5e).add('Wagon', { initiative: 3 }).add('Cart', { at: '50,0' }).dice(10).start();
  expect([game.get('Wagon').initiative, game.up]).toEqual([3, ['Cart']]);
  expect(game.set('Cart', 'hp', 0).up).toEqual(['Wagon']);
  expect(game.state.outcome.winner).toBe('party');
});

test('a player steps off a vehicle that is removed, and keeps its place in the order', () => {
  const game = encounter(a5e).add('Wagon').player('Mira', 'Wagon').add('Cart', { at: '50,0' }).start().remove('Wagon');
  expect([game.where('Mira'), game.up]).toEqual(['10,0', ['Mira']]);
});

test('a vehicle in reserve takes no turn, blocks nothing and cannot be named as a target', () => {
  const game = ambush().start();
  expect(game.refusal(() => game.fire('Lurker', { bonus: 0, damage: '1' }))).toMatch('no target called');
  expect([game.drive().where('Wagon'), game.endTurn().up]).toEqual(['0,40 N', ['Wagon']]);
});

test('players are told nothing of the reserve, not even by a numbered name', () => {
  const game = ambush();
  const { log } = takeStep(game, set(game, { body: game.get('Lurker') }, 'ac', '9'), { revision: 99, dice: () => 1 });
  expect(log).toEqual([{ gm: 'The GM sets Lurker’s AC to 9.' }]);
  expect(game.add('Cart', { name: 'Lurker', at: '90,0' }).state.vehicles[1].name).toBe('Lurker');
});

test('nothing that the GM sets in reserve is announced, and nothing there can be wrecked', () => {
  const game = ambush().condition('Lurker', 'steering').set('Lurker', 'hp', 5);
  const { log } = takeStep(game, set(game, { body: game.get('Lurker') }, 'hp', '30'), { revision: 99, dice: () => 1 });
  expect([log.flatMap(({ text }) => text ?? []), game.conditions('Lurker')]).toEqual([[], []]);
  expect(game.refusal(() => game.set('Lurker', 'hp', '−0'))).toMatch('Nothing is destroyed in reserve');
});

test('a distance and a pitch are read however they are written', () => {
  const game = encounter(a5e).add('Sky skiff');
  const skiff = game.get('Sky skiff');
  expect(
    ['60 FT', '70 feet', '80ft.'].map((speed) => game.set('Sky skiff', 'speed', speed) && skiff.block.speed),
  ).toEqual([60, 70, 80]);
  expect(
    ['-45', 'down 90', 'up 45', '+90', '0'].map((pitch) => game.set('Sky skiff', 'pitch', pitch) && skiff.pitch),
  ).toEqual([-45, -90, 45, 90, 0]);
});

test('once revealed it rolls and joins the order, with its hands', () => {
  const game = ambush().start();
  game
    .dice(1)
    .play(reveal(game, game.get('Lurker')))
    .endTurn();
  expect([game.up, game.drive().where('Lurker')]).toEqual([['Lurker'], '0,70 N']);
});

test('players see secret HP as a band', () => {
  const game = encounter(a5e).add('Wagon', { secret: 'hp' });
  const { log } = takeStep(game, dealDamage({ body: game.get('Wagon') }, '5', {}), { revision: 99, dice: () => 1 });
  expect(log.at(-1)).toEqual({ text: 'Wagon takes 5 damage: damaged.', gm: 'Wagon takes 5 damage: 75/80.' });
});
