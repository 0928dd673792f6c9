import Sqlite from 'better-sqlite3';
import { onFile } from './file-trouble.ts';

/** Reads the database without claiming or migrating it, so the bot may be running. */
export function readDatabase<T>(path: string, read: (sqlite: Sqlite.Database) => T): T {
  return onFile(path, (): T => {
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
