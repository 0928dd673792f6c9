import { type Scenario, type ScenarioData, scenarioSchema } from '../engine/scenario/schema.ts';
import { canyonRun } from './canyon-run.ts';
import { carChase } from './car-chase.ts';
import { chariotRace } from './chariot-race.ts';
import { pirates } from './pirates.ts';
import { skyRaid } from './sky-raid.ts';
import { tankDuel } from './tank-duel.ts';
import { trainHeist } from './train-heist.ts';

const WRITTEN: Readonly<Record<string, ScenarioData>> = {
  'sky-raid': skyRaid,
  pirates,
  'car-chase': carChase,
  'chariot-race': chariotRace,
  'train-heist': trainHeist,
  'canyon-run': canyonRun,
  'tank-duel': tankDuel,
};

/** The ready scenarios, by the name that `/encounter open` takes. */
export const SCENARIOS: Readonly<Record<string, Scenario>> = Object.fromEntries(
  Object.entries(WRITTEN).map(([id, written]) => [id, scenarioSchema.parse(written)]),
);
