import type { ScenarioData } from '../engine/scenario/schema.ts';

export const carChase: ScenarioData = {
  name: 'Car chase',
  ruleset: 'modern',
  scene:
    'The courier has the briefcase, a faster car and a head start down the coast road.\nYou have a slow coupe that grips, and the bends.',
  goal: 'Stop the Getaway before it breaks clear or runs out of road. Shoot out a tire and pull up beside it, ram it, or crowd it into the wall. /stunt kind:sharp-turn buys one more bend.',
  weapon: { name: 'Rifle', damage: '2d10', damageType: 'piercing', range: 150, longRange: 600, bonus: 5 },
  talents: { dex: 16, proficiencies: ['land vehicles'] },
  settings: { layout: 'chase', escapeAt: 2500 },
  course: { kind: 'road', shape: 'winding', length: 8000, width: 50 },
  vehicles: [
    { type: 'Economy coupe', name: 'Cruiser', side: 'party', at: [0, 0], moving: true, block: { dex: 16 } },
    {
      type: 'Sports coupe',
      name: 'Getaway',
      side: 'enemy',
      at: [0, 300],
      moving: true,
      aboard: [
        { name: 'Courier', station: 'Driver', hp: 32, dex: 14 },
        {
          name: 'Gunman',
          hp: 20,
          weapons: [{ name: 'Pistol', damage: '2d6', damageType: 'piercing', range: 50, longRange: 150, bonus: 4 }],
        },
      ],
    },
  ],
};
