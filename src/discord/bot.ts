import { once } from 'node:events';
import { Client, DiscordjsErrorCodes, Events, GatewayIntentBits, Options, Partials, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import { refuse } from '../refusal.ts';
import type { Declaration } from './command.ts';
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
  stop(): Promise<void>;
}

export const BAD_TOKEN =
  'Discord rejected DISCORD_TOKEN. Reset the token on your app’s Bot page at discord.com/developers, and put the new one in .env.';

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
  const herald = new Herald(app, client.rest, log);
  const router = new Router(commands, app, herald, log);
  const stop = async (): Promise<void> => {
    herald.stop();
    await client.destroy();
  };
  app.onChange = (id) => herald.notify(id);
  client.on(Events.InteractionCreate, (interaction) => void router.handle(interaction));
  client.on(Events.Error, (error) => log.error({ error: describeError(error) }, 'The Discord client failed'));

  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(settings.token)]);
    const { id } = ready.application;
    const route = settings.guildId
      ? Routes.applicationGuildCommands(id, settings.guildId)
      : Routes.applicationCommands(id);
    await client.rest.put(route, { body: registrationOf(commands) });
    herald.start();
    return { client, inviteLink: inviteLink(id), stop };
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
