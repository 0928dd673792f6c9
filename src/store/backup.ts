import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { refuse } from '../refusal.ts';

/** A dated name in `backups`, beside the database. */
export function backupPathFor(databasePath: string, reason: string = 'backup'): string {
  const { dir, name } = parse(databasePath);
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  return join(dir, 'backups', `${name}-${time}-${reason}.sqlite`);
}

/** One file, as of one instant, whoever is writing meanwhile. It takes its name only once it is whole. */
export function backUp(sqlite: Sqlite.Database, target: string): void {
  if (existsSync(target)) refuse(`${target} already exists. Name a new file for the backup.`);
  mkdirSync(dirname(target), { recursive: true });
  const partial = `${target}.${process.pid}.partial`;
  try {
    sqlite.prepare('vacuum into ?').run(partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}
