// One run of the bot, from taking the database to letting it go.

import { setTimeout as sleep } from 'node:timers/promises';
import { destination, type Logger, pino } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { createApp } from '../app/app.ts';
import { type Bot, startBot } from '../discord/bot.ts';
import { describeError } from '../discord/delivery.ts';
import { refuse } from '../refusal.ts';
import { type Lock, lockDatabase } from '../store/lock.ts';
import { openStore, type Store } from '../store/store.ts';
import { discordTrouble } from './discord-trouble.ts';
import { EXIT, Outage } from './exit.ts';
import { onFile } from './file-trouble.ts';
import { serveHealth } from './health.ts';
import type { Settings } from './settings.ts';
import { askedToStop } from './stopping.ts';
import { startUpkeep } from './upkeep.ts';

const LOGIN_MS = 120_000;

/** What a run talks to: Discord, or the practice table. */
export interface Venue {
  token: string;
  apiUrl?: string;
  greeting(bot: Bot): string;
  close?(): Promise<void>;
}

function openLog(level: string = 'info'): Logger {
  const log = pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, destination(2));
  // Node would print the whole error, and one from discord.js holds a token and the players' text.
  process.on('uncaughtException', (error: Error): never => {
    log.fatal({ error: describeError(error) }, 'Crashed');
    process.exit(EXIT.failed);
  });
  return log;
}

/** discord.js would knock forever, and silently, at a gateway that a firewall blocks. */
async function giveUp(): Promise<never> {
  await sleep(LOGIN_MS, undefined, { ref: false });
  throw new Outage(
    'Discord has not let the bot in after two minutes. Check that WebSockets can get out, and try again.',
  );
}

/** Plays until it is told to stop. The venue opens only once the database is this process's. */
export async function serve(settings: Settings, openVenue: () => Promise<Venue>): Promise<void> {
  const { databasePath, guildId, healthPort } = settings;
  const log = openLog(settings.logLevel);
  const stopped = askedToStop();
  const closers: (() => unknown)[] = [];
  let bot: Bot | undefined;
  try {
    closers.push(onFile(databasePath, (): Lock => lockDatabase(databasePath)).release);
    const app = createApp(onFile(databasePath, (): Store => openStore(databasePath)));
    closers.push(app.store.close);
    if (healthPort !== undefined) {
      const health = await serveHealth(healthPort, (): boolean => bot?.isConnected() ?? false);
      closers.push((): unknown => health.close());
    }
    const { token, apiUrl, greeting, close } = await openVenue();
    if (close) closers.push(close);

    const starting = startBot(app, COMMANDS, { token, apiUrl, guildId }, log).catch((error: unknown): never => {
      throw discordTrouble(error, settings);
    });
    bot = await Promise.race([starting, stopped, giveUp()]);
    if (!bot) return;
    closers.push(bot.stop, startUpkeep(app, bot, log));
    log.info({ servers: bot.client.guilds.cache.size, database: databasePath }, 'Ready');
    console.log(greeting(bot));

    const shutOut = await Promise.race([bot.ended, stopped]);
    if (shutOut) refuse(shutOut);
    log.info('Stopping');
  } finally {
    for (const close of closers.reverse()) await close();
  }
}
