// A vehicle as keys and values: our own format, and anything written by hand in its likeness.

import { houseSchema } from '../engine/block.ts';
import { fold } from '../engine/names.ts';
import { refuse } from '../refusal.ts';
import { type Draft, guarded, newDraft, put } from './draft.ts';
import { readField } from './field.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { plainText } from './quantities.ts';
import { anyAccepts, keyFor } from './schemas.ts';
import { termFor } from './terms.ts';
import { isRecord, type Values } from './values.ts';
import { partsFrom, readAttack, readWeapons, several } from './weapons.ts';
import { labelOf, said } from './wording.ts';

function isWeapons(key: string): boolean {
  return /weapons$/i.test(key);
}

function isHouseList(key: string, value: unknown): boolean {
  return key === 'house' && houseSchema.safeParse(value).success;
}

/** People write `damage: 2d6 fire` and `range: 100/400`, each of which is two values. */
function worded(weapon: Values): Values {
  const { damage, range } = weapon;
  const typed = typeof damage === 'string' && /^[\dd+ –-]{2,40} [a-z]{3,20}(?: damage)?$/i.test(damage);
  const both = typeof range === 'string' && /^[\d, ]{1,9}\/[\d, ]{1,9}(?:ft\.?|feet|m)?$/i.test(range);
  return { ...weapon, ...(typed && readAttack(damage)), ...(both && readAttack(range)) };
}

/** `long range` and `HP` are `longRange` and `hp`, and an item with a `count` stands for that many. */
function spelled(value: unknown, key: string): unknown {
  if (Array.isArray(value)) {
    return partsFrom(value, (item: unknown): unknown[] => {
      if (typeof item === 'string' && isWeapons(key)) return readWeapons(plainText(item.slice(0, IMPORT_LIMITS.text)));
      if (!isRecord(item)) return [item];
      const { count, ...one } = spelledRecord(item);
      if (
        Object.entries(one).some(
          ([inner, part]: [string, unknown]): boolean => typeof part === 'object' && !isHouseList(inner, part),
        )
      )
        refuse(`An entry of ${labelOf(key)} has a list inside it. Give it plain values, such as “hp: 20”.`);
      return several(count ?? 1, isWeapons(key) ? worded(one) : one);
    });
  }
  return isRecord(value) ? spelledRecord(value) : value;
}

function spelledRecord(record: Values): Values {
  const camel = (label: string): string =>
    (/^[a-z]+[A-Z]/.test(label) ? label : label.toLowerCase()).replace(
      /[ _-](\w)/g,
      (_: string, next: string): string => next.toUpperCase(),
    );
  const given = Object.entries(record).filter(([, value]: [string, unknown]): boolean => value !== null);
  return Object.fromEntries(
    given.map(([label, value]: [string, unknown]): [string, unknown] => [camel(label), spelled(value, label)]),
  );
}

/** A value that a stat block could hold is taken as it stands. Any other is read as a person's wording. */
export function readEntry(draft: Draft, label: string, value: unknown): void {
  if (value === undefined || value === null || value === '') return;
  const found = termFor(label);
  const key = keyFor(label) ?? keyFor(found?.labels[0] ?? '');
  if (typeof value === 'object') {
    if (!key) draft.ignored.push(said(label, value));
    else guarded(draft, (): void => put(draft, key, spelled(isWeapons(key) && isRecord(value) ? [value] : value, key)));
  } else if (key && fold(label) === fold(key) && (!found || anyAccepts(key, value))) put(draft, key, value);
  else readField(draft, label, value);
}

export function readRecord(record: unknown): Draft {
  const draft = newDraft();
  if (!isRecord(record)) draft.faults.push('Its figures have no labels. Give one to a line, such as “hp: 80”.');
  else for (const [label, value] of Object.entries(record)) readEntry(draft, label, value);
  return draft;
}
