import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { takeHelm } from '../../src/engine/actions/drive.ts';
import { isOnCourse, lineOf, shortest } from '../../src/engine/course/course.ts';
import { poseAt } from '../../src/engine/course/line.ts';
import { progressOf } from '../../src/engine/course/race.ts';
import { distanceBetween } from '../../src/engine/geometry/compass.ts';
import { overlaps } from '../../src/engine/geometry/footprint.ts';
import { addVehicle } from '../../src/engine/gm/add.ts';
import { addCourse } from '../../src/engine/gm/course.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { chariot } from '../../src/rulesets/chariot/index.ts';
import { crewed } from '../../src/rulesets/crewed/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { modern } from '../../src/rulesets/modern/index.ts';
import { followCourse } from '../../src/tactics/course.ts';
import { all, encounter } from '../support/encounter.ts';

const lay = (game, order) => game.play(addCourse(game, order));
const follow = (game, move) => game.play(followCourse(game, takeHelm(game, game.order()), move).plan);
const progress = (game, name) => progressOf(game.state.course, game.get(name));

describe('laying a course', () => {
  test('an oval of any size closes, and is as long as it was asked to be', () => {
    const sizes = [fc.integer({ min: 5, max: 500 }), fc.integer({ min: 0, max: 50_000 })];
    const closes = fc.property(...sizes, (width, extra) => {
      const length = shortest('oval', width) + extra;
      const line = lineOf({ kind: 'track', shape: 'oval', length, width, laps: 1 });
      expect(line.length).toBeCloseTo(length);
      expect(distanceBetween(poseAt(line, length - 0.01), poseAt(line, 0))).toBeCloseTo(0.01);
    });
    fc.assert(closes, { seed: 1, numRuns: 50 });
  });

  test('a course too short for its width or too narrow for a vehicle, and laps of a road, are refused', () => {
    const game = encounter(chariot);
    expect(game.refusal(() => lay(game, { shape: 'oval', length: 100, width: 40 }))).toContain('166 ft or more');
    expect(game.refusal(() => lay(game, { shape: 'line', laps: 3 }))).toContain('Only an oval has laps');
    game.add('Heavy chariot');
    expect(game.refusal(() => lay(game, { shape: 'line', width: 15 }))).toContain('20 ft wide, and would not fit');
  });

  test('a dozen chariots added before the track form a grid between its walls', () => {
    const game = encounter(chariot, { layout: 'race' });
    lay(game.play(addVehicle(game, { block: chariot.catalogue[0], count: 12 })), { shape: 'oval', length: 600 });
    const { vehicles, course } = game.state;
    expect(vehicles.filter((one) => isOnCourse(course, one) && progressOf(course, one) <= 0)).toHaveLength(12);
    expect(vehicles.filter((one) => vehicles.some((other) => other !== one && overlaps(one, other)))).toEqual([]);
  });
});

describe('walls', () => {
  const road = () => lay(encounter(chariot), { shape: 'line', width: 40 });

  test('a wall is struck by the ruleset’s own rule for a crash', () => {
    const game = road().add('Light chariot', { name: 'Blue', at: '0,50' }).start();
    game.dice(all(8, 2), all(4, 1), 20).drive('move', { path: 'R90 30' });
    expect(game.where('Blue')).toBe('7.5,50 E');
    expect(game.get('Blue').hp).toBe(34);
  });

  const abreast = () => {
    const game = road().add('Light chariot', { name: 'Blue', at: '-8,50', moving: true });
    return game.add('Light chariot', { name: 'Red', at: '5,50', moving: true }).start();
  };

  test('a rival who is crowded and loses the check hits the far wall, and misses a move', () => {
    const game = abreast().dice(12, 11, all(4, 3)).act('crowd').endTurn();
    expect([game.where('Red'), game.get('Red').hp]).toEqual(['15,50 N', 38]);
    expect(game.refusal(() => game.drive('move'))).toContain('is halted');
  });

  test('a rival who matches the check holds its line', () => {
    expect(abreast().dice(12, 12).act('crowd').where('Red')).toBe('5,50 N');
  });

  test('a vehicle outside can drive in', () => {
    const game = road().add('Light chariot', { name: 'Blue', at: '-50,50', facing: 'E' }).start();
    expect(game.drive('move').where('Blue')).toBe('0,50 E');
  });
});

