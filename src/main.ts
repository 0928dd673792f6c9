#!/usr/bin/env node
import { run } from './host/cli.ts';

// The database and its backups hold players' names, and are for this user alone.
process.umask(0o077);
// Nothing is left to finish, and idle connections would hold the process open.
process.exit(await run(process.argv.slice(2)));
