import * as z from 'zod';
import { modalBody, rows } from './components.ts';
import { lengthOf, snowflake, sum, text } from './fields.ts';

export const FLAG = { suppressEmbeds: 1 << 2, ephemeral: 1 << 6, loading: 1 << 7, silent: 1 << 12 } as const;
export const CALLBACK = { message: 4, defer: 5, deferUpdate: 6, update: 7, choices: 8, modal: 9 } as const;

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z.union([link, z.string().regex(/^attachment:\/\/[\w.-]+\.(jpe?g|png|webp|gif)$/)]);
const picture = z.strictObject({ url: pictureUrl });

const embed = z.strictObject({
  type: z.literal('rich').nullish(),
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  author: z.strictObject({ name: text(1, 256), url: link.nullish(), icon_url: pictureUrl.nullish() }).nullish(),
  footer: z.strictObject({ text: text(1, 2048), icon_url: pictureUrl.nullish() }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.strictObject({ name: text(1, 256), value: text(1, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;
export type EmbedField = NonNullable<Embed['fields']>[number];

/** An embed's words, in the order in which they are drawn. */
export function textsOf({ author, title, description, fields, footer }: Embed): string[] {
  const inFields = (fields ?? []).flatMap((field: EmbedField): string[] => [field.name, field.value]);
  return [author?.name, title, description, ...inFields, footer?.text].flatMap(
    (each: string | null | undefined): string | [] => each || [],
  );
}

export const embeds = z
  .array(
    embed.refine((given: Embed): boolean => Boolean(given.image ?? given.thumbnail ?? textsOf(given)[0]), 'is empty'),
  )
  .max(10)
  .refine((given: Embed[]): boolean => {
    const all = given.flatMap(textsOf);
    return all.join('').length <= 6000 || sum(all.map(lengthOf)) <= 6000;
  }, 'must hold at most 6000 characters in all');

const allowedMentionsFields = z.strictObject({
  parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
  users: z.array(snowflake).max(100).nullish(),
  roles: z.array(snowflake).max(100).nullish(),
  replied_user: z.boolean().nullish(),
});

const allowedMentions = allowedMentionsFields.refine(
  ({ parse, users, roles }: AllowedMentions): boolean =>
    !(parse?.includes('users') && users?.length) && !(parse?.includes('roles') && roles?.length),
  'a kind in parse cannot have a list of ids too',
);

const attachment = z.looseObject({
  id: z.union([z.string(), z.int()]),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

function flags(allowed: number): z.ZodOptional<z.ZodNullable<z.ZodInt>> {
  return z
    .int()
    .refine((given: number): boolean => (given & ~allowed) === 0, 'holds a flag that is not allowed here')
    .nullish();
}

export const channelMessage = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: flags(FLAG.suppressEmbeds | FLAG.silent),
  message_reference: z.looseObject({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
  // discord.js sends these with every kind of message, though only a new channel message heeds them.
  tts: z.boolean().nullish(),
  nonce: z.union([z.int(), text(0, 25)]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export const reply = channelMessage.extend({ flags: flags(FLAG.suppressEmbeds | FLAG.silent | FLAG.ephemeral) });
export const messageEdit = channelMessage.extend({ flags: flags(FLAG.suppressEmbeds) });

const choice = z.strictObject({
  name: text(1, 100),
  name_localizations: z.record(z.string(), text(1, 100)).nullish(),
  value: z.union([text(0, 100), z.number()]),
});
export const choices = z.array(choice).max(25);

export const callback = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(CALLBACK.message), data: reply }),
  z.strictObject({ type: z.literal(CALLBACK.defer), data: z.strictObject({ flags: flags(FLAG.ephemeral) }).nullish() }),
  z.strictObject({ type: z.literal(CALLBACK.deferUpdate) }),
  // An update may repeat the ephemeral flag, which changes nothing.
  z.strictObject({ type: z.literal(CALLBACK.update), data: reply }),
  z.strictObject({ type: z.literal(CALLBACK.choices), data: z.strictObject({ choices }) }),
  z.strictObject({ type: z.literal(CALLBACK.modal), data: modalBody }),
]);

export const threadEdit = z.strictObject({
  name: text(1, 100).nullish(),
  archived: z.boolean().nullish(),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
});

export type MessageBody = z.infer<typeof channelMessage>;
export type AllowedMentions = z.infer<typeof allowedMentionsFields>;
export type Callback = z.infer<typeof callback>;
