import { expect, test } from 'vitest';
import { swurpg } from '../../../src/rulesets/swurpg/index.ts';
import { encounter } from '../../support/encounter.ts';
import { hp, RIDER, riding } from './table.ts';

const crewed = (type) =>
  encounter(swurpg)
    .add(type, { name: 'Ride' })
    .add('Light walker', { name: 'Foe', at: '0,100' })
    .player('Kira', 'Ride', RIDER);
const CANNON = { weapon: 'Blaster Cannon' };

test('a lone rider moves and fires the forward gun', () => {
  const game = crewed('Speeder bike').start().as('Kira').drive('move', { distance: 30 }).dice(10, 5, 5, 5).fire('Foe');
  expect(hp(game, 'Foe')).toEqual([103]);
});

test('hands take the four roles, each for its own action', () => {
  const game = crewed('Heavy walker').start().damage('Ride', '20[ion]').as('Kira');
  game.dice(13, 5).repair().act('command', { target: 'Ride gunner' });
  game.dice(2, 11, 5, 5, 5).fire('Foe', { weapon: 'Heavy' });
  expect([...hp(game, 'Ride', 'Foe'), game.get('Kira').spent]).toEqual([337, 103, {}]);
  expect(game.conditions('Ride gunner')).toEqual([]);
});

test('the second seat picks a role each turn, and the pilot takes none', () => {
  const game = crewed('Airspeeder')
    .player('Dax', 'Ride', { int: 14, proficiencies: ['mechanics'] })
    .start();
  game.damage('Ride', '20[ion]');
  expect(game.refusal(() => game.as('Kira').repair())).toMatch('Kira is piloting');
  expect(hp(game.as('Dax').dice(11, 4).repair(), 'Ride')).toEqual([36]);
  game.nextTurnOf('Ride').act('command', { target: 'Kira' });
  expect(game.conditions('Kira')).toEqual(['commanded']);
  expect(game.nextTurnOf('Ride').conditions('Kira')).toEqual([]);
});

test('a pilot left alone fires the gun, and one with a crew leaves it to them', () => {
  const alone = riding('Airspeeder').creature('Trooper', { at: '0,50' }).start().as('Kira');
  expect(hp(alone.dice(10, 1, 1, 1).fire('Trooper', CANNON), 'Trooper')).toEqual([17]);
  const game = crewed('Heavy walker').start().damage('Ride gunner', 11).as('Kira');
  game.dice(1).fire('Foe', { weapon: 'Heavy' });
  expect([game.get('Kira').spent, game.get('Ride engineer').spent]).toEqual([{}, { action: 1 }]);
});

test('one station has no commander', () => {
  const game = crewed('Landspeeder').player('Dax', 'Ride').start().as('Dax');
  expect(game.refusal(() => game.act('command', { target: 'Kira' }))).toMatch('one station');
});

test('between fights anyone makes the Engineer’s check, once an hour', () => {
  const game = riding('Landspeeder').damage('Ride', 13).rest(1).as('Kira').dice(15, 6).repair();
  expect(hp(game, 'Ride')).toEqual([41]);
  expect(game.refusal(() => game.repair())).toMatch('/gm rest hours:1');
});

test('a mount moves or attacks, and its rider shoots either way', () => {
  const game = riding('Dewback').creature('Trooper', { at: '0,40', hp: 30 }).start().as('Kira').drive('move');
  expect(game.refusal(() => game.fire('Trooper', { weapon: 'Bite' }))).toMatch('moves or attacks');
  game.dice(10, 2).fire('Trooper').nextTurnOf('Kira').dice(7, 4).fire('Trooper');
  expect(game.refusal(() => game.drive('move', { distance: -5 }))).toMatch('moves or attacks');
  expect(hp(game.dice(10, 2).fire('Trooper'), 'Trooper')).toEqual([19]);
});

test('a mount is a target of its own, and no cover', () => {
  const game = riding('Dewback').creature('Trooper', { at: '0,40' }).start().endTurn().as('Trooper');
  expect(game.dice(13).fire('Kira', { bonus: 0, damage: '9' }).log[0]).toMatch('against AC 14. Miss.');
  expect(hp(game.damage('Ride', 9), 'Ride', 'Kira')).toEqual([31, 30]);
});
