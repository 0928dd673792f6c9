import type { ScenarioData } from '../engine/scenario/schema.ts';

const light = { type: 'Light chariot', block: { places: 3 } };

export const chariotRace: ScenarioData = {
  name: 'Chariot race',
  ruleset: 'chariot',
  scene:
    'Fifty thousand are on their feet, and the emperor has bet on Red.\nThe cloth is about to drop, and nobody has read out any rules.',
  goal: 'Bring Blue or Green home first. /drive toward:course follows the track: dash on the straights, and cut the corners if you dare.',
  weapon: {
    name: 'Javelin',
    kind: 'thrown',
    damage: '1d6+2',
    damageType: 'piercing',
    range: 30,
    longRange: 120,
    bonus: 4,
  },
  talents: { str: 14, proficiencies: ['land vehicles'] },
  settings: { layout: 'race' },
  course: { kind: 'track', shape: 'oval', length: 320, width: 40, laps: 2 },
  vehicles: [
    { ...light, name: 'Blue', side: 'party', at: [8, -13] },
    { ...light, name: 'Green', side: 'party', at: [-10, -33] },
    { ...light, name: 'Red', side: 'enemy', at: [-10, -13] },
    { ...light, name: 'White', side: 'enemy', at: [8, -33] },
  ],
};
