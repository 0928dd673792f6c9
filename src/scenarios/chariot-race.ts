import type { ScenarioData } from '../engine/scenario/schema.ts';

const light = { type: 'Light chariot', block: { places: 3 } };
const rival = { station: 'Reins', ac: 15, hp: 45, str: 14, proficiencies: ['land vehicles'] };

export const chariotRace: ScenarioData = {
  name: 'Chariot race',
  ruleset: 'chariot',
  scene:
    'Fifty thousand are on their feet, and the emperor has bet on Red.\nThe cloth is about to drop, and nobody has read out any rules.',
  goal: 'Bring Blue or Green home first. /drive toward:course follows the track: dash on the straights, and cut the corners if you dare.',
  weapon: {
    name: 'Javelin',
    kind: 'thrown',
    damage: '1d6',
    damageType: 'piercing',
    range: 30,
    longRange: 120,
    bonus: 4,
  },
  talents: { str: 14, proficiencies: ['land vehicles'] },
  settings: { layout: 'race' },
  course: { kind: 'track', shape: 'oval', length: 300, width: 44, laps: 2 },
  vehicles: [
    { ...light, name: 'Blue', side: 'party', at: [-5.5, -19] },
    { ...light, name: 'Green', side: 'party', at: [16.5, -13] },
    { ...light, name: 'Red', side: 'enemy', at: [-16.5, -22], hands: 0, aboard: [{ ...rival, name: 'Scorpus' }] },
    { ...light, name: 'White', side: 'enemy', at: [5.5, -16], hands: 0, aboard: [{ ...rival, name: 'Thallus' }] },
  ],
};
