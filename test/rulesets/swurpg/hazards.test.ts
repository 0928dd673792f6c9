import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../../src/rulesets/index.ts';
import { modern } from '../../../src/rulesets/modern/index.ts';
import { callHazard } from '../../../src/rulesets/shared/hazards.ts';
import { all, encounter } from '../../support/encounter.ts';
import { hp, riding } from './table.ts';

const hazard = (game, kind, target = 'Ride', dc = undefined) => game.play(callHazard(game, target, { kind, dc }));

test('a sharp turn costs ground, a bike floats over a gap, and interference lasts for one check', () => {
  const game = riding('Speeder bike', { at: '0,300' }).start();
  hazard(game.dice(1, 5, 4));
  expect([...hp(game, 'Ride', 'Kira'), game.where('Ride')]).toEqual([22, 30, '0,200 N']);
  expect(hazard(game.dice(5)).log).toContain('Hazard: Jump / Gap.');
  expect(hazard(game.dice(6)).conditions('Kira')).toEqual(['interference']);
  expect(hazard(game.dice(2, 18, 6)).log.at(-1)).toMatch(/with disadvantage .* = 14\. Success/);
  expect(game.conditions('Kira')).toEqual([]);
});

test('fire burns as each turn starts, until an action puts it out', () => {
  const game = hazard(riding('Speeder bike').start().dice(7, 10));
  expect(hp(game, 'Kira')).toEqual([30]);
  game.dice(3, 10).endTurn().as('Kira').act('extinguish');
  expect(game.get('Kira').spent.action).toBe(1);
  expect(hp(game.endTurn(), 'Kira', 'Ride')).toEqual([27, 25]);
});

test('a fire is put out only from within 5 ft', () => {
  const game = riding('Speeder bike').creature('Dax', { at: '20,0' }).start().endTurn().condition('Kira', 'burning');
  expect(game.refusal(() => game.as('Dax').act('extinguish'))).toMatch('within 5 ft');
  expect(game.walk('12,0').act('extinguish').conditions('Kira')).toEqual([]);
});

test('a collapsed stall hurts the pilot, and halts the vehicle through its next turn', () => {
  const game = hazard(riding('Speeder bike').start().dice(10, 5, 10), 'Collapsed Stall').endTurn();
  expect(game.refusal(() => game.drive('move'))).toMatch('is halted');
  expect([...hp(game, 'Kira', 'Ride'), game.endTurn().drive('move').where('Ride')]).toEqual([25, 25, '0,120 N']);
});

test.each([
  ['heavy-traffic', 2, 106],
  ['narrow-passage', 3, 100],
  ['gap', 4, 94],
])('a walker that fails at %s takes %id6, less its resistance', (kind, dice, left) => {
  expect(hp(hazard(riding('Light walker').start().dice(8, all(dice, 6)), kind), 'Ride')).toEqual([left]);
});

test('full throttle gives disadvantage on a hazard’s Dex save', () => {
  const game = riding('Speeder bike').start().drive('full-throttle');
  expect(hazard(game.dice(20, 11), 'fire').log.at(-1)).toMatch(/with disadvantage .* = 14\. Success/);
});

test('lost ground stops short of whatever is behind', () => {
  const game = riding('Speeder bike').obstacle('Wall', { at: '0,-50' }).start();
  expect(hazard(game.dice(1), 'crowd-panic').where('Ride')).toBe('0,-40 N');
});

test('a side meets one hazard, and each driver rolls alone', () => {
  const game = riding('Speeder bike').add('Landspeeder', { side: 'party', at: '50,0' }).add('Dewback', { at: '99,0' });
  hazard(game.start().dice(8, 20, 1), undefined, 'party');
  expect(['Ride', 'Landspeeder', 'Dewback'].map((name) => game.where(name))).toEqual(['0,0 N', '50,-100 N', '99,0 N']);
});

test('a hazard needs a driver', () => {
  const game = riding('Speeder bike').creature('Trooper', { at: '50,0' }).start();
  expect(game.refusal(() => hazard(game, 'fire', 'Trooper'))).toMatch('nobody there is driving');
});

test('an aeroplane is not halted in the air', () => {
  const game = encounter(modern).add('Single turboprop', { name: 'Ride', at: '0,0,500', moving: true }).start();
  hazard(game.dice(1, 1), 'collapsed-stall');
  expect([game.conditions('Ride'), game.get('Ride').moving]).toEqual([[], true]);
});

describe.each(RULESETS.filter(({ id }) => id !== 'swurpg'))('$id borrows the table', (ruleset) => {
  const underWay = () =>
    encounter(ruleset)
      .add(ruleset.catalogue[0], { name: 'Ride', moving: true })
      .creature('Kira', { aboard: 'Ride', station: 'driver' })
      .start();

  test('as a house rule, and interference hampers the next driving check', () => {
    const game = hazard(underWay(), 'interference');
    expect(game.log[0]).toBe('Hazard (house): Enemy Interference.');
    expect(game.dice(20, 19).check('Ride', 'driving', 5).log[0]).toMatch('with disadvantage');
  });

  test('a halted vehicle neither drives nor drifts', () => {
    const game = hazard(underWay().dice(1, 1), 'collapsed-stall');
    const stopped = game.where('Ride');
    expect(game.nextTurnOf('Ride').refusal(() => game.drive())).toMatch('is halted');
    expect(game.endTurn().where('Ride')).toBe(stopped);
  });

  test('a driver burns until put out', () => {
    const game = hazard(underWay().dice(1), 'fire').dice(4).nextTurnOf('Kira').as('Kira').act('extinguish');
    expect(hp(game.nextTurnOf('Kira'), 'Kira')).toEqual([16]);
  });
});
