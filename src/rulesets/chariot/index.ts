import type { Ruleset } from '../../engine/ruleset.ts';
import { horse, RIDING_HORSE } from '../shared/mount.ts';
import { dash, right } from './acts.ts';
import { CATALOGUE } from './catalogue.ts';
import { SNIPER, WHEELS_OF_FIRE } from './feats.ts';
import { aim, requireFreeHands } from './fighting.ts';
import { ARMOURY, TOPICS } from './topics.ts';
import { TOOLS, vehicle } from './vehicle.ts';

export const chariot: Ruleset = {
  id: 'chariot',
  title: 'Hold Your Horses: chariots',
  source: '“Hold Your Horses”, Middle Finger of Vecna (Mage Hand Press), with house rulings',
  credit:
    'The chariot rules follow “Hold Your Horses” by Middle Finger of Vecna (Mage Hand Press). We use its mechanics and ' +
    'numbers, and none of its text. The table of chariot types and the rulings are ours. The animals are from the ' +
    'System Reference Document 5.1, by Wizards of the Coast (CC BY 4.0).',
  kinds: { chariot: vehicle, horse },
  catalogue: [...CATALOGUE, RIDING_HORSE],
  armoury: ARMOURY,
  topics: TOPICS,
  proficiencies: TOOLS,
  feats: [SNIPER, WHEELS_OF_FIRE],
  acts: { right, dash },
  aim,
  mayCast: requireFreeHands,
};
