// What Discord has yet to be shown of an encounter, and the record of what it has been.

import type { EncounterRow } from '../store/schema.ts';
import { type App, write } from './app.ts';
import { encounterById } from './encounter.ts';
import { shut } from './lifecycle.ts';
import type { Chart } from './views/chart.ts';
import { PUBLIC, type TableView, tableView } from './views/table.ts';
import { type TurnView, turnView } from './views/turn.ts';

export interface Postings {
  channelId: string;
  trackerId: string | null;
  /** Absent when the tracker is current. */
  tracker?: TableView;
  /** A turn card that no reply has carried. */
  turn?: TurnView & { chart?: Chart };
}

export function postingsFor(app: App, id: number): Postings | undefined {
  const encounter = encounterById(app, id);
  if (!encounter) return undefined;
  const { row, state } = encounter;
  const unannounced = row.closedAt === null && row.announced !== state.turn?.token;
  const turn = unannounced ? turnView(encounter) : undefined;
  const table = turn || row.tracked !== row.revision ? tableView(encounter, PUBLIC) : undefined;
  return {
    channelId: row.channelId,
    trackerId: row.trackerId,
    tracker: table,
    turn: turn && { ...turn, chart: table?.chart },
  };
}

function note(app: App, id: number, changes: (row: EncounterRow) => Partial<EncounterRow>): void {
  const row = encounterById(app, id)?.row;
  if (row) app.store.lightly(() => app.store.encounters.update(row, changes(row)));
}

export function notePosted(
  app: App,
  id: number,
  posted: Partial<Pick<EncounterRow, 'trackerId' | 'tracked' | 'announced'>>,
): void {
  note(app, id, () => posted);
}

/** The next reply in that channel names it, once. */
export function noteMissing(app: App, id: number, permission: string): void {
  note(app, id, ({ missing }) => ({ missing: { [permission]: false, ...missing } }));
}

/** With its channel gone an encounter is closed, so that it no longer counts against its server. */
export function detach(app: App, id: number): void {
  const encounter = encounterById(app, id);
  if (!encounter) return;
  write({ app, channelId: encounter.row.channelId }, () => {
    if (encounter.row.closedAt === null) shut(app, encounter);
    app.store.encounters.update(encounter.row, { tracked: encounter.row.revision, trackerId: null });
  });
}
