import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { frameOf, isFighter } from '../../src/map/frame.ts';
import { layOut } from '../../src/map/layout.ts';
import { boundsOfBody, distance, holds, overlap, runsWithin } from '../../src/map/plane.ts';
import { chart, crowd, line, SCENES, token } from './scenes.ts';

const across = (scene) => frameOf(scene).world.x1 - frameOf(scene).world.x0;
const labelOf = (scene, number) => layOut(scene).labels.find(({ tag }) => tag.token?.number === number).tag;
const duel = (gap, at = 0) => [token('Gull', 'ship', at, at), token('Petrel', 'ship', at + gap, at, { side: 1 })];

function expectLabelsApart({ labels, frame, key }) {
  for (const [at, { box }] of labels.entries()) {
    expect(holds(frame.plot, { x: box.x0, y: box.y0 }) && holds(frame.plot, { x: box.x1, y: box.y1 })).toBe(true);
    expect([key, ...labels.slice(at + 1)].filter((other) => overlap(box, other.box))).toEqual([]);
  }
}

describe('framing', () => {
  test.each([30, 500, 5000, 2_000_000])('two ships %i ft apart fill the picture', (gap) => {
    const scene = chart('sea', duel(gap, -gap / 2));
    expect(layOut(scene).pieces).toHaveLength(2);
    expect(across(scene)).toBeLessThan((gap + 20) * 1.3);
  });

  test('a long road, a long wall and a long drive do not shrink the fight', () => {
    expect(across(SCENES.road)).toBeLessThan(150);
    expect(layOut(SCENES.road).pieces.map((piece) => piece.token.name)).toContain('Barrier');
  });

  test('a race track is shown whole, wherever the racers are', () => {
    const { world } = frameOf({ ...SCENES.race, tokens: SCENES.race.tokens.slice(0, 2) });
    expect(SCENES.race.course.points.filter((point) => !holds(world, point))).toEqual([]);
  });

  test('a straggler miles away gets a pointer, and the fight keeps the picture', () => {
    const scene = chart('sea', [...duel(100), token('Lost', 'ship', 50_000, 0)]);
    expect(across(scene)).toBeLessThan(200);
    expect(layOut(scene).pointers.map((pointer) => pointer.token.name)).toEqual(['Lost']);
  });

  test('an enemy miles away is still in the picture when it is the only one', () => {
    const scene = chart('sea', [
      token('A', 'ship', 0, 0),
      token('B', 'ship', 30, 0),
      token('C', 'ship', 50_000, 0, { side: 1 }),
    ]);
    expect(layOut(scene).pieces).toHaveLength(3);
  });

  test('the helm shows the moves close up, and points to a distant enemy with its range', () => {
    const { labels, pointers } = layOut(SCENES.helm);
    expect(across(SCENES.helm)).toBeLessThan(200);
    expect(labels.flatMap(({ tag }) => tag.choice?.letter ?? []).sort()).toEqual([...'ABCDEFGH']);
    expect(pointers[0].angle).toBeCloseTo(Math.atan2(600, 1100));
    expect(labelOf(SCENES.helm, 3)).toMatchObject({ name: 'Black Petrel', aside: '1,226 ft' });
  });

  test('the scale bar is a round number of feet', () => {
    expect(layOut(SCENES.dogfight).key.text).toBe('1,000 ft');
  });

  test('a line that leaves the picture and comes back is drawn as two stretches', () => {
    const runs = runsWithin({ x0: 0, y0: 0, x1: 10, y1: 10 }, line('2,2 18,2 18,8 2,8'));
    expect(runs).toEqual([line('2,2 10,2'), line('10,8 2,8')]);
  });
});

