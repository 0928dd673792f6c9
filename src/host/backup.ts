import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import { refuse } from '../refusal.ts';
import { backUp, backupPathFor } from '../store/backup.ts';
import { onFile } from './file-trouble.ts';
import { readDatabase } from './read-database.ts';
import type { Settings } from './settings.ts';

export function backup({ databasePath }: Settings, file: string = backupPathFor(databasePath)): void {
  if (!existsSync(databasePath)) {
    refuse(`There is no database at ${databasePath}. Run this in the bot’s folder, or set DATABASE_PATH.`);
  }
  readDatabase(databasePath, (sqlite: Database): void =>
    onFile(file, (): void => backUp(sqlite, file), 'name another file'),
  );
  console.log(`Backed up to ${resolve(file)}`);
}
