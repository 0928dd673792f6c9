// A stat block as the text of a form, and that text as a draft.

import { isDeepStrictEqual } from 'node:util';
import type { Block } from '../engine/block.ts';
import { kindOf, type Ruleset } from '../engine/ruleset.ts';
import { refuse } from '../refusal.ts';
import { compact, parseDocuments, writeYaml } from './document.ts';
import type { Draft } from './draft.ts';
import { readEntry, readRecord } from './record.ts';
import { fieldsOf, keyFor } from './schemas.ts';
import { isRecord, listed, type Values } from './values.ts';

/** The most that Discord puts in one box. */
export const BOX = 4000;

export interface Sheet {
  name: string;
  /** One `key: value` to a line. */
  figures?: string;
  /** Weapons, animals and components. */
  parts?: string;
}

const FIRST = ['ac', 'hp', 'speed', 'threshold', 'size', 'crew'];
const PARTS = /weapons$|^(?:team|animal|control|movement|car)$/i;

/** Keys that are unset are shown blank, so that they can be found. Parts that would overflow their box are left out. */
export function sheetOf(block: Block, ruleset: Ruleset): Sheet {
  const values = compact(block);
  const keys = [...new Set([...FIRST, ...fieldsOf(kindOf(ruleset, block)).keys()])];
  const box = (parts: boolean): string | undefined => {
    const own = keys.filter(
      (key: string): boolean => PARTS.test(key) === parts && !['name', 'kind', 'house'].includes(key),
    );
    const text = writeYaml(Object.fromEntries(own.map((key: string): [string, unknown] => [key, values[key] ?? null])));
    return own.length > 0 && text.length <= BOX ? text : undefined;
  };
  return { name: block.name, figures: box(false), parts: box(true) };
}

/** What the sheet does not mention stays as it was, and a key left blank goes back to its default. */
export function draftOfSheet({ name, figures = '', parts = '' }: Sheet, base: Block, ruleset: Ruleset): Draft {
  const draft = readRecord({ name });
  const cleared: string[] = [];
  for (const box of [figures, parts]) {
    // Phones put no space after a colon unless one is typed.
    for (const document of parseDocuments(box.replace(/^([ -]*[\w ]{1,30}):(?=\S)/gm, '$1: '))) {
      if (!isRecord(document)) refuse('Give one figure to a line, such as “hp: 80”.');
      for (const [label, value] of Object.entries(document)) {
        if (listed(value).length === 0 || /^(?:none|-)$/i.test(typeof value === 'string' ? value : ''))
          cleared.push(keyFor(label) ?? label);
        readEntry(draft, label, value);
      }
    }
  }
  const was: Values = base;
  const changed = (key: string): boolean => key in draft.values && !isDeepStrictEqual(draft.values[key], was[key]);

  if (draft.values.mph !== undefined && draft.values.speed === undefined) cleared.push('speed');
  const kept = Object.entries(was).filter(([key]: [string, unknown]): boolean => !cleared.includes(key));
  const untouched = new Set(
    kept.map(([key]: [string, unknown]): string => key).filter((key: string): boolean => !changed(key)),
  );
  const values = { ...Object.fromEntries(kept), ...draft.values };
  if (base.house) values.house = base.house.filter((key: string): boolean => !changed(key));
  return { ...draft, values, untouched, ruleset: ruleset.id };
}
