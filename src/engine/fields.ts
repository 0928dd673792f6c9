// The values that `/gm set` can change, and how each is read.

import { refuse } from '../refusal.ts';
import type { Play } from './game.ts';
import { within } from './limits.ts';
import { fold, pickWord } from './names.ts';
import type { Field } from './ruleset.ts';
import { figure, listOf } from './words.ts';

export interface Reader<T> {
  /** What it takes, for autocomplete. */
  hint: string;
  read(text: string, what: string): T;
}

export function field<Subject, T>(
  reader: Reader<T>,
  set: (subject: Subject, value: T, play: Play) => void,
): Field<Subject> {
  return {
    hint: reader.hint,
    check(subject: Subject, text: string, what: string): (play: Play) => void {
      const value = reader.read(text, what);
      return (play: Play): void => set(subject, value, play);
    },
  };
}

/** The commonest fields just store what they read: on the subject, in its stat block, or in what its ruleset keeps. */
export function plainField<K extends string, T>(key: K, reader: Reader<T>): Field<Partial<Record<K, T>>> {
  return field(reader, (subject, value) => Object.assign(subject, { [key]: value }));
}

export function blockField<K extends string, T>(key: K, reader: Reader<T>): Field<{ block: Partial<Record<K, T>> }> {
  return field(reader, ({ block }, value) => Object.assign(block, { [key]: value }));
}

export function ownField<K extends string, T>(key: K, reader: Reader<T>): Field<{ own: Partial<Record<K, T>> }> {
  return field(reader, ({ own }, value) => Object.assign(own, { [key]: value }));
}

export function number(least: number, most: number): Reader<number> {
  return {
    hint: `${figure(least)} to ${figure(most)}`,
    read(text: string, what: string): number {
      const digits = text.replace('−', '-').replace(/,(?=\d{3}\b)|\s|(ft\.?|feet)$/gi, '');
      if (!/^[-+]?\d+(\.\d+)?$/.test(digits)) refuse(`${what} takes a number, and “${text}” is not one.`);
      return within(Number(digits) + 0, least, most, what);
    },
  };
}

export function whole(least: number, most: number): Reader<number> {
  const { hint, read } = number(least, most);
  return {
    hint,
    read(text: string, what: string): number {
      const value = read(text, what);
      return Number.isInteger(value) ? value : refuse(`${what} takes a whole number.`);
    },
  };
}

export function oneOf<T extends string>(words: readonly T[]): Reader<T> {
  return { hint: listOf(words, 'or'), read: (text, what) => pickWord(words, text, what.toLowerCase()) };
}

export const yesOrNo: Reader<boolean> = {
  hint: 'yes or no',
  read(text: string, what: string): boolean {
    if (['yes', 'y', 'true', 'on', '1'].includes(fold(text))) return true;
    return ['no', 'n', 'false', 'off', '0'].includes(fold(text)) ? false : refuse(`${what} takes yes or no.`);
  },
};

/** Lower-case entries, parted by commas or semicolons. "none" is the empty list. */
export function readList(text: string): string[] {
  const entries = text.split(/[,;\n]/).map((entry) => entry.trim().toLowerCase().replace(/\s+/g, ' '));
  return [...new Set(entries.filter((entry) => entry !== '' && entry !== 'none'))];
}
