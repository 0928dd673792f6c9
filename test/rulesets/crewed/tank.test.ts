import { expect, test } from 'vitest';
import { takeHelm } from '../../../src/engine/actions/drive.ts';
import { changeSheet } from '../../../src/engine/actions/join.ts';
import { coverOf } from '../../../src/engine/cover.ts';
import { parsePath, pathText } from '../../../src/engine/geometry/path.ts';
import { reveal } from '../../../src/engine/gm/overrides.ts';
import { gap } from '../../../src/engine/roster.ts';
import { PLAIN_CHARACTER } from '../../../src/engine/sheet.ts';
import { crewed } from '../../../src/rulesets/crewed/index.ts';
import { forecast, legalMoves } from '../../../src/tactics/moves.ts';
import { all, encounter } from '../../support/encounter.ts';
import { byTheBook, hp, tank } from './crew.ts';

test('a novice sits down, qualifies at the second try, and dashes on one action', () => {
  const game = byTheBook().add('Tank', { hands: 0 });
  game.player('Nia', 'Tank', { station: 'Passenger', int: 14, wis: 14, proficiencies: ['animal handling'] }).start();
  game.nextTurnOf('Nia').as('Nia').board('Tank', 'Driver');
  expect(game.get('Nia').spent.feet).toBe(15);
  game.dice(17).act('qualify').nextTurnOf('Nia');
  expect(game.refusal(() => game.drive())).toMatch('not a qualified driver');
  game.dice(18).act('qualify').nextTurnOf('Nia').dice(13).drive('dash');
  expect([game.where('Tank'), game.get('Nia').spent.action]).toEqual(['0,94 N', 1]);
});

test('the seat in which someone starts the fight needs no check, and no other does', () => {
  const game = encounter(crewed).add('Tank').player('Nia', 'Tank', { station: 'Gunner' });
  game.as('Nia').board('Tank', 'Driver').start().dice(10).drive().board('Tank', 'Gunner').nextTurnOf('Tank');
  expect(game.where('Tank')).toBe('0,40 N');
  expect(game.get('Tank').own.qualified).toEqual([{ name: 'Nia', role: 'driver' }]);
});

test.each([
  ['the GM', (game) => game.set('Nia', 'name', 'Nina')],
  [
    'a new sheet',
    (game) => game.play(changeSheet(game, game.get('Nia'), { name: 'Nina', character: PLAIN_CHARACTER })),
  ],
])('a driver who is renamed by %s is still qualified', (_, rename) => {
  const game = encounter(crewed).add('Tank').player('Nia', 'Tank', { station: 'Driver' }).start();
  expect(rename(game).as('Nina').dice(10).drive().where('Tank')).toBe('0,40 N');
  expect(game.get('Tank').own.qualified).toEqual([{ name: 'Nina', role: 'driver' }]);
});

test('crew who are numbered as they leave the reserve keep their qualifications, and so does their namesake', () => {
  const game = encounter(crewed).add('Tank', { name: 'Lurker', at: '50,0', secret: 'all' });
  game
    .creature('Otto', { aboard: 'Lurker', station: 'Driver' })
    .creature('Otto', { aboard: 'Lurker', station: 'Gunner' });
  game
    .add('Tank')
    .creature('Otto', { aboard: 'Tank', station: 'Driver' })
    .play(reveal(game, game.get('Lurker')));
  expect(game.get('Tank').own.qualified).toEqual([{ name: 'Otto', role: 'driver' }]);
  expect(game.get('Lurker').own.qualified).toEqual([
    { name: 'Otto 2', role: 'driver' },
    { name: 'Otto 2 2', role: 'gunner' },
  ]);
});

test('one check pays for a move in several parts, in reverse too, and for one tank action', () => {
  const game = tank().start().as('Dara').dice(13).drive('move', { path: '20 R90 -7' }).drive();
  expect(game.where('Tank')).toBe('13,20 E');
  expect(game.refusal(() => game.drive())).toMatch('0 ft left');
  game.drive('dodge');
  expect(game.refusal(() => game.drive('dash'))).toMatch('has taken its tank action');
});

test('a ram spends Hit Dice on both, and the tank halts at contact', () => {
  const game = tank().creature('Ogre', { at: '0,40', size: 'Large', hp: 100 }).start().as('Dara');
  game.dice(6, 10, 12, 14, 11, 9, 12).ram('Ogre', { dice: 3 });
  expect([...hp(game, 'Ogre', 'Tank'), game.get('Tank').own.hitDice, game.where('Tank')]).toEqual([
    55,
    113,
    7,
    '0,25 N',
  ]);
});

test('half of a one-die ram is under the tank’s threshold', () => {
  const game = tank().creature('Ogre', { at: '0,40', size: 'Large', hp: 100 }).start().as('Dara');
  expect(hp(game.dice(6, 14, 11, 9, 12).ram('Ogre'), 'Ogre', 'Tank')).toEqual([83, 135]);
});

test('a reckless ram rolls no check and no saves', () => {
  const game = tank().creature('Ogre', { at: '0,40', size: 'Large', hp: 100 }).start().as('Dara');
  expect(game.refusal(() => game.ram('Ogre', { dice: 11 }))).toMatch('has 10');
  game.dice(6, 10, 12, 14).ram('Ogre', { dice: 3, reckless: true });
  expect(hp(game, 'Ogre', 'Tank')).toEqual([55, 90]);
});

