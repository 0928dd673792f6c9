// Checks a set-up, and says what to do about each fault. It changes nothing and opens no gateway session.

import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  REST,
  Routes,
} from 'discord.js';
import { COMMANDS } from '../../commands/index.ts';
import { inviteLink, registrationOf } from '../discord/registration.ts';
import { Refusal, refuse } from '../refusal.ts';
import { ageOf } from '../store/database.ts';
import { discordTrouble } from './discord-trouble.ts';
import { onFile } from './file-trouble.ts';
import { readDatabase } from './read-database.ts';
import { requireToken, type Settings } from './settings.ts';

interface Named {
  name: string;
  type?: number;
  options?: readonly Named[];
}

/** Names and option types only, since Discord adds fields of its own to what it is sent. */
function outlineOf(declared: readonly Named[]): string {
  const one = ({ name, type = ApplicationCommandOptionType.Subcommand, options = [] }: Named): string =>
    `${name}:${type}(${outlineOf(options)})`;
  return declared.map(one).sort().join();
}

function requireWritable(path: string): void {
  if (existsSync(path)) accessSync(path, constants.W_OK);
  else requireWritable(dirname(path));
}

function checkDatabase({ databasePath: path }: Settings): string {
  onFile(path, (): void => [path, dirname(path)].forEach(requireWritable));
  if (!existsSync(path)) return `There is none yet. The first start makes ${path}.`;
  return readDatabase(path, (sqlite: Database): string => {
    const age = ageOf(sqlite);
    if (sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok') {
      refuse(`${path} is damaged. Restore a backup: see docs/hosting.md.`);
    }
    return `${path} is sound.${age === 'older' ? ' The next start backs it up and upgrades it.' : ''}`;
  });
}

async function ask<T>(settings: Settings, route: `/${string}`): Promise<T> {
  const { apiUrl } = settings;
  const rest = new REST(apiUrl ? { api: apiUrl } : {}).setToken(requireToken(settings));
  try {
    return (await rest.get(route)) as T;
  } catch (error) {
    throw discordTrouble(error, settings);
  }
}

async function checkCommands(settings: Settings, { id }: APIApplication): Promise<string> {
  const { guildId } = settings;
  const route = guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
  const registered = await ask<APIApplicationCommand[]>(settings, route);
  if (registered.length === 0) refuse('None is registered yet. Start the bot, which registers them.');
  if (outlineOf(registered) !== outlineOf(registrationOf(COMMANDS))) {
    refuse('Those registered are not this release’s. Restart the bot, which replaces them.');
  }
  return `All ${registered.length} are registered ${guildId ? `in server ${guildId}` : 'for every server'}.`;
}

async function report(subject: string, check: () => string | Promise<string>): Promise<boolean> {
  try {
    console.log(`ok    ${subject}: ${await check()}`);
    return true;
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    console.log(`FAIL  ${subject}: ${thrown.message}`);
    return false;
  }
}

/** True if all is well. */
export async function doctor(settings: Settings): Promise<boolean> {
  let application: APIApplication | undefined;
  const results = [
    await report('Token', async (): Promise<string> => {
      application = await ask<APIApplication>(settings, Routes.currentApplication());
      if (application.interactions_endpoint_url) {
        refuse('Discord sends this app’s commands elsewhere. Clear Interactions Endpoint URL on its General page.');
      }
      return `Discord knows it as ${application.name}. Invite link: ${inviteLink(application.id)}`;
    }),
    await report(
      'Commands',
      (): Promise<string> => checkCommands(settings, application ?? refuse('Not checked. Mend the token first.')),
    ),
    await report('Database', (): string => checkDatabase(settings)),
  ];
  return results.every(Boolean);
}
