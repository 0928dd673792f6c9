import type { Ruleset } from '../../engine/ruleset.ts';
import { horse, RIDING_HORSE } from '../shared/mount.ts';
import { brake, emergencyBrake, GENTLE_BRAKES, lock, release, shove, uncouple } from './brakeman.ts';
import { car } from './car.ts';
import { BATTLE_TRAIN, TANK, TRAIN_CAR } from './catalogue.ts';
import { dispel, restart } from './dispel.ts';
import { force, hatch } from './doors.ts';
import { brace, engine, gun } from './engine.ts';

import { GUNNERY } from './guns.ts';
import { aim } from './machine.ts';
import { qualify } from './seats.ts';
import { tank } from './tank.ts';
import { ARMOURY, TOPICS } from './topics.ts';
import { longRest, mend, shortRest, TOOLS } from './upkeep.ts';

export const crewed: Ruleset = {
  id: 'crewed',
  title: 'Crew stations: tank and train',
  source: 'Homebrew tank and train cards for 5e, with house rulings',
  credit:
    'These rules follow homebrew tank, train and cannon cards for 5e, which name no author. The train’s figures are from the ' +
    '“Battle Train” and “Train Car” cards on hardcodex.com. The tank’s figures and the rulings are ours.',
  kinds: { tank, engine, car, horse },
  catalogue: [TANK, BATTLE_TRAIN, TRAIN_CAR, RIDING_HORSE],
  armoury: ARMOURY,
  topics: TOPICS,
  proficiencies: [...GUNNERY, ...TOOLS],
  optionalRules: { [GENTLE_BRAKES]: 'An emergency brake hurts nobody aboard' },
  acts: {
    qualify,
    hatch,
    force,
    gun,
    brace,
    brake,
    'emergency-brake': emergencyBrake,
    release,
    uncouple,
    lock,
    shove,
    dispel,
    restart,
    'short-rest': shortRest,
    'long-rest': longRest,
    mend,
  },
  garage: { keeps: ['hitDice'], repair: { 'short-rest': shortRest, 'long-rest': longRest, mend } },
  aim,
};
