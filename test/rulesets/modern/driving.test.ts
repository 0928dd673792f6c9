import { expect, test } from 'vitest';
import { modern } from '../../../src/rulesets/modern/index.ts';
import { all, encounter } from '../../support/encounter.ts';

const lone = (type, settings, details) =>
  encounter(modern, settings)
    .add(type, { name: 'Car', hands: 0, ...details })
    .player('Mira', 'Car');

test('a coupe rolls initiative with its own Dex, and moves once with three turns', () => {
  const game = encounter(modern, { turns: 'character' }).add('Economy coupe', { name: 'Car' });
  game.player('Mira', 'Car', { dex: 18, prof: 3, proficiencies: ['land vehicles'], initiative: 1 });
  expect(game.dice(12).start().as('Mira').get('Car').initiative).toBe(14);
  expect(game.refusal(() => game.drive('move', { path: '100 R90 100 R90 100' }))).toMatch('3 turns of 45°');
  expect(game.drive('move', { path: '100 R45 100 R45 200' }).where('Car')).toBe('270.7,170.7 E');
  expect(game.get('Mira').spent).toEqual({ bonus: 1 });
  expect(game.refusal(() => game.drive())).toMatch('has made its move');
});

test('a crew above five adds its quality to initiative, and must all be there to move', () => {
  const liner = modern.kinds.vehicle.schema.parse({ ...modern.catalogue[4], crew: 6 });
  const game = encounter(modern).add(liner, { name: 'Liner' }).dice(10).start();
  expect(game.get('Liner').initiative).toBe(15);
  expect(game.set('Liner', 'hands', 5).refusal(() => game.drive())).toMatch('needs a crew of 6');
});

test('a turbo doubles speed for both of the driver’s actions, then cools for 300 rounds', () => {
  const game = lone('Sports coupe').start().as('Mira');
  expect(game.refusal(() => game.drive('turbo'))).toMatch('no turbo booster');
  expect(game.set('Car', 'turbo-booster', 'yes').drive('turbo').where('Car')).toBe('0,3000 N');
  expect(game.get('Mira').spent).toEqual({ bonus: 1, action: 1 });
  while (game.endTurn().state.round <= 300) expect(game.refusal(() => game.drive('turbo'))).toMatch('30 minutes');
  expect(game.drive('turbo').where('Car')).toBe('0,6000 N');
});

test('the bikes go as fast as their miles per hour say', () => {
  const game = lone('Moped').start();
  expect(game.refusal(() => game.drive('move', { distance: 401 }))).toBe(
    'Car can cover 400 ft at most, and that move is 401 ft.',
  );
  expect(lone('Motorcycle').start().drive().where('Car')).toBe('0,1500 N');
});

test('a car neither reverses nor climbs', () => {
  const game = lone('Economy coupe').start();
  expect(game.refusal(() => game.drive('move', { path: 'B20' }))).toMatch('reverse');
  expect(game.refusal(() => game.drive('move', { path: 'U20 100' }))).toMatch('up or down');
});

test('under speed categories a car shifts one step, and coasts when its driver is out', () => {
  const game = lone('Economy coupe', { rules: ['speed-categories'] }, { moving: true })
    .creature('Bob', { at: '50,0' })
    .start()
    .as('Mira');
  expect(game.refusal(() => game.act('shift', { target: 'very fast' }))).toMatch('Choose slow, moderate or fast');
  game.act('shift', { target: 'fast' });
  for (const distance of [499, 751])
    expect(game.refusal(() => game.drive('move', { distance }))).toMatch('fast (500 to 750 ft)');
  expect(game.drive('move', { distance: 500 }).where('Car')).toBe('0,500 N');
  game.nextTurnOf('Car').condition('Mira', 'unconscious');
  expect(game.log).toContain('Car coasts 250 ft, slowing to moderate.');
  expect(game.where('Car')).toBe('0,750 N');
});

