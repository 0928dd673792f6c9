import type { RawData, WebSocket } from 'ws';
import type { Button, Select } from './bodies/components.ts';
import { type Attachment, type NewFile, pictureType } from './cdn.ts';
import { ClientError } from './errors.ts';
import { timeOf } from './ids.ts';
import type { Message } from './message.ts';
import { Modal } from './modal.ts';
import {
  type FileView,
  type MessageView,
  type PageAct,
  type PageFile,
  pageRequest,
  type Result,
  type TableView,
  type ToPage,
} from './protocol.ts';
import type { Answer, Seat } from './seat.ts';

function viewOf(message: Message): MessageView {
  const { id, cause, looseFiles } = message;
  const fileView = (file: Attachment): FileView => ({
    name: file.name,
    url: file.url,
    size: file.data.length,
    description: file.description,
    isPicture: pictureType(file.name) !== undefined,
    inEmbed: !looseFiles.includes(file),
  });
  return {
    id,
    time: timeOf(id),
    command: cause?.line ? { userId: cause.userId, line: cause.line } : undefined,
    content: message.content,
    embeds: message.resolvedEmbeds,
    rows: message.rows,
    files: message.files.map(fileView),
    mentions: message.mentions,
    pings: message.pings,
    private: message.private,
    thinking: message.thinking,
    edited: message.editedAt !== null,
    pinned: message.pinnedAt !== null,
  };
}

function decode({ name, base64 }: PageFile): NewFile {
  return { name, data: Buffer.from(base64, 'base64') };
}

function mapValues<A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]: [string, A]): [string, B] => [key, change(value)]),
  );
}

/** One open page. It sits in one seat at a time, and is sent only what that seat can see. */
export class Visit {
  #seat: Seat;
  #modal: Modal | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly seats: readonly [Seat, ...Seat[]],
    private readonly table: () => TableView,
  ) {
    this.#seat = seats[0];
    const { world } = this.#seat.channel.server;
    const changed = (message?: Message): void => this.#changed(message);
    world.on('change', changed);
    socket.on('close', (): unknown => world.off('change', changed));
    socket.on('error', (): void => socket.terminate());
    socket.on('message', (data: RawData): void => {
      this.#receive(String(data)).catch((): void => socket.close(1008, 'That is not a request of this page.'));
    });
    this.#changed();
  }

  #send(update: ToPage): void {
    this.socket.send(JSON.stringify(update));
  }

  #changed(message?: Message): void {
    if (!message) this.#send({ kind: 'table', table: this.table() });
    else if (message.channel !== this.#seat.channel || !message.isVisibleTo(this.#seat.id)) return;
    else if (message.deleted) this.#send({ kind: 'gone', messageId: message.id });
    else this.#send({ kind: 'message', message: viewOf(message) });
  }

  async #receive(text: string): Promise<void> {
    const { id, act } = pageRequest.parse(JSON.parse(text));
    const result = await this.#perform(act).catch((error: unknown): Result => {
      if (error instanceof ClientError) return { error: error.message };
      throw error;
    });
    this.#send({ kind: 'result', id, result });
  }

  async #perform(act: PageAct): Promise<Result> {
    if (act.kind === 'sit') return this.#sit(act.seatId);
    if (act.kind === 'dismiss') return this.#dismiss(this.#message(act.messageId));
    if (!this.table().botIsReady) throw new ClientError('The bot is not connected yet. Try again in a moment.');
    const seat = this.#seat;
    switch (act.kind) {
      case 'suggest':
        return { choices: await seat.suggest(act.line) };
      case 'type':
        return this.#resultOf(await seat.type(act.line, mapValues(act.files, decode)));
      case 'use': {
        const message = this.#message(act.messageId);
        const control = message.controls.find((each: Button | Select): boolean => each.custom_id === act.customId);
        if (!control) throw new ClientError('That message has just changed. Look again.');
        return this.#resultOf(await seat.use(message, control, act.values));
      }
      case 'submit': {
        if (!this.#modal) throw new ClientError('That form has expired. Open it again.');
        const entry = (each: string | PageFile): string | NewFile => (typeof each === 'string' ? each : decode(each));
        const entries = mapValues(act.entries, (all: (string | PageFile)[]): (string | NewFile)[] => all.map(entry));
        return this.#resultOf(await seat.submit(this.#modal, entries));
      }
    }
  }

  #sit(seatId: string): Result {
    this.#seat = this.seats.find((each: Seat): boolean => each.id === seatId) ?? this.seats[0];
    this.#modal = undefined;
    this.#send({ kind: 'channel', seatId: this.#seat.id, messages: this.#seat.messages.map(viewOf) });
    return {};
  }

  #dismiss(message: Message): Result {
    if (!message.private) throw new ClientError('Only a private message can be dismissed.');
    message.delete();
    return {};
  }

  #message(id: string): Message {
    const message = this.#seat.channel.find(id);
    if (!message?.isVisibleTo(this.#seat.id)) throw new ClientError('That message is gone.');
    return message;
  }

  #resultOf(answer: Answer): Result {
    if (!(answer instanceof Modal)) return { messageId: answer.id };
    this.#modal = answer;
    return { modal: answer.body };
  }
}
