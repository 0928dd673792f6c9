import { expect, test } from 'vitest';
import { kindOf } from '../../../src/engine/ruleset.ts';
import { crewed } from '../../../src/rulesets/crewed/index.ts';
import { encounter } from '../../support/encounter.ts';
import { hp, tank } from './crew.ts';

test('resistance comes before the threshold, and repairs stack as temporary HP', () => {
  const game = encounter(crewed).add('Battle Train', { name: 'Iron' });
  const after = (amount) => game.damage('Iron', amount).get('Iron').hp;
  expect(['29[bludgeoning]', '30[bludgeoning]', '15[fire]'].map(after)).toEqual([128, 113, 98]);
  game
    .player('Tam', 'Iron', { proficiencies: ["Smith's tools"] })
    .rest(16)
    .as('Tam');
  game.dice(14, 9).repair().repair().act('mend');
  expect(game.get('Iron')).toMatchObject({ hp: 98, tempHp: 23, hours: 0 });
  expect([after('20[fire]'), game.get('Iron').tempHp]).toEqual([98, 3]);
});

test('a repair needs tools', () => {
  const game = tank().rest(8).as('Dara');
  expect(game.refusal(() => game.repair())).toMatch('needs proficiency');
});

test('a short rest takes a day and heals by Hit Dice; a long rest takes a week and returns five', () => {
  const game = tank().damage('Tank', '100[fire]').set('Tank', 'hit-dice', 4).set('Tank', 'temp-hp', 9).rest(23);
  expect(game.refusal(() => game.act('short-rest'))).toMatch('24 hours');
  expect(hp(game.rest(1).dice(10, 12).act('short-rest', { amount: 2 }), 'Tank')).toEqual([63]);
  expect(game.rest(168).act('long-rest').get('Tank')).toMatchObject({ hp: 135, tempHp: 0, own: { hitDice: 7 } });
});

test.each(crewed.catalogue)('$name parses to itself, and is plain JSON in play', (block) => {
  expect(kindOf(crewed, block).schema.parse(block)).toEqual(block);
  const { state } = encounter(crewed).add(block, { moving: true }).start().endTurn();
  expect(JSON.parse(JSON.stringify(state))).toEqual(state);
});
