// Brings Discord up to date with the database, in the background: the tracker, and any turn card that no reply carried.

import { setTimeout as sleep } from 'node:timers/promises';
import { type APIMessage, RESTJSONErrorCodes as Code, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { App, Stamp } from '../app/app.ts';
import { detach, noteMissing, notePosted, postingsFor } from '../app/postings.ts';
import type { TableView } from '../app/views/table.ts';
import { codeOf, deliver, describeError } from './delivery.ts';
import { trackerMessage } from './messages/tracker.ts';
import { turnMessage } from './messages/turn.ts';
import { type Rendered, render } from './render.ts';
import type { Reply } from './reply.ts';

/** Long enough for the reply to land above what follows it. */
const SETTLE_MS = 200;
/** Discord allows about three edits of an old message in six seconds. */
const REST_MS = 2000;
const RETRIES = 4;

export class Herald {
  /** The encounters being attended to, and whether each has changed again since. */
  readonly #changed = new Map<number, boolean>();
  /** Replies on their way that carry a turn card. */
  readonly #announcing = new Map<number, Promise<unknown>>();
  readonly #stopping = new AbortController();

  constructor(
    private readonly app: App,
    private readonly rest: REST,
    private readonly log: Logger,
  ) {}

  /** Takes up whatever the last run left undone. */
  start(): void {
    for (const id of this.app.store.encounters.unsettled()) this.notify(id);
  }

  stop(): void {
    this.#stopping.abort();
  }

  notify(id: number): void {
    const attending = this.#changed.has(id);
    this.#changed.set(id, true);
    if (!attending) void this.#attend(id);
  }

  /** If the reply arrives, its turn needs no card from here. */
  announcing({ encounter, turn }: Stamp, reply: Promise<unknown>): void {
    const noted = reply.then(() => notePosted(this.app, encounter, { announced: turn }));
    const settled: Promise<unknown> = noted
      .catch(() => {})
      .then(() => this.#announcing.get(encounter) === settled && this.#announcing.delete(encounter));
    this.#announcing.set(encounter, settled);
  }

  /** One request in flight for each encounter, and only ever its newest state. */
  async #attend(id: number): Promise<void> {
    let failures = 0;
    await sleep(SETTLE_MS, undefined, { ref: false });
    while (this.#changed.get(id) && !this.#stopping.signal.aborted) {
      this.#changed.set(id, false);
      try {
        await this.#update(id);
        failures = 0;
      } catch (error) {
        if (this.#stopping.signal.aborted) break;
        this.log.warn({ encounter: id, error: describeError(error) }, 'Could not update a channel');
        // Discord's own refusals are final. An outage may pass.
        if (codeOf(error) === undefined && failures++ < RETRIES) this.#changed.set(id, true);
      }
      await sleep(REST_MS * 2 ** failures, undefined, { ref: false });
    }
    this.#changed.delete(id);
  }

  async #update(id: number): Promise<void> {
    while (this.#announcing.has(id)) await this.#announcing.get(id);
    const due = postingsFor(this.app, id);
    if (!due?.tracker) return;
    const { channelId, turn, tracker } = due;
    try {
      if (turn) {
        await this.#post(channelId, { ...turnMessage(turn), chart: turn.chart }, `${id}-turn-${tracker.revision}`);
        notePosted(this.app, id, { announced: turn.stamp.turn });
      }
      await this.#track(id, channelId, due.trackerId, tracker);
    } catch (error) {
      const code = codeOf(error);
      if (code === Code.UnknownChannel || code === Code.UnknownGuild) return detach(this.app, id);
      if (code === Code.MissingAccess) noteMissing(this.app, id, 'View Channel');
      else if (code === Code.MissingPermissions)
        noteMissing(this.app, id, 'Send Messages, Embed Links and Attach Files');
      else if (code !== Code.ThreadLocked) throw error;
    }
    notePosted(this.app, id, { tracked: tracker.revision });
  }

  async #track(id: number, channelId: string, trackerId: string | null, view: TableView): Promise<void> {
    const reply = trackerMessage(view);
    const closed = view.phase === 'closed';
    if (trackerId && (await this.#edit(channelId, trackerId, reply))) {
      if (closed) await this.rest.delete(Routes.channelMessagesPin(channelId, trackerId)).catch(() => {});
      return;
    }
    if (closed) return;
    const posted = await this.#post(channelId, reply, `${id}-tracker-${view.revision}`);
    notePosted(this.app, id, { trackerId: posted.id });
    await this.rest.put(Routes.channelMessagesPin(channelId, posted.id)).catch((error) => {
      if (codeOf(error) === Code.MissingPermissions) noteMissing(this.app, id, 'Pin Messages');
      else if (codeOf(error) !== Code.MaximumNumberOfPinsReachedForTheChannel) throw error;
    });
  }

  #render(reply: Reply): Promise<Rendered> {
    return render(reply, (error) => this.log.error({ error: describeError(error) }, 'Could not draw a map'));
  }

  /** The nonce makes Discord ignore a repeat, from a retry or from the next run after a crash. */
  async #post(channelId: string, reply: Reply, nonce: string): Promise<APIMessage> {
    const send = ({ body, files }: Rendered): Promise<unknown> =>
      this.rest.post(Routes.channelMessages(channelId), {
        body: { ...body, nonce: nonce.slice(-25), enforce_nonce: true },
        files,
      });
    return (await deliver(await this.#render(reply), send)) as APIMessage;
  }

  /** False if the message has been deleted. */
  async #edit(channelId: string, messageId: string, reply: Reply): Promise<boolean> {
    const message = await this.#render(reply);
    const edit = (): Promise<unknown> =>
      deliver(message, (sent) => this.rest.patch(Routes.channelMessage(channelId, messageId), sent));
    try {
      await edit().catch(async (error) => {
        if (codeOf(error) !== Code.InvalidActionOnArchivedThread) throw error;
        await this.rest.patch(Routes.channel(channelId), { body: { archived: false } });
        await edit();
      });
      return true;
    } catch (error) {
      if (codeOf(error) === Code.UnknownMessage) return false;
      throw error;
    }
  }
}
