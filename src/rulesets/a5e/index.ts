import { type Game, usesRule } from '../../engine/game.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Attack } from '../../engine/terms.ts';
import { horse, RIDING_HORSE } from '../shared/mount.ts';
import { MATERIALS } from './block.ts';
import { CATALOGUE } from './catalogue.ts';
import { garage, load, travel } from './hold.ts';
import { driftAll } from './momentum.ts';
import { ARMOURY, TOPICS } from './topics.ts';
import { vehicle } from './vehicle.ts';

/** The two that lob their shot are the less accurate. */
function aim(game: Game, attack: Attack): void {
  if (attack.mounted && usesRule(game, 'flat-siege-bonus'))
    attack.bonus = attack.weapon.bonus ?? (attack.weapon.minRange ? 5 : 6);
}

export const a5e: Ruleset = {
  id: 'a5e',
  title: 'Level Up: ships, airships and wagons',
  source: 'A5E System Reference Document, EN Publishing (CC BY 4.0), with house rulings',
  credit:
    'This work includes material taken from the A5E System Reference Document (A5ESRD) by EN Publishing and available at ' +
    'A5ESRD.com, based on Level Up: Advanced 5th Edition, available at www.levelup5e.com. The A5ESRD is licensed under the ' +
    'Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode. ' +
    'We have added house rulings.',
  kinds: { vehicle, horse },
  catalogue: [...CATALOGUE, RIDING_HORSE],
  armoury: ARMOURY,
  topics: TOPICS,
  proficiencies: [
    'land vehicles',
    'water vehicles',
    'air vehicles',
    'siege weapons',
    ...new Set(Object.values(MATERIALS).map(({ tools }) => tools)),
  ],
  optionalRules: { 'flat-siege-bonus': 'Siege weapons attack at a flat +6, or +5 for a mangonel or trebuchet' },
  counts: [{ name: 'Drift', initiative: 20, resolve: driftAll }],
  acts: { load, travel },
  garage,
  aim,
};
