import { expect, test } from 'vitest';
import { modern } from '../../src/rulesets/modern/index.ts';
import { encounter } from '../support/encounter.ts';

test('someone in total cover can cast at a fellow passenger, but not outward', () => {
  const game = encounter(modern)
    .add('Twin turboprop', { name: 'Flight' })
    .player('Mira', 'Flight', { station: 'passenger' })
    .creature('Hijacker', { aboard: 'Flight', side: 'enemy' })
    .creature('Sniper', { at: '100,0' })
    .start()
    .nextTurnOf('Mira')
    .as('Mira');
  const spell = { damage: '1d8', save: 'wis', dc: 13 };
  expect(game.refusal(() => game.cast('Sniper', spell))).toContain('total cover');
  expect(game.dice(6, 2).cast('Hijacker', spell).get('Hijacker').hp).toBe(14);
});
