import { closeSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { refuse } from '../refusal.ts';

export interface Lock {
  release(): void;
}

/**
 * Claims a database for this process. Call it before opening the database, and keep what it returns.
 * The claim is SQLite's lock on an empty file beside it, so the system lifts it however the process ends,
 * and the database itself stays open to readers such as a backup.
 */
export function lockDatabase(path: string): Lock {
  mkdirSync(dirname(path), { recursive: true });
  // The file must exist for every link to it to lead to the same lock.
  closeSync(openSync(path, 'a'));
  // The wait is for a bot that is on its way out.
  const holder = new Sqlite(`${realpathSync(path)}.lock`, { timeout: 1000 });
  try {
    holder.exec('pragma journal_mode = MEMORY; begin exclusive');
    return { release: () => holder.close() };
  } catch (error) {
    holder.close();
    if (!(error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY')) throw error;
    return refuse(`Another Ahead Full is already running on ${path}. Stop it first, or set another DATABASE_PATH.`);
  }
}
