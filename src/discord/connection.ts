// The state of the gateway. discord.js reconnects by itself, but `isReady()` stays true even once it has given up.

import { type Client, Events, GatewayCloseCodes, type Interaction, RESTEvents } from 'discord.js';
import type { Logger } from 'pino';
import { FIRST_RESPONSE_MS } from './responder.ts';

export const BAD_TOKEN =
  'Discord rejected DISCORD_TOKEN. Reset the token on your app’s Bot page at discord.com/developers, and put the new one in .env, or wherever DISCORD_TOKEN is set.';

export class Connection {
  readonly ended: Promise<string>;
  /** The shards that are down, or are being told what they missed. */
  readonly #down = new Set<number>();
  #shutOut = false;
  /** How old the latest live interaction seemed on arrival. Most of that may be the error of this machine's clock. */
  #lag: number | undefined;

  constructor(client: Client, log: Logger) {
    const recovered = (shard: number): void => {
      if (this.#down.delete(shard)) log.info({ shard }, 'The gateway is back');
    };
    client.on(Events.ShardResume, recovered);
    client.on(Events.ShardReady, recovered);
    client.on(Events.ShardReconnecting, (shard) => {
      if (!this.#down.has(shard) && client.isReady()) log.warn({ shard }, 'The gateway dropped');
      this.#down.add(shard);
    });
    this.ended = new Promise((resolve) => {
      const end = (reason: string): void => {
        this.#shutOut = true;
        resolve(reason);
      };
      client.on(Events.ShardDisconnect, ({ code }) =>
        end(
          code === GatewayCloseCodes.AuthenticationFailed
            ? BAD_TOKEN
            : `Discord closed the gateway for good (${code}, ${GatewayCloseCodes[code]}). Upgrade Ahead Full, and start it again.`,
        ),
      );
      // After a 401 discord.js forgets the token, and every later request fails without leaving the machine.
      client.rest.on(RESTEvents.Response, (_request, { status }) => {
        if (status === 401) end(BAD_TOKEN);
      });
    });
  }

  get isUp(): boolean {
    return !this.#shutOut && this.#down.size === 0;
  }

  /** False for a replay that Discord has already shown as failed. Its caller may well have sent it again. */
  isInTime({ createdTimestamp, guild }: Interaction): boolean {
    const age = Date.now() - createdTimestamp;
    if (this.#down.has(guild?.shardId ?? 0)) return age - (this.#lag ?? 0) < FIRST_RESPONSE_MS;
    this.#lag = age;
    return true;
  }
}
