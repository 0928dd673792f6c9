import type { ScenarioData } from '../engine/scenario/schema.ts';

/** Lighter than the catalogue’s, so that a cannon ball at long range is worth the shell. */
const veteran = { ac: 16, hp: 80 };

export const tankDuel: ScenarioData = {
  name: 'Tank duel',
  ruleset: 'crewed',
  scene:
    'The village has changed hands four times, and little of it is standing.\nBeyond the ruined mill, another engine coughs into life.',
  goal: 'Knock out Ironclad. The cannon takes one action to load, and another to fire.',
  vehicles: [
    { type: 'Tank', name: 'Bulldog', side: 'party', at: [0, 0], block: veteran },
    { type: 'Tank', name: 'Ironclad', side: 'enemy', at: [40, 500], facing: 'S', block: veteran },
  ],
  obstacles: [
    { name: 'Mill', at: [-25, 250], length: 30, width: 30 },
    { name: 'Garden wall', at: [60, 120], facing: 'E', length: 40, width: 3, kind: 'low', hp: 30 },
  ],
};
