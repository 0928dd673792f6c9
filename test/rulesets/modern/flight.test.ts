import { expect, test } from 'vitest';
import { addVehicle } from '../../../src/engine/gm/add.ts';
import { modern } from '../../../src/rulesets/modern/index.ts';
import { all, encounter } from '../../support/encounter.ts';

const plane = (at, settings) => encounter(modern, settings).add('Single turboprop', { name: 'Kite', at });

test('a turn under stall distance drops 500 ft, and one at it recovers', () => {
  const game = plane('0,0,1200').start().drive('move', { distance: 599 }).endTurn();
  expect([game.where('Kite'), game.conditions('Kite')]).toEqual(['0,599,700 N', ['stalled']]);
  game.drive('move', { distance: 600 }).endTurn();
  expect([game.where('Kite'), game.conditions('Kite')]).toEqual(['0,1199,700 N', []]);
});

test('a stall into the ground hurts hull and occupants for the whole drop', () => {
  const game = plane('0,0,550').player('Mira', 'Kite', { hp: 50 }).start().endTurn().dice(all(20, 2)).endTurn();
  expect([game.where('Kite'), game.get('Kite').hp, game.get('Mira').hp]).toEqual(['0,0 N', 160, 10]);
});

test('it takes off after a run at stall distance, climbs by half the distance at most, and lands', () => {
  const game = plane('0,0').start();
  expect(game.refusal(() => game.drive('move', { path: 'U100 599' }))).toMatch('to take off');
  expect(game.refusal(() => game.drive('move', { path: 'U301 600' }))).toMatch('half the distance');
  expect(game.drive('move', { turn: 'up-45', distance: 600 }).endTurn().where('Kite')).toBe('0,600,300 N');
  expect(game.refusal(() => game.drive('move', { path: 'D400 900' }))).toMatch('D300 lands it');
  expect(game.drive('move', { path: 'D300 300 R90 400' }).endTurn().where('Kite')).toBe('400,900 E');
  expect(game.endTurn().conditions('Kite')).toEqual([]);
});

test('tires do not matter in the air', () => {
  const game = plane('0,0,500').start();
  for (const tire of [1, 2, 3]) game.damage('Kite', 10, { part: `tire ${tire}` });
  expect(game.drive().where('Kite')).toBe('0,1700,500 N');
});

test.each(['Single turboprop', 'Twin turboprop'])(
  'a %s placed by the layout is flying, speed categories or not',
  (type) => {
    for (const rules of [[], ['speed-categories']]) {
      const game = encounter(modern, { rules });
      game.play(addVehicle(game, { block: modern.catalogue.find(({ name }) => name === type) }));
      expect([game.start().drive().endTurn().get(type).z, game.conditions(type)]).toEqual([2000, []]);
    }
  },
);

test.each([200, 4000])('toward reaches an aircraft at %i ft without stalling', (height) => {
  const game = plane('0,0,2000').add('Twin turboprop', { name: 'Foe', at: `900,2500,${height}` });
  game.set('Foe', 'stall', 0).start();
  for (let round = 0; round < 4; round++)
    expect(game.drive(undefined, { toward: 'Foe' }).nextTurnOf('Kite').conditions('Kite')).toEqual([]);
  expect(Math.abs(game.get('Kite').z - height)).toBeLessThanOrEqual(10);
});

test('toward a car it comes in low, and does not land', () => {
  const game = plane('0,0,500').add('Moped', { at: '0,1500' }).start();
  expect(game.drive(undefined, { toward: 'Moped' }).get('Kite').z).toBeCloseTo(100);
});
