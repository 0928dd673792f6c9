import * as z from 'zod';
import { COMPONENT, LINK_STYLE } from '../component-types.ts';
import { allDifferent, snowflake, text } from './fields.ts';

const EMOJI_PATTERN = String.raw`^(\p{RGI_Emoji}|[\p{Emoji}--\p{ASCII}])$`;
// A literal with the `v` flag would need a newer compiler target than the rest of the code.
const ONE_EMOJI = new RegExp(EMOJI_PATTERN, 'v');

const id = z.int().min(0).nullish();
const customId = text(1, 100);
const flag = z.boolean().nullish();

const emojiFields = z.strictObject({ id: snowflake.nullish(), name: text(1, 32), animated: flag });

const emoji = emojiFields.refine(
  (given: Emoji): boolean => Boolean(given.id) || ONE_EMOJI.test(given.name),
  'must be one emoji',
);

const buttonFields = z.strictObject({
  type: z.literal(COMPONENT.button),
  id,
  style: z.int().min(1).max(LINK_STYLE),
  label: text(1, 80).nullish(),
  emoji: emoji.nullish(),
  custom_id: customId.nullish(),
  url: z.url().max(512).nullish(),
  disabled: flag,
});

const button = buttonFields
  .refine((given: Button): boolean => Boolean(given.label ?? given.emoji), 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }: Button): boolean =>
      Boolean(style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    'a link button takes only a url, and any other only a custom_id',
  );

const selectOption = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: flag,
});

const selectFields = z.strictObject({
  type: z.literal(COMPONENT.select),
  id,
  custom_id: customId,
  options: z.array(selectOption).min(1).max(25),
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: flag,
  required: flag,
});

const select = selectFields
  .refine(
    ({ options }: Select): boolean => allDifferent(options.map((each: SelectOption): string => each.value)),
    'values must differ',
  )
  .refine(
    ({ options, min_values, max_values }: Select): boolean =>
      (min_values ?? 1) <= (max_values ?? 1) && (max_values ?? 1) <= options.length,
    'min_values and max_values must fit the options',
  );

const rowFields = z.strictObject({
  type: z.literal(COMPONENT.row),
  id,
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5),
});

const row = rowFields.refine(
  ({ components }: Row): boolean =>
    components.length === 1 || components.every((each: Button | Select): boolean => each.type === COMPONENT.button),
  'a select must be alone in its row',
);

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (given: Row[]): boolean =>
      allDifferent(
        given.flatMap((each: Row): string[] =>
          each.components.flatMap((part: Button | Select): string | [] => part.custom_id ?? []),
        ),
      ),
    'each custom_id must be unique in its message',
  );

const textInput = z.strictObject({
  type: z.literal(COMPONENT.textInput),
  id,
  custom_id: customId,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).nullish(),
  max_length: z.int().min(1).max(4000).nullish(),
  required: flag,
  value: text(0, 4000).nullish(),
  placeholder: text(0, 100).nullish(),
});

const upload = z.strictObject({
  type: z.literal(COMPONENT.upload),
  id,
  custom_id: customId,
  min_values: z.int().min(0).max(10).nullish(),
  max_values: z.int().min(1).max(10).nullish(),
  file_types: z.array(z.string()).max(10).nullish(),
  required: flag,
});

const labelFields = z.strictObject({
  type: z.literal(COMPONENT.label),
  id,
  label: text(1, 45),
  description: text(1, 100).nullish(),
  component: z.discriminatedUnion('type', [textInput, select, upload]),
});

const label = labelFields
  .refine(
    ({ component }: Label): boolean => !('disabled' in component && component.disabled),
    'a modal disables nothing',
  )
  .refine(
    ({ component }: Label): boolean =>
      component.type !== COMPONENT.textInput || (component.value?.length ?? 0) <= (component.max_length ?? 4000),
    'the value must fit max_length',
  );

const textDisplay = z.strictObject({ type: z.literal(COMPONENT.textDisplay), id, content: text(1, 4000) });

const modalBodyFields = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5),
});

/** Inputs go in labels. The older form, an input in an action row, is deprecated and refused here. */
export const modalBody = modalBodyFields.refine(
  ({ components }: ModalBody): boolean =>
    allDifferent(
      components.flatMap((each: Label | TextDisplay): string | [] =>
        'component' in each ? each.component.custom_id : [],
      ),
    ),
  'each custom_id must be unique in its modal',
);

type Emoji = z.infer<typeof emojiFields>;
export type TextDisplay = z.infer<typeof textDisplay>;
export type Button = z.infer<typeof buttonFields>;
export type Select = z.infer<typeof selectFields>;
export type SelectOption = z.infer<typeof selectOption>;
export type Row = z.infer<typeof rowFields>;
export type Label = z.infer<typeof labelFields>;
export type ModalBody = z.infer<typeof modalBodyFields>;
