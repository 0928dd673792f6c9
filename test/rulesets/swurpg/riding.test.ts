import { expect, test } from 'vitest';
import { drive, takeHelm } from '../../../src/engine/actions/drive.ts';
import { aim } from '../../../src/engine/attack.ts';
import { edgeOf } from '../../../src/engine/d20.ts';
import { parsePath, pathText } from '../../../src/engine/geometry/path.ts';
import { gap } from '../../../src/engine/roster.ts';
import { ARCHETYPES, MOUNTS } from '../../../src/rulesets/swurpg/catalogue.ts';
import { swurpg } from '../../../src/rulesets/swurpg/index.ts';
import { legalMoves } from '../../../src/tactics/moves.ts';
import { all, encounter } from '../../support/encounter.ts';
import { hp, RIDER, riding } from './table.ts';

test('full throttle is twice Speed in all, and hampers Pilot checks until the next turn', () => {
  const game = riding('Speeder bike').start().as('Kira').drive('move');
  expect([game.where('Ride'), game.get('Kira').spent]).toEqual(['0,120 N', {}]);
  expect(game.refusal(() => game.drive('full-throttle', { distance: 121 }))).toMatch('120 ft left');
  expect(game.drive('full-throttle', { distance: 120 }).where('Ride')).toBe('0,240 N');
  expect(game.dice(15, 6).check('Ride', 'pilot', 15).log[0]).toMatch(/with disadvantage .* = 14\. Failure/);
  expect(game.dice(10).damage('Kira', 1).where('Kira')).toBe('0,240');
  expect(game.endTurn().dice(7).check('Kira', 'pilot', 15).log[0]).toMatch('= 15. Success');
});

test('the pilot attacks at disadvantage after full throttle, and the gunner does not', () => {
  const game = riding('Airspeeder').player('Dax', 'Ride').creature('Trooper', { at: '30,0' }).start();
  game.as('Kira').drive('full-throttle', { distance: 10 });
  const edge = (name) => edgeOf(aim(game, game.get(name), RIDER.weapons[0], { body: game.get('Trooper') }, {}));
  expect([edge('Kira'), edge('Dax')]).toEqual([-1, 0]);
});

test('a vehicle turns freely and reverses, over several commands, and never drifts', () => {
  const game = riding('Landspeeder').start().drive('move', { path: '30 R90 20' }).drive('move', { path: '-30' });
  expect(game.refusal(() => game.drive('move'))).toMatch('0 ft left');
  expect(game.drive('move', { turn: 'right-180' }).endTurn().endTurn().where('Ride')).toBe('-10,30 W');
});

test('initiative adds the proficiency bonus', () => {
  expect(riding('Speeder bike').dice(10).start().get('Kira').initiative).toBe(15);
});

test('a ram takes the action, and both take one roll less their own resistance', () => {
  const game = riding('Speeder bike').add('Light walker', { at: '0,60' }).start().as('Kira');
  game.dice(4, 5, 6).ram('Light walker');
  expect([...hp(game, 'Ride', 'Light walker', 'Kira'), game.where('Ride')]).toEqual([11, 103, 30, '0,47.5 N']);
  expect(game.refusal(() => game.fire('Light walker'))).toMatch('no action left');
});

test('a heavy walker goes through a bike unharmed', () => {
  const game = riding('Heavy walker').add('Speeder bike', { name: 'Bike', at: '0,25' }).start();
  game.dice(all(5, 4)).ram('Bike');
  expect([...hp(game, 'Ride', 'Bike'), game.where('Ride'), game.where('Bike')]).toEqual([350, 6, '0,20 N', '15,25 N']);
});

test('full throttle pays for one ram, and no more', () => {
  const game = riding('Speeder bike').add('Light walker', { at: '0,200' }).start();
  game.drive('full-throttle', { distance: 150 }).dice(1, 1, 1).ram('Light walker');
  expect(game.refusal(() => game.ram('Light walker'))).toMatch('has rammed this round');
});

test('contact that is no ram only stops the vehicle', () => {
  const game = riding('Speeder bike').add('Light walker', { at: '0,60' }).start().drive('move');
  expect([game.get('Ride').hp, game.where('Ride')]).toEqual([25, '0,47.5 N']);
});

