import { type ServerResponse, STATUS_CODES } from 'node:http';
import { ApiError, apiError, type ErrorCode } from './errors.ts';
import type { RouteName } from './routes.ts';

export interface Failure {
  /** One of Discord's error codes, which brings its usual status. */
  code?: ErrorCode;
  /** 500 unless a code or `retryAfter` says otherwise. */
  status?: number;
  /** Seconds. It makes the failure a 429. */
  retryAfter?: number;
  global?: boolean;
  /** The connection is cut and nothing is answered. */
  hangUp?: boolean;
  /** The request takes effect, and only the answer goes wrong. */
  after?: boolean;
  /** How many requests fail: one, unless this says more. */
  times?: number;
}

/** A failure that lies in wait for requests, picked by a route's name or a pattern for `METHOD /path`. */
export class Fault {
  hits = 0;
  #left: number;

  constructor(
    private readonly target: RouteName | RegExp,
    readonly failure: Failure,
  ) {
    this.#left = failure.times ?? 1;
  }

  clear(): void {
    this.#left = 0;
  }

  /** Whether this request is one that fails. */
  strikes(route: RouteName | undefined, request: string): boolean {
    const matches = typeof this.target === 'string' ? this.target === route : this.target.test(request);
    if (!matches || this.#left <= 0) return false;
    this.#left--;
    this.hits++;
    return true;
  }

  /** The error to answer with. A rate limit's headers are set on the way, because clients heed only those. */
  raise(response: ServerResponse): ApiError {
    const { code, retryAfter, global, hangUp } = this.failure;
    const known = code && apiError(code);
    const status = this.failure.status ?? (retryAfter === undefined ? (known?.status ?? 500) : 429);
    if (hangUp) response.destroy();
    if (status === 429) {
      response.setHeader('retry-after', retryAfter ?? 1);
      response.setHeader('x-ratelimit-scope', global ? 'global' : 'user');
      if (global) response.setHeader('x-ratelimit-global', 'true');
    }
    return new ApiError(status, code ?? 0, known?.message ?? `${status}: ${STATUS_CODES[status]}`);
  }
}
