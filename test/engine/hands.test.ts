import { expect, test } from 'vitest';
import { headcount, holderOf, sparesOf } from '../../src/engine/crew.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { encounter } from '../support/encounter.ts';

const battle = () => encounter(a5e).add('Warship').add('Galley', { at: '200,0' });

test.each([
  ['Warship', 62],
  ['Wind raider', 5],
  ['Canoe', 1],
])('a %s arrives with %i hands, and every station filled', (type, count) => {
  const vehicle = encounter(a5e).add(type).get(type);
  expect(headcount(vehicle.aboard)).toBe(count);
  expect(vehicle.stations.filter(({ name }) => !holderOf(vehicle, name))).toEqual([]);
});

test('a warship can fire at once, at +2 unless the GM says otherwise', () => {
  const game = battle().start();
  expect(game.dice(5).fire('Galley').log[0]).toMatch('= 7 against AC 15');
  expect(game.set('Warship', 'hand-bonus', 4).dice(5).fire('Galley').log[0]).toMatch('= 9 against AC 15');
});

test('each gunner has one action, and spare hands reload as the slot opens', () => {
  const game = battle().start();
  for (let shot = 0; shot < 4; shot++) game.dice(1).fire('Galley');
  game.reload('Cannon 1');
  expect(game.refusal(() => game.fire('Galley', { weapon: 'Cannon 1' }))).toMatch('no action left');
  expect(
    game
      .nextTurnOf('Warship')
      .get('Warship')
      .parts.map((part) => part.loaded),
  ).toEqual([true, true, true, true]);
});

test('a hand at a station is a target, and a spare replaces one who falls', () => {
  const game = battle().start();
  expect(game.get('Galley helm')).toMatchObject({ ac: 12, hp: 11 });
  const galley = game.damage('Galley helm', 11).get('Galley');
  expect([holderOf(galley, 'Helm'), sparesOf(galley)]).toEqual([undefined, 72]);
  expect([game.endTurn().get('Galley helm').hp, sparesOf(galley)]).toEqual([11, 71]);
});

test('a character who takes a station makes its hand a spare, or sends it off if there is no room', () => {
  const game = encounter(a5e).add('Wagon').add('Canoe', { at: '50,0', side: 'party' });
  game.player('Mira', 'Wagon').player('Tom', 'Canoe');
  expect([sparesOf(game.get('Wagon')), sparesOf(game.get('Canoe'))]).toEqual([1, 0]);
});

test('a shot uses the sheet of whoever holds the station now', () => {
  const game = battle().player('Mira', 'Warship', { station: 'Cannon 1', dex: 16, proficiencies: ['siege weapons'] });
  expect(game.start().as('Mira').dice(5).fire('Galley').log[0]).toMatch(/^Mira fires .* = 10 against/);
  game.board('Warship', 'Passenger').nextTurnOf('Warship');
  expect(game.dice(5).fire('Galley', { weapon: 'Cannon 1' }).log[0]).toMatch(/^Warship fires .* = 7 against/);
});

test('hands obey a player of their side who is aboard, and no other', () => {
  const game = battle().player('Mira', 'Warship', { station: 'Passenger' }).start().as('Mira');
  expect(game.drive().where('Warship')).toBe('0,40 N');
  expect(game.refusal(() => game.act('grapple', { vehicle: 'Galley' }))).toMatch('not aboard Galley');
});

test('a driver who cannot act is absent, and a vehicle has one move however many take the helm', () => {
  const game = encounter(a5e).add('Wagon', { hands: 0 }).player('Mira', 'Wagon').player('Tom', 'Wagon').start();
  game.as('Mira').drive().condition('Mira', 'unconscious').as('Tom');
  expect(game.refusal(() => game.drive())).toMatch('cannot act');
  expect(game.board('Wagon', 'helm').refusal(() => game.drive())).toMatch('made its move this round');
});
