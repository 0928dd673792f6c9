import { expect, test } from 'vitest';
import { overlaps } from '../../src/engine/geometry/footprint.ts';
import { addCreature } from '../../src/engine/gm/add.ts';
import { gap } from '../../src/engine/roster.ts';
import { PLAIN_CHARACTER } from '../../src/engine/sheet.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { all, encounter } from '../support/encounter.ts';

const rider = () => encounter(a5e).add('Riding horse', { name: 'Roan' });
const wagon = () => encounter(a5e).add('Wagon');

test('right is clockwise, turns cost nothing, and diagonals are not snapped to a grid', () => {
  const game = rider().start().drive('move', { path: 'R45 10 R90 10 L135 40' });
  expect(game.where('Roan')).toBe('14.1,40 N');
  expect(game.get('Roan').x).toBeCloseTo(10 * Math.SQRT2, 9);
});

test('a horse spends its move over several commands, and a dash doubles it', () => {
  const game = rider().start().drive('move', { distance: 45 });
  expect(game.refusal(() => game.drive('move', { distance: 16 }))).toMatch('15 ft left');
  expect(game.drive('dash').where('Roan')).toBe('0,120 N');
  expect(game.endTurn().drive().where('Roan')).toBe('0,180 N');
});

test('a path that goes wrong at its end moves nothing', () => {
  const game = rider().start();
  expect(game.refusal(() => game.drive('move', { path: '20 R90 back 5' }))).toMatch('reverse');
});

test('distance is the shortest gap between footprints, height included', () => {
  const game = wagon().creature('Imp', { at: '13,14', size: 'Small' }).add('Sky skiff', { at: '45,0,40' });
  const from = (name) => gap(game.state, game.get('Wagon'), game.get(name));
  expect([from('Imp'), from('Sky skiff')]).toEqual([5, 50]);
});

test('a mover stops touching the nearest thing in its way, and brushes past what it only touches', () => {
  const game = rider()
    .obstacle('Far', { at: '0,55' })
    .obstacle('Near', { at: '0,40' })
    .obstacle('Hedge', { at: '10,15' });
  expect([game.start().drive().where('Roan'), game.log[1]]).toEqual(['0,30 N', 'Roan stops against Near.']);
});

test('bodies that overlap move apart freely, and those over 10 ft apart in height never meet', () => {
  const game = rider().add('Wagon', { at: '0,3' }).add('Sky skiff', { at: '0,40,11' });
  expect(game.start().drive().where('Roan')).toBe('0,60 N');
});

test.each([
  ['-1,20', '-10,20'],
  ['0,20', '10,20'],
])('someone struck once at %s is shunted the shorter way, or right on a tie', (at, end) => {
  const game = wagon().creature('Orc', { at }).start().dice(all(8, 1)).drive();
  expect([game.where('Orc'), game.get('Orc').hp, game.where('Wagon')]).toEqual([end, 12, '0,40 N']);
});

test('a shunt that is blocked goes to the other side', () => {
  const game = wagon().creature('Orc', { at: '1,20' }).obstacle('Wall', { at: '13,20' });
  expect(game.start().dice(all(8, 1)).drive().where('Orc')).toBe('-10,20');
});

test('an obstacle with no HP stops anything, however small it is', () => {
  const game = wagon().obstacle('Post', { at: '0,30', length: 1, width: 1 }).start().dice(all(8, 1)).drive();
  expect([game.where('Wagon'), game.get('Wagon').moving]).toEqual(['0,22 N', false]);
});

test('a vehicle is moving until it has stood through a turn of its own', () => {
  const game = rider().creature('Orc', { at: '50,0' }).start().drive().endTurn();
  expect([game.get('Roan').moving, game.endTurn().get('Roan').moving]).toEqual([true, true]);
  expect(game.endTurn().get('Roan').moving).toBe(false);
});

test('a crowd forms up side by side, with no more than 20 ft to each', () => {
  const game = wagon();
  const { creatures } = game.play(addCreature(game, { name: 'Orc', character: PLAIN_CHARACTER, count: 120 })).state;
  const places = creatures.map(({ x }) => x);
  expect(Math.max(...places) - Math.min(...places)).toBeLessThanOrEqual(120 * 20);
  expect(creatures.filter((one) => creatures.some((other) => other !== one && overlaps(one, other)))).toEqual([]);
});
