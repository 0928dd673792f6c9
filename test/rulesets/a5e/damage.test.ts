import { expect, test } from 'vitest';
import { capacityOf, schema } from '../../../src/rulesets/a5e/block.ts';
import { CATALOGUE, SIEGE_WEAPONS } from '../../../src/rulesets/a5e/catalogue.ts';
import { a5e } from '../../../src/rulesets/a5e/index.ts';
import { encounter } from '../../support/encounter.ts';

const type = (name) => CATALOGUE.find((block) => block.name === name);

test('after ahead full a malfunction is two different rolls, and later hits roll none', () => {
  const game = encounter(a5e).add('Sky skiff', { at: '0,0,100' }).start().drive('ahead-full').endTurn();
  expect(game.where('Sky skiff')).toBe('0,100,100 N');
  game.dice(2, 2, 4).damage('Sky skiff', 30);
  expect([game.get('Sky skiff').hp, game.conditions('Sky skiff')]).toEqual([15, ['momentum', 'steering']]);
  expect(game.damage('Sky skiff', 5).get('Sky skiff').hp).toBe(10);
});

test('a ballista has disadvantage past 140 ft, and must be reloaded', () => {
  const game = encounter(a5e)
    .add('Sailing ship', { name: 'Gull', hands: 0 })
    .add('Sailing ship', { name: 'Hulk', at: '0,170' });
  game.player('Mira', 'Gull', { station: 'Ballista 1', dex: 16, proficiencies: ['water vehicles'] });
  game.player('Bram', 'Gull', { station: 'Passenger' }).start();
  game.as('Mira').dice(17, 11).fire('Hulk');
  expect(game.log[0]).toMatch(/with disadvantage .* = 14 against AC 15\. Miss\./);
  expect(game.refusal(() => game.as('Bram').fire('Hulk', { weapon: 'Ballista 1' }))).toMatch('is unloaded');
  game.reload().place('Hulk', '0,160').nextTurnOf('Gull').as('Mira').dice(12, 5, 6, 7).fire('Hulk');
  expect(game.get('Hulk').hp).toBe(282);
});

test('a mangonel cannot attack at exactly 60 ft', () => {
  const barge = schema.parse({ ...type('Galley'), weapons: [SIEGE_WEAPONS[2]] });
  const game = encounter(a5e).add(barge).add('Warship', { at: '0,80' }).start();
  expect(game.refusal(() => game.fire('Warship'))).toMatch('cannot attack within 60 ft');
});

test('the flat siege bonus stands in for the gunner’s', () => {
  const game = encounter(a5e, { rules: ['flat-siege-bonus'] })
    .add('Galley')
    .add('Warship', { at: '0,80' })
    .start();
  expect(game.dice(10, 1, 1, 1).fire('Warship').get('Warship').hp).toBe(597);
});

test('a repair back above half re-arms the malfunction, and hired work mends all', () => {
  const game = encounter(a5e).add('Warship').set('Warship', 'hp', 280).condition('Warship', 'steering');
  game.player('Mira', 'Warship', { int: 16, proficiencies: ["Carpenter's tools"] }).as('Mira');
  game.rest(8).dice(6).repair();
  expect(game.refusal(() => game.repair())).toMatch('/gm rest hours:8');
  game.rest(8).dice(16).repair();
  expect([game.get('Warship').hp, game.conditions('Warship')]).toEqual([301, []]);
  expect(game.dice(3).damage('Warship', 1).conditions('Warship')).toEqual(['brakes']);
  game.repair({ method: 'hire' });
  expect([game.get('Warship').hp, game.conditions('Warship')]).toEqual([600, []]);
  expect(game.log[0]).toMatch('5,000 gold pieces');
});

test('healing to full HP ends malfunctions', () => {
  const game = encounter(a5e).add('Wagon').dice(1).damage('Wagon', 40).heal('Wagon', 39);
  expect(game.conditions('Wagon')).toEqual(['movement']);
  expect(game.heal('Wagon', 1).conditions('Wagon')).toEqual([]);
});

test('transport and personal scale passengers and pounds, but not Supply', () => {
  expect(capacityOf(type('Galley'))).toMatchObject({ passengers: 120, pounds: 80_000, supply: 800 });
  expect(capacityOf(type('Chariot'))).toMatchObject({ passengers: 0, pounds: 500, supply: 40 });
  const game = encounter(a5e).add('Chariot').player('Mira', 'Chariot');
  expect(game.refusal(() => game.player('Bram', 'Chariot'))).toMatch('no room');
});

test('a cart ignores psychic damage, and a cargo hit rounds in its favour', () => {
  const game = encounter(a5e).add('Cart').set('Cart', 'supply', 35).damage('Cart', '50[psychic]');
  game.dice(5).damage('Cart', '15[fire]');
  expect(game.get('Cart')).toMatchObject({ hp: 15, own: { supply: 18 } });
});

test('a vehicle saves with its driver’s Dex, or at −5 with none, and has no mind to attack', () => {
  const game = encounter(a5e).add('Cart', { hands: 0 }).dice(15).check('Cart', 'dex-save', 12);
  expect(game.log[0]).toMatch('= 10. Failure');
  expect(game.player('Mira', 'Cart', { dex: 16 }).dice(15).check('Cart', 'dex-save', 12).log[0]).toMatch(
    '= 18. Success',
  );
  expect(game.check('Cart', 'wis-save', 30).log[0]).toMatch('immune');
  expect(game.refusal(() => game.condition('Cart', 'prone'))).toMatch('immune');
});

test('there is no vehicle below Large', () => {
  expect(schema.safeParse({ ...type('Cart'), size: 'Medium' }).error.issues[0].message).toMatch('smaller than Large');
});

test('a team is listed by the count of each animal, whatever its plural', () => {
  const { block } = encounter(a5e).add('Wagon').set('Wagon', 'team', '2 ponies, 1 mule').get('Wagon');
  expect(a5e.kinds.vehicle.facts(block).find(({ label }) => label === 'Drawn by').value).toBe('Pony ×2 and Mule');
});
