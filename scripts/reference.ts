// Writes docs/commands.md from the declarations. A test fails if the page is stale.

import { writeFileSync } from 'node:fs';
import { COMMANDS } from '../commands/index.ts';
import { referencePage } from './reference-page.ts';

writeFileSync('docs/commands.md', referencePage(COMMANDS));
