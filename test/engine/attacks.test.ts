import { expect, test } from 'vitest';
import { pastDefences } from '../../src/engine/damage.ts';
import { requireAble } from '../../src/engine/order.ts';
import { attempt } from '../../src/refusal.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { encounter } from '../support/encounter.ts';

const bow = { name: 'Bow', kind: 'ranged', damage: '1d6+1', range: 80, longRange: 320, bonus: 4 };

/** Mira's turn on foot, with an AC 12 orc this far away. */
function duel(distance = 30) {
  const game = encounter(a5e).creature('Mira', { at: '0,0', side: 'party', int: 16, weapons: [bow] });
  return game.creature('Orc', { at: `0,${distance + 5}`, hp: 50 }).as('Mira');
}

const orc = (game) => game.get('Orc').hp;

test('meeting the AC hits, and an attack takes the action', () => {
  expect(orc(duel().start().dice(7).fire('Orc'))).toBe(50);
  const game = duel().start().dice(8, 3).fire('Orc');
  expect([orc(game), game.refusal(() => game.fire('Orc'))]).toEqual([46, expect.stringMatching('no action left')]);
});

test('a natural 20 hits and doubles the dice, and a natural 1 misses', () => {
  expect(orc(duel().set('Orc', 'ac', 40).start().dice(20, 3, 4).fire('Orc'))).toBe(42);
  expect(orc(duel().start().dice(1).fire('Orc', { bonus: 30 }))).toBe(50);
});

test('a natural 20 or 1 means nothing on a save', () => {
  expect(duel().start().dice(20).check('Orc', 'dex', 21).log[0]).toMatch('Failure');
  expect(duel().start().dice(1).check('Orc', 'dex', 1).log[0]).toMatch('Success');
});

test('past normal range is disadvantage, which advantage cancels, and past long range is refused', () => {
  expect(orc(duel(80).start().dice(8, 1).fire('Orc'))).toBe(48);
  expect(orc(duel(81).start().dice(19, 2).fire('Orc', { roll: 'disadvantage' }))).toBe(50);
  expect(orc(duel(320).start().dice(8, 1).fire('Orc', { roll: 'advantage' }))).toBe(48);
  const game = duel(321).start();
  expect(game.refusal(() => game.fire('Orc'))).toMatch('321 ft away');
});

test('extra dice go on the first hit of several attacks', () => {
  expect(orc(duel().start().dice(2, 10, 1, 4, 10, 1).fire('Orc', { attacks: 3, damage: '1d4' }))).toBe(42);
});

test('extra dice keep to their own damage type, or else take the weapon’s', () => {
  const wagon = (damage) => {
    const game = duel().add('Wagon', { at: '30,0', side: 'enemy' });
    game.get('Mira').sheet.weapons[0].damageType = 'poison';
    return game.start().dice(15, 5, 3).fire('Wagon', { damage }).get('Wagon').hp;
  };
  expect(['1d4[fire]', '1d4 fire', '1d4'].map(wagon)).toEqual([77, 77, 80]);
});

test('extra dice may carry a comment, and are doubled by a natural 20', () => {
  expect(orc(duel().start().dice(20, 1, 1, 4, 4).fire('Orc', { damage: '1d4 sneak attack' }))).toBe(39);
});

test('someone who cannot act is told which condition is to blame', () => {
  const game = duel().condition('Mira', 'prone').condition('Mira', 'stunned');
  expect(attempt(() => requireAble(game.get('Mira'))).message).toBe('Mira is stunned, and cannot act.');
});

test('only the best cover counts, on AC and Dex saves, and total cover cannot be targeted', () => {
  const game = duel().start().condition('Orc', 'half cover');
  expect(game.dice(10).check('Orc', 'dex', 10).log[0]).toMatch('= 12');
  expect(game.condition('Orc', 'three-quarters cover').dice(2).fire('Orc').log[0]).toMatch('AC 17');
  game.condition('Orc', 'total cover').nextTurnOf('Mira');
  expect(game.refusal(() => game.fire('Orc'))).toMatch('total cover');
});

test('a spell attacks, or calls for a save for half, with figures from the sheet', () => {
  expect(orc(duel().start().dice(7, 9).cast('Orc', { damage: '1d10' }))).toBe(41);
  expect(orc(duel().start().dice(9, 13).cast('Orc', { damage: '1d10', save: 'con' }))).toBe(46);
  expect(orc(duel().start().dice(9, 12).cast('Orc', { damage: '1d10', save: 'con' }))).toBe(41);
});

test('a spell with bad dice, or both an attack and a save, spends nothing', () => {
  const game = duel().start();
  expect(game.refusal(() => game.cast('Orc', { damage: '1d6', bonus: 1, dc: 9 }))).toMatch('either an attack roll');
  expect(game.refusal(() => game.cast('Orc', { damage: 'lots' }))).toMatch('lots');
});

test('an area rolls once, and hits a vehicle and everyone aboard who lacks total cover', () => {
  const game = duel(200).add('Wagon', { at: '0,100', side: 'enemy' });
  game.creature('Guard', { aboard: 'Wagon' }).creature('Stowaway', { aboard: 'Wagon' });
  game.condition('Stowaway', 'total cover').start().dice(4, 5, 1, 20, 1);
  game.cast('0,120', { damage: '2d6[fire]', radius: 20, dc: 15 });
  const names = ['Wagon', 'Wagon helm', 'Guard', 'Stowaway', 'Orc'];
  expect(names.map((name) => game.get(name).hp)).toEqual([71, 7, 11, 20, 50]);
});

test('a stunt comes before the move, and only the GM sets its DC', () => {
  const game = encounter(a5e).add('Wagon').player('Mira', 'Wagon').start().as('Mira');
  expect(game.refusal(() => game.stunt({ dc: 5 }))).toMatch('Only the GM');
  expect(game.dice(19).stunt({ kind: 'hard' }).log[1]).toMatch(/DC 20.*Failure/);
  expect(
    game
      .endTurn()
      .drive()
      .refusal(() => game.stunt()),
  ).toMatch('before the move');
});

test('extra dice of the weapon’s own type are halved with it, and not apart', () => {
  const damage = {
    amounts: [
      { type: 'piercing', amount: 5 },
      { type: 'Piercing', amount: 3 },
    ],
  };
  expect(pastDefences(damage, { resists: ['piercing'] })).toEqual({ amount: 4, reasons: ['resists piercing'] });
});
