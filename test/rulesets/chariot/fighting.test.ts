import { expect, test } from 'vitest';
import { fire } from '../../../src/engine/actions/fire.ts';
import { edgeOf } from '../../../src/engine/d20.ts';
import { all } from '../../support/encounter.ts';
import { comet, hp } from './scene.ts';

const bandit = { at: '0,25', hp: 30, str: 12 };
const champion = { ...bandit, ac: 18, str: 20, proficiencies: ['str saves'] };

test('a trample is an attack for each horse, then one save, and the chariot drives on', () => {
  const game = comet().creature('Bandit', bandit).start().dice(7, 2, 3, 6, 14).ram('Bandit');
  expect([...hp(game, 'Bandit', 'Comet'), game.conditions('Bandit')]).toEqual([22, 50, ['prone']]);
  expect([game.where('Bandit'), game.where('Comet'), game.get('Dara').spent.action]).toEqual(['0,25', '0,50 N', 1]);
});

test('a save of 26 stands firm and crashes the chariot, and 25 does not', () => {
  const game = comet().creature('Ajax', champion).start().dice(5, 6, 19, all(8, 3), all(4, 2), 2, 2).ram('Ajax');
  expect([...hp(game, 'Comet', 'Dara', 'Arn', 'Ajax'), game.where('Comet')]).toEqual([26, 22, 22, 30, '0,10 N']);
  const other = comet().creature('Ajax', champion).start().dice(5, 6, 18).ram('Ajax');
  expect([other.where('Comet'), other.conditions('Ajax')]).toEqual(['0,50 N', []]);
});

test('after a trample the driver pulls up short of a wall, and the victim is slid from under the wheels', () => {
  const game = comet().creature('Bandit', bandit).obstacle('Wall', { at: '0,42.5', width: 100 }).start();
  game.dice(1, 1, 1).ram('Bandit');
  expect([game.where('Comet'), game.where('Bandit'), game.get('Comet').hp]).toEqual(['0,25 N', '7.5,25', 50]);
});

test('without a trample the team stops harmlessly at someone small', () => {
  const game = comet().creature('Bandit', bandit).start().drive();
  expect([game.where('Comet'), ...hp(game, 'Bandit', 'Comet')]).toEqual(['0,10 N', 30, 50]);
});

test('a Large creature cannot be trampled: running into it is a crash that hurts both', () => {
  const game = comet()
    .creature('Ogre', { ...bandit, size: 'Large' })
    .start();
  game.dice(all(8, 2), all(4, 1), 20, 20).ram('Ogre');
  expect([...hp(game, 'Ogre', 'Comet'), game.get('Dara').spent.action]).toEqual([14, 34, undefined]);
});

test('a driver who moves cannot attack, cast or let go, and one who attacks cannot move', () => {
  const game = comet().creature('Bandit', { at: '40,0' }).add('Riding horse', { name: 'Roan', at: '-12,0' });
  game.start().drive('move', { distance: 5 });
  const deeds = [
    () => game.fire('Bandit'),
    () => game.cast('Bandit', { damage: '1d6', dc: 10 }),
    () => game.leave(),
    () => game.board('Roan'),
    () => game.board('Comet', 'Passenger'),
  ];
  for (const deed of deeds) expect(game.refusal(deed)).toMatch('both hands on the reins');
  game.nextTurnOf('Dara').dice(1).fire('Bandit');
  expect(game.refusal(() => game.drive())).toMatch('has attacked this turn');
});

/** Arn's turn in a moving chariot, with a bandit this far from the car's side. */
function passing(distance, feats = []) {
  const game = comet({ archer: { feats } }).creature('Bandit', { at: `${distance + 7.5},50` });
  return game.start().drive().endTurn().as('Arn');
}

const aimed = (game, weapon, target = 'Bandit') => fire(game, game.order(), { target, weapon }).attack;

test.each([
  ['Longbow', 75, [], 0],
  ['Longbow', 80, [], -1],
  ['Longbow', 600, [], -1],
  ['Longbow', 150, ['Drive-By Sniper'], 0],
  ['Javelin', 30, [], 0],
  ['Spear', 5, [], 1],
])('from a moving chariot, a %s at %i ft with feats %j has an edge of %i', (weapon, distance, feats, edge) => {
  expect(edgeOf(aimed(passing(distance, feats), weapon))).toBe(edge);
});

test('long range is unchanged, and a spear has no advantage against a rider', () => {
  const game = passing(605);
  expect(game.refusal(() => game.fire('Bandit', { weapon: 'Longbow' }))).toMatch('reaches 600 ft');
  game.dice(1).add('Riding horse', { name: 'Roan', at: '-12,50' });
  expect(edgeOf(aimed(game, 'Spear', 'Roan saddle'))).toBe(0);
});

test('a spell attack past half range has disadvantage, which only Wheels of Fire lifts', () => {
  const bolt = { damage: '1d10', range: 120 };
  expect(passing(70, ['drive-by sniper']).dice(1, 1).cast('Bandit', bolt).log[0]).toMatch('with disadvantage');
  expect(passing(70, ['wheels of fire']).dice(1).cast('Bandit', bolt).log[0]).not.toMatch('disadvantage');
});

test('Wheels of Fire gives half cover only while the chariot moves', () => {
  const game = comet({ archer: { feats: ['wheels of fire'] } })
    .creature('Bandit', { at: '40,0' })
    .start();
  const shoot = () => game.nextTurnOf('Bandit').as('Bandit').dice(1).fire('Arn', { bonus: 0, damage: '1' }).log[0];
  expect(shoot()).toMatch('against AC 12.');
  game.nextTurnOf('Dara').as('Dara').drive();
  expect(shoot()).toMatch('against AC 14 with cover');
});

test('a sniper’s own dash gives +2 through their next turn, and the driver’s gives a passenger nothing', () => {
  const sniper = { feats: ['drive-by sniper'] };
  const game = comet({ driver: sniper, archer: sniper }).creature('Bandit', { at: '40,100' }).start().drive('dash');
  const bonus = (name) => aimed(game.nextTurnOf(name).as(name), 'Longbow').bonus;
  expect(bonus('Arn')).toBe(3);
  game.act('dash');
  expect([bonus('Dara'), bonus('Arn'), bonus('Dara'), bonus('Arn')]).toEqual([3, 5, 1, 3]);
});
