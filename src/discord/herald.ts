// The background worker. It brings Discord up to date with the database, and takes the steps that nobody types.
// It remembers nothing that matters: after a restart the rows say what is left to do.

import { type Client, RESTJSONErrorCodes as Code, DiscordAPIError, Events } from 'discord.js';
import type { Logger } from 'pino';
import type { App, Stamp } from '../app/app.ts';
import { handBack, takeAutomaticStep } from '../app/automatic.ts';
import { type Notice, nextNotice, noteAnnounced } from '../app/notices.ts';
import type { Permission } from '../app/permissions.ts';
import { detach, heldUp, noteMissing, noteTracker, trackerDue } from '../app/postings.ts';
import { storageCodeOf } from './apology.ts';
import { describeError } from './delivery.ts';
import { Errands } from './errands.ts';
import { automaticMessage } from './messages/step.ts';
import { reminderMessage, turnMessage } from './messages/turn.ts';
import { lackingIn, Postbox } from './postbox.ts';
import type { Reply } from './reply.ts';
import { Tracking } from './tracking.ts';

const TICK_MS = 250;
const NOTICE_REST_MS = 400;
/** Discord allows about three edits of an old message in six seconds. */
const TRACKER_REST_MS = 2000;
const EVER = -1;

const GONE: readonly unknown[] = [Code.UnknownChannel, Code.UnknownGuild];
const CLOSED_TO_US: readonly unknown[] = [Code.MissingAccess, Code.MissingPermissions, Code.ThreadLocked];

function messageOf(notice: Notice): Reply {
  if (notice.kind === 'step') return automaticMessage(notice.step);
  return notice.kind === 'card' ? { ...turnMessage(notice.turn), chart: notice.chart } : reminderMessage(notice.turn);
}

export class Herald {
  /** Two queues, so that a tracker held up by a rate limit holds up no turn. */
  readonly #notices: Errands;
  readonly #trackers: Errands;
  readonly #tracking: Tracking;
  /** Replies on their way, which whatever is posted next must follow. */
  readonly #announcing = new Map<number, Promise<unknown>>();
  #ticker: NodeJS.Timeout | undefined;
  /** Each deadline up to this time has been called once. */
  #checkedTo = EVER;

  constructor(
    private readonly app: App,
    private readonly client: Client,
    private readonly log: Logger,
  ) {
    const onError = (id: number, error: unknown): void =>
      log.warn({ encounter: id, error: describeError(error) }, 'Could not update a channel');
    this.#tracking = new Tracking(app);
    this.#notices = new Errands({ run: (id) => this.#tell(id), restMs: NOTICE_REST_MS, onError });
    this.#trackers = new Errands({ run: (id, again) => this.#track(id, again), restMs: TRACKER_REST_MS, onError });
  }

