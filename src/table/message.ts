import type { Button, Row, Select } from './bodies/components.ts';
import { type AllowedMentions, type Embed, FLAG, type MessageBody, textsOf } from './bodies/messages.ts';
import { type Attachment, attachmentJson, type NewFile } from './cdn.ts';
import type { Channel } from './channel.ts';
import { COMPONENT } from './component-types.ts';
import { mistake } from './errors.ts';
import { BOT, newId, timeOf } from './ids.ts';
import { mentionsIn } from './mentions.ts';

/** A new message or an edit, as the bot sent it. */
export interface Draft {
  body: MessageBody;
  /** By the `n` of `files[n]`. */
  uploads: ReadonlyMap<string, NewFile>;
  mentionsByDefault: AllowedMentions;
}

/** The interaction that a message answers. */
interface Cause {
  id: string;
  type: number;
  userId: string;
  /** The command as it was typed. */
  line?: string;
}

const UPLOAD_SCHEME = 'attachment://';

function uploadsShownIn(embeds: Embed[]): string[] {
  return embeds
    .flatMap((each: Embed): unknown[] => [
      each.image?.url,
      each.thumbnail?.url,
      each.author?.icon_url,
      each.footer?.icon_url,
    ])
    .filter((url: unknown): url is string => typeof url === 'string' && url.startsWith(UPLOAD_SCHEME))
    .map((url: string): string => url.slice(UPLOAD_SCHEME.length));
}

/** One of the bot's messages. It is live: an edit changes this object. */
export class Message {
  content = '';
  embeds: Embed[] = [];
  rows: Row[] = [];
  files: Attachment[] = [];
  /** Whom its text mentions now. */
  mentions: string[] = [];
  /** Whom it notified when it was posted. An edit notifies nobody, and nor does a private message. */
  pings: string[] = [];
  /** The placeholder of a deferred reply. */
  thinking = false;
  deleted = false;
  editedAt: string | null = null;
  pinnedAt: string | null = null;
  readonly private: boolean;

  constructor(
    readonly channel: Channel,
    readonly flags: number,
    readonly cause?: Cause,
    readonly id: string = newId(),
  ) {
    this.private = (flags & FLAG.ephemeral) !== 0;
  }

  /** The content and all the embeds' words, a line each, with their markdown. */
  get text(): string {
    return [this.content, ...this.embeds.flatMap(textsOf)].filter(Boolean).join('\n');
  }

  get controls(): (Button | Select)[] {
    return this.rows.flatMap((row: Row): (Button | Select)[] => row.components);
  }

  /** The labels of the buttons that can be pressed. */
  get buttons(): string[] {
    return this.controls.flatMap((each: Button | Select): string | [] =>
      each.type === COMPONENT.button && !each.disabled ? (each.label ?? each.emoji?.name ?? []) : [],
    );
  }

  get selects(): Select[] {
    return this.controls.filter((each: Button | Select): each is Select => each.type === COMPONENT.select);
  }

  /** The files that no embed shows. */
  get looseFiles(): Attachment[] {
    const shown = uploadsShownIn(this.embeds);
    return this.files.filter((file: Attachment): boolean => !shown.includes(file.name));
  }

  isVisibleTo(userId: string): boolean {
    return !this.private || this.cause?.userId === userId;
  }

  /** Takes the draft whole or, if Discord would refuse the result, not at all. A field left out stays as it is. */
  write(draft: Draft, isNew: boolean): void {
    const { body } = draft;
    const content = body.content === undefined ? this.content : (body.content?.trim() ?? '');
    const embeds = body.embeds === undefined ? this.embeds : (body.embeds ?? []);
    const rows = body.components === undefined ? this.rows : (body.components ?? []);
    const planned = this.#planFiles(draft, isNew);
    if (!content && embeds.length + rows.length + planned.length === 0) throw mistake(50006);
    if (planned.length > 10) throw mistake(30015);
    for (const name of uploadsShownIn(embeds)) {
      if (!planned.some((file: NewFile): boolean => file.name === name)) {
        throw mistake(50035, `an embed shows ${UPLOAD_SCHEME}${name}, which is not attached`);
      }
    }
    const { cdn } = this.channel.server.world;
    cdn.remove(this.files);
    this.files = planned.map(
      (file: PlannedFile): Attachment => ({
        ...cdn.add(this.channel.id, file, file.id),
        description: file.description,
      }),
    );
    this.content = content;
    this.embeds = embeds;
    this.rows = rows;
    this.mentions = mentionsIn(content, body.allowed_mentions ?? draft.mentionsByDefault, this.channel);
    if (isNew && !this.private) this.pings = this.mentions;
  }

  /** An edit that lists attachments keeps only those. Otherwise uploads are added to what is there. */
  #planFiles({ body, uploads }: Draft, isNew: boolean): PlannedFile[] {
    const all = new Map<string, PlannedFile>(
      this.files.map((file: Attachment): [string, PlannedFile] => [file.id, file]),
    );
    for (const [key, file] of uploads) all.set(key, file);
    const listed = new Map<string, PlannedFile>();
    for (const { id, filename, description } of body.attachments ?? []) {
      const file = all.get(String(id));
      if (!file) throw mistake(50035, `attachment ${id} is neither uploaded nor on the message`);
      listed.set(String(id), { ...file, name: filename ?? file.name, description: description ?? file.description });
    }
    return [...(isNew || body.attachments === undefined ? new Map([...all, ...listed]) : listed).values()];
  }

  /** Deletes it, as the bot or a moderator can. */
  delete(): void {
    this.channel.remove(this);
  }

  /** The embeds with the addresses of their uploads filled in. */
  get resolvedEmbeds(): Embed[] {
    const resolve = (picture: Embed['image']): Embed['image'] => {
      const file = this.files.find((each: Attachment): boolean => UPLOAD_SCHEME + each.name === picture?.url);
      return file ? { url: file.url } : picture;
    };
    return this.embeds.map(
      (each: Embed): Embed => ({
        ...each,
        type: 'rich',
        image: resolve(each.image),
        thumbnail: resolve(each.thumbnail),
      }),
    );
  }

  toJSON(): object {
    const { cause, channel } = this;
    const user = cause && channel.server.members.get(cause.userId)?.user;
    return {
      id: this.id,
      type: cause?.line ? 20 : 0,
      channel_id: channel.id,
      author: BOT,
      content: this.content,
      embeds: this.resolvedEmbeds,
      components: this.rows,
      attachments: this.looseFiles.map(attachmentJson),
      flags: this.flags | (this.thinking ? FLAG.loading : 0),
      pinned: this.pinnedAt !== null,
      timestamp: timeOf(this.id),
      edited_timestamp: this.editedAt,
      tts: false,
      mention_everyone: this.mentions.includes('@everyone'),
      mentions: [],
      mention_roles: [],
      webhook_id: cause && BOT.id,
      application_id: cause && BOT.id,
      interaction_metadata: user && { id: cause.id, type: cause.type, user, authorizing_integration_owners: {} },
    };
  }
}

type PlannedFile = NewFile & Partial<Pick<Attachment, 'id' | 'description'>>;
