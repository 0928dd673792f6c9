// Carries answers to an interaction's own routes. Discord exempts them from the bot's rate limits, so discord.js's queues
// would only slow them, and it would retry a 429 for ever. They go straight to the HTTP client that it uses itself.

import { setTimeout as sleep } from 'node:timers/promises';
import {
  APIVersion,
  RESTJSONErrorCodes as Code,
  DefaultUserAgent,
  DiscordAPIError,
  type DiscordErrorData,
  type RawFile,
  type RequestMethod,
} from 'discord.js';
import FormData from 'form-data';
import { type Dispatcher, Pool, util } from 'undici';

const RETRIES = 3;
const FIRST_PAUSE_MS = 100;
const TIMEOUT_MS = 15_000;

export interface Parcel {
  method: RequestMethod;
  fullRoute: string;
  body: object;
  files?: RawFile[];
  /** After this moment on `performance.now()`, Discord would not take it. */
  expires: number;
  /** Sending it twice would show it twice. */
  once?: boolean;
}

/** Discord neither took the request nor refused it. */
export class Unreachable extends Error {
  override name = 'Unreachable';

  /** The HTTP status, or the name of the network's error. */
  constructor(readonly code: string) {
    super('Discord could not be reached');
  }
}

interface Setback {
  code: string;
  /** Set for a rate limit, which shows that the request did not take effect. */
  waitMs?: number;
}

interface Received {
  statusCode: number;
  headers: Buffer[];
  chunks: Buffer[];
}

function payloadOf({ body, files = [] }: Parcel): Pick<Dispatcher.RequestOptions, 'headers' | 'body'> {
  const json = JSON.stringify(body);
  const headers = { 'user-agent': DefaultUserAgent };
  if (files.length === 0) return { headers: { ...headers, 'content-type': 'application/json' }, body: json };
  // Not the standard FormData, whose Blobs are native memory that piles up between collections.
  const form = new FormData();
  form.append('payload_json', json);
  for (const [index, { name, data, contentType }] of files.entries())
    form.append(`files[${index}]`, data, { filename: name, contentType });
  return { headers: form.getHeaders(headers), body: form.getBuffer() };
}

export class Courier {
  readonly #pool: Pool;
  readonly #root: string;

  constructor(api: string) {
    const { origin, pathname } = new URL(api);
    this.#pool = new Pool(origin, { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
    this.#root = `${pathname.replace(/\/$/, '')}/v${APIVersion}`;
  }

  async send(parcel: Parcel): Promise<void> {
    // A 5xx or a cut connection leaves it unknown whether the request took effect.
    let mayHaveArrived = false;
    for (let retries = 0; ; retries++) {
      const setback = await this.#attempt(parcel).catch((error: Error): Setback | undefined => {
        if (!(error instanceof DiscordAPIError)) return { code: error.name };
        if (mayHaveArrived && error.code === Code.InteractionHasAlreadyBeenAcknowledged) return undefined;
        throw error;
      });
      if (!setback) return;
      const pause = setback.waitMs ?? FIRST_PAUSE_MS * 2 ** retries;
      mayHaveArrived ||= setback.waitMs === undefined;
      if ((parcel.once && mayHaveArrived) || retries === RETRIES || performance.now() + pause > parcel.expires)
        throw new Unreachable(setback.code);
      await sleep(pause);
    }
  }

  async #attempt(parcel: Parcel): Promise<Setback | undefined> {
    const { statusCode, headers, chunks } = await this.#exchange(parcel);
    if (statusCode >= 400 && statusCode < 500 && statusCode !== 429) {
      const refusal: DiscordErrorData = JSON.parse(Buffer.concat(chunks).toString());
      throw new DiscordAPIError(refusal, refusal.code, statusCode, parcel.method, '', {});
    }
    if (statusCode === 429)
      return { code: '429', waitMs: Number(util.parseHeaders(headers)['retry-after'] ?? 1) * 1000 };
    return statusCode < 300 ? undefined : { code: String(statusCode) };
  }

  /** Nearly every response is an empty 204, for which `request` would still build a stream. */
  #exchange(parcel: Parcel): Promise<Received> {
    const received: Received = { statusCode: 0, headers: [], chunks: [] };
    return new Promise((resolve, onError) => {
      this.#pool.dispatch(
        { method: parcel.method, path: this.#root + parcel.fullRoute, ...payloadOf(parcel) },
        {
          onConnect(): void {},
          onHeaders(statusCode: number, headers: Buffer[]): boolean {
            Object.assign(received, { statusCode, headers });
            return true;
          },
          onData(chunk: Buffer): boolean {
            received.chunks.push(chunk);
            return true;
          },
          onComplete: (): void => resolve(received),
          onError,
        },
      );
    });
  }

  close(): void {
    void this.#pool.destroy();
  }
}
