import type { Ruleset } from '../../engine/ruleset.ts';
import { bonusOf, sheetOf } from '../../engine/sheet.ts';
import { horse, RIDING_HORSE } from '../shared/mount.ts';
import { ARCHETYPES, MOUNTS } from './catalogue.ts';
import { band } from './range-bands.ts';
import { command } from './roles.ts';
import { FALL_FROM_ENCLOSED, onOccupantDamage, onWreck } from './staying-aboard.ts';
import { ARMOURY, TOPICS } from './topics.ts';
import { GUNNERY, mount, vehicle } from './vehicle.ts';

export const swurpg: Ruleset = {
  id: 'swurpg',
  title: 'SWURPG: speeders, walkers and mounts',
  source: 'SWURPG (swurpg.com), a fan game, with house rulings',
  credit:
    'The speeder, walker, mount and hazard rules follow the mechanics of SWURPG (swurpg.com), a fan game, and use ' +
    'none of its text. We have added house rulings.',
  kinds: { vehicle, mount, horse: { ...horse, onOccupantDamage, onWreck } },
  catalogue: [...ARCHETYPES, ...MOUNTS, RIDING_HORSE],
  templates: ARCHETYPES,
  armoury: ARMOURY,
  topics: TOPICS,
  proficiencies: ['pilot', 'pilot expertise', 'mechanics', GUNNERY],
  optionalRules: { [FALL_FROM_ENCLOSED]: 'Those in a fully enclosed chassis must also save to stay aboard' },
  acts: { command },
  initiative: (creature) => bonusOf(creature, 'dex') + (creature.hands ? 0 : sheetOf(creature).prof),
  coverStacks: true,
  band,
};
