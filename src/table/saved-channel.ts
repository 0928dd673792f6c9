import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { refuse } from '../refusal.ts';
import { rows } from './bodies/components.ts';
import { snowflake } from './bodies/fields.ts';
import { embeds } from './bodies/messages.ts';
import type { Attachment } from './cdn.ts';
import type { Channel } from './channel.ts';
import { Message } from './message.ts';

const SAVE_DELAY_MS = 100;

const savedMessage = z.object({
  id: snowflake,
  flags: z.int(),
  cause: z.object({ id: snowflake, type: z.int(), userId: snowflake, line: z.string().optional() }).optional(),
  content: z.string(),
  embeds,
  rows,
  files: z.array(z.object({ id: snowflake, name: z.string(), description: z.string().optional() })),
  mentions: z.array(z.string()),
  editedAt: z.string().nullable(),
  pinnedAt: z.string().nullable(),
});

type SavedMessage = z.infer<typeof savedMessage>;

/** Keeps a channel's public messages, pins and uploads in a folder of their own. Private replies end with the run. */
export class SavedChannel {
  readonly #index: string;
  readonly #uploads: string;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly folder: string,
  ) {
    this.#index = join(folder, 'messages.json');
    this.#uploads = join(folder, 'uploads');
    this.#load();
    channel.server.world.on('change', this.#saveSoon);
  }

  close(): void {
    this.channel.server.world.off('change', this.#saveSoon);
    if (this.#timer) this.#save();
  }

  #load(): void {
    try {
      mkdirSync(this.#uploads, { recursive: true });
      if (!existsSync(this.#index)) return;
      const messages = z.array(savedMessage).parse(JSON.parse(readFileSync(this.#index, 'utf8')));
      for (const saved of messages) this.#restore(saved);
    } catch {
      refuse(
        `The practice table cannot open its old messages. Delete ${this.folder}, which holds no encounter, and start again.`,
      );
    }
  }

  #restore({ id, flags, cause, files, ...rest }: SavedMessage): void {
    const { channel } = this;
    const message = Object.assign(new Message(channel, flags, cause, id), rest);
    message.files = files.map((file: SavedMessage['files'][number]): Attachment => {
      const data = readFileSync(join(this.#uploads, file.id));
      return { ...channel.server.world.cdn.add(channel.id, { name: file.name, data }, file.id), ...file };
    });
    channel.add(message);
  }

  readonly #saveSoon = (message?: Message): void => {
    if (message && !message.private) this.#timer ??= setTimeout((): void => this.#save(), SAVE_DELAY_MS);
  };

  /** Uploads first and the index by a rename, so that a crash leaves the old history or the new. */
  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      const messages = this.channel.messages.filter((each: Message): boolean => !each.thinking);
      const unused = new Set(readdirSync(this.#uploads));
      for (const { id, data } of messages.flatMap((each: Message): Attachment[] => each.files)) {
        if (!unused.delete(id)) writeFileSync(join(this.#uploads, id), data);
      }
      const saved = messages.map((each: Message): SavedMessage => savedMessage.parse(each));
      writeFileSync(`${this.#index}.new`, JSON.stringify(saved));
      renameSync(`${this.#index}.new`, this.#index);
      for (const id of unused) rmSync(join(this.#uploads, id));
    } catch (error) {
      process.emitWarning(`The practice table could not save its messages, and will try again: ${error}`);
    }
  }
}
