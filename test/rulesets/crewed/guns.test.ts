import { expect, test } from 'vitest';
import { coverOf } from '../../../src/engine/cover.ts';
import { crewed } from '../../../src/rulesets/crewed/index.ts';
import { all, encounter } from '../../support/encounter.ts';
import { GUNNER, hp, tank } from './crew.ts';

const loaded = () => tank().set('Tank', 'loaded', 'yes', 'Medium Cannon');
const atTheGun = (game) => game.start().nextTurnOf('Gus').as('Gus');

test('loading takes an action and a Hit Die, and the ball is only for Large targets', () => {
  const game = tank()
    .creature('Scout', { at: '0,50' })
    .creature('Ogre', { at: '0,715', size: 'Large', ac: 15, hp: 80 });
  atTheGun(game).reload();
  expect(game.refusal(() => game.fire('Ogre'))).toMatch('no action left');
  expect(game.nextTurnOf('Gus').refusal(() => game.fire('Scout'))).toMatch('Large or bigger');
  game.dice(15, 10, all(10, 5)).fire('Ogre');
  expect([...hp(game, 'Ogre'), game.part('Tank', 'Cannon').loaded, game.get('Tank').own.hitDice]).toEqual([
    30,
    false,
    9,
  ]);
});

test('explosive shot pushes, fells and stuns by the margin of failure', () => {
  const game = loaded();
  const spots = { North: '0,105', East: '5,100', South: '0,95', West: '-5,100', Far: '15,100' };
  for (const [name, at] of Object.entries(spots)) game.creature(name, { at, hp: 40 });
  atTheGun(game).dice(13, all(4, 3), all(4, 4), 18, 14, 13, 8).fire('0,100', { shot: 'explosive' });
  expect(hp(game, ...Object.keys(spots))).toEqual([26, 12, 12, 12, 40]);
  expect(['East', 'South', 'West'].map((name) => [game.where(name), ...game.conditions(name)])).toEqual([
    ['5,100'],
    ['0,90', 'prone'],
    ['-10,100', 'prone', 'stunned'],
  ]);
  expect(game.nextTurnOf('Far').conditions('West')).toEqual(['prone']);
});

test('chain shot stops when its damage is used up', () => {
  const game = loaded();
  for (const [name, y, most] of [
    ['D', 80, 20],
    ['A', 20, 10],
    ['B', 40, 50],
    ['C', 60, 60],
  ])
    game.creature(name, { at: `0,${y}`, hp: most });
  atTheGun(game).dice(10, all(4, 5), all(4, 6), 12, 15, 5).fire('D', { shot: 'chain' });
  expect(hp(game, 'A', 'B', 'C', 'D')).toEqual([0, 33, 26, 20]);
});

test('grapeshot fills a 60 ft cone, and spares the tank that fires it', () => {
  const game = loaded().creature('Near', { at: '55,20', hp: 50 }).creature('Wide', { at: '20,30' });
  expect(atTheGun(game).refusal(() => game.fire('200,0', { shot: 'grape' }))).toMatch('reaches 60 ft');
  game.dice(10, all(8, 5), 15).fire('50,0', { shot: 'grape' });
  expect(hp(game, 'Near', 'Wide', 'Tank')).toEqual([30, 20, 135]);
});

test('a tank with no driver cannot fire', () => {
  const game = loaded().creature('Ogre', { at: '0,50', size: 'Large' }).condition('Dara', 'unconscious');
  expect(atTheGun(game).refusal(() => game.fire('Ogre'))).toMatch('without a qualified driver');
});

test('hands reload the side guns unasked, but never the cannon', () => {
  const game = encounter(crewed).add('Tank').player('Gus', 'Tank', GUNNER).creature('Scout', { at: '0,50' }).start();
  expect(game.get('Tank').parts.flatMap((part) => part.loaded ?? [])).toEqual([false, true, true]);
  game.nextTurnOf('Tank').as('Gus').dice(10, 3, 4).fire('Scout', { weapon: 'Side gun' });
  expect([...hp(game, 'Scout'), game.get('Tank').own.hitDice]).toEqual([13, 10]);
});

test('a third Medium passenger crowds out the side guns, and must qualify to load', () => {
  const game = encounter(crewed).add('Tank').player('Pia', 'Tank', { station: 'Passenger' }).start().as('Pia');
  expect(game.refusal(() => game.as('Tank side gun 1 gunner').reload('Side gun 1'))).toMatch('too crowded');
  game.set('Tank', 'hands', 0).as('Pia');
  expect(game.refusal(() => game.reload('Cannon'))).toMatch('not a qualified loader');
  game.dice(10).act('qualify').nextTurnOf('Tank').reload('Cannon');
  expect(game.part('Tank', 'Cannon').loaded).toBe(true);
});

test('an engine’s loader loads so that its gunner can fire at once, exposed until the gun is lowered', () => {
  const game = encounter(crewed).add('Battle Train').add('Tank', { at: '0,100' }).start();
  const cover = () => coverOf(game, game.get('Battle Train gunner')).ac;
  expect(cover()).toBe(4);
  game.reload().dice(18, all(10, 4)).fire('Tank');
  expect([...hp(game, 'Tank'), cover()]).toEqual([115, 0]);
  game.act('gun');
  expect(cover()).toBe(4);
});

test('an empty pool loads no shell', () => {
  const game = atTheGun(tank().set('Tank', 'hit-dice', 0));
  expect(game.refusal(() => game.reload())).toMatch('has none');
});
