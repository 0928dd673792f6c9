import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { HOME } from '../home.ts';
import { refuse } from '../refusal.ts';
import { backUp, backupPathFor } from './backup.ts';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

export const MIGRATIONS: string = fileURLToPath(new URL('migrations', HOME));

/** How a file stands to this release. It refuses one that this release must not touch. */
export function ageOf(sqlite: Sqlite.Database, migrationsFolder: string = MIGRATIONS): 'empty' | 'older' | 'current' {
  const tables = sqlite.prepare<[], string>("select name from sqlite_schema where type = 'table'").pluck().all();
  if (tables.length === 0) return 'empty';
  if (!tables.includes('__drizzle_migrations')) {
    refuse(`${sqlite.name} is another program’s database. Set DATABASE_PATH to a file of Ahead Full’s own.`);
  }
  const applied = sqlite.prepare<[], number | null>('select max(created_at) from __drizzle_migrations').pluck().get();
  if (!applied) return 'empty';
  const known = Math.max(...readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis));
  if (applied > known) {
    refuse(`${sqlite.name} is from a newer release. Upgrade Ahead Full, or restore a backup that this release made.`);
  }
  return applied < known ? 'older' : 'current';
}

function prepare(db: Database, migrationsFolder: string): void {
  const sqlite = db.$client;
  const age = ageOf(sqlite, migrationsFolder);
  // Most steps are small, and a commit writes each page that it touches whole.
  sqlite.pragma('page_size = 2048');
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  // What is deleted or overwritten does not linger in the file's free space.
  sqlite.pragma('secure_delete = ON');
  // 2 MiB. Live encounters are kept above this layer, and old steps are seldom read.
  sqlite.pragma('cache_size = -2000');
  if (age === 'older') backUp(sqlite, backupPathFor(sqlite.name, 'before-upgrade'));
  // A migration alters a table by dropping the old one, which would cascade to every row that refers to it.
  sqlite.pragma('foreign_keys = OFF');
  if (age !== 'current') migrate(db, { migrationsFolder });
  sqlite.pragma('foreign_keys = ON');
}

/** Makes and migrates the file as need be. A commit is on the disk before it returns. */
export function openDatabase(path: string, migrationsFolder: string = MIGRATIONS): Database {
  mkdirSync(dirname(path), { recursive: true });
  const db = drizzle(new Sqlite(path, { timeout: 1000 }));
  try {
    prepare(db, migrationsFolder);
    return db;
  } catch (thrown) {
    db.$client.close();
    throw thrown;
  }
}
