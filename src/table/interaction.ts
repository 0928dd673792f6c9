import { randomUUID } from 'node:crypto';
import { suitsOption } from './bodies/declarations.ts';
import { CALLBACK, type Callback, type MessageBody } from './bodies/messages.ts';
import type { Channel } from './channel.ts';
import { type ApiError, apiError, ClientError, type ErrorCode, mistake } from './errors.ts';
import { FILE_LIMIT } from './file-limit.ts';
import { BOT, newId } from './ids.ts';
import type { Member } from './member.ts';
import { INTERACTION_DEFAULT } from './mentions.ts';
import { type Draft, Message } from './message.ts';
import { Modal } from './modal.ts';
import type { Choice, Option } from './option-types.ts';

export const INTERACTION = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;

const TOKEN_LIFE_MS = 15 * 60_000;

/** What a person did. */
export interface Act {
  type: number;
  data: object;
  line?: string;
  focused?: Option;
  /** The message whose component was used. */
  source?: Message;
}

export type Outcome = Message | Modal | Choice[];
type Uploads = Draft['uploads'];

function draftOf(body: MessageBody, uploads: Uploads): Draft {
  return { body, uploads, mentionsByDefault: INTERACTION_DEFAULT };
}

/** One interaction, from its gateway event until its token expires. */
export class Interaction {
  readonly id = newId();
  /** It starts with the id, so that webhook routes find the interaction by it. */
  readonly token = `${this.id}.${randomUUID()}`;
  /** The first thing that the person sees, which after a defer is what follows it. */
  readonly outcome: Promise<Outcome>;
  /** Milliseconds from the gateway event to the last byte of the request that held the outcome. */
  latency = Number.NaN;
  /** A fault has touched it, so a late or repeated response is not the bot's mistake. */
  disturbed = false;
  /** Why its last response was refused. */
  refusal: string | undefined;
  #original: Message | undefined;
  #acknowledged = false;
  #late = false;
  #sentAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #resolve: ((outcome: Outcome) => void) | undefined;

