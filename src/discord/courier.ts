// Carries answers to an interaction's own routes. Discord exempts them from the bot's global rate limit and discord.js
// does not, so they have a client to themselves. It retries here, since discord.js would retry a 429 for ever.

import { setTimeout as sleep } from 'node:timers/promises';
import {
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  HTTPError,
  type InternalRequest,
  RateLimitError,
  REST,
} from 'discord.js';
import { codeOf } from './delivery.ts';

const RETRIES = 3;
const FIRST_PAUSE_MS = 100;

export interface Parcel extends InternalRequest {
  /** After this moment on `performance.now()`, Discord would not take it. */
  expires: number;
  /** Sending it twice would show it twice. */
  once?: boolean;
}

/** Discord neither took the request nor refused it. */
export class Unreachable extends Error {
  override name = 'Unreachable';
  readonly code: string;

  constructor(cause: unknown) {
    super('Discord could not be reached');
    this.code = cause instanceof HTTPError ? String(cause.status) : cause instanceof Error ? cause.name : '';
  }
}

export class Courier {
  readonly #rest: REST;

  constructor(api: string) {
    this.#rest = new REST({ api, retries: 0, globalRequestsPerSecond: Infinity, rejectOnRateLimit: () => true });
  }

  async send({ expires, once, ...request }: Parcel): Promise<void> {
    // A 5xx or a cut connection leaves it unknown whether the request took effect.
    let mayHaveArrived = false;
    for (let retries = 0; ; retries++) {
      try {
        await this.#rest.request({ ...request, auth: false });
        return;
      } catch (error) {
        if (mayHaveArrived && codeOf(error) === Code.InteractionHasAlreadyBeenAcknowledged) return;
        const limited = error instanceof RateLimitError;
        const pause = limited ? error.retryAfter : FIRST_PAUSE_MS * 2 ** retries;
        mayHaveArrived ||= !limited;
        if (error instanceof DiscordAPIError) throw error;
        if ((once && mayHaveArrived) || retries === RETRIES || performance.now() + pause > expires)
          throw new Unreachable(error);
        await sleep(pause);
      }
    }
  }

  close(): void {
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }
}
