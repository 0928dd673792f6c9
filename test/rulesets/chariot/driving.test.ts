import { expect, test } from 'vitest';
import { takeHelm } from '../../../src/engine/actions/drive.ts';
import { gap } from '../../../src/engine/roster.ts';
import { chariot } from '../../../src/rulesets/chariot/index.ts';
import { legalMoves } from '../../../src/tactics/moves.ts';
import { ram } from '../../../src/tactics/steer.ts';
import { all, encounter } from '../../support/encounter.ts';
import { comet, hp } from './scene.ts';

test.each([
  ['20 R90 30', '30,20 E'],
  ['10 L90 10 R90 10 R90 10', '0,20 E'],
  ['R90 10 L180 20', '-10,0 W'],
])('the path %s never swings past 90°, so it needs no check', (path, end) => {
  expect(comet().start().drive('move', { path }).where('Comet')).toBe(end);
});

test('a failed hard turn throws everyone out, and righting is a bare Str check', () => {
  const game = comet().start().dice(10, 4, 5, 14, 3, 5, 7).drive('move', { path: '20 R135 20' });
  expect([game.where('Comet'), game.where('Dara'), game.where('Arn')]).toEqual(['0,20 N', '10,20', '-10,20']);
  expect(hp(game, 'Comet', 'Dara', 'Arn')).toEqual([50, 26, 21]);
  expect(['Comet', 'Dara', 'Arn'].map((name) => game.conditions(name))).toEqual([['overturned'], ['prone'], ['prone']]);
  expect(game.refusal(() => game.board('Comet'))).toMatch('is overturned');
  expect(game.dice(12).act('right').conditions('Comet')).toEqual(['overturned']);
  expect(game.nextTurnOf('Dara').dice(13).act('right').conditions('Comet')).toEqual([]);
});

test('someone thrown toward the team lands on the next free bearing clockwise', () => {
  const game = comet().start().dice(1, 1, 1, 1, 1, 1, 3).drive('move', { turn: 'left-180' });
  expect([game.where('Dara'), game.where('Arn')]).toEqual(['10,0', '7.1,-7.1']);
});

test('hands who are thrown out can right the chariot and drive on', () => {
  const game = encounter(chariot).add('Light chariot', { name: 'Comet' }).start();
  game.dice(1, 1, 1, 1, 3).drive('move', { turn: 'left-135' });
  game.dice(13).act('right').board('Comet').nextTurnOf('Comet');
  expect(game.drive().where('Comet')).toBe('0,50 N');
});

test('the swing adds up over commands, and is checked once a turn', () => {
  const game = comet().start().drive('move', { path: 'R90 10' });
  game.dice(11).drive('move', { path: 'R45 10' }).drive('move', { path: 'R45 10' });
  expect(game.where('Comet')).toBe('17.1,-17.1 S');
  expect(game.refusal(() => game.drive('move', { distance: 21 }))).toBe('Comet has 20 ft left this round.');
  game.nextTurnOf('Dara').dice(11).drive('move', { path: 'R90 R180' });
  expect(game.where('Comet')).toBe('17.1,-17.1 E');
});

test('a dash is straight for the whole turn, and leaves no action for a trample', () => {
  const game = comet().creature('Bandit', { at: '0,200' }).start();
  expect(game.refusal(() => game.drive('dash', { turn: 'left-45' }))).toMatch('straight');
  game.drive('dash', { distance: 60 });
  expect(game.refusal(() => game.drive('move', { turn: 'left-45' }))).toMatch('straight');
  expect(game.refusal(() => game.ram('Bandit'))).toMatch('each take the driver’s action');
  expect(game.drive().where('Comet')).toBe('0,100 N');
  game.nextTurnOf('Dara').drive('move', { path: 'R45 5' });
  expect(game.refusal(() => game.drive('dash'))).toMatch('has turned');
});

test('one dead horse halves the speed and rules out a dash', () => {
  const game = comet().start().damage('Comet', 13, { part: 'horse 1' });
  expect(game.refusal(() => game.drive('dash'))).toMatch('dead horse');
  expect(game.refusal(() => game.drive('move', { distance: 26 }))).toMatch('25 ft left');
  expect(game.drive('move', { distance: 25 }).where('Comet')).toBe('0,25 N');
});

