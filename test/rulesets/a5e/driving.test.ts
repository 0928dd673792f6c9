import { expect, test } from 'vitest';
import { a5e } from '../../../src/rulesets/a5e/index.ts';
import { all, encounter } from '../../support/encounter.ts';

test('drift comes on top of the driver’s move, until the ship brakes', () => {
  const game = encounter(a5e, { turns: 'character' }).add('Sailing ship', { name: 'Gull' });
  game.player('Mira', 'Gull', { initiative: 12 }).start().as('Mira');
  game.drive('drive', { turn: 'right-90' });
  expect([game.where('Gull'), game.conditions('Gull')]).toEqual(['25,25 E', ['momentum']]);
  expect(game.get('Mira').spent).toEqual({ bonus: 1 });

  expect(game.endTurn().where('Gull')).toBe('50,25 E');
  expect(game.refusal(() => game.drive('maneuver'))).toBe(
    'Gull has momentum, so it cannot maneuver. It can drive, go ahead full or brake.',
  );
  expect(game.refusal(() => game.drive('stop'))).toMatch('has momentum');
  expect(game.drive('brake').conditions('Gull')).toEqual([]);
  expect(game.endTurn().where('Gull')).toBe('75,25 E');
});

test('a warship one short of its crew can fire but not move', () => {
  const game = encounter(a5e).add('Warship', { hands: 48 }).add('Galley', { at: '300,0' });
  game.player('Mira', 'Warship').start().as('Mira');
  expect(game.refusal(() => game.drive())).toMatch('needs a crew of 50 to move, and has 49');
  game.dice(1).fire('Galley').set('Warship', 'hands', 49);
  expect(game.refusal(() => game.drive('drive', { turn: 'right-135' }))).toMatch('45° or 90°');
  expect(game.drive('drive', { turn: 'right-45' }).where('Warship')).toBe('14.1,34.1 NE');
});

test.each([
  [[], true, ['drive', 'ahead-full', 'brake']],
  [[], false, ['drive', 'maneuver', 'ahead-full', 'brake', 'stop']],
  [['steering'], true, ['ahead-full', 'brake']],
  [['steering'], false, ['ahead-full', 'brake', 'stop']],
  [['brakes'], true, ['drive', 'ahead-full']],
  [['brakes'], false, ['drive', 'maneuver', 'ahead-full']],
  [['movement'], true, ['brake']],
  [['movement'], false, ['stop']],
  [['steering', 'brakes'], false, ['ahead-full']],
  [['movement', 'brakes'], true, []],
])('with %j lost and momentum %s, it can %j', (malfunctions, moving, legal) => {
  for (const move of ['drive', 'maneuver', 'ahead-full', 'brake', 'stop']) {
    const game = encounter(a5e).add('Rowboat', { moving });
    for (const malfunction of malfunctions) game.condition('Rowboat', malfunction);
    game.start();
    if (legal.includes(move)) expect(game.drive(move).get('Rowboat').move.count).toBe(1);
    else expect(game.refusal(() => game.drive(move))).toMatch('cannot');
  }
});

test('a boat with no legal action drifts for a minute, then lies still', () => {
  const game = encounter(a5e).add('Rowboat', { moving: true });
  game.condition('Rowboat', 'movement').condition('Rowboat', 'brakes').start();
  for (let round = 1; round < 10; round++) game.endTurn();
  expect([game.where('Rowboat'), game.conditions('Rowboat')]).toEqual(['0,100 N', ['movement', 'brakes']]);
  expect(game.endTurn().where('Rowboat')).toBe('0,100 N');
});

test('distances are exact, but for the second leg of a drive', () => {
  const game = encounter(a5e).add('Sailing ship').start();
  expect(game.refusal(() => game.drive('drive', { distance: 20 }))).toMatch('25 to 50 ft');
  expect(game.refusal(() => game.drive('drive', { path: '30 R90 10' }))).toMatch('after exactly 25 ft');
  expect(game.refusal(() => game.drive('ahead-full', { distance: 50 }))).toMatch('exactly 75 ft');
  expect(game.refusal(() => game.drive('drive', { turn: 'up-45' }))).toMatch('cannot turn up or down');
  expect(game.drive('maneuver', { path: 'L90 10 L90 15' }).where('Sailing ship')).toBe('-10,-15 S');
  expect(game.refusal(() => game.drive('stop'))).toMatch('has made its move');
});

test('a wagon shoves a guard aside, and both take the same roll', () => {
  const game = encounter(a5e).add('Wagon').creature('Guard', { at: '0,25', hp: 40 }).start();
  game.dice(3, 3, 3, 3, 4, 4, 4, 4).drive('drive');
  expect([game.get('Wagon').hp, game.where('Wagon'), game.conditions('Wagon')]).toEqual([52, '0,40 N', ['momentum']]);
  expect([game.get('Guard').hp, game.where('Guard'), game.conditions('Guard')]).toEqual([12, '10,25', []]);
});

test('an unmanned ship drifts into a galley and stops dead', () => {
  const game = encounter(a5e).add('Sailing ship', { hands: 0, moving: true, initiative: 5 });
  game.add('Galley', { at: '0,35', initiative: 4 }).dice(all(12, 4)).start();
  expect([game.get('Sailing').hp, game.where('Sailing'), game.conditions('Sailing')]).toEqual([252, '0,15 N', []]);
  expect([game.get('Galley').hp, game.where('Galley')]).toEqual([452, '0,35 N']);
});

test('without momentum, contact is harmless', () => {
  const game = encounter(a5e).add('Sailing ship').add('Galley', { at: '0,35' }).start().drive('maneuver');
  expect([game.where('Sailing'), game.get('Galley').hp]).toEqual(['0,15 N', 500]);
});

test('ram plays the move that reaches, or says how far short it falls', () => {
  const game = encounter(a5e)
    .add('Sailing ship')
    .add('Galley', { at: '0,90' })
    .add('Warship', { at: '0,-200' })
    .start();
  expect(game.refusal(() => game.ram('Warship'))).toMatch(/falls \d+ ft short of Warship/);
  game.dice(all(12, 1)).ram('Galley');
  expect([game.where('Sailing'), game.get('Galley').hp]).toEqual(['0,70 N', 488]);
});

test('toward avoids a move whose drift would hit', () => {
  const game = encounter(a5e).add('Sailing ship').add('Galley', { at: '0,90' }).start();
  game.drive(undefined, { toward: 'Galley' }).endTurn().endTurn();
  expect(game.get('Galley').hp).toBe(500);
  expect(game.get('Sailing').y).toBeGreaterThan(40);
});

test('an airship keeps its pitch as it drifts, and the ground is a wall', () => {
  const game = encounter(a5e).add('Wind raider', { at: '0,0,40' }).start();
  expect(game.drive('drive', { turn: 'down-90' }).where('Wind')).toBe('0,25,15 N');
  game.dice(all(12, 2)).endTurn();
  expect([game.where('Wind'), game.get('Wind').hp, game.conditions('Wind')]).toEqual(['0,25 N', 156, []]);
});

test('a team goes at its slowest living animal’s pace, and with none the cart has lost its movement', () => {
  const game = encounter(a5e).add('Cart').set('Cart', 'team', '1 warhorse, 1 mule').start();
  expect(game.drive().where('Cart')).toBe('0,40 N');
  game.damage('Cart', 11, { part: 'Mule' }).damage('Cart', 30, { part: 'Warhorse' }).endTurn();
  expect(game.where('Cart')).toBe('0,65 N');
  expect(game.refusal(() => game.drive())).toMatch('lost its movement');
});
