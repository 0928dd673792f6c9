import { expect, test } from 'vitest';
import { schema } from '../../../src/rulesets/chariot/block.ts';
import { CATALOGUE, DRAFT_ANIMALS } from '../../../src/rulesets/chariot/catalogue.ts';
import { chariot } from '../../../src/rulesets/chariot/index.ts';
import { encounter } from '../../support/encounter.ts';
import { comet } from './scene.ts';

/** Bo's turn, beside where the car has just got to. */
function waiting(distance, at = `10,${distance}`) {
  const game = comet({ archer: false }).creature('Bo', { at, side: 'party' }).start();
  return game
    .drive(distance > 50 ? 'dash' : 'move', { distance })
    .endTurn()
    .as('Bo');
}

test.each([
  [45, 22],
  [100, 33],
  [12.5, 15],
])('boarding a chariot that covered %d ft is DC %i', (distance, dc) => {
  expect(waiting(distance).dice(1).board('Comet').log[1]).toMatch(`DC ${dc} Athletics`);
});

test('a failed boarding wastes the 15 ft and nothing more', () => {
  const game = waiting(45).set('Bo', 'str', 12).dice(20).board('Comet');
  expect([game.where('Bo'), game.conditions('Bo'), game.get('Bo').spent]).toEqual(['10,45', [], { feet: 15 }]);
});

test('a standing chariot takes 15 ft to get on or off, and no roll', () => {
  const game = waiting(0).board('Comet').leave();
  expect(game.get('Bo').spent).toEqual({ feet: 30 });
  game.nextTurnOf('Bo').set('Bo', 'speed', 10);
  expect(game.refusal(() => game.board('Comet'))).toMatch('takes 15 ft of movement, and Bo has 10 ft');
});

test('standing by the horses is not near enough to board', () => {
  const game = waiting(0, '0,15');
  expect(game.refusal(() => game.board('Comet'))).toBe('Bo is 10 ft from Comet’s car, and must be within 5 ft.');
});

test('a car holds only so many, of the sizes that it was built for', () => {
  const full = comet();
  expect(full.refusal(() => full.player('Cy', 'Comet'))).toMatch('no room');
  const game = encounter(chariot).add('Giant chariot', { name: 'Titan' });
  expect(game.refusal(() => game.player('Cy', 'Titan'))).toMatch('not built to carry anyone Medium');
  expect(game.player('Grond', 'Titan', { size: 'Huge' }).get('Titan').aboard).toMatchObject([{ station: 'Reins' }]);
});

test('other animals keep their own AC and HP, and change nothing else', () => {
  const game = comet().set('Comet', 'team', 'dire wolf').start();
  expect(game.part('Comet', 'wolf 2')).toMatchObject({ ac: 14, hp: 37 });
  expect(game.set('Comet', 'barding', 16).part('Comet', 'wolf 1').ac).toBe(16);
  expect(game.drive().where('Comet')).toBe('0,50 N');
});

test('a homebrew team must be Large, strong and fast', () => {
  const pulledBy = (animal) => schema.safeParse({ ...CATALOGUE[0], animal }).success;
  const [horse] = DRAFT_ANIMALS;
  expect(DRAFT_ANIMALS.every(pulledBy)).toBe(true);
  expect([{ size: 'Huge' }, { str: 15 }, { speed: 40 }].some((flaw) => pulledBy({ ...horse, ...flaw }))).toBe(false);
  expect(CATALOGUE.map((block) => schema.parse(block))).toEqual(CATALOGUE);
});

test('the car ignores poison and light blows, and its horses do not', () => {
  const game = comet().start().damage('Comet', '20[poison]').damage('Comet', 4).damage('Comet', 5);
  game.damage('Comet', '4[poison]', { part: 'horse 2' });
  expect([game.get('Comet').hp, game.part('Comet', 'horse 2').hp]).toEqual([45, 9]);
});

test('a night’s repair is DC 12, and restores the total', () => {
  const game = comet().damage('Comet', 30).rest(8).dice(10).repair();
  expect(game.get('Comet').hp).toBe(32);
});
