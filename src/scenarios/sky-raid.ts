import type { ScenarioData } from '../engine/scenario/schema.ts';

export const skyRaid: ScenarioData = {
  name: 'Sky raid',
  ruleset: 'a5e',
  scene:
    'The Kestrel is a day from port with a hold full of medicine.\nA patched black airship drops out of the clouds ahead, winding its ballistas.',
  goal: 'Bring the Raider down. Take the helm or a ballista, and the hands will work the rest.',
  weapon: { name: 'Light crossbow', damage: '1d8', damageType: 'piercing', range: 80, longRange: 320, bonus: 4 },
  vehicles: [
    { type: 'Wind raider', name: 'Kestrel', side: 'party', at: [0, 0, 100], hands: 9, block: { hp: 120 } },
    {
      type: 'Wind raider',
      name: 'Raider',
      side: 'enemy',
      at: [60, 200, 100],
      facing: 'S',
      hands: 7,
      block: { hp: 80, ac: 13 },
    },
  ],
};
