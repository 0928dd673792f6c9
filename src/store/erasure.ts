// Takes people and servers out of the file. It finds their columns by name, so a new table is covered unasked.

import { eq, is, sql } from 'drizzle-orm';
import { getTableConfig, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.ts';
import * as schema from './schema.ts';

const { people, servers } = schema;

/** The columns that say who someone is. Nothing may refer to their tables, which `rewrite` empties for a moment. */
export function personalColumns(): { table: SQLiteTable; name: string }[] {
  return Object.values(schema)
    .filter((exported) => is(exported, SQLiteTable))
    .flatMap((table) => getTableConfig(table).columns.map(({ name }) => ({ table, name })))
    .filter(({ name }) => name === 'user_id' || name === 'maker_id');
}

/**
 * `secure_delete` blanks a deleted row, but not the stale copies that SQLite leaves when it moves rows between pages.
 * Emptying a table blanks all its pages. These tables are small, whereas a VACUUM would hold up play for the whole file.
 */
function rewrite(db: Database): void {
  for (const { table } of personalColumns()) {
    db.run(sql`create temp table kept as select * from ${table}`);
    db.delete(table).run();
    db.run(sql`insert into ${table} select * from kept`);
    db.run(sql`drop table kept`);
  }
}

/** The encounters, open or closed, that know this person. */
export function encountersOf(db: Database, userId: string): number[] {
  const rows = db.select({ id: people.encounterId }).from(people).where(eq(people.userId, userId)).all();
  return rows.map(({ id }) => id);
}

/**
 * Their place in each encounter stays, nameless. What is theirs alone goes, and what they made loses its maker.
 * Call it inside a transaction.
 */
export function erasePerson(db: Database, userId: string): void {
  db.update(people)
    .set({ userId: null, name: sql`'Former player ' || ${people.number}`, gm: false })
    .where(eq(people.userId, userId))
    .run();
  for (const { table, name } of personalColumns()) {
    if (name === 'user_id') db.run(sql`delete from ${table} where user_id = ${userId}`);
    else db.run(sql`update ${table} set maker_id = null where maker_id = ${userId}`);
  }
  rewrite(db);
}

/** Every row of a server's goes with its own. Call it inside a transaction. */
export function eraseServers(db: Database, serverIds: readonly string[]): void {
  for (const id of serverIds) db.delete(servers).where(eq(servers.id, id)).run();
  rewrite(db);
}

/**
 * Empties the write-ahead log, which still holds pages as they were before an erasure. Call it outside a transaction.
 * A backup that is reading the log keeps it until the next call.
 */
export function dropOldPages(db: Database): void {
  db.$client.pragma('wal_checkpoint(TRUNCATE)');
}