  start(): void {
    const catchUp = (): void => this.#guarded(() => this.#catchUp());
    const recheck = (serverId: string, channelId?: string): void =>
      this.#guarded(() => {
        for (const id of heldUp(this.app, serverId, channelId)) this.notify(id);
      });
    const gone = (channel: { id: string }): void =>
      this.#guarded(() => {
        const row = this.app.store.encounters.openIn(channel.id);
        if (row) detach(this.app, row.id);
      });
    this.client
      .on(Events.ShardResume, catchUp)
      .on(Events.ShardReady, catchUp)
      .on(Events.ChannelUpdate, (_old, channel) => channel.isDMBased() || recheck(channel.guildId))
      .on(Events.ThreadUpdate, (_old, thread) => thread.archived || recheck(thread.guildId, thread.id))
      .on(Events.GuildRoleUpdate, (_old, role) => recheck(role.guild.id))
      .on(Events.GuildMemberUpdate, (_old, member) => recheck(member.guild.id))
      .on(Events.GuildCreate, (server) => recheck(server.id))
      .on(Events.ChannelDelete, gone)
      .on(Events.ThreadDelete, gone);
    this.#ticker = setInterval(() => this.#guarded(() => this.#tick()), TICK_MS).unref();
    catchUp();
  }

  /** Waits for what is in flight, so that a message which was posted is also recorded. */
  async stop(): Promise<void> {
    clearInterval(this.#ticker);
    this.#ticker = undefined;
    await Promise.all([this.#notices.stop(), this.#trackers.stop(), ...this.#announcing.values()]);
  }

  notify(id: number): void {
    this.#notices.call(id);
    this.#trackers.call(id);
  }

  /** If the reply arrives, its turn needs no card from here. */
  announcing(stamp: Stamp, reply: Promise<unknown>): void {
    const id = stamp.encounter;
    const noted = reply.then(() => stamp.turn !== undefined && noteAnnounced(this.app, stamp));
    const settled: Promise<unknown> = Promise.allSettled([this.#announcing.get(id), noted]).then(
      () => this.#announcing.get(id) === settled && this.#announcing.delete(id),
    );
    this.#announcing.set(id, settled);
  }

  /** A timer or a listener that throws would end the process. */
  #guarded(work: () => void): void {
    try {
      if (this.#ticker) work();
    } catch (error) {
      this.log.warn({ error: describeError(error) }, 'Could not look for work');
    }
  }

  /** Takes up whatever an earlier run, or an outage, left undone. */
  #catchUp(): void {
    for (const id of this.app.store.encounters.untracked()) this.#trackers.call(id);
    this.#checkedTo = EVER;
    this.#tick();
  }

  #tick(): void {
    const now = this.app.now();
    for (const id of this.app.store.encounters.dueBetween(this.#checkedTo, now)) this.#notices.call(id);
    this.#checkedTo = now;
  }

  async #tell(id: number): Promise<boolean> {
    while (this.#announcing.has(id)) await this.#announcing.get(id);
    this.#play(id);
    const notice = nextNotice(this.app, id);
    if (!notice) return false;
    const posted = await this.#visit(id, notice.channelId, (box) => box.post(messageOf(notice), `${id}-${notice.key}`));
    notice.settle(posted !== undefined);
    return posted !== undefined || notice.kind !== 'card';
  }

  /** A database in trouble may recover, and is tried again. A rule that throws would only throw again. */
  #play(id: number): void {
    try {
      takeAutomaticStep(this.app, id);
    } catch (error) {
      if (storageCodeOf(error)) throw error;
      this.log.error({ encounter: id, error: describeError(error) }, 'An automatic step failed, and was rolled back');
      handBack(this.app, id);
    }
  }

  async #track(id: number, retrying: boolean): Promise<boolean> {
    const due = trackerDue(this.app, id);
    if (!due) return false;
    const current = await this.#visit(id, due.channelId, (box) => this.#tracking.update(box, due, retrying));
    // A refused tracker stays due while its encounter is open.
    if (current ?? due.view.phase === 'closed') noteTracker(this.app, id, { tracked: due.view.revision });
    return current === false;
  }

  /** Nothing, if Discord refuses: that is final until something changes. An outage may pass, so that is thrown. */
  async #visit<T>(id: number, channelId: string, work: (box: Postbox) => Promise<T>): Promise<T | undefined> {
    const onMapError = (error: unknown): void =>
      this.log.error({ error: describeError(error) }, 'Could not draw a map');
    let lacking: Permission[] = [];
    let result: T | undefined;
    try {
      lacking = await lackingIn(this.client, channelId);
      result = await work(new Postbox(this.client, channelId, lacking, onMapError));
    } catch (error) {
      if (!(error instanceof DiscordAPIError) || error.status === 401) throw error;
      if (GONE.includes(error.code)) return void detach(this.app, id);
      if (error.code === Code.MissingAccess) lacking = [...new Set<Permission>(['View Channel', ...lacking])];
      const level = CLOSED_TO_US.includes(error.code) ? 'info' : 'error';
      this.log[level]({ encounter: id, error: describeError(error) }, 'Discord refused a message');
    }
    noteMissing(this.app, id, lacking);
    return result;
  }
}
