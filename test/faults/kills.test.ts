import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test('the built bot, killed under load, loses nothing that it answered and announces every turn', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    'scripts/soak.ts',
    '--kills',
    '4',
  ]);
  expect(stdout).toMatch(/^4 kills, \d+ commands: none lost/);
}, 180_000);
