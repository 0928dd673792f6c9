import { expect, test } from 'vitest';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { all, encounter } from '../support/encounter.ts';

test('immunity comes first, then the threshold, then temporary HP', () => {
  const game = encounter(a5e).add('Galley').set('Galley', 'threshold', 10).set('Galley', 'temp-hp', 4);
  expect(game.damage('Galley', '9[fire]+30[poison]').get('Galley')).toMatchObject({ hp: 500, tempHp: 4 });
  expect(game.damage('Galley', 10).get('Galley')).toMatchObject({ hp: 494, tempHp: 0 });
  expect(game.damage('Galley', '3[poison]', { raw: true }).get('Galley').hp).toBe(491);
});

test('half of a mixed hit is rounded down once, before the threshold is judged', () => {
  const blast = (damage) => {
    const game = encounter(a5e).creature('Mage', { at: '99,0' }).add('Galley').set('Galley', 'threshold', 10);
    return game.start().dice(20).cast('Galley', { damage, dc: 5 }).get('Galley').hp;
  };
  expect([blast('19'), blast('11[fire]+9[cold]')]).toEqual([500, 490]);
});

test('HP stays between 0 and its maximum', () => {
  const game = encounter(a5e).creature('Orc');
  expect([game.damage('Orc', 99).get('Orc').hp, game.heal('Orc', 99).get('Orc').hp]).toEqual([0, 20]);
});

test('a ballista takes its own damage, and a move leaves nobody behind', () => {
  const game = encounter(a5e).add('Sailing ship', { name: 'Gull' });
  for (const name of ['Mira', 'Tom', 'Una']) game.player(name, 'Gull');
  game.start().as('Mira').drive().damage('Gull', 20, { part: 'ballista 1' });
  expect(['Mira', 'Tom', 'Una'].map((name) => game.where(name))).toEqual(all(3, '0,50'));
  expect([game.part('Gull', 'Ballista 1').hp, game.get('Gull').hp]).toEqual([30, 300]);
});

test.each([
  [9, 0],
  [29, 2],
  [500, 20],
])('a wreck at %i ft falls with its crew, for %id6', (height, dice) => {
  const game = encounter(a5e)
    .add('Sky skiff', { at: `0,0,${height}` })
    .player('Mira', 'Sky skiff', { hp: 30 });
  game.dice(all(dice, 1)).damage('Sky skiff', 60);
  expect([game.where('Sky skiff'), game.get('Mira').hp]).toEqual(['0,0 N', 30 - dice]);
  expect(game.conditions('Mira')).toEqual(dice > 0 ? ['prone'] : []);
});

test('a wreck sets its riders down unhurt, and stays in the way', () => {
  const game = encounter(a5e)
    .add('Wagon', { at: '0,30' })
    .player('Mira', 'Wagon')
    .add('Riding horse', { initiative: 30 });
  game.start().damage('Wagon', 80).drive();
  expect([game.where('Mira'), game.get('Mira').hp, game.where('Riding horse')]).toEqual(['10,30', 20, '0,17.5 N']);
});

test('an obstacle with no HP cannot be damaged, and one with HP can be destroyed', () => {
  const game = encounter(a5e).obstacle('Cliff', { at: '0,0' }).obstacle('Gate', { at: '50,0', hp: 10 });
  expect(game.refusal(() => game.damage('Cliff', 10))).toMatch('has no HP');
  expect(game.damage('Gate', 10).state.obstacles.map(({ name }) => name)).toEqual(['Cliff']);
});
