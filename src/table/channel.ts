import { apiError, mistake } from './errors.ts';
import { BOT, newId, timeOf } from './ids.ts';
import { type Draft, Message } from './message.ts';
import { bitsOf, type Permission, permissionsLeft } from './permissions.ts';
import type { Server } from './server.ts';

export const CHANNEL = { text: 0, thread: 11, forum: 15 } as const;

const PIN_LIMIT = 250;
/** Discord promises "a few minutes". */
const NONCE_LIFE_MS = 120_000;

/** A text channel, a forum, or a thread in either. */
export class Channel {
  archived = false;
  locked = false;
  #denied = 0n;
  readonly #messages = new Map<string, Message>();
  readonly #nonces = new Map<string, { message: Message; expires: number }>();

  constructor(
    readonly server: Server,
    readonly type: number,
    public name: string,
    readonly id: string,
    readonly parent?: Channel,
  ) {}

  /** What everyone sees, oldest first. */
  get messages(): Message[] {
    return this.allMessages.filter((each: Message): boolean => !each.private);
  }

  /** Private replies too. */
  get allMessages(): Message[] {
    return [...this.#messages.values()];
  }

  get pinned(): Message[] {
    return this.allMessages.filter((each: Message): boolean => each.pinnedAt !== null);
  }

  /** Waits for a public message that passes the test, and gives the newest. Edits and pins are looked at too. */
  until(test: (message: Message) => unknown, timeoutMs: number = 10_000): Promise<Message> {
    const lately = (): string[] => this.messages.slice(-3).map((each: Message): string => each.text);
    return this.server.world.until(
      (): Message | undefined => this.messages.findLast(test),
      timeoutMs,
      (): string => [`No message in #${this.name} passed ${test}. The last ones:`, ...lately()].join('\n---\n'),
    );
  }

  open(): this {
    this.server.world.channels.set(this.id, this);
    this.#announce('CREATE');
    return this;
  }

  addThread(name: string = 'A thread'): Channel {
    return new Channel(this.server, CHANNEL.thread, name, newId(), this).open();
  }

  delete(): void {
    for (const each of this.server.channels) if (each.parent === this) this.server.world.channels.delete(each.id);
    this.server.world.channels.delete(this.id);
    this.#announce('DELETE');
  }

  archive(archived: boolean = true): void {
    this.archived = archived;
    this.#announce('UPDATE');
  }

  lock(locked: boolean = true): void {
    this.locked = locked;
    this.#announce('UPDATE');
  }

  /** Takes permissions from the bot. A thread has its parent's, so this changes those. */
  deny(...permissions: Permission[]): void {
    const owner = this.parent ?? this;
    owner.#denied |= bitsOf(...permissions);
    owner.#announce('UPDATE');
  }

  allow(...permissions: Permission[]): void {
    const owner = this.parent ?? this;
    owner.#denied &= ~bitsOf(...permissions);
    owner.#announce('UPDATE');
  }

  #announce(what: string): void {
    this.server.announce(`${this.parent ? 'THREAD' : 'CHANNEL'}_${what}`, this);
  }

  get #toSend(): Permission {
    return this.parent ? 'SendMessagesInThreads' : 'SendMessages';
  }

  get botPermissions(): bigint {
    return permissionsLeft((this.parent ?? this).#denied, this.#toSend);
  }

  permits(permission: Permission): boolean {
    return (this.botPermissions & bitsOf(permission)) !== 0n;
  }

  require(permission: Permission): void {
    if (!this.permits(permission)) throw apiError(50013);
  }

  requireFor({ body, uploads }: Draft): void {
    if (body.embeds?.length) this.require('EmbedLinks');
    if (uploads.size > 0) this.require('AttachFiles');
  }

  #requireActive(): void {
    if (this.archived) throw apiError(50083);
    if (this.locked) throw apiError(160005);
  }

  find(messageId: string): Message | undefined {
    return this.#messages.get(messageId);
  }

  /** An ordinary message from the bot, as opposed to an answer to an interaction. */
  send(draft: Draft): Message {
    if (this.type === CHANNEL.forum) throw mistake(40058);
    this.require(this.#toSend);
    this.requireFor(draft);
    const { nonce, enforce_nonce, flags, message_reference } = draft.body;
    if (message_reference) this.require('ReadMessageHistory');
    const now = performance.now();
    for (const [key, { expires }] of this.#nonces) {
      if (expires > now) break;
      this.#nonces.delete(key);
    }
    const first = enforce_nonce && this.#nonces.get(String(nonce));
    if (first) return first.message;
    const message = this.post(new Message(this, flags ?? 0), draft);
    if (nonce) this.#nonces.set(String(nonce), { message, expires: now + NONCE_LIFE_MS });
    return message;
  }

  /** With no draft, the message is the placeholder of a deferred reply. */
  post(message: Message, draft?: Draft): Message {
    if (this.locked && !message.private) throw apiError(160005);
    if (draft) message.write(draft, true);
    else message.thinking = true;
    if (this.archived && !message.private) this.archive(false);
    return this.add(message);
  }

  add(message: Message): Message {
    this.#messages.set(message.id, message);
    this.server.world.emit('change', message);
    let kept = this.#messages.size;
    for (const old of this.#messages.values()) {
      if (kept-- <= this.server.world.settings.history) break;
      if (old.pinnedAt === null) this.remove(old);
    }
    return message;
  }

  edit(message: Message, draft: Draft): Message {
    if (message.deleted) throw apiError(10008);
    if (!message.private) this.#requireActive();
    message.write(draft, false);
    if (!message.thinking) message.editedAt = new Date().toISOString();
    message.thinking = false;
    this.server.world.emit('change', message);
    return message;
  }

  remove(message: Message): void {
    this.#messages.delete(message.id);
    this.server.world.cdn.remove(message.files);
    message.files = [];
    message.deleted = true;
    this.server.world.emit('change', message);
  }

  pin(message: Message, pinned: boolean): void {
    this.require('PinMessages');
    this.#requireActive();
    if (pinned === (message.pinnedAt !== null)) return;
    if (pinned && this.pinned.length >= PIN_LIMIT) throw apiError(30003);
    message.pinnedAt = pinned ? new Date().toISOString() : null;
    this.server.announce('CHANNEL_PINS_UPDATE', { guild_id: this.server.id, channel_id: this.id });
    this.server.world.emit('change', message);
  }

  toJSON(): object {
    const { id, type, name, parent, archived, locked } = this;
    const common = { id, type, name, guild_id: this.server.id, parent_id: parent?.id ?? null, flags: 0 };
    if (parent) {
      const thread_metadata = { archived, locked, auto_archive_duration: 4320, archive_timestamp: timeOf(id) };
      return { ...common, thread_metadata };
    }
    const overwrites = this.#denied ? [{ id: BOT.id, type: 1, allow: '0', deny: String(this.#denied) }] : [];
    return { ...common, position: 0, permission_overwrites: overwrites };
  }
}
