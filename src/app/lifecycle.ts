// Opening, closing and handing over encounters.

import { randomUUID } from 'node:crypto';
import { aside, type Play } from '../engine/game.ts';
import { cleanName, pick } from '../engine/names.ts';
import { stage, stateFor } from '../engine/scenario/stage.ts';
import { newState, type Settings } from '../engine/state.ts';
import { refuse } from '../refusal.ts';
import { findRuleset } from '../rulesets/index.ts';
import { type App, type Visit, write } from './app.ts';
import { assemble, type Encounter, encounterOf, enrolPerson, gmsOf, load, openIn, requireGm } from './encounter.ts';
import { loanNotes, returnLoans } from './garage/loans.ts';
import { findScenario } from './scenarios.ts';
import { gmRoleOf, serverRuleset } from './server.ts';
import { commit, touch } from './steps.ts';
import { type TimerChanges, timersFor } from './timers.ts';
import { type StepView, stepView } from './views/step.ts';
import { PUBLIC, type TableView, tableView } from './views/table.ts';

const MOST_OPEN = 200;

export interface Opening extends Partial<Pick<Settings, 'layout' | 'turns'>>, Pick<TimerChanges, 'pace'> {
  scenario?: string;
  ruleset?: string;
  name?: string;
  seed?: string;
}

function requireFreeChannel({ app, channelId, serverId }: Visit): void {
  const present = openIn(app, channelId);
  if (present) refuse('This channel already has an encounter open. Use /encounter close first, or start a thread.');
  if (app.store.encounters.countOpenOn(serverId) >= MOST_OPEN) {
    refuse(`A server can have ${MOST_OPEN} encounters open. See /encounter list, and close one.`);
  }
}

export function setGm(app: App, encounter: Encounter, userId: string, displayName: string, gm: boolean): void {
  const person = enrolPerson(app, encounter, userId, displayName);
  person.gm = gm;
  app.store.encounters.savePerson(person);
}

export function open(visit: Visit, opening: Opening): StepView {
  const { app, serverId, channelId } = visit;
  return write(visit, () => {
    const gmRole = gmRoleOf(visit);
    if (gmRole && !visit.hasRole(gmRole) && !visit.manages)
      refuse('Only this server’s GM role can open an encounter. Ask someone who has it.');
    requireFreeChannel(visit);
    const scenario = opening.scenario === undefined ? undefined : findScenario(visit, opening.scenario);
    const ruleset = findRuleset(opening.ruleset ?? scenario?.ruleset ?? serverRuleset(visit).id);
    if (scenario && scenario.ruleset !== ruleset.id)
      refuse(`${scenario.name} plays by the ${scenario.ruleset} rules. Leave out ruleset.`);
    if (scenario && opening.layout) refuse(`${scenario.name} has its own layout. Leave out layout.`);
    const name = cleanName(opening.name ?? scenario?.name ?? 'Encounter');
    const state = scenario ? { ...stateFor(scenario), name } : newState(ruleset.id, name, opening);
    state.settings.turns = opening.turns ?? state.settings.turns;
    app.store.servers.save(serverId);
    const seed = opening.seed ?? randomUUID();
    const row = app.store.encounters.insert({
      serverId,
      channelId,
      name,
      seed,
      revision: 0,
      head: 0,
      entered: {},
      missing: {},
      pace: timersFor(opening.pace),
    });
    const encounter = assemble(row, [], state);
    const staging = scenario && stage(encounter, scenario);
    setGm(app, encounter, visit.userId, visit.displayName, true);
    const play = commit(app, encounter, 1, {
      apply(opened: Play): void {
        aside(opened, `${(opening.name ?? scenario) ? name : 'An encounter'} opens, under the ${ruleset.id} rules.`);
        staging?.apply(opened);
      },
    });
    return stepView(app, encounter, play, opening.seed !== undefined);
  });
}

/** Call it inside a write. */
export function shut(app: App, encounter: Encounter): void {
  returnLoans(app, encounter);
  app.store.encounters.update(encounter.row, { closedAt: app.now() });
  app.live.delete(encounter.row.channelId);
  touch(app, encounter);
}

/** With a word on each vehicle that the garage has lent. */
export type LoanedView = TableView & { loans: string[] };

function loanedView(app: App, encounter: Encounter): LoanedView {
  return { ...tableView(encounter, PUBLIC), loans: loanNotes(app, encounter) };
}

export function close(visit: Visit): LoanedView {
  return write(visit, () => {
    const encounter = encounterOf(visit);
    shut(visit.app, encounter);
    return loanedView(visit.app, encounter);
  });
}

/** The channel's latest closed encounter, or the one named, whole. */
export function reopen(visit: Visit, name?: string): LoanedView {
  const { app, channelId } = visit;
  return write(visit, () => {
    requireFreeChannel(visit);
    const closed = app.store.encounters.closedIn(channelId);
    const wanted = name === undefined ? closed[0]?.name : pick(closedNames(visit), name, 'closed encounter', String);
    const row = closed.find((one) => one.name === wanted) ?? refuse('This channel has no closed encounter to reopen.');
    const encounter = load(app, row);
    if (!visit.manages) requireGm(encounter, visit);
    // A new tracker and turn card, where the table is now talking.
    app.store.encounters.update(row, { closedAt: null, trackerId: null, announced: 0 });
    touch(app, encounter);
    return loanedView(app, encounter);
  });
}

export function takeOver(visit: Visit): void {
  write(visit, () => {
    const encounter = encounterOf(visit);
    const others = gmsOf(encounter).filter(({ userId }) => userId !== visit.userId);
    if (others.length < gmsOf(encounter).length) refuse('You are already a GM here.');
    for (const { userId, name } of others) setGm(visit.app, encounter, userId ?? '', name, false);
    setGm(visit.app, encounter, visit.userId, visit.displayName, true);
    touch(visit.app, encounter);
  });
}

export function listOpen({ app, serverId }: Visit): { name: string; channelId: string }[] {
  return app.store.encounters.openOn(serverId).map(({ name, channelId }) => ({ name, channelId }));
}

export function closedNames({ app, channelId }: Visit): string[] {
  return [...new Set(app.store.encounters.closedIn(channelId).map(({ name }) => name))];
}
