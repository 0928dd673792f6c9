import { expect, test } from 'vitest';
import { battle } from '../../bench/autopilot/fields.ts';
import { faultsIn, MIRRORS, mirrorWins } from '../../bench/autopilot/trials.ts';
import { marginOf, oddsView } from '../../src/app/views/odds.ts';
import { seededDice } from '../../src/dice/source.ts';
import { playOut, simulate } from '../../src/tactics/simulation.ts';
import { watchForStalemate } from '../../src/tactics/stalemate.ts';
import { impossibleIn } from '../support/impossible.ts';

const tallyOf = (game, runs) => Array.from(simulate(game, seededDice('odds'), runs)).at(-1);

// So few matches cannot show 90%, but they do catch a pilot that has lost its wits.
test.each(Object.keys(MIRRORS))('autopilot beats a random player in most mirror matches of %s', (name) => {
  expect(mirrorWins(MIRRORS[name], 16)).toBeGreaterThanOrEqual(12);
});

test('the first fights of the soak meet no exception, stuck turn or impossible state', () => {
  expect(Array.from({ length: 48 }, (_, fight) => faultsIn(fight)).flat()).toEqual([]);
});

test('an impossible state is named', () => {
  const { state } = battle('a5e', ['Canoe'], ['Rowboat']);
  expect(impossibleIn(state)).toEqual([]);
  Object.assign(state.vehicles[0], { hp: 0, x: Number.NaN });
  expect(impossibleIn(state)).toEqual([
    'The encounter holds a number that is not finite.',
    'Canoe is a wreck that is crewed, aloft or moving.',
  ]);
});

test('a warship always sinks a rowboat, and the game that was simulated is left as it was', () => {
  const game = battle('a5e', ['Warship'], ['Rowboat']);
  const before = structuredClone(game.state);
  const { sides, draws } = oddsView(game, tallyOf(game, 20), 20);
  expect([...sides.map(({ chance }) => chance), draws]).toEqual([1, 0, 0]);
  expect(game.state).toEqual(before);
});

test('a fight that neither side can win is a draw', () => {
  const game = battle('a5e', ['Riding horse'], ['Riding horse']);
  expect(oddsView(game, tallyOf(game, 2), 2)).toMatchObject({ draws: 1, length: undefined });
});

/** A horse with a long start on another, and the round in which that is seen to be a stalemate. */
function horseChase({ hunterSpeed = 60, escapeAt }) {
  const game = battle('a5e', ['Riding horse'], ['Riding horse']);
  const [hunter, quarry] = game.state.vehicles;
  Object.assign(game.state.settings, { layout: 'chase', escapeAt });
  Object.assign(quarry, { y: 2000, facing: 0 });
  hunter.block.speed = hunterSpeed;
  const isStalemate = watchForStalemate();
  for (const { play, rounds } of playOut(game, seededDice('chase'))) if (isStalemate(play)) return { rounds };
  return game.state.outcome;
}

test('a chase between equals is a stalemate after ten quiet rounds', () => {
  expect(horseChase({}).rounds).toBeLessThanOrEqual(12);
});

test('a chase is no stalemate while the hunter gains, or while the quarry is on its way to escaping', () => {
  expect(horseChase({ hunterSpeed: 80 }).rounds).toBeGreaterThan(45);
  expect(horseChase({ hunterSpeed: 40, escapeAt: 4000 }).text).toContain('has escaped');
});

test('lengths are read off as the median and the middle four fifths, and damage as the mean', () => {
  const game = battle('a5e', ['Canoe'], ['Rowboat']);
  const tally = { runs: 20, wins: [15, 5], lengths: [1, 1, 7, 8, 1, 2], harm: [{ id: 1, lost: 250, fell: 5 }] };
  expect(oddsView(game, tally, 20)).toMatchObject({
    length: { typical: 4, short: 2, long: 5 },
    harm: [{ name: 'Canoe', hp: 30, lost: 12.5, falls: 0.25 }],
  });
});

test('the margin is 3.1 points on an even 1,000 fights, and is not 0 after a clean sweep', () => {
  expect(marginOf(500, 1000)).toBeCloseTo(0.0309, 4);
  expect(marginOf(10, 10)).toBeCloseTo(0.2775, 4);
});