test('the distance picks the category, and a dead engine leaves it coasting', () => {
  const game = lone('Economy coupe', { rules: ['speed-categories'] }).start();
  expect(game.drive().where('Car')).toBe('0,250 N');
  expect(game.endTurn().drive().log).toContain('Its speed is now moderate.');
  game.endTurn().drive('move', { distance: 500 }).endTurn().damage('Car', 50, { part: 'engine' });
  expect(game.refusal(() => game.drive())).toMatch('no working engine');
  expect([1, 2, 3].map(() => game.endTurn().where('Car'))).toEqual(['0,1500 N', '0,1505 N', '0,1505 N']);
  expect(game.get('Car').moving).toBe(false);
});

test('a failed stunt spins the car through its next turn', () => {
  const game = lone('Economy coupe').set('Mira', 'dex', 20).start();
  expect(game.dice(14, 7).stunt({ kind: 'hard' }).conditions('Car')).toEqual(['spinning']);
  expect(game.endTurn().refusal(() => game.drive())).toMatch('is spinning');
  expect(game.endTurn().drive().where('Car')).toBe('0,1000 N');
});

test('a control save failed by five rolls it over until someone outside rights it', () => {
  const game = lone('Economy coupe').set('Mira', 'dex', 20).start().as('Mira');
  expect(game.dice(14, 6).stunt({ kind: 'hard' }).conditions('Car')).toEqual(['overturned']);
  expect(game.endTurn().refusal(() => game.drive())).toMatch('is overturned');
  expect(game.refusal(() => game.act('right'))).toMatch('from outside');
  expect(game.leave().dice(14).act('right').conditions('Car')).toEqual(['overturned']);
  expect(game.endTurn().dice(15).act('right').conditions('Car')).toEqual([]);
});

test('a sharp turn adds one free turn, and a jump clears a gap', () => {
  const game = lone('Economy coupe').obstacle('Ditch', { at: '100,-100', kind: 'gap', length: 10, width: 50 });
  game.start().dice(15).stunt({ kind: 'sharp-turn' });
  expect(game.refusal(() => game.drive('move', { path: 'R45 9 R45 9 R45 9 R45 9 R45 9' }))).toMatch('3 turns');
  expect(game.drive('move', { path: 'R90 100 R90 50' }).where('Car')).toBe('100,-50 S');
  game.endTurn().dice(20).stunt({ kind: 'jump-10-ft' });
  expect(game.drive('move', { distance: 100 }).where('Car')).toBe('100,-150 S');
});

test('a failed stunt is a crash when the GM names an obstacle', () => {
  const game = lone('Economy coupe').obstacle('Wall', { at: '50,50' }).start();
  expect(game.as('Mira').refusal(() => game.stunt({ obstacle: 'Wall' }))).toMatch('Only the GM');
  expect(game.as().dice(2, 2, all(16, 1)).stunt({ obstacle: 'Wall' }).get('Car').hp).toBe(84);
  expect(game.refusal(() => game.drive())).toMatch('has made its move');
});

test('only the GM calls for a control save', () => {
  const game = lone('Economy coupe').start();
  expect(game.as('Mira').refusal(() => game.act('control-save'))).toMatch('Only the GM');
  expect(game.as().dice(15).act('control-save', { amount: 15 }).conditions('Car')).toEqual(['spinning']);
});

test('at chase scale vehicles share squares, 20 ft apart, and meet only by a ram', () => {
  const game = lone('Economy coupe', { rules: ['chase-scale'] }).add('Sports coupe', { name: 'Foe', at: '0,120' });
  game.start().as('Mira').drive('move', { distance: 140 }).dice(1).fire('Foe', { bonus: 0, damage: '1' });
  expect(game.log[0]).toMatch('20 ft away');
  game.nextTurnOf('Car').place('Car', '0,0').dice(20, 20, all(8, 5)).ram('Foe');
  expect([game.where('Car'), game.get('Foe').hp]).toEqual(['0,105 N', 60]);
});
