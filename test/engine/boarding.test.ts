import { expect, test } from 'vitest';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { encounter } from '../support/encounter.ts';

/** Mira's vehicle, with the enemy's this far off its right side. */
function abreast(type, apart, arrival = {}) {
  const game = encounter(a5e).add(type, { name: 'Gull', initiative: 25, ...arrival });
  game.add(type, { name: 'Shark', ...arrival, at: `${game.get('Gull').width + apart},0,${game.get('Gull').z}` });
  return game.player('Mira', 'Gull', { dex: 16 }).as('Mira');
}

const underWay = { moving: true };

test('a grapple is an action and a DC 13 Str or Dex check, from within 10 ft', () => {
  const far = abreast('Wagon', 11).start();
  expect(far.refusal(() => far.act('grapple', { target: 'Shark' }))).toMatch('within 10 ft');
  const game = abreast('Wagon', 10, underWay).start().dice(9).act('grapple');
  expect([game.conditions('Shark'), game.get('Mira').spent]).toEqual([['momentum'], { action: 1 }]);
});

test('grappled vehicles halt, and stay until someone cuts free', () => {
  const game = abreast('Wagon', 10, underWay).start().dice(10).act('grapple');
  expect([game.conditions('Gull'), game.conditions('Shark')]).toEqual([[], []]);
  expect(game.refusal(() => game.drive())).toMatch('cut-free');
  game.endTurn().as('Shark').dice(11).act('cut-free');
  expect(game.drive().where('Shark')).toBe('25,40 N');
});

test('crossing between grappled vehicles costs only movement, and an enemy’s station cannot be taken', () => {
  const game = abreast('Wagon', 10, underWay).start().dice(10).act('grapple');
  expect(game.refusal(() => game.board('Shark', 'Helm'))).toMatch('A hand is at Shark’s Helm');
  expect([game.board('Shark').where('Mira'), game.get('Mira').spent.feet]).toEqual(['25,0', 15]);
});

test('a boarder goes on acting in the slot that they came from', () => {
  const game = abreast('Wagon', 5).start().board('Shark');
  expect([game.endTurn().up, game.endTurn().up]).toEqual([['Shark'], ['Gull', 'Mira']]);
});

test('jumping onto a moving vehicle is DC 15 Athletics', () => {
  expect(abreast('Wagon', 10, underWay).start().dice(15).board('Shark').where('Mira')).toBe('25,0');
});

test.each([
  ['Wagon', 'prone'],
  ['Rowboat', 'overboard'],
])('a failed jump from a %s leaves the jumper %s', (type, condition) => {
  const game = abreast(type, 10, underWay).start().dice(14).board('Shark');
  expect([game.conditions('Mira'), game.state.creatures.map(({ name }) => name)]).toEqual([[condition], ['Mira']]);
});

test('a failed jump between airships is a fall', () => {
  const game = abreast('Sky skiff', 10, { moving: true, at: '0,0,30' }).start().dice(14, 2, 2, 2).board('Shark');
  expect(game.get('Mira')).toMatchObject({ hp: 14, z: 0 });
});

test('a boarder who takes the helm captures the vehicle, and its hands yield', () => {
  const game = abreast('Sailing ship', 5).start().damage('Shark helm', 11).board('Shark', 'Helm');
  expect(game.log).toContain('Mira has captured Shark.');
  expect(new Set(game.get('Shark').aboard.map(({ side }) => side))).toEqual(new Set(['party']));
  expect(game.drive().where('Shark')).toBe('25,50 N');
});

test('nothing is captured while one of its named crew can fight', () => {
  const game = abreast('Wagon', 5).creature('Guard', { aboard: 'Shark' }).start();
  expect(game.damage('Shark helm', 11).board('Shark', 'Helm').get('Shark').side).toBe('enemy');
  expect(game.damage('Guard', 20).get('Shark').side).toBe('party');
});
