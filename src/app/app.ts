import { LRUCache } from 'lru-cache';
import type { Store } from '../store/store.ts';
import type { Encounter } from './encounter.ts';

export interface App {
  store: Store;
  /** Open encounters by channel, as last committed. This is the only process that writes the file. */
  live: LRUCache<string, Encounter>;
  /** Milliseconds since the epoch. */
  now(): number;
  /** Told the id of each encounter that a commit has changed. */
  onChange(encounterId: number): void;
}

/** One person's command or press, in a channel of a server. */
export interface Visit {
  app: App;
  interactionId: string;
  serverId: string;
  channelId: string;
  userId: string;
  displayName: string;
  hasRole(roleId: string): boolean;
  /** They have Manage Server. */
  manages: boolean;
  /** On a press, what the button was made for. */
  stamp?: Stamp;
  /** Set once its write has been committed. */
  saved?: boolean;
}

export interface Stamp {
  encounter: number;
  /** The token of the turn that it is good for. */
  turn?: number;
  /** The revision that its reader saw. It is spent once they have taken a step since. */
  seen?: number;
}

/** Thrown for an interaction that has already been acted on. It gets no second answer. */
export class Redelivery {}

export function createApp(store: Store, now: () => number = Date.now): App {
  return { store, live: new LRUCache({ max: 256 }), now, onChange: () => {} };
}

/** One transaction for one interaction. If it fails, the live encounter that it may have altered is read afresh. */
export function write<T>(
  visit: Pick<Visit, 'app' | 'channelId' | 'saved'> & { interactionId?: string },
  work: () => T,
): T {
  const { app, channelId, interactionId } = visit;
  try {
    const result = app.store.transaction(() => {
      if (interactionId !== undefined && !app.store.receive(interactionId)) throw new Redelivery();
      return work();
    });
    visit.saved = true;
    return result;
  } catch (thrown) {
    app.live.delete(channelId);
    throw thrown;
  }
}
