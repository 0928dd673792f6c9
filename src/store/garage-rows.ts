import { eq, sql } from 'drizzle-orm';
import type { Parked } from '../engine/parking.ts';
import { refuse } from '../refusal.ts';
import type { Database } from './database.ts';
import { type GarageRow, garage } from './schema.ts';
import { updater } from './updater.ts';

export const LOGBOOK_VERSION = 1;

/** A garage vehicle, and what has happened to it. It names no user. */
export interface Logbook {
  version: typeof LOGBOOK_VERSION;
  vehicle: Parked;
  /** The optional rules that its downtime follows. */
  rules: string[];
  /** All the downtime that it has had. */
  hours: number;
  /** The latest last. */
  history: { at: number; text: string }[];
}

export interface Loan {
  /** Marks the one copy that may be written back. */
  id: string;
  /** The side that the copy joined. */
  side?: string;
}

type GarageLabel = Pick<GarageRow, 'id' | 'name' | 'ruleset'>;

export interface GarageRows {
  byId(id: number): GarageRow | undefined;
  /** In the order of their names. */
  on(serverId: string): GarageRow[];
  labelsOn(serverId: string): GarageLabel[];
  lentTo(encounterId: number): GarageRow[];
  insert(row: Pick<GarageRow, 'serverId' | 'key' | 'name' | 'ruleset' | 'makerId' | 'shared' | 'logbook'>): GarageRow;
  update(row: GarageRow, changes: Partial<GarageRow>): void;
  delete(row: GarageRow): void;
}

/** When the shape changes, the version rises and each older one is upgraded here. */
export function upgraded(logbook: Logbook): Logbook {
  if (logbook.version > LOGBOOK_VERSION)
    refuse('That vehicle was saved by a newer release. Ask the bot’s host to upgrade.');
  return logbook;
}

export function garageRows(db: Database): GarageRows {
  const { id, name, ruleset, serverId: server, key } = garage;
  const wanted = sql.placeholder('wanted');
  const byId = db.select().from(garage).where(eq(id, wanted)).prepare();
  const labelsOn = db.select({ id, name, ruleset }).from(garage).where(eq(server, wanted)).orderBy(key).prepare();
  const lentTo = db.select().from(garage).where(eq(garage.lentTo, wanted)).prepare();
  const insert = db
    .insert(garage)
    .values({
      serverId: sql.placeholder('serverId'),
      key: sql.placeholder('key'),
      name: sql.placeholder('name'),
      ruleset: sql.placeholder('ruleset'),
      makerId: sql.placeholder('makerId'),
      shared: sql.placeholder('shared'),
      logbook: sql.placeholder('logbook'),
    })
    .returning()
    .prepare();
  return {
    byId: (rowId) => byId.get({ wanted: rowId }),
    on: (serverId) => db.select().from(garage).where(eq(server, serverId)).orderBy(key).all(),
    labelsOn: (serverId) => labelsOn.all({ wanted: serverId }),
    lentTo: (encounterId) => lentTo.all({ wanted: encounterId }),
    insert: (row) => insert.get(row),
    update: updater(db, garage),
    delete: (row) => db.delete(garage).where(eq(id, row.id)).run(),
  };
}
