import {
  type APIUnavailableGuild,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  type Guild,
} from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import { notePresence, reviewServers } from '../app/privacy.ts';
import type { Bot } from '../discord/bot.ts';
import { describeError } from '../discord/delivery.ts';

const HOUR_MS = 3_600_000;

/** Follows which servers have the bot. The first review finds those that removed it while it was down. */
export function startUpkeep(app: App, { client, isConnected }: Bot, log: Logger): () => void {
  /** A failure, as on a full disk, must not stop play. The next review makes up for it. */
  function chore(work: () => void): void {
    try {
      work();
    } catch (error) {
      log.error({ error: describeError(error) }, 'Could not review the servers');
    }
  }
  function review(): void {
    // Cut off from Discord, the bot cannot know that it has not been invited back.
    if (!isConnected()) return;
    const erased = reviewServers(app, [...client.guilds.cache.keys()]);
    if (erased > 0) log.info({ erased }, 'Erased servers that had removed the bot');
  }
  // For an outage discord.js raises neither event, and keeps the server in its cache.
  client.on(Events.GuildCreate, ({ id }: Guild): void => chore((): void => notePresence(app, id, true)));
  client.on(Events.GuildDelete, ({ id }: Guild): void => chore((): void => notePresence(app, id, false)));
  // It also keeps a server that removed the bot between one session and the next.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId: number): void => {
    const joined = new Set(guilds.map(({ id }: APIUnavailableGuild): string => id));
    client.guilds.cache.sweep((guild: Guild): boolean => guild.shardId === shardId && !joined.has(guild.id));
  });
  chore(review);
  const timer = setInterval((): void => chore(review), HOUR_MS);
  return (): void => clearInterval(timer);
}