  constructor(
    readonly member: Member,
    readonly channel: Channel,
    readonly act: Act,
  ) {
    const { world } = channel.server;
    this.outcome = new Promise((resolve: (outcome: Outcome) => void, reject: (error: Error) => void): void => {
      this.#resolve = resolve;
      this.#timer = setTimeout((): void => {
        this.#late = true;
        reject(new ClientError(`The application did not respond.${this.refusal ? ` ${this.refusal}` : ''}`));
      }, world.settings.deadlineMs);
    });
  }

  dispatch(): this {
    const { gateway, interactions } = this.channel.server.world;
    const payload = this.#payload();
    this.#sentAt = performance.now();
    for (const old of interactions.values()) {
      if (this.#sentAt - old.#sentAt < TOKEN_LIFE_MS) break;
      interactions.delete(old.id);
    }
    interactions.set(this.id, this);
    this.disturbed = gateway.echoes > 0 || !gateway.connected;
    this.channel.server.announce('INTERACTION_CREATE', payload);
    if (gateway.echoes > 0) {
      gateway.echoes--;
      this.channel.server.announce('INTERACTION_CREATE', payload);
    }
    return this;
  }

  #payload(): object {
    const { channel, act } = this;
    const guild_id = channel.server.id;
    return {
      id: this.id,
      token: this.token,
      application_id: BOT.id,
      version: 1,
      type: act.type,
      data: act.data,
      message: act.source,
      member: this.member,
      channel,
      channel_id: channel.id,
      guild_id,
      guild: { id: guild_id, locale: 'en-US', features: [] },
      locale: 'en-US',
      guild_locale: 'en-US',
      context: 0,
      app_permissions: String(channel.botPermissions),
      attachment_size_limit: FILE_LIMIT,
      entitlements: [],
      authorizing_integration_owners: { 0: guild_id },
    };
  }

  #refuse(code: ErrorCode): ApiError {
    return this.disturbed ? apiError(code) : mistake(code);
  }

  #show(outcome: Outcome, arrivedAt: number): void {
    if (!this.#resolve) return;
    clearTimeout(this.#timer);
    this.latency = arrivedAt - this.#sentAt;
    this.#resolve(outcome);
    this.#resolve = undefined;
  }

  #newMessage(flags: number | null | undefined): Message {
    if (!this.channel.server.world.channels.has(this.channel.id)) throw apiError(10003);
    const { type, line } = this.act;
    return new Message(this.channel, flags ?? 0, { id: this.id, type, line, userId: this.member.id });
  }

  /** The first response. One that is refused leaves room for another. */
  respond(callback: Callback, uploads: Uploads, arrivedAt: number): Message | undefined {
    if (this.#acknowledged) throw this.#refuse(40060);
    if (this.#late) throw this.#refuse(10062);
    const outcome = this.#take(callback, uploads);
    this.#acknowledged = true;
    clearTimeout(this.#timer);
    const { source } = this.act;
    if (outcome) this.#show(outcome, arrivedAt);
    else if (callback.type === CALLBACK.deferUpdate && source) {
      // A deferred update may be all that the bot has to say.
      const { deadlineMs } = this.channel.server.world.settings;
      this.#timer = setTimeout((): void => this.#show(source, arrivedAt), deadlineMs);
    }
    return this.#original;
  }

  #take(callback: Callback, uploads: Uploads): Outcome | undefined {
    const { type, source, focused } = this.act;
    const unsuited = (): ApiError =>
      mistake(50035, `callback ${callback.type} cannot answer this interaction (type ${type})`);
    if (callback.type === CALLBACK.choices) {
      if (!focused) throw unsuited();
      const { choices } = callback.data;
      if (choices.every((each: Choice): boolean => suitsOption(each.value, focused.type))) return choices;
      throw mistake(50035, "a choice's value must be of the option's type");
    }
    if (focused) throw unsuited();
    switch (callback.type) {
      case CALLBACK.message:
        this.#original = this.channel.post(this.#newMessage(callback.data.flags), draftOf(callback.data, uploads));
        return this.#original;
      case CALLBACK.defer:
        this.#original = this.channel.post(this.#newMessage(callback.data?.flags));
        return undefined;
      case CALLBACK.deferUpdate:
        if (!source) throw unsuited();
        this.#original = source;
        return undefined;
      case CALLBACK.update:
        if (!source) throw unsuited();
        this.#original = this.channel.edit(source, draftOf(callback.data, uploads));
        return this.#original;
      case CALLBACK.modal:
        if (type === INTERACTION.modalSubmit) throw unsuited();
        return new Modal(callback.data, source);
    }
  }

  /** `@original`, or a follow-up by its id. */
  message(id: string): Message {
    if (!this.#acknowledged) throw this.#refuse(10015);
    const message = id === '@original' ? this.#original : this.channel.find(id);
    if (!message || message.deleted) throw apiError(10008);
    if (message !== this.#original && message.cause?.id !== this.id) throw mistake(10008);
    return message;
  }

  edit(id: string, body: MessageBody, uploads: Uploads, arrivedAt: number): Message {
    const message = this.message(id);
    const draft = draftOf(body, uploads);
    if (!message.private) this.channel.requireFor(draft);
    this.#show(this.channel.edit(message, draft), arrivedAt);
    return message;
  }

  followUp(body: MessageBody, uploads: Uploads, arrivedAt: number): Message {
    if (!this.#acknowledged) throw this.#refuse(10015);
    // Straight after a defer it fills the placeholder, which stays as public or as private as it was.
    if (this.#original?.thinking && !this.#original.deleted) return this.edit('@original', body, uploads, arrivedAt);
    const message = this.#newMessage(body.flags);
    const draft = draftOf(body, uploads);
    if (!message.private) this.channel.requireFor(draft);
    this.#show(this.channel.post(message, draft), arrivedAt);
    return message;
  }
}
