// The `ahead-full` command. Each subcommand loads only what it needs.

import { parseArgs } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../refusal.ts';
import { EXIT, exitStatusOf } from './exit.ts';
import { loadEnvFile, readSettings, type Settings } from './settings.ts';

const HELP = `Ahead Full: play-by-chat vehicle encounters for Discord.

Usage: ahead-full [command]

  start          Run the bot
  table          Run the practice table, for a browser. It needs no Discord account
  backup [file]  Copy the database, even while the bot runs
  doctor         Check the token, the commands and the database

  -h, --help     Show this
  -v, --version  Show the version

With no command it runs the bot, or the practice table if there is no token.

Settings come from the environment, or from .env in this folder:

  DISCORD_TOKEN     The bot’s token. No other setting is needed
  DISCORD_GUILD_ID  Register the commands in this server only
  DATABASE_PATH     The SQLite file (data/ahead-full.sqlite)
  DISCORD_API_URL   Another address for Discord’s API
  TABLE_PORT        The practice table’s port (4747, or any that is free)
  HEALTH_PORT       Answer health checks on this port, on loopback
  LOG_LEVEL         debug, info, warn, error or silent (info)`;

const OPTIONS = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const;
const SUBCOMMANDS = ['start', 'table', 'backup', 'doctor'];

async function dispatch(settings: Settings, command?: string, file?: string): Promise<number> {
  switch (command ?? (settings.token ? 'start' : 'table')) {
    case 'start':
      await (await import('./start.ts')).start(settings);
      break;
    case 'table':
      await (await import('./practice.ts')).practise(settings, { forWantOfToken: command === undefined });
      break;
    case 'backup':
      (await import('./backup.ts')).backup(settings, file);
      break;
    case 'doctor':
      if (!(await (await import('./doctor.ts')).doctor(settings))) return EXIT.failed;
  }
  return EXIT.done;
}

/** Returns the status to exit with. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const [command, ...operands] = positionals;
  if (values.help || values.version || command === 'help') {
    console.log(values.version ? manifest.version : HELP);
    return EXIT.done;
  }
  const [stray] = [
    ...args.filter((arg: string): boolean => arg.startsWith('-') && arg !== '--' && !positionals.includes(arg)),
    ...(command === undefined || SUBCOMMANDS.includes(command) ? [] : [command]),
    ...operands.slice(command === 'backup' ? 1 : 0),
  ];
  if (stray !== undefined) {
    console.error(`ahead-full does not take “${stray}”. Its commands are ${SUBCOMMANDS.join(', ')}: see --help.`);
    return EXIT.usage;
  }
  try {
    loadEnvFile();
    return await dispatch(readSettings(process.env), command, operands[0]);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    console.error(thrown.message);
    return exitStatusOf(thrown);
  }
}
