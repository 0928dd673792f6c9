import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimate } from '../../src/dice/average.ts';
import { parseDice } from '../../src/dice/notation.ts';
import { rollDice } from '../../src/dice/roll.ts';
import { seededDice } from '../../src/dice/source.ts';
import { attempt, Refusal } from '../../src/refusal.ts';

/** Rolls with exactly these faces. */
function roll(text, faces = [], options = {}) {
  const left = [...faces];
  const result = rollDice(parseDice(text), () => left.shift() ?? expect.fail('rolled too many dice'), options);
  expect(left).toEqual([]);
  return result;
}

const refusalOf = (action) => attempt(action).message;

describe('notation', () => {
  test.each([
    ['3d10+2', [5, 6, 7], 20, '3d10 (5, 6, 7) + 2'],
    ['1D20', [9], 9, '1d20 (9)'],
    [' 2 D 20 KH 1+5 ', [17, 11], 22, '2d20kh1 (17, 11 dropped) + 5'],
    ['2d20kl', [17, 11], 11, '2d20kl1 (17 dropped, 11)'],
    ['1d6 + -1', [4], 3, '1d6 (4) + -1'],
    ['d6 − 1', [4], 3, '1d6 (4) - 1'],
    ['2+3*4', [], 14, '2 + 3 * 4'],
    ['(1d4+1)*2', [3], 8, '(1d4 (3) + 1) * 2'],
    ['7/2+7/2', [], 7, '7 / 2 + 7 / 2'],
    ['-7/2', [], -3, '-7 / 2'],
    ['-7//2', [], -4, '-7 // 2'],
    ['-1/2', [], 0, '-1 / 2'],
    ['1d20+5>=15', [10], 1, '1d20 (10) + 5 >= 15'],
    ['2d%', [7, 10], 70, '2d% (70, 0)'],
    ['4d6pl1', [3, 1, 5, 1], 9, '4d6pl1 (3, 1 dropped, 5, 1)'],
    ['3d6ph', [3, 6, 5], 8, '3d6ph1 (3, 6 dropped, 5)'],
    ['3d6kh1kl1', [3, 6, 1], 7, '3d6kh1kl1 (3 dropped, 6, 1)'],
    ['3d6k>3', [3, 6, 4], 10, '3d6k>3 (3 dropped, 6, 4)'],
    ['2d6rr1', [1, 4, 1, 5], 9, '2d6rr1 (1 rerolled to 1 rerolled to 5, 4)'],
    ['2d6ro<3', [2, 4, 1], 5, '2d6ro<3 (2 rerolled to 1, 4)'],
    ['2d6ra6', [6, 6, 6], 18, '2d6ra6 (6!, 6, 6)'],
    ['2d6e6', [6, 2, 6, 3], 17, '2d6e6 (6!, 2, 6!, 3)'],
    ['3d6mi2ma5', [1, 3, 6], 10, '3d6mi2ma5 (1 raised to 2, 3, 6 lowered to 5)'],
    ['(1d8, 1d6+1)kh1', [3, 4], 5, '(1d8 (3) dropped, 1d6 (4) + 1)kh1'],
    ['1d20+5 adv', [4, 15], 20, '2d20kh1 (4 dropped, 15) + 5'],
    ['d20 Disadvantage', [4, 15], 4, '2d20kl1 (4, 15 dropped)'],
    ['d20 adv dis', [4], 4, '1d20 (4)'],
  ])('%s with %j comes to %i', (text, faces, total, shown) => {
    expect(roll(text, faces)).toEqual({ total, text: shown, byType: [{ type: undefined, amount: total }] });
  });

  test.each(['Perception', 'plan B', 'keep watch', 'to gain advantage', '2nd attack', '(stealth)', 'disarm', 'damage'])(
    '"%s" after a roll is a comment',
    (comment) => expect(roll(`1d20 ${comment}`, [9])).toMatchObject({ total: 9, comment }),
  );

  test('a critical hit doubles the dice and not the modifier, and the next roll is as written', () => {
    expect(roll('2d4+3', [1, 2, 3, 4], { critical: true })).toMatchObject({ total: 13, text: '4d4 (1, 2, 3, 4) + 3' });
    expect(roll('2d4+3', [1, 2]).total).toBe(6);
  });
});

