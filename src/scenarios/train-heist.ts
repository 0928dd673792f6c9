import type { ScenarioData } from '../engine/scenario/schema.ts';

const revolver = { name: 'Revolver', damage: '1d8+2', damageType: 'piercing', range: 40, longRange: 120, bonus: 4 };
const guard = { hp: 11, weapons: [{ ...revolver, damage: '1d8', bonus: 3 }] };
const horse = { type: 'Riding horse', side: 'party', moving: true, hands: 0 };
const car = { type: 'Train Car', side: 'enemy', moving: true, hands: 0 };

export const trainHeist: ScenarioData = {
  name: 'Train heist',
  ruleset: 'crewed',
  scene:
    'The army’s payroll is in the car behind the engine, and the fort is a minute down the line.\nYou break from the gully at a gallop as the last car goes by.',
  goal: 'Stop the Pay car before the line ends. Ride alongside and /board, fight forward, then take its Brakeman station to brake and uncouple it.',
  weapon: revolver,
  talents: { str: 18, proficiencies: ['athletics expertise', 'land vehicles'] },
  settings: { layout: 'chase' },
  course: { kind: 'railway', shape: 'winding', length: 560, width: 10 },
  vehicles: [
    { ...horse, name: 'Bay', at: [20, 20] },
    { ...horse, name: 'Grey', at: [-20, 20] },
    { ...horse, name: 'Roan', at: [35, 10] },
    { type: 'Battle Train', name: 'Engine', side: 'enemy', at: [0, 100], moving: true, hands: 1 },
    {
      ...car,
      name: 'Pay car',
      at: [0, 80],
      coupledTo: 'Engine',
      changes: { quarry: true },
      aboard: [{ ...guard, name: 'Paymaster', station: 'Brakeman', hp: 16 }],
    },
    { ...car, name: 'Coach', at: [0, 60], coupledTo: 'Pay car', aboard: [{ ...guard, name: 'Sergeant' }] },
    { ...car, name: 'Caboose', at: [0, 40], coupledTo: 'Coach', aboard: [{ ...guard, name: 'Lookout' }] },
  ],
};
