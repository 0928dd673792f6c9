import type { ScenarioData } from '../engine/scenario/schema.ts';

const cutlass = {
  name: 'Cutlass',
  kind: 'melee',
  damage: '1d6+2',
  damageType: 'slashing',
  range: 5,
  bonus: 4,
} as const;
const pistol = { name: 'Pistol', damage: '1d10', damageType: 'piercing', range: 30, longRange: 90, bonus: 4 };
const hull = { length: 60, width: 20, crew: 15 };

export const pirates: ScenarioData = {
  name: 'Pirates',
  ruleset: 'a5e',
  scene:
    'The Black Gull has robbed her last merchantman, and lies low in the water with the loot.\nCaptain Vane has seen your sails, and she is not running.',
  goal: 'Take the Black Gull whole: come alongside, grapple, board, beat her officers and take her helm.',
  weapon: { name: 'Light crossbow', damage: '1d8+3', damageType: 'piercing', range: 80, longRange: 320, bonus: 5 },
  talents: { str: 14, dex: 14 },
  vehicles: [
    { type: 'Sailing ship', name: 'Resolute', side: 'party', at: [0, 0], block: { ...hull, hp: 170 } },
    {
      type: 'Sailing ship',
      name: 'Black Gull',
      side: 'enemy',
      at: [26, 220],
      facing: 'S',
      block: { ...hull, hp: 140 },
      aboard: [
        { name: 'Captain Vane', ac: 14, hp: 45, dex: 16, weapons: [cutlass, pistol] },
        { name: 'Bosun', ac: 13, hp: 26, str: 16, weapons: [cutlass] },
        { name: 'Helmsman', station: 'Helm', hp: 16, weapons: [cutlass] },
      ],
    },
  ],
};