test('a ram that the check leaves short keeps its dice, and a plain move stops harmlessly', () => {
  const game = tank().creature('Ogre', { at: '0,60', size: 'Large' }).start().as('Dara').dice(1).ram('Ogre');
  expect([game.where('Tank'), game.get('Tank').own.hitDice]).toEqual(['0,35 N', 10]);
  game.drive('dash');
  expect([game.where('Tank'), ...hp(game, 'Ogre')]).toEqual(['0,45 N', 20]);
});

test.each(['0,45', '20,40', '40,13', '35,-30', '-9,-44', '-45,3', '-25,33'])(
  'it closes on and rams a tank at %s',
  (at) => {
    const far = at.split(',').map((feet) => feet * 3);
    const game = tank().add('Tank', { name: 'Foe', at: far.join(), initiative: 0 }).start().as('Dara');
    const apart = () => gap(game.state, game.get('Tank'), game.get('Foe'));
    const before = apart();
    game.dice(10).drive(undefined, { toward: 'Foe' });
    expect(before - apart()).toBeGreaterThan(30);
    game.place('Tank', '0,0', 'N').place('Foe', at).nextTurnOf('Dara').dice(10, 17).ram('Foe', { reckless: true });
    expect(hp(game, 'Foe')).toEqual([115]);
  },
);

test.each([
  ['Tank', 13],
  ['Battle Train', 10],
])('every move on a %s’s panel survives being carried as text', (type, count) => {
  const game = encounter(crewed).add(type, { moving: true });
  if (type !== 'Tank') game.set(type, 'on-rails', 'no');
  const helm = takeHelm(game.start(), game.order());
  const moves = legalMoves(game, helm);
  expect(moves).toHaveLength(count);
  for (const { plan, way } of moves)
    expect(forecast(game, helm, { move: plan.move, path: parsePath(pathText(plan.legs)) }).way.end).toEqual(way.end);
});

test('dodging spoils attacks and adds the driver’s proficiency to saves, until the next turn', () => {
  const game = tank().creature('Mage', { at: '0,100' }).start().as('Dara').dice(1).drive('dodge', { distance: 0 });
  game.nextTurnOf('Mage').as('Mage').dice(20, 2).fire('Tank', { bonus: 0, damage: '1' });
  expect(game.log[0]).toMatch('disadvantage');
  expect(game.dice(3, 13).check('Tank', 'dex save', 15).log.join()).toMatch(/with advantage .* = 15/);
  expect(game.nextTurnOf('Dara').conditions('Tank')).toEqual([]);
});

test('crew help gives the gunner advantage', () => {
  const game = tank()
    .add('Tank', { name: 'Foe', at: '0,90', initiative: 0 })
    .set('Tank', 'loaded', 'yes', 'Medium Cannon');
  game.start().as('Dara').dice(1).drive('crew-help', { distance: 0 }).nextTurnOf('Gus');
  expect(game.as('Gus').dice(2, 3).fire('Foe').log[0]).toMatch(/with advantage .* = 8/);
  expect(game.nextTurnOf('Dara').conditions('Gus')).toEqual([]);
});

test('a shut hatch is total cover both ways, until it is forced', () => {
  const game = tank().creature('Giant', { at: '10,0', str: 30 }).start();
  expect(coverOf(game, game.get('Dara'))).toMatchObject({ ac: 4, dex: 0 });
  game.as('Dara').act('hatch');
  expect(game.refusal(() => game.leave())).toMatch('Driver door is shut');
  game.nextTurnOf('Dara');
  expect(game.refusal(() => game.fire('Giant', { bonus: 0, damage: '1' }))).toMatch('sealed in');
  game.nextTurnOf('Giant').as('Giant');
  expect(game.refusal(() => game.fire('Dara', { bonus: 0, damage: '1' }))).toMatch('total cover');
  expect(game.dice(20).act('force').get('Tank').own.shut).toEqual([]);
});

test('only melee breaks a door, and that spares the hull', () => {
  const maul = { name: 'Maul', kind: 'melee', damage: '80', damageType: 'bludgeoning', range: 5, bonus: 10 };
  const game = tank()
    .set('Tank', 'shut-doors', 'all')
    .creature('Giant', { at: '10,0', weapons: [maul] })
    .start();
  game.nextTurnOf('Giant').as('Giant');
  expect(game.refusal(() => game.fire('Tank', { part: 'Driver', bonus: 0, damage: '1' }))).toMatch('Only a melee');
  game.dice(10).fire('Tank', { part: 'Driver' });
  expect([game.part('Tank', 'Driver').hp, ...hp(game, 'Tank'), coverOf(game, game.get('Dara')).ac]).toEqual([
    0, 135, 4,
  ]);
});

test('a blast inside one compartment spares the others', () => {
  const game = tank().set('Tank', 'shut-doors', 'all').creature('Imp', { aboard: 'Tank', side: 'enemy' });
  game.player('Pia', 'Tank', { station: 'Passenger' }).start().nextTurnOf('Imp').as('Imp');
  game.dice(all(3, 1)).cast('Pia', { damage: '6[fire]', radius: 10, dc: 15 });
  expect(hp(game, 'Dara', 'Gus', 'Imp', 'Pia')).toEqual([20, 20, 14, 14]);
});

test('the passenger compartment holds four Medium', () => {
  const game = tank();
  for (const name of ['A', 'B', 'C', 'D']) game.creature(name, { aboard: 'Tank' });
  expect(game.refusal(() => game.creature('E', { aboard: 'Tank', size: 'Small' }))).toMatch('no room');
});
