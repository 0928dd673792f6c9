import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { referencePage } from '../../scripts/reference-page.ts';

test('the command reference is what npm run docs would write', () => {
  expect(readFileSync('docs/commands.md', 'utf8')).toBe(referencePage(COMMANDS));
});
