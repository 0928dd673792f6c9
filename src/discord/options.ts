// The kinds of option that a command can declare. Each knows its type, and how to read it from a button or a form.

import type { Visit } from '../app/app.ts';
import { STAND_IN } from '../app/encounter.ts';
import type { Member } from '../app/settings.ts';
import type { Typed } from '../app/suggest/play.ts';
import type { Suggestion } from '../app/suggest/suggestion.ts';
import { number as numberReader, whole, yesOrNo } from '../engine/fields.ts';
import { pickWord } from '../engine/names.ts';
import { refuse } from '../refusal.ts';

export type Suggest = (visit: Visit, typed: Typed) => Suggestion[];

export interface Upload {
  name: string;
  url: string;
  size: number;
  /** The address of Discord's API as this bot knows it. */
  api: string;
}

export interface Option<T = unknown, Required extends boolean = boolean> {
  type: 'string' | 'integer' | 'number' | 'boolean' | 'user' | 'role' | 'attachment';
  description: string;
  required: Required;
  /** Only buttons and forms fill it in. */
  hidden?: boolean;
  /** The bounds of a number, or of a text's length. */
  least?: number;
  most?: number;
  choices?: readonly string[];
  suggest?: Suggest;
  read(given: unknown, name: string): T;
}

export type Options = Readonly<Record<string, Option>>;

/** `field-repairs` is read as `fieldRepairs`. */
type Camel<S> = S extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : S;
type ValueOf<O> = O extends Option<infer T> ? T : never;
export type ValuesOf<O extends Options> = {
  [K in keyof O as O[K]['required'] extends true ? Camel<K> : never]: ValueOf<O[K]>;
} & { [K in keyof O as O[K]['required'] extends true ? never : Camel<K>]?: ValueOf<O[K]> };

/** Long enough for a name, or for the label of a suggestion. */
const SHORT = 100;

export function text(description: string, more: { suggest?: Suggest; most?: number } = {}): Option<string, false> {
  const most = more.most ?? SHORT;
  const read = (given: unknown, name: string): string => {
    const typed = String(given).replaceAll(STAND_IN, '').toWellFormed().trim();
    if ([...typed].length > most) refuse(`${name} can be ${most.toLocaleString('en')} characters at most.`);
    return typed || refuse(`${name} is blank. Fill it in, or leave it out.`);
  };
  return { type: 'string', description, required: false, ...more, most, read };
}

export function choice<const T extends string>(description: string, choices: readonly T[]): Option<T, false> {
  return {
    type: 'string',
    description,
    required: false,
    choices,
    read: (given, name) => pickWord(choices, String(given), name),
  };
}

export function integer(description: string, least: number, most: number): Option<number, false> {
  return {
    type: 'integer',
    description,
    required: false,
    least,
    most,
    read: (given, name) => whole(least, most).read(String(given), name),
  };
}

export function number(description: string, least: number, most: number): Option<number, false> {
  return {
    type: 'number',
    description,
    required: false,
    least,
    most,
    read: (given, name) => numberReader(least, most).read(String(given), name),
  };
}

export function flag(description: string): Option<boolean, false> {
  return { type: 'boolean', description, required: false, read: (given, name) => yesOrNo.read(String(given), name) };
}

/** Discord resolves these three, and the router passes on what it found. */
function resolved<T>(type: Option['type'], description: string): Option<T, false> {
  return { type, description, required: false, read: (given) => given as T };
}

export const user = (description: string): Option<Member, false> => resolved('user', description);
export const role = (description: string): Option<string, false> => resolved('role', description);
export const upload = (description: string): Option<Upload, false> => resolved('attachment', description);

export function required<T>(option: Option<T, false>): Option<T, true> {
  return { ...option, required: true };
}

export function hidden<T, R extends boolean>(option: Option<T, R>): Option<T, R> {
  return { ...option, hidden: true };
}

export function readOptions(options: Options, given: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const name in options) {
    const option = options[name];
    if (option && given[name] !== undefined)
      values[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = option.read(given[name], name);
    else if (option?.required) refuse(`${name} is missing. Fill it in.`);
  }
  return values;
}
