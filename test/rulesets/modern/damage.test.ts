import { expect, test } from 'vitest';
import { modern } from '../../../src/rulesets/modern/index.ts';
import { all, encounter } from '../../support/encounter.ts';

test('only the hull has a threshold, and a car with no wheel goes straight', () => {
  const game = encounter(modern).add('Economy coupe', { name: 'Car' }).start();
  expect([9, 10].map((amount) => game.damage('Car', amount).get('Car').hp)).toEqual([100, 90]);
  game.damage('Car', 9, { part: 'engine' }).damage('Car', '30[poison]', { part: 'engine' });
  expect(game.part('Car', 'engine').hp).toBe(41);
  game.damage('Car', 50, { part: 'wheel' });
  expect(game.refusal(() => game.drive('move', { turn: 'left-45' }))).toMatch('cannot turn');
  expect(game.drive().where('Car')).toBe('0,1000 N');
});

test('a car runs a pedestrian down and carries on', () => {
  const game = encounter(modern)
    .add('Economy coupe', { name: 'Car' })
    .creature('Bob', { at: '0,100', hp: 50, dex: 14 });
  game.start().dice(12, all(8, 5)).drive('move', { distance: 200 });
  expect([game.get('Bob').hp, game.where('Bob'), game.where('Car'), game.get('Car').hp]).toEqual([
    10,
    '5,100',
    '0,200 N',
    100,
  ]);
});

test.each([
  [[7, all(8, 6)].flat(), 32],
  [[8], 80],
])('each side of a crash is hurt by the other’s size, and the mover halts whatever its save', (dice, hull) => {
  const game = encounter(modern).add('Motorcycle', { name: 'Bike' }).add('Economy coupe', { name: 'Car', at: '0,100' });
  game.player('Mira', 'Bike').start().dice(dice, 5, 9).drive('move', { distance: 300 });
  expect([game.get('Bike').hp, game.where('Bike'), game.get('Car').hp, game.get('Mira').hp]).toEqual([
    hull,
    '0,90 N',
    100,
    20,
  ]);
  expect(game.get('Bike').moving).toBe(false);
});

test.each([
  [12, 'spinning'],
  [11, 'overturned'],
])('a second blowout is a harder save: a %i leaves the car %s', (face, condition) => {
  const game = encounter(modern).add('Economy coupe', { name: 'Car', moving: true }).start();
  expect(game.damage('Car', 4, { part: 'tire 1' }).part('Car', 'tire 1')).toMatchObject({ ac: 24, hp: 10 });
  expect(game.dice(11).damage('Car', 10, { part: 'tire 1' }).conditions('Car')).toEqual([]);
  expect(game.dice(face).damage('Car', 10, { part: 'tire 2' }).conditions('Car')).toEqual([condition]);
});

test('half the tires gone hampers stunts, and all gone halves speed', () => {
  const game = encounter(modern).add('Economy coupe', { name: 'Car' }).start();
  const speed = () => modern.kinds.vehicle.speed(game, game.get('Car'));
  for (const tire of [1, 2]) game.damage('Car', 10, { part: `tire ${tire}` });
  expect(game.dice(20, 15).stunt().log.join()).toMatch('disadvantage');
  game.damage('Car', 10, { part: 'tire 3' });
  expect(speed()).toBe(1000);
  game.damage('Car', 10, { part: 'tire 4' });
  expect(speed()).toBe(500);
});

test('a score of 0 fails with no roll, and a vehicle cannot be stunned', () => {
  const game = encounter(modern).add('Moped').start();
  expect(game.check('Moped', 'wis', 1).log.join()).toMatch('fails without a roll');
  expect(game.refusal(() => game.condition('Moped', 'stunned'))).toMatch('immune');
});

test('leaning out of a coupe trades three-quarters cover for half', () => {
  const game = encounter(modern).add('Economy coupe').creature('Bob', { at: '20,0' }).player('Mira', 'Economy').start();
  const shot = () => game.nextTurnOf('Bob').as('Bob').dice(1).fire('Mira', { bonus: 0, damage: '1' }).log[0];
  expect(shot()).toMatch('AC 17');
  game.nextTurnOf('Mira').as('Mira').act('lean');
  expect(shot()).toMatch('AC 14');
  expect(game.nextTurnOf('Mira').as('Mira').leave().conditions('Mira')).toEqual([]);
});

test('a turboprop’s cabin blocks attacks both ways', () => {
  const game = encounter(modern)
    .add('Single turboprop')
    .creature('Bob', { at: '50,0' })
    .player('Mira', 'Single')
    .start();
  expect(game.as('Mira').refusal(() => game.fire('Bob', { bonus: 0, damage: '1' }))).toMatch('both ways');
  expect(
    game
      .endTurn()
      .as('Bob')
      .refusal(() => game.fire('Mira', { bonus: 0, damage: '1' })),
  ).toMatch('total cover');
});

test('a homebrew weapon is a component with its own threshold and gunner', () => {
  const weapons = [{ name: 'Gun', damage: '2d10', range: 300, threshold: 6 }];
  const technical = modern.kinds.vehicle.schema.parse({ ...modern.catalogue[0], weapons });
  const game = encounter(modern).add(technical, { name: 'Truck' }).add('Moped', { at: '0,100' }).start();
  expect([5, 6].map((amount) => game.damage('Truck', amount, { part: 'gun' }).part('Truck', 'gun').hp)).toEqual([
    50, 44,
  ]);
  expect(game.dice(15, 5, 5).fire('Moped').get('Moped').hp).toBe(40);
});

test('an ejector seat works once, and its parachute sinks 60 ft a round', () => {
  const game = encounter(modern).add('Economy coupe', { name: 'Car' }).set('Car', 'ejector-seats', 1);
  game.player('Mira', 'Car').player('Tom', 'Car', { station: 'Passenger' }).start();
  expect(game.as('Tom').refusal(() => game.act('eject', { target: 'Mira' }))).toMatch('at the controls');
  expect(game.as('Mira').act('eject', { target: 'Tom' }).where('Tom')).toBe('0,0,100');
  expect(game.refusal(() => game.act('eject'))).toMatch('no ejector seat');
  expect(game.drive().endTurn().where('Tom')).toBe('0,0,40');
  expect([game.endTurn().where('Tom'), game.get('Tom').hp, game.conditions('Tom')]).toEqual(['0,0', 20, []]);
});

test('someone ejected unbuckled falls', () => {
  const game = encounter(modern)
    .add('Economy coupe', { name: 'Car' })
    .set('Car', 'ejector-seats', 1)
    .player('Mira', 'Car');
  game.start().as('Mira').act('seat-belt').dice(all(10, 1)).act('eject');
  expect([game.get('Mira').hp, game.conditions('Mira')]).toEqual([10, ['prone']]);
});