test.each([
  ['low', '0,10 N'],
  ['gap', '0,10 N'],
  ['difficult', '0,28.8 N'],
])('a speeder floats over %s ground, and a walker does not', (kind, walked) => {
  const ends = ['Landspeeder', 'Light walker'].map((type) => {
    const game = riding(type).obstacle('Ground', { at: '0,27.5', length: 20, kind }).start().drive('move');
    return game.where('Ride');
  });
  expect(ends).toEqual(['0,80 N', walked]);
});

test('difficult terrain costs a walker double across commands, and no more where patches overlap', () => {
  const mud = { at: '0,15', length: 10, kind: 'difficult' };
  const game = riding('Light walker').obstacle('Mud', mud).obstacle('Bog', mud).start();
  expect(game.refusal(() => game.drive('move', { distance: 31 }))).toMatch('costs double');
  expect(game.drive('move', { distance: 25 }).drive('move').where('Ride')).toBe('0,30 N');
  expect(game.endTurn().drive('move').where('Ride')).toBe('0,70 N');
});

test('only an airspeeder climbs, and it levels out after', () => {
  expect(riding('Airspeeder').start().drive('move', { path: 'U90 30' }).drive('move').where('Ride')).toBe('0,100,30 N');
  const bike = riding('Speeder bike').start();
  expect(bike.refusal(() => bike.drive('move', { path: 'U90 30' }))).toMatch('cannot turn up or down');
});

test('an airspeeder dives to ram something on the ground', () => {
  const game = riding('Airspeeder', { at: '0,0,60' }).add('Light walker', { at: '40,-70' }).start();
  expect(hp(game.dice(4, 4, 4).ram('Light walker'), 'Ride', 'Light walker')).toEqual([41, 106]);
});

test('getting on costs half your Speed, and leaves half the vehicle’s', () => {
  const game = encounter(swurpg).add('Speeder bike', { name: 'Bike', hands: 0 });
  game.creature('Thief', { at: '10,0', side: 'party' }).start().as('Thief').board('Bike').drive('move');
  expect([game.where('Bike'), game.get('Thief').spent.feet]).toEqual(['0,60 N', 15]);
});

test('three rounds at Long range prompt the GM to call an escape', () => {
  const game = riding('Speeder bike').creature('Trooper', { at: '0,-950' }).start();
  const prompted = [1, 2, 3].map(() => {
    const { log } = game.drive('move').endTurn();
    game.endTurn();
    return log.some((line) => line.includes('escape'));
  });
  expect(prompted).toEqual([false, false, true]);
  expect([50, 51, 200, 1000, 5000].map(swurpg.band)).toEqual(['Dogfight', 'Close', 'Close', 'Medium', 'Long']);
});

test.each([...ARCHETYPES, ...MOUNTS])('a $name closes on and rams a target at any bearing', (block) => {
  for (let bearing = 0; bearing < 6.28; bearing += 0.37) {
    const far = block.speed * 0.8 + 15;
    const at = `${Math.round(Math.sin(bearing) * far)},${Math.round(Math.cos(bearing) * far)}`;
    const scene = () => encounter(swurpg).add(block).add('Light walker', { name: 'Foe', at }).start();
    const chase = scene();
    const before = gap(chase.state, chase.get(block.name), chase.get('Foe'));
    chase.drive(undefined, { toward: 'Foe' });
    expect(gap(chase.state, chase.get(block.name), chase.get('Foe'))).toBeLessThan(Math.min(before + 0.01, 26));
    const dice = { Large: 3, Huge: 4, Gargantuan: 5 }[block.size];
    expect(scene().dice(all(dice, 3)).ram('Foe').get('Foe').hp).toBe(110 - (dice * 3 - 8));
  }
});

test.each([...ARCHETYPES, ...MOUNTS])('a $name’s moves fit the helm panel, and survive being written down', (block) => {
  const game = encounter(swurpg).add(block, { at: block.terrain === 'air' ? '0,0,40' : '0,0' });
  game.obstacle('Mud', { at: '7,9', length: 13, facing: 'NE', kind: 'difficult' }).start();
  const helm = takeHelm(game, game.order());
  const menu = legalMoves(game, helm);
  expect(menu.length).toBeGreaterThan(11);
  expect(menu.length).toBeLessThan(15);
  for (const { order, plan } of [...menu, ...legalMoves(game, helm, { x: 33, y: -171, z: 0 })]) {
    const written = drive(game, helm, { move: order.move, path: parsePath(pathText(order.path)) });
    expect(written.legs.length).toBe(plan.legs.length);
  }
});
