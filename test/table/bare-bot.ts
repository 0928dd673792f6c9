import { once } from 'node:events';
import { Client, GatewayIntentBits, Partials, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { LocalDiscord } from '../../src/table/local-discord.ts';
import { inspect } from '../support/openapi.ts';

const option = (type, name, more = {}) => ({ type, name, description: `The ${name}`, ...more });

export const COMMANDS = [
  { name: 'go', description: 'Go' },
  {
    name: 'fire',
    description: 'Fire',
    options: [
      option(3, 'target', { required: true, autocomplete: true, max_length: 64 }),
      option(4, 'attacks', { min_value: 1, max_value: 4 }),
      option(3, 'roll', { choices: [{ name: 'With advantage', value: 'advantage' }] }),
      option(5, 'done'),
      option(3, 'say'),
    ],
  },
  {
    name: 'gm',
    description: 'GM',
    default_member_permissions: '32',
    options: [
      option(1, 'import', { options: [option(11, 'file')] }),
      option(2, 'crew', { options: [option(1, 'add', { options: [option(6, 'who'), option(8, 'role')] })] }),
    ],
  },
];

export const row = (...components) => ({ type: 1, components });
export const button = (label, more = {}) => ({ type: 2, style: 1, label, custom_id: label.toLowerCase(), ...more });
export const menu = (...labels) => ({
  type: 3,
  custom_id: 'menu',
  options: labels.map((label) => ({ label, value: label.toLowerCase() })),
});
export const field = (label, component = {}) => ({
  type: 18,
  label,
  component: { type: 4, style: 1, custom_id: label.toLowerCase(), ...component },
});

export function newClient(apiUrl) {
  return new Client({ intents: [GatewayIntentBits.Guilds], partials: [Partials.Channel], rest: { api: apiUrl } });
}

export async function logIn(client, token) {
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: COMMANDS });
}

/** A local Discord with Mira and Bo in one channel, and plain discord.js logged in. */
export async function bareBot(options = {}, cleanUp = onTestFinished) {
  const discord = await LocalDiscord.start({ inspect, ...options });
  const server = discord.addServer();
  const channel = server.addChannel();
  const client = newClient(discord.apiUrl);
  cleanUp(async () => {
    await client.destroy();
    await discord.close();
  });
  await logIn(client, discord.token);
  return {
    discord,
    server,
    channel,
    client,
    mira: server.addMember('Mira').in(channel),
    bo: server.addMember('Bo').in(channel),
    /** The channel as the bot has it. */
    room: client.channels.cache.get(channel.id),
    /** Handles the next interaction, and resolves with what the handler returns. */
    next: (handler) => once(client, 'interactionCreate').then(([interaction]) => handler(interaction)),
  };
}

/** The code of the error that Discord answered with. */
export const codeOf = (request) =>
  request.then(
    () => 'accepted',
    (error) => error.code,
  );
