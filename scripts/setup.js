// Installs whatever is missing, and is quick when nothing is. It is plain JavaScript because it runs before tsx is there.

import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** npm writes this last, so an install that was interrupted has none. */
const RECORD = 'node_modules/.package-lock.json';

const wanted = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
const installed = existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, 'utf8')).packages : {};

for (const name of Object.keys({ ...wanted[''].dependencies, ...wanted[''].devDependencies })) {
  const folder = `node_modules/${name}`;
  if (installed[folder]?.version === wanted[folder].version && existsSync(folder)) continue;
  console.log('Installing. This takes a few minutes if SQLite has to be compiled.');
  execSync('npm ci --include=dev', { stdio: 'inherit' });
  break;
}

try {
  const { default: Sqlite } = await import('better-sqlite3');
  new Sqlite(':memory:').close();
} catch {
  console.log('Building SQLite for this version of Node.');
  execSync('npm rebuild better-sqlite3', { stdio: 'inherit' });
}
