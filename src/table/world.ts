import { EventEmitter, once } from 'node:events';
import { Cdn } from './cdn.ts';
import type { Channel } from './channel.ts';
import { Gateway } from './gateway.ts';
import type { Interaction } from './interaction.ts';
import type { Message } from './message.ts';
import { Registry } from './registry.ts';
import type { Server } from './server.ts';

export interface Settings {
  origin: string;
  token: string;
  /** How long the bot has for its first response. */
  deadlineMs: number;
  /** How many unpinned messages a channel keeps. */
  history: number;
}

/** Everything that one local Discord knows. It emits `change` when a message, the commands or a connection changes. */
export class World extends EventEmitter<{ change: [Message?] }> {
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  /** Those whose token is still good, oldest first. */
  readonly interactions = new Map<string, Interaction>();
  readonly registry = new Registry();
  readonly gateway: Gateway = new Gateway(this);
  readonly cdn: Cdn;
  tokenRevoked = false;
  down = false;

  constructor(readonly settings: Settings) {
    super();
    this.setMaxListeners(0);
    this.cdn = new Cdn(settings.origin);
  }

  accepts(token: unknown): boolean {
    return !this.tokenRevoked && token === this.settings.token;
  }

  /** Resolves with what `find` finds, now or after some change. */
  async until<T>(find: () => T | undefined, timeoutMs: number, describe: () => string): Promise<T> {
    const signal = AbortSignal.timeout(timeoutMs);
    for (;;) {
      const found = find();
      if (found !== undefined) return found;
      try {
        await once(this, 'change', { signal });
      } catch {
        throw new Error(describe());
      }
    }
  }
}