describe('damage types', () => {
  test.each([
    ['10[Energy]+6[ ion ]', [], { energy: 10, ion: 6 }],
    ['2d6+3[fire]+1d4[cold]', [1, 2, 4], { fire: 6, cold: 4 }],
    ['1[fire]+2[cold]+4', [], { fire: 5, cold: 2 }],
    ['1[fire]+2[cold]+4[fire]', [], { fire: 5, cold: 2 }],
    ['9[fire]-2[cold]', [], { fire: 9, cold: -2 }],
    ['2*(3[fire]+5[cold])', [], { fire: 6, cold: 10 }],
    ['(3[fire]+5[cold])/2', [], { fire: 2, cold: 2 }],
  ])('%s splits by type', (text, faces, split) => {
    expect(roll(text, faces).byType).toEqual(Object.entries(split).map(([type, amount]) => ({ type, amount })));
  });
});

describe('refusals', () => {
  test.each([
    ['', 'nothing to roll'],
    ['fireball', 'needs dice or a number at “fireball”'],
    ['1d20 + dex', 'at “dex”'],
    ['1d20+', 'after “1d20+”'],
    ['1d6 2d6', 'Put + between'],
    ['2d6 x 10', 'use *'],
    ['(1d6', 'needs a “)”'],
    ['2d6[fire', 'Close the damage type'],
    ['4d6k3', 'Use kh3'],
    ['4d6dl1', 'Use pl1'],
    ['3d6!', '3d6e6'],
    ['2d6 adv', 'needs a 1d20'],
    ['1d6/(2-2)', 'divides by zero'],
    ['1d0', 'from 1 to 10,000 sides'],
    ['1d10001', 'from 1 to 10,000 sides'],
    ['9999999d999999999', '1,000 dice'],
    ['600d6+401d6', '1,000 dice'],
    ['1d1e1', '1,000 dice'],
    ['1d6rr<4rr>3', 'never stop'],
    ['2d6rrl1', 'never stop'],
    [`${'('.repeat(21)}1${')'.repeat(21)}`, '20 deep'],
    [`${'1+'.repeat(250)}1`, '500 characters'],
  ])('%s is refused before any die is rolled', (text, reason) => {
    expect(refusalOf(() => parseDice(text))).toContain(reason);
  });

  test('a roll right at the limits is allowed, even as a critical hit', () => {
    const dice = parseDice(`${'('.repeat(20)}1000d10000${')'.repeat(20)}`);
    expect(rollDice(dice, () => 1, { critical: true }).total).toBe(2000);
  });

  test('what only the dice can show is refused as they fall', () => {
    expect(refusalOf(() => rollDice(parseDice('1d6e6'), () => 6))).toContain('1,000 dice');
    expect(refusalOf(() => roll('6/(1d6-1)', [1]))).toContain('divides by zero');
    expect(refusalOf(() => roll('1d6*99999999999*99999999999', [1]))).toContain('too large');
  });

  test('any jumble of notation is refused, or gives a whole total that its types add up to', () => {
    const piece = fc.constantFrom(...'2d6 d% 3 0 .5 + - * / // % ( ) , kh pl2 rr1 e6 mi2 [a] [b] adv'.split(' '), ' ');
    const holds = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const result = attempt(() => rollDice(parseDice(`2d6[a]${pieces.join('')}`), seededDice('jumble')));
      if (result instanceof Refusal) return;
      expect(Number.isInteger(result.total)).toBe(true);
      expect(result.byType.reduce((sum, share) => sum + share.amount, 0)).toBe(result.total);
    });
    fc.assert(holds, { seed: 1, numRuns: 3000 });
  });
});

test('averages are exact for plain dice and close for advantage', () => {
  expect(estimate(parseDice('8d6').term)).toBe(28);
  expect(estimate(parseDice('(2d4+3)[fire]*2').term)).toBe(16);
  expect(estimate(parseDice('1d20 adv').term)).toBeCloseTo(13.825, 1);
});

describe('seeded dice', () => {
  const rolls = (seed, count, sides) => Array(count).fill(sides).map(seededDice(seed));

  test('a seed always gives the same rolls, and no other seed does', () => {
    expect(rolls('ab', 20, 20)).toEqual(rolls('ab', 20, 20));
    expect(rolls('ab', 20, 20)).not.toEqual(rolls('abab', 20, 20));
  });

  test('the first d20 of neighbouring seeds is fair', () => {
    const counts = Array(20).fill(0);
    for (let step = 0; step < 4000; step++) counts[seededDice(`secret:${step}`)(20) - 1]++;
    const chiSquared = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    expect(chiSquared).toBeLessThan(43.8); // 19 degrees of freedom, one chance in a thousand
  });

  test('a die whose size does not divide the generator’s range favours no face', () => {
    const low = rolls('wide', 3000, 3 * 2 ** 30).filter((face) => face <= 2 ** 30);
    expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
  });
});
