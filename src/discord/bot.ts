import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, DiscordjsErrorCodes, Events, GatewayIntentBits, Options, Partials, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import { refuse } from '../refusal.ts';
import type { Declaration } from './command.ts';
import { BAD_TOKEN, Connection } from './connection.ts';
import { Courier } from './courier.ts';
import { describeError } from './delivery.ts';
import { Herald } from './herald.ts';
import { inviteLink, registrationOf } from './registration.ts';
import { Router } from './router.ts';

export interface BotSettings {
  token: string;
  apiUrl?: string;
  /** Register the commands in this server only. */
  guildId?: string;
}

export interface Bot {
  client: Client;
  inviteLink: string;
  /** Resolves, with what to tell the host, if Discord shuts the bot out for good. It does not try again. */
  ended: Promise<string>;
  isConnected(): boolean;
  /** Lets the answers on their way finish, for a few seconds at most, and logs out. */
  stop(): Promise<void>;
}

const GRACE_MS = 5000;

/** Logs in and registers the commands. */
export async function startBot(
  app: App,
  commands: readonly Declaration[],
  settings: BotSettings,
  log: Logger,
): Promise<Bot> {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    // Without this an interaction in an uncached thread has no channel.
    partials: [Partials.Channel],
    shards: 'auto',
    rest: settings.apiUrl ? { api: settings.apiUrl } : {},
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
  const connection = new Connection(client, log);
  const courier = new Courier(client.rest.options.api);
  const herald = new Herald(app, client, log);
  const router = new Router(commands, app, herald, courier, log);
  const stop = async (): Promise<void> => {
    await Promise.race([Promise.all([router.stop(), herald.stop()]), sleep(GRACE_MS, undefined, { ref: false })]);
    courier.close();
    await client.destroy();
  };
  app.onChange = (id) => herald.notify(id);
  client.on(Events.InteractionCreate, (interaction) => {
    if (connection.isInTime(interaction)) router.receive(interaction);
  });
  client.on(Events.Error, (error) => log.error({ error: describeError(error) }, 'The Discord client failed'));

  try {
    const loggedIn = Promise.all([once(client, Events.ClientReady), client.login(settings.token)]);
    const [[ready]] = await Promise.race([connection.ended.then(refuse), loggedIn]);
    const { id } = ready.application;
    const route = settings.guildId
      ? Routes.applicationGuildCommands(id, settings.guildId)
      : Routes.applicationCommands(id);
    await client.rest.put(route, { body: registrationOf(commands) });
    herald.start();
    return { client, inviteLink: inviteLink(id), ended: connection.ended, isConnected: () => connection.isUp, stop };
  } catch (error) {
    await stop();
    const rejected =
      error instanceof Error &&
      (('code' in error && error.code === DiscordjsErrorCodes.TokenInvalid) ||
        ('status' in error && error.status === 401));
    if (rejected) refuse(BAD_TOKEN);
    throw error;
  }
}
