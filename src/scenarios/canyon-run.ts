import type { ScenarioData } from '../engine/scenario/schema.ts';

const scout = { type: 'Speeder bike', side: 'enemy', moving: true };
const runner = { side: 'party', moving: true, changes: { quarry: true } };
const rider = { station: 'Pilot', hp: 12, dex: 14 };

export const canyonRun: ScenarioData = {
  name: 'Canyon run',
  ruleset: 'swurpg',
  scene:
    'You have the stolen codes, and two scouts on your tail.\nThe only way out is the canyon, and something heavy is stamping about at its far end.',
  goal: 'Get everyone who is still riding out of the far end of the canyon.',
  weapon: { name: 'Blaster rifle', damage: '2d8', damageType: 'energy', range: 100, longRange: 400, bonus: 4 },
  talents: { dex: 14, proficiencies: ['pilot', 'heavy weapons'] },
  settings: { layout: 'chase' },
  course: { kind: 'track', shape: 'winding', length: 1350, width: 60 },
  vehicles: [
    { ...runner, type: 'Landspeeder', name: 'Skipper', at: [-12, 150], block: { speed: 120, hp: 25 } },
    { ...runner, type: 'Speeder bike', name: 'Dart', at: [12, 150] },
    { ...scout, name: 'Scout 1', at: [-12, 0], aboard: [{ ...rider, name: 'Sergeant Kell' }] },
    { ...scout, name: 'Scout 2', at: [12, 0], aboard: [{ ...rider, name: 'Trooper Oss' }] },
    { type: 'Light walker', name: 'Walker', side: 'enemy', at: [556, 695], facing: 'SE' },
  ],
};
