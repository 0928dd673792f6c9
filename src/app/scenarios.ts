// The ready scenarios, and those that a server has saved.

import type { Weapon } from '../engine/block.ts';
import { cleanName, fold, pickNamed } from '../engine/names.ts';
import { record } from '../engine/scenario/record.ts';
import { type Scenario, scenarioSchema } from '../engine/scenario/schema.ts';
import { figure } from '../engine/words.ts';
import { refuse } from '../refusal.ts';
import { SCENARIOS } from '../scenarios/index.ts';
import type { ScenarioRows } from '../store/scenario-rows.ts';
import { type Visit, write } from './app.ts';
import { encounterOf } from './encounter.ts';
import { owns } from './makers.ts';
import { type Suggestion, suggestion } from './suggest/suggestion.ts';

const MOST_SCENARIOS = 1000;

export interface Saving {
  name: string;
  scene?: string;
  goal?: string;
  weapon?: Weapon;
}

function rowsFor({ app, serverId }: Visit): ScenarioRows {
  return app.store.scenariosOn(serverId);
}

function holdsSecrets({ vehicles, creatures, obstacles }: Scenario): boolean {
  const bodies = [...vehicles, ...vehicles.flatMap(({ aboard }) => aboard), ...creatures, ...obstacles];
  return vehicles.some(({ reserve }) => reserve) || bodies.some(({ changes }) => changes.secret);
}

export function findScenario(visit: Visit, text: string): Scenario {
  const rows = rowsFor(visit);
  const ready = Object.keys(SCENARIOS).map((name) => ({ name }));
  const { name } = pickNamed([...ready, ...rows.list()], text, 'scenario');
  const row = rows.get(fold(name));
  const read = scenarioSchema.safeParse(row?.scenario ?? SCENARIOS[name]);
  if (!read.success) refuse(`${name} can no longer be read. Set it up again, and use /encounter save.`);
  // Whoever opens it is its GM, and sees everything.
  if (row && holdsSecrets(read.data) && !owns(visit, row))
    refuse(`${name} holds secrets, so only whoever saved it or a server manager can open it.`);
  return read.data;
}

export function saveScenario(visit: Visit, { name: typed, ...briefing }: Saving): { name: string; replaced: boolean } {
  return write(visit, () => {
    const name = cleanName(typed);
    const key = fold(name);
    if (Object.keys(SCENARIOS).some((id) => fold(id) === key))
      refuse(`${name} is a ready scenario. Save yours under another name.`);
    const rows = rowsFor(visit);
    const old = rows.get(key);
    if (old && !owns(visit, old)) refuse(`Someone else saved ${old.name}. Save yours under another name.`);
    if (!old && rows.count() >= MOST_SCENARIOS)
      refuse(`A server can keep ${figure(MOST_SCENARIOS)} scenarios. Make room with /encounter discard.`);
    const scenario = record(encounterOf(visit), name, briefing);
    rows.save({ key, name, ruleset: scenario.ruleset, makerId: visit.userId, scenario });
    return { name, replaced: old !== undefined };
  });
}

export function discardScenario(visit: Visit, text: string): string {
  return write(visit, () => {
    const rows = rowsFor(visit);
    const { key, name } = pickNamed(rows.list(), text, 'saved scenario');
    const row = rows.get(key);
    if (row && !owns(visit, row)) refuse(`Only whoever saved ${name}, or a server manager, can discard it.`);
    rows.remove(key);
    return name;
  });
}

export function savedScenarios(visit: Visit): Suggestion[] {
  return rowsFor(visit)
    .list()
    .map(({ name, ruleset }) => suggestion(name, ruleset, 'saved here'));
}

export function scenarios(visit: Visit): Suggestion[] {
  const ready = Object.entries(SCENARIOS).map(([id, { ruleset, goal }]) =>
    suggestion(id, ruleset, goal?.split(/[.:]/)[0]),
  );
  return [...ready, ...savedScenarios(visit)];
}
