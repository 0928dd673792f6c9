import { refuse } from '../refusal.ts';
import { Outage } from './exit.ts';

/** Does some work on a file, and words whatever the system or SQLite has against it. */
export function onFile<T>(path: string, work: () => T, otherwise: string = 'set another DATABASE_PATH'): T {
  try {
    return work();
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
      refuse(
        `${path} is damaged, or is not a database. Check DATABASE_PATH, or restore a backup: see docs/hosting.md.`,
      );
    }
    if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) throw new Outage(`The disk is too full for ${path}. Make room.`);
    if (/^SQLITE_BUSY/.test(code)) throw new Outage(`Another program has locked ${path}. Close it, and try again.`);
    if (/^(SQLITE_(CANTOPEN|READONLY|IOERR)|E[A-Z]+$)/.test(code)) {
      refuse(`Cannot write ${path} (${code}). Let this user write there, or ${otherwise}.`);
    }
    throw error;
  }
}
