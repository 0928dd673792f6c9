// Keeps one pinned tracker showing an encounter's newest state.

import { LRUCache } from 'lru-cache';
import type { App } from '../app/app.ts';
import { noteTracker, type TrackerDue } from '../app/postings.ts';
import { trackerMessage } from './messages/tracker.ts';
import type { Postbox } from './postbox.ts';

export class Tracking {
  /** Trackers whose pin has been seen to, so that a full channel or a moderator's unpinning is not argued with. */
  readonly #pinned = new LRUCache<string, true>({ max: 1000 });

  constructor(private readonly app: App) {}

  /** False if the tracker may yet be showing an older state. */
  async update(box: Postbox, { trackerId, tracked, view }: TrackerDue, retrying: boolean): Promise<boolean> {
    const id = view.stamp.encounter;
    const reply = trackerMessage(view);
    const mayPin = !box.lacking.includes('Pin Messages');
    const edited = trackerId ? await box.edit(trackerId, reply) : undefined;
    if (view.phase === 'closed') {
      if (edited?.pinned && mayPin) await box.pin(edited.id, false);
      return true;
    }
    const tracker = edited ?? (await box.post(reply, `${id}-pin${trackerId?.slice(-10) ?? tracked}`));
    if (!edited) noteTracker(this.app, id, { trackerId: tracker.id });
    if (mayPin && !this.#pinned.get(tracker.id)) {
      if (!tracker.pinned) await box.pin(tracker.id, true);
      this.#pinned.set(tracker.id, true);
    }
    // A repeated post is answered with the first one.
    return edited !== undefined || !retrying;
  }
}
