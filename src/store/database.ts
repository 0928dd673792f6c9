import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { HOME } from '../home.ts';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** Makes and migrates the file as need be. A commit is on the disk before it returns. */
export function openDatabase(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  const sqlite = new Sqlite(path, { timeout: 1000 });
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  // 2 MiB. Live encounters are kept above this layer, and old steps are seldom read.
  sqlite.pragma('cache_size = -2000');
  const db = drizzle(sqlite);
  migrate(db, { migrationsFolder: fileURLToPath(new URL('migrations', HOME)) });
  return db;
}
