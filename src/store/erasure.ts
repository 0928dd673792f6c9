// Takes people and servers out of the file. It finds their columns by name, so a new table is covered unasked.

import { eq, is, sql } from 'drizzle-orm';
import { getTableConfig, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.ts';
import * as schema from './schema.ts';

const { people, servers } = schema;

/** The encounters, open or closed, that know this person. */
export function encountersOf(db: Database, userId: string): number[] {
  const rows = db.select({ id: people.encounterId }).from(people).where(eq(people.userId, userId)).all();
  return rows.map(({ id }) => id);
}

/** Their place in each encounter stays, nameless. What is theirs alone goes, and what they made loses its maker. */
export function erasePerson(db: Database, userId: string): void {
  db.update(people)
    .set({ userId: null, name: sql`'Former player ' || ${people.number}`, gm: false })
    .where(eq(people.userId, userId))
    .run();
  for (const table of Object.values(schema).filter((exported) => is(exported, SQLiteTable))) {
    for (const column of getTableConfig(table).columns) {
      if (column.name === 'user_id') db.delete(table).where(eq(column, userId)).run();
      if (column.name === 'maker_id') db.run(sql`update ${table} set maker_id = null where maker_id = ${userId}`);
    }
  }
}

/** Every row of the server's goes with its own. */
export function eraseServer(db: Database, serverId: string): void {
  db.delete(servers).where(eq(servers.id, serverId)).run();
}

/**
 * Empties the write-ahead log, which still holds pages as they were before an erasure. Call it outside a transaction.
 * A backup that is reading the log keeps it until the next call.
 */
export function dropOldPages(db: Database): void {
  db.$client.pragma('wal_checkpoint(TRUNCATE)');
}