describe('following a course', () => {
  const types = RULESETS.flatMap((ruleset) =>
    ruleset.catalogue
      .filter(({ terrain, shape }) => terrain === 'land' && !['railcar', 'tank'].includes(shape))
      .flatMap(({ name }) => ['oval', 'winding'].map((shape) => [ruleset.id, name, shape, ruleset])),
  );

  test.each(types)('%s: a %s gets to the end of the usual %s course unharmed', (_id, type, shape, ruleset) => {
    const game = lay(encounter(ruleset, { layout: 'race' }).add(type, { name: 'Racer' }), { shape }).start();
    while (!game.state.outcome && game.state.round < 60) follow(game).endTurn();
    expect(game.state.outcome?.text).toContain('Racer is first over the line');
    expect(game.get('Racer').hp).toBe(game.get('Racer').maxHp);
  });

  test('bends hold a fast car to its turn limit, and a sharp turn buys one more', () => {
    const at = () =>
      lay(encounter(modern), { shape: 'winding', length: 3000, width: 20 })
        .add('Sports coupe', { name: 'Car' })
        .start();
    expect(progress(follow(at()), 'Car')).toBeCloseTo(643, -1);
    expect(progress(follow(at().dice(15).stunt({ kind: 'sharp-turn' })), 'Car')).toBeCloseTo(857, -1);
  });

  test('a train pointing the other way follows the railway back', () => {
    const game = lay(encounter(crewed), { shape: 'winding', kind: 'railway', length: 400 });
    game.add('Battle Train', { name: 'Mail', at: '21.213,121.213', facing: 'SW', moving: true }).start().endTurn();
    expect(game.where('Mail')).toBe('0,80 S');
  });

  test('with no course, toward:course says how to lay one', () => {
    const game = encounter(chariot).add('Light chariot').start();
    expect(game.refusal(follow)).toContain('/add course');
  });
});

describe('a race', () => {
  test('going back over the line and crossing it again is no lap', () => {
    const game = lay(encounter(chariot), { shape: 'oval', length: 400, laps: 1 }).add('Riding horse', { name: 'Bay' });
    game.start().drive('move', { path: '10 R180 25 R180 25' });
    expect(progress(game, 'Bay')).toBeCloseTo(10);
    expect(game.state.outcome).toBeUndefined();
  });

  test('the runner-up is called, and the winner stays the winner', () => {
    const game = lay(encounter(chariot, { layout: 'race' }), { shape: 'line', length: 40 });
    game.add('Riding horse', { name: 'Bay', at: '-8,0' }).add('Riding horse', { name: 'Grey', at: '8,0' }).start();
    game.drive('move', { distance: 41 }).endTurn().drive('move');
    expect(game.log).toContain('Grey finishes 2nd.');
    expect(game.state.outcome.winner).toBe('party');
  });
});

describe('a chase', () => {
  const chase = (settings) =>
    encounter(modern, { layout: 'chase', ...settings })
      .add('Economy coupe', { name: 'Cop', initiative: 5 })
      .add('Economy coupe', { name: 'Thief', at: '0,115', initiative: 10 });

  test('escape is judged once the pursuer has had its move', () => {
    const game = chase({ escapeAt: 500 }).start().drive('move').endTurn();
    expect(game.state.outcome).toBeUndefined();
    game.drive('move', { distance: 700 }).endTurn();
    expect(game.log).toContain('The gap is 400 ft, opened by 300 ft.');
    game.drive('move').endTurn().drive('move', { distance: 900 }).endTurn();
    expect(game.state.outcome.text).toBe('Thief has escaped. The enemy side has won.');
  });

  test('a pursuer who overshoots on a road has not lost the quarry', () => {
    const game = lay(chase({ escapeAt: 500 }), { shape: 'line' })
      .place('Cop', '7,0')
      .start();
    game.drive('move', { distance: 100 }).endTurn().drive('move').endTurn();
    expect(game.state.outcome).toBeUndefined();
  });

  test('a quarry that is caught and drives on is free again', () => {
    const game = chase().start().drive('move', { distance: 0 }).endTurn().drive('move', { distance: 80 }).endTurn();
    expect(game.state.outcome.winner).toBe('party');
    game.drive('move').endTurn().endTurn();
    expect(game.state.outcome).toBeUndefined();
  });
});

test('toward keeps clear of where the other ship will have drifted', () => {
  const game = encounter(a5e)
    .add('Sailing ship', { name: 'Gull', initiative: 10 })
    .add('Sailing ship', { name: 'Tern', at: '0,140', facing: 'S', moving: true, initiative: 5 });
  game.start().drive(undefined, { toward: 'Tern' }).endTurn().endTurn();
  expect(game.log.join()).toMatch(/Gull drifts.*Tern drifts/);
  expect([game.get('Gull').hp, game.get('Tern').hp]).toEqual([300, 300]);
});