describe('tokens', () => {
  test('close up, a vehicle has its true footprint', () => {
    const { pieces, frame } = layOut(SCENES.walkers);
    const tank = pieces.find((piece) => piece.token.shape === 'tank');
    expect([tank.length, tank.width]).toEqual([20 * frame.scale, 10 * frame.scale]);
  });

  test('a team stands ahead of its chariot', () => {
    const racer = token('Blues', 'chariot', 0, 0, {
      length: 5,
      width: 10,
      team: { animals: 2, length: 10, width: 10 },
    });
    const { pieces, frame } = layOut(chart('land', [racer]));
    expect(frame.world.y1 - boundsOfBody(pieces[0]).y0 / frame.scale).toBeCloseTo(12.5);
  });

  test('far out, the cars of a train stay in order and in the picture', () => {
    const cars = [0, 1, 2, 3, 4, 5].map((car) =>
      token(`Car ${car}`, 'railcar', car * 20, 0, { width: 10, facing: 90 }),
    );
    const { pieces, frame } = layOut(chart('land', [...cars, token('Rider', 'mount', -3000, 0, { side: 1 })]));
    expect(pieces.toSorted((a, b) => a.x - b.x).map((piece) => piece.token.number)).toEqual([7, 1, 2, 3, 4, 5, 6]);
    expect(Math.max(...pieces.map((piece) => boundsOfBody(piece).x1))).toBeLessThan(frame.plot.x1);
  });

  test('far out, aircraft stay legible, and a wingman stays behind the leader without hiding it', () => {
    const { pieces } = layOut(SCENES.dogfight);
    const [leader, wingman] = [1, 2].map((number) => pieces.find((piece) => piece.token.number === number));
    expect(Math.min(...pieces.map((piece) => piece.length))).toBeGreaterThan(40);
    expect(distance(leader, wingman)).toBeGreaterThan(40);
    expect(wingman.x).toBeLessThan(leader.x);
  });
});

describe('labels', () => {
  test.each(Object.keys(SCENES))('stay apart and inside the picture: %s', (name) =>
    expectLabelsApart(layOut(SCENES[name])),
  );

  test('stay apart, and leave no vehicle without one, wherever up to 40 stand', () => {
    const spot = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -20, max: 20 }));
    const fleets = fc.array(spot, { minLength: 1, maxLength: 40, size: 'max' });
    const apart = fc.property(fleets, fc.constantFrom(1, 10, 50_000), (spots, step) => {
      const layout = layOut(
        chart(
          'sea',
          spots.map(([x, y], at) => token(`Ship ${at}`, 'ship', x * step, y * step)),
        ),
      );
      expectLabelsApart(layout);
      expect(layout.labels).toHaveLength(spots.length);
    });
    fc.assert(apart, { seed: 4, numRuns: 60 });
  });

  test('eight vehicles are all named, and no label hides one', () => {
    const { labels, pieces } = layOut(chart('sky', crowd(8, 'balloon', 300, { facing: 0 })));
    expect(labels.filter(({ tag }) => tag.name)).toHaveLength(8);
    expect(labels.filter(({ box }) => pieces.some((piece) => overlap(box, boundsOfBody(piece))))).toEqual([]);
  });

  test('in a crowd, whoever is up keeps their name', () => {
    const tokens = SCENES.fleet.tokens.filter(isFighter).map((each) => ({ ...each, active: each.number === 38 }));
    expect(labelOf({ ...SCENES.fleet, tokens }, 38).name).toBe('Corsair 38');
  });

  test('carry altitude and breakdowns', () => {
    expect(labelOf(SCENES.dogfight, 3)).toMatchObject({
      name: 'Bandit',
      aside: '↑2,400',
      breakdowns: 'engine, on fire',
    });
  });

  test.each([
    ['飛龍', ''],
    ['🔥 Blaze', ''],
    ['نسر', ''],
    ['Ходок', 'Ходок'],
    ['Ελπίδα', 'Ελπίδα'],
    ['Hải Âu'.normalize('NFD'), 'Hải Âu'],
  ])('%s is written as "%s" beside its number', (name, written) => {
    expect(labelOf(chart('sea', [token(name, 'ship', 0, 0)]), 1).name).toBe(written);
  });

  test('a long name is cut short, but keeps the number at its end', () => {
    const scene = chart('sea', [token('His Majesty’s Most Excellent Warship 12', 'ship', 0, 0)]);
    expect(labelOf(scene, 1).name).toMatch(/^His Maj.{1,12}… 12$/);
  });
});
