import * as z from 'zod';
import { type Choice, isBranch, OPTION, type Option } from '../option-types.ts';
import { allDifferent, lengthOf, sum, text } from './fields.ts';
import { choices } from './messages.ts';

type Named = Pick<Option, 'name' | 'description' | 'options' | 'choices'>;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'must be 1 to 32 letters, digits, hyphens or underscores')
  .refine((given: string): boolean => given === given.toLowerCase(), 'must be lower case');

const naming = {
  name,
  description: text(1, 100),
  name_localizations: z.record(z.string(), name).nullish(),
  description_localizations: z.record(z.string(), text(1, 100)).nullish(),
};

export function suitsOption(value: string | number, type: number): boolean {
  if (type === OPTION.integer) return Number.isSafeInteger(value);
  return typeof value === (type === OPTION.string ? 'string' : 'number');
}

function namesDiffer(all: Named[]): boolean {
  return allDifferent(all.map((each: Named): string => each.name));
}

function requiredComeFirst(all: Option[]): boolean {
  return all.every((each: Option, at: number): boolean => !each.required || at === 0 || all[at - 1]?.required === true);
}

function listOf(option: z.ZodType<Option>): z.ZodType<Option[] | null | undefined> {
  return z
    .array(option)
    .max(25)
    .refine(namesDiffer, 'names must differ')
    .refine(requiredComeFirst, 'required options must come first')
    .refine(
      (all: Option[]): boolean => all.every(isBranch) || !all.some(isBranch),
      'cannot mix subcommands and options',
    )
    .nullish();
}

const plain = { ...naming, required: z.boolean().nullish() };
const suggested = { ...plain, choices: choices.nullish(), autocomplete: z.boolean().nullish() };

const valueOption = z
  .discriminatedUnion('type', [
    z.strictObject({
      ...suggested,
      type: z.literal(OPTION.string),
      min_length: z.int().min(0).max(6000).nullish(),
      max_length: z.int().min(1).max(6000).nullish(),
    }),
    z.strictObject({
      ...suggested,
      type: z.literal([OPTION.integer, OPTION.number]),
      min_value: z.number().nullish(),
      max_value: z.number().nullish(),
    }),
    z.strictObject({ ...plain, type: z.literal([OPTION.boolean, OPTION.user, OPTION.role, OPTION.mentionable]) }),
    z.strictObject({ ...plain, type: z.literal(OPTION.channel), channel_types: z.array(z.int()).nullish() }),
    z.strictObject({ ...plain, type: z.literal(OPTION.attachment), file_types: z.array(z.string()).nullish() }),
  ])
  .refine((given: Option): boolean => !(given.autocomplete && given.choices?.length), 'has choices and autocomplete')
  .refine(
    (given: Option): boolean =>
      (given.choices ?? []).every((each: Choice): boolean => suitsOption(each.value, given.type)),
    "a choice's value must be of the option's type",
  );

const subcommand = z.strictObject({ ...naming, type: z.literal(OPTION.subcommand), options: listOf(valueOption) });
const group = z.strictObject({ ...naming, type: z.literal(OPTION.group), options: listOf(subcommand) });

function charactersIn(given: Named): number {
  const inChoices = (given.choices ?? []).map(
    (each: Choice): number => lengthOf(each.name) + lengthOf(String(each.value)),
  );
  const inOptions = (given.options ?? []).map(charactersIn);
  return sum([lengthOf(given.name), lengthOf(given.description), ...inChoices, ...inOptions]);
}

const declaration = z
  .strictObject({
    ...naming,
    type: z.literal(1).nullish(),
    options: listOf(z.discriminatedUnion('type', [subcommand, group, valueOption])),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    dm_permission: z.boolean().nullish(),
    nsfw: z.boolean().nullish(),
  })
  .refine((given: Named): boolean => charactersIn(given) <= 8000, 'must hold at most 8000 characters in all');

/** The body of a bulk overwrite. Only slash commands are known here. */
export const declarations = z.array(declaration).max(100).refine(namesDiffer, 'names must differ');

export type Declaration = z.infer<typeof declaration>;
