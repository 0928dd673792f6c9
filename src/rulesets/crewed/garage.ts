import type { GarageRules } from '../../engine/garage.ts';
import { longRest, mend, shortRest } from './hit-dice.ts';

export const garage: GarageRules = {
  keeps: ['hitDice'],
  repair: { 'short-rest': shortRest, 'long-rest': longRest, mend },
};
