import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { refuse } from '../refusal.ts';
import { backUp, backupPathFor } from '../store/backup.ts';
import { onFile } from './file-trouble.ts';
import type { Settings } from './settings.ts';

/** Reads the database without claiming or migrating it, so the bot may be running. */
export function visitDatabase<T>(path: string, read: (sqlite: Sqlite.Database) => T): T {
  return onFile(path, () => {
    const sqlite = new Sqlite(path, { fileMustExist: true });
    try {
      // Opening reads nothing. This finds out at once a file that is no database.
      sqlite.pragma('schema_version');
      return read(sqlite);
    } finally {
      sqlite.close();
    }
  });
}

export function backup({ databasePath }: Settings, file: string = backupPathFor(databasePath)): void {
  if (!existsSync(databasePath)) {
    refuse(`There is no database at ${databasePath}. Run this in the bot’s folder, or set DATABASE_PATH.`);
  }
  visitDatabase(databasePath, (sqlite) => onFile(file, () => backUp(sqlite, file)));
  console.log(`Backed up to ${resolve(file)}`);
}
