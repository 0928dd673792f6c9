// An encounter's standing in its channel: its tracker, and what the bot may not do there.

import type { EncounterRow } from '../store/schema.ts';
import { type App, write } from './app.ts';
import { AT_ONCE } from './clock.ts';
import { encounterById } from './encounter.ts';
import { shut } from './lifecycle.ts';
import type { Permission } from './permissions.ts';
import { PUBLIC, type TableView, tableView } from './views/table.ts';

export interface TrackerDue extends Pick<EncounterRow, 'channelId' | 'trackerId' | 'tracked'> {
  view: TableView;
}

/** Out of date, or made without a permission that may have been granted since. */
function needsTracking({ tracked, revision, missing, closedAt }: EncounterRow): boolean {
  return tracked !== revision || (closedAt === null && Object.keys(missing).length > 0);
}

export function trackerDue(app: App, id: number): TrackerDue | undefined {
  const encounter = encounterById(app, id);
  if (!encounter || !needsTracking(encounter.row)) return undefined;
  const { channelId, trackerId, tracked } = encounter.row;
  return { channelId, trackerId, tracked, view: tableView(encounter, PUBLIC) };
}

/** The encounters of a server, or of one channel in it, that Discord may have been holding up. */
export function heldUp(app: App, serverId: string, channelId?: string): number[] {
  return app.store.encounters
    .openOn(serverId)
    .filter((row) => (channelId ?? row.channelId) === row.channelId && (needsTracking(row) || row.dueAt === AT_ONCE))
    .map(({ id }) => id);
}

function note(app: App, row: EncounterRow | undefined, changes: Partial<EncounterRow>): void {
  if (row) app.store.lightly(() => app.store.encounters.update(row, changes));
}

export function noteTracker(app: App, id: number, shown: Partial<Pick<EncounterRow, 'trackerId' | 'tracked'>>): void {
  note(app, encounterById(app, id)?.row, shown);
}

/** The next reply in that channel names each, once. One that has been granted is forgotten. */
export function noteMissing(app: App, id: number, permissions: readonly Permission[]): void {
  const row = encounterById(app, id)?.row;
  if (!row || Object.keys(row.missing).join() === permissions.join()) return;
  note(app, row, { missing: Object.fromEntries(permissions.map((name) => [name, row.missing[name] ?? false])) });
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
