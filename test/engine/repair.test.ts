import { expect, test } from 'vitest';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { encounter } from '../support/encounter.ts';

function gull(settings, sheet) {
  const game = encounter(a5e, settings).add('Sailing ship', { name: 'Gull' });
  return game.player('Mira', 'Gull', { int: 14, ...sheet }).as('Mira');
}

test('a field repair is a DC 15 Int check for 1d8 + Int, once a round for each vehicle', () => {
  const game = gull().start().damage('Gull', 20);
  expect(game.dice(12).repair().get('Gull').hp).toBe(280);
  expect(game.refusal(() => game.repair())).toMatch('has had its field repair');
  expect(game.endTurn().dice(13, 5).repair().get('Gull').hp).toBe(287);
});

test('tools add proficiency, and a success restores at least 1 HP', () => {
  const game = gull({}, { int: 4, proficiencies: ["carpenter's tools"] })
    .start()
    .damage('Gull', 20);
  expect(game.dice(16, 1).repair().get('Gull').hp).toBe(281);
});

test('a field repair undoes only the harm of this fight', () => {
  const game = gull().damage('Gull', 20).start();
  expect(game.refusal(() => game.repair())).toMatch('came with that damage');
  expect(game.damage('Gull', 2).dice(20, 8).repair().get('Gull').hp).toBe(280);
});

test('a patch holds off a malfunction for three rounds', () => {
  const game = gull().start().damage('Gull', 20).condition('Gull', 'steering').dice(20).repair();
  expect([game.endTurn().endTurn().conditions('Gull'), game.get('Gull').hp]).toEqual([[], 280]);
  expect(game.endTurn().conditions('Gull')).toEqual(['steering']);
});

test('a destroyed weapon comes first and works at 1 HP, unless the player asks for the hull', () => {
  const game = gull().start().damage('Gull', 20).damage('Gull', 50, { part: 'Ballista 1' });
  expect(game.dice(20, 1).repair({ part: 'hull' }).get('Gull').hp).toBe(283);
  expect(game.endTurn().dice(20).repair().part('Gull', 'Ballista 1').hp).toBe(1);
});

test('the repairer must be within 5 ft, and field repairs can be switched off', () => {
  const game = gull().creature('Smith', { at: '20,0', side: 'party' }).start().damage('Gull', 9).endTurn().as('Smith');
  expect(game.refusal(() => game.repair({ vehicle: 'Gull' }))).toMatch('within 5 ft');
  const strict = gull({ fieldRepairs: false }).start().damage('Gull', 9);
  expect(strict.refusal(() => strict.repair())).toMatch('Field repairs are off');
});

test('a full repair spends hours, which only a rest outside the fight gives', () => {
  const game = gull().start().damage('Gull', 40);
  expect(game.refusal(() => game.rest(8))).toMatch('/encounter pause');
  expect(game.pause().refusal(() => game.repair())).toMatch('/gm rest hours:8');
  expect(game.rest(10).dice(15).repair().get('Gull')).toMatchObject({ hp: 277, hours: 2 });
});

test('unspent hours lapse when play resumes', () => {
  const game = gull().start().damage('Gull', 40).pause().rest(16).resume().pause();
  expect(game.refusal(() => game.repair())).toMatch('has none to spend');
});
