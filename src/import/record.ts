// A vehicle as keys and values: our own format, and anything written by hand in its likeness.

import { LIMITS } from '../engine/limits.ts';
import { fold } from '../engine/names.ts';
import { refuse } from '../refusal.ts';
import { type Draft, isRecord, newDraft, put, said, type Values } from './draft.ts';
import { anyAccepts, keyFor } from './schemas.ts';
import { guarded, state, termFor } from './terms.ts';
import { readWeapons, several } from './weapons.ts';

/** `long range` and `HP` are `longRange` and `hp`, and an item with a `count` stands for that many. */
function spelled(value: unknown, key: string): unknown {
  if (Array.isArray(value)) {
    if (value.length > LIMITS.parts) refuse(`${key} can have ${LIMITS.parts} entries at most.`);
    return value.flatMap((item) => {
      if (typeof item === 'string' && /weapons$/i.test(key)) return readWeapons(item);
      if (!isRecord(item)) return [item];
      const { count, ...one } = spelledRecord(item);
      return several(count ?? 1, one);
    });
  }
  return isRecord(value) ? spelledRecord(value) : value;
}

function spelledRecord(record: Values): Values {
  const camel = (label: string): string =>
    (/^[a-z]+[A-Z]/.test(label) ? label : label.toLowerCase()).replace(/[ _-](\w)/g, (_, next) => next.toUpperCase());
  const given = Object.entries(record).filter(([, value]) => value !== null);
  return Object.fromEntries(given.map(([label, value]) => [camel(label), spelled(value, label)]));
}

/** A value that a stat block could hold is taken as it stands. Any other is read as a person's wording. */
export function stateField(draft: Draft, label: string, value: unknown): void {
  if (value === undefined || value === null || value === '') return;
  const found = termFor(label);
  const key = keyFor(label) ?? keyFor(found?.labels[0] ?? '');
  if (typeof value === 'object') {
    if (!key) draft.ignored.push(said(label, value));
    else
      guarded(draft, () => put(draft, key, spelled(key.endsWith('eapons') && isRecord(value) ? [value] : value, key)));
  } else if (key && fold(label) === fold(key) && (!found || anyAccepts(key, value))) put(draft, key, value);
  else state(draft, label, value);
}

export function readRecord(record: unknown): Draft {
  const draft = newDraft();
  if (!isRecord(record)) draft.faults.push('It is not a list of keys and values, such as “hp: 80”.');
  else for (const [label, value] of Object.entries(record)) stateField(draft, label, value);
  return draft;
}