test('two dead horses of four stop a heavy chariot until they are replaced', () => {
  const game = comet({ type: 'Heavy chariot' }).start();
  game.damage('Comet', 13, { part: 'horse 1' }).damage('Comet', 13, { part: 'horse 4' });
  expect(game.refusal(() => game.drive())).toMatch('too much of its team');
  expect(game.pause().repair({ method: 'hire' }).log[0]).toMatch('100 gold pieces');
  expect(game.resume().drive().where('Comet')).toBe('0,40 N');
});

test('a runaway goes on at half of whatever speed is left to it', () => {
  const game = comet().start().drive().damage('Dara', 30);
  expect(game.where('Comet')).toBe('0,50 N');
  expect(game.nextTurnOf('Arn').where('Comet')).toBe('0,75 N');
  expect(game.damage('Comet', 13, { part: 'horse 1' }).nextTurnOf('Arn').where('Comet')).toBe('0,87.5 N');
  expect(game.damage('Comet', 13, { part: 'horse 2' }).nextTurnOf('Arn').where('Comet')).toBe('0,87.5 N');
});

test('a runaway comes to rest after ten rounds', () => {
  const game = comet().start().drive().damage('Dara', 30);
  for (let round = 0; round < 12; round++) game.nextTurnOf('Arn');
  expect([game.where('Comet'), game.get('Comet').moving]).toEqual(['0,300 N', false]);
});

test('a passenger who takes the reins in time stops it running away', () => {
  const game = comet({ turns: 'vehicle' }).start().drive().damage('Dara', 30).endTurn();
  game.as('Arn').board('Comet', 'Reins').drive('move', { distance: 0 }).endTurn();
  expect([game.where('Comet'), game.get('Comet').moving]).toEqual(['0,50 N', false]);
});

test('a wall hurts the chariot and its riders, spares the horses and ends the move', () => {
  const game = comet().obstacle('Wall', { at: '0,47.5', width: 100 }).start();
  game.dice(all(8, 4), 3, 4, 4, 4, 14, 11).drive();
  expect(hp(game, 'Comet', 'Dara', 'Arn')).toEqual([18, 23, 15]);
  expect([game.where('Comet'), game.get('Comet').moving, game.conditions('Comet')]).toEqual(['0,30 N', false, []]);
  expect(game.get('Comet').parts.map((horse) => horse.hp)).toEqual([13, 13]);
  expect(game.refusal(() => game.drive())).toMatch('next round');
});

test('a chariot wrecked while moving throws its riders out, and one standing still does not', () => {
  const game = comet().start().drive().dice(3, 3, 20, 3, 1, 7).damage('Comet', 50);
  expect([...hp(game, 'Dara', 'Arn'), game.where('Arn')]).toEqual([27, 24, '-10,50']);
  expect(hp(comet().start().damage('Comet', 50), 'Dara', 'Arn')).toEqual([30, 30]);
});

const TYPES = ['Light chariot', 'Heavy chariot', 'Giant chariot'];
const AROUND = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);
const facing = (type, angle, distance) => {
  const at = [Math.sin(angle), Math.cos(angle)].map((share) => Math.round(share * distance)).join();
  return encounter(chariot).add(type, { name: 'Comet' }).creature('Bandit', { at, side: 'enemy' }).start();
};

test.each(TYPES)('a %s closes on a foe from any bearing, without risking a check', (type) => {
  for (const angle of AROUND) {
    const game = facing(type, angle, 120);
    for (let round = 0; round < 5; round++) game.drive(undefined, { toward: 'Bandit' }).nextTurnOf('Comet');
    expect(gap(game.state, game.get('Comet'), game.get('Bandit'))).toBeLessThan(10);
  }
});

test.each(TYPES)('a %s can run down a foe on any bearing, and risks a check only for one behind it', (type) => {
  for (const angle of AROUND) {
    const game = facing(type, angle, 36);
    const { way, plan } = ram(game, takeHelm(game, game.order()), { target: game.get('Bandit') });
    expect(way.hit?.name).toBe('Bandit');
    if (Math.cos(angle) > -0.01) expect(plan.risk).toBe('takes your action');
  }
});

test('the helm panel offers thirteen moves, and marks the dash and the hard turns', () => {
  const game = comet().start();
  const moves = legalMoves(game, takeHelm(game, game.order()));
  expect([moves.length, moves.filter(({ plan }) => plan.costly).length]).toEqual([13, 4]);
});
