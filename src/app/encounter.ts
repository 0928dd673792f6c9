// An encounter as loaded: its row, its people and its present state.

import type { Game } from '../engine/game.ts';
import type { State } from '../engine/state.ts';
import type { Caller } from '../engine/terms.ts';
import { listOf } from '../engine/words.ts';
import { refuse } from '../refusal.ts';
import { findRuleset } from '../rulesets/index.ts';
import type { Snapshot } from '../store/saved-state.ts';
import type { EncounterRow, Person } from '../store/schema.ts';
import type { App, Visit } from './app.ts';

export interface Encounter extends Game {
  row: EncounterRow;
  people: Person[];
  /** What its next step is saved against. */
  snapshot?: Snapshot;
}

/** A private-use character, which is stripped from all that users type. */
export const STAND_IN = '\uE000';

/** What the state and the log hold in place of a display name. */
export function standInFor(person: Person): string {
  return `${STAND_IN}${person.number};`;
}

export function assemble(row: EncounterRow, people: Person[], state: State): Encounter {
  const spell = (text: string): string =>
    text.includes(STAND_IN)
      ? text.replace(/\uE000(\d+);/g, (_, number) => people[number - 1]?.name ?? 'Someone')
      : text;
  return { row, people, state, ruleset: findRuleset(state.ruleset), spell };
}

export function load({ store }: App, row: EncounterRow): Encounter {
  const head = store.steps.get(row.id, row.head);
  const saved = head && store.steps.restore(head);
  if (!saved) throw new Error(`Encounter ${row.id} has no state at revision ${row.head}`);
  return { ...assemble(row, store.encounters.peopleOf(row.id), saved.state), snapshot: saved.snapshot };
}

export function openIn(app: App, channelId: string): Encounter | undefined {
  const live = app.live.get(channelId);
  const row = live ? undefined : app.store.encounters.openIn(channelId);
  if (!row) return live;
  const loaded = load(app, row);
  app.live.set(channelId, loaded);
  return loaded;
}

export function encounterById(app: App, id: number): Encounter | undefined {
  const row = app.store.encounters.byId(id);
  return row && (row.closedAt === null ? openIn(app, row.channelId) : load(app, row));
}

/** The channel's open encounter. A press must have been made for it as it now stands. */
export function encounterOf(visit: Visit): Encounter {
  const { app, stamp } = visit;
  const encounter = openIn(app, visit.channelId);
  if (stamp && stamp.encounter !== encounter?.row.id) refuse('That button belongs to an encounter that has closed.');
  if (!encounter) refuse('No encounter is open in this channel. A GM opens one with /encounter open.');
  if (stamp?.turn !== undefined && stamp.turn !== (encounter.state.turn?.token ?? 0)) {
    refuse('That button is from a turn that has ended. Use the newest turn card.');
  }
  const person = stamp?.seen === undefined ? undefined : personOf(encounter, visit.userId);
  if (person && app.store.steps.latestBy(encounter.row, person.number, stamp?.seen ?? 0)) {
    refuse('You have acted since that button was made. Use the buttons under the newest message.');
  }
  return encounter;
}

/** For reading: the open encounter or, failing that, the last one that the channel closed. */
export function latestEncounterOf(visit: Visit): Encounter {
  const [closed] =
    visit.stamp || openIn(visit.app, visit.channelId) ? [] : visit.app.store.encounters.closedIn(visit.channelId);
  return closed ? load(visit.app, closed) : encounterOf(visit);
}

export function personOf({ people }: Encounter, userId: string): Person | undefined {
  return people.find((person) => person.userId === userId);
}

/** Finds or adds someone. Call it inside a write. */
export function enrolPerson(app: App, encounter: Encounter, userId: string, displayName: string): Person {
  const known = personOf(encounter, userId);
  if (known) return known;
  const person = {
    encounterId: encounter.row.id,
    number: encounter.people.length + 1,
    userId,
    name: displayName,
    gm: false,
  };
  encounter.people.push(person);
  app.store.encounters.savePerson(person);
  return person;
}

export function callerOf(encounter: Encounter, { userId }: Visit): Caller {
  const person = personOf(encounter, userId);
  return { person: person?.number, gm: person?.gm ?? false };
}

export function gmsOf({ people }: Encounter): Person[] {
  return people.filter((person) => person.gm && person.userId !== null);
}

export function requireGm(encounter: Encounter, visit: Visit): void {
  if (callerOf(encounter, visit).gm) return;
  const gms = listOf(
    gmsOf(encounter).map(({ name }) => name),
    'or',
  );
  const remedy = visit.manages
    ? 'You can use /encounter take-over.'
    : gms
      ? `Ask ${gms}.`
      : 'A server manager can use /encounter take-over.';
  refuse(`Only this encounter’s GM can do that. ${remedy}`);
}
