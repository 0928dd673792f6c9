// Everything that a host can set, read and checked in one place.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { refuse } from '../refusal.ts';

const BOT_PAGE = 'your app’s Bot page at discord.com/developers';
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
/** Docker's --env-file keeps quotation marks, and a word processor curls them. */
const QUOTED = /^["'“‘<]\s*(.*?)\s*["'”’>]$/;

export interface Settings {
  token?: string;
  guildId?: string;
  apiUrl?: string;
  databasePath: string;
  /** Holds the practice table's own database and messages. */
  practiceFolder: string;
  tablePort?: number;
  healthPort?: number;
  logLevel?: string;
}

export function howToSetToken(): string {
  return `put the line DISCORD_TOKEN=your-token in ${resolve('.env')}, saved as UTF-8`;
}

export function requireToken({ token }: Settings): string {
  return token ?? refuse(`DISCORD_TOKEN is not set. Copy it from ${BOT_PAGE}, and ${howToSetToken()}.`);
}

/** The environment wins. Node's own loader would take Notepad's byte order mark for part of the first name. */
export function loadEnvFile(): void {
  if (!existsSync('.env')) return;
  try {
    const text = new TextDecoder().decode(readFileSync('.env'));
    for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value;
  } catch {
    refuse(`Cannot read ${resolve('.env')}. Make it a text file that this user may read.`);
  }
}

/** A blank setting is unset. No refusal repeats a value, which might be the token on the wrong line. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  function read(name: string, isSound: (text: string) => boolean = Boolean, wanted: string = ''): string | undefined {
    const text = environment[name]?.trim().replace(QUOTED, '$1') || undefined;
    if (text !== undefined && !isSound(text)) refuse(`${name} must be ${wanted}.`);
    return text;
  }
  function port(name: string): number | undefined {
    const text = read(
      name,
      (typed: string): boolean => /^\d+$/.test(typed) && Number(typed) < 2 ** 16,
      'a port number, up to 65535',
    );
    return text === undefined ? undefined : Number(text);
  }
  const databasePath = resolve(read('DATABASE_PATH') ?? 'data/ahead-full.sqlite');
  return {
    token: read(
      'DISCORD_TOKEN',
      (text: string): boolean => /^(Bot\s+)?[!-~]+$/i.test(text),
      `the token alone, as copied from ${BOT_PAGE}`,
    )?.replace(/^Bot\s+/i, ''),
    guildId: read(
      'DISCORD_GUILD_ID',
      (text: string): boolean => /^\d{17,20}$/.test(text),
      'a server’s id, of 17 to 20 digits. With Developer Mode on, right-click the server and choose Copy Server ID',
    ),
    apiUrl: read(
      'DISCORD_API_URL',
      (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text),
      'an address such as http://127.0.0.1:8080/api',
    )?.replace(/\/+$/, ''),
    databasePath,
    practiceFolder: join(dirname(databasePath), 'practice'),
    tablePort: port('TABLE_PORT'),
    healthPort: port('HEALTH_PORT'),
    logLevel: read(
      'LOG_LEVEL',
      (text: string): boolean => LOG_LEVELS.includes(text.toLowerCase()),
      `one of ${LOG_LEVELS.join(', ')}`,
    )?.toLowerCase(),
  };
}
