import { expect, test } from 'vitest';
import { remarks } from '../../../src/rulesets/swurpg/archetypes.ts';
import { chassisSchema } from '../../../src/rulesets/swurpg/block.ts';
import { ARCHETYPES } from '../../../src/rulesets/swurpg/catalogue.ts';
import { swurpg } from '../../../src/rulesets/swurpg/index.ts';
import { all } from '../../support/encounter.ts';
import { hp, riding } from './table.ts';

test('AC is worked out with the ground size modifier, and a value outside its band earns a remark', () => {
  expect(ARCHETYPES.map(({ ac }) => ac)).toEqual([12, 12, 13, 13, 13]);
  expect(ARCHETYPES.flatMap(remarks)).toEqual([]);
  const swoop = chassisSchema.parse({ name: 'Swoop', size: 'Large', handling: 2, hp: 20, speed: 100, ac: 19 });
  expect([swoop.ac, remarks(swoop)]).toEqual([11, ['AC 11 is outside the speeder bike band (12 to 14).']]);
});

test('parsing a parsed block changes nothing', () => {
  for (const block of swurpg.catalogue) expect(swurpg.kinds[block.kind].schema.parse(block)).toEqual(block);
});

test('AC follows the GM’s changes to Handling and Armor', () => {
  const game = riding('Speeder bike').set('Ride', 'handling', 4).set('Ride', 'armor', 2).set('Ride', 'rider-cover', 2);
  expect([game.get('Ride').ac, game.get('Ride').block.cover]).toEqual([15, 2]);
});

test('resistance comes once off each hit, and never off ion', () => {
  const game = riding('Heavy walker');
  const hits = ['16[energy]', '25[energy]', '10[Ion]', '10[energy]+6[ion]', '15[energy]', '15[energy]'];
  expect(hits.map((hit) => game.damage('Ride', hit).get('Ride').hp)).toEqual([350, 343, 333, 327, 327, 327]);
});

test.each(['Kira', 'Ride'])('terrain cover on %s adds to Rider Cover, and helps nobody stay aboard', (sheltered) => {
  const game = riding('Landspeeder').condition(sheltered, 'half cover').creature('Trooper', { at: '0,50' }).start();
  const shoot = (...dice) =>
    game.nextTurnOf('Trooper').as('Trooper').dice(dice).fire('Kira', { bonus: 0, damage: '6' });
  expect(shoot(17).log[0]).toMatch('against AC 18 with cover. Miss.');
  expect([...hp(shoot(18, 10), 'Kira', 'Ride'), game.conditions('Kira').includes('prone')]).toEqual([24, 45, false]);
  expect(shoot(18, 9, 1).conditions('Kira')).toContain('prone');
});

test('a hit on the bike calls for no save, and a rider who fails one lands beside it', () => {
  const game = riding('Speeder bike').start().damage('Ride', 7).dice(9, 4).damage('Kira', 7);
  expect([...hp(game, 'Ride', 'Kira'), game.where('Kira'), game.where('Ride')]).toEqual([19, 19, '7.5,0', '0,0 N']);
  expect(game.conditions('Kira')).toEqual(['prone']);
});

test('the fall grows with seat height and altitude', () => {
  expect(hp(riding('Light walker').dice(9, 3, 4).damage('Kira', 7), 'Kira')).toEqual([16]);
  expect(hp(riding('Airspeeder', { at: '0,0,35' }).dice(9, all(4, 2)).damage('Kira', 7), 'Kira')).toEqual([15]);
});

test('nobody falls out of an enclosed chassis, unless the GM says so', () => {
  expect(riding('Heavy walker').damage('Kira', 7).damage('Kira', 30).conditions('Kira')).toEqual([]);
  const strict = riding('Heavy walker', {}, { rules: ['fall-from-enclosed'] });
  expect(hp(strict.dice(9, all(5, 1)).damage('Kira', 7), 'Kira')).toEqual([18]);
});

test('a rider at 0 HP falls with no save, and so does everyone on a wreck', () => {
  expect(riding('Speeder bike').damage('Kira', 30).where('Kira')).toBe('7.5,0');
  const game = riding('Light walker').player('Dax', 'Ride').dice(3, 4).damage('Ride', 200);
  expect([...hp(game, 'Kira', 'Dax'), ...game.conditions('Dax')]).toEqual([23, 13, 'prone']);
  expect(game.refusal(() => game.as('Kira').repair({ vehicle: 'Ride' }))).toMatch('is a wreck');
});

test('a riding horse is as easy to fall from as any mount', () => {
  expect(riding('Riding horse').dice(9, 4).damage('Kira', 7).conditions('Kira')).toEqual(['prone']);
});
