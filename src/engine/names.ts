import { refuse } from '../refusal.ts';
import { LIMITS } from './limits.ts';
import { listOf } from './words.ts';

/** Parts a name from the facts that follow it in an autocomplete label. */
export const LABEL_BREAK = ' · ';

/** What is left of a name once case, accents and spacing are set aside. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\s\p{Cf}_'’-]/gu, '');
}

/** Discord's clients sometimes send a choice's whole label in place of its value. */
export function withoutLabel(text: string): string {
  return text.split(LABEL_BREAK)[0] ?? '';
}

export function namesOf(items: readonly { name: string }[]): string[] {
  return items.map(({ name }) => name);
}

/** Exact matches if there are any; else those that start with the text; else those that hold it. */
export function matching<T>(items: readonly T[], text: string, nameOf: (item: T) => string): T[] {
  const names = items.map((item) => fold(nameOf(item)));
  const whole = fold(text);
  const typed = names.includes(whole) ? whole : fold(withoutLabel(text));
  if (typed === '') return [];
  const tests = [
    (name: string): boolean => name === typed,
    (name: string): boolean => name.startsWith(typed),
    (name: string): boolean => name.includes(typed),
  ];
  for (const passes of tests) {
    const found = items.filter((_, index) => passes(names[index] ?? ''));
    if (found.length > 0) return found;
  }
  return [];
}

/** The one item that the text names. Two candidates are listed, never guessed between. */
export function pick<T>(items: readonly T[], text: string, what: string, nameOf: (item: T) => string): T {
  const found = matching(items, text, nameOf);
  const [first] = found;
  if (first !== undefined && found.length === 1) return first;
  if (first !== undefined) refuse(`“${text}” could be ${listOf(found.map(nameOf), 'or')}. Which one?`);
  const offer = items.length > 0 ? ` Choose ${listOf(items.map(nameOf), 'or')}.` : '';
  return refuse(`There is no ${what} called “${text}”.${offer}`);
}

export function pickWord<T extends string>(words: readonly T[], text: string, what: string): T {
  return words.find((word) => word === text) ?? pick(words, text, what, (word) => word);
}

export function pickNamed<T extends { name: string }>(items: readonly T[], text: string, what: string): T {
  return items.find((item) => item.name === text) ?? pick(items, text, what, (item) => item.name);
}

export function pickEntry<T>(table: Readonly<Record<string, T>>, text: string, what: string): [string, T] {
  return pick(Object.entries(table), text, what, ([key]) => key);
}

/** What an act is done to when it has no `target`: the one thing that it could be. */
export function soleOf<T extends { name: string }>(items: readonly T[]): T | undefined {
  if (items.length > 1) refuse(`That could be ${listOf(namesOf(items), 'or')}. Name one with target.`);
  return items[0];
}

export function cleanName(text: string): string {
  const name = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if ([...name].length > LIMITS.name) refuse(`A name can be ${LIMITS.name} characters at most.`);
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(fold(name).replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, ''))) {
    refuse('A name needs at least one visible letter, digit or symbol.');
  }
  return name;
}

/** Claims a name that is not in `taken` (a set of folded names), numbering it if need be. */
export function claimName(taken: Set<string>, wanted: string, numbered: boolean = false): string {
  const withNumber = (number: number): string =>
    `${[...wanted].slice(0, LIMITS.name - ` ${number}`.length).join('')} ${number}`;
  let name = numbered ? withNumber(1) : wanted;
  for (let number = 2; taken.has(fold(name)); number++) name = withNumber(number);
  taken.add(fold(name));
  return name;
}
