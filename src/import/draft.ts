// What every reader makes of a vehicle, before any ruleset has looked at it.

import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../engine/limits.ts';
import { attempt, Refusal } from '../refusal.ts';
import type { Values } from './values.ts';
import { labelOf, said } from './wording.ts';

export interface Draft {
  /** Under the keys that stat blocks use, in feet, pounds and gold pieces. */
  values: Values;
  /** The ruleset that it was written for, where it says. */
  ruleset?: string;
  /** The keys that someone editing it left as they were, and which give way to those that they changed. */
  untouched?: ReadonlySet<string>;
  /** Words that hint at what sort of vehicle it is, such as a table's caption. */
  clues: string[];
  assumed: string[];
  ignored: string[];
  /** Figures that were kept, but look wrong. */
  queries: string[];
  /** Any of these stops it from being saved. */
  faults: string[];
}

/** All that a reader found in a file. */
export interface Reading {
  format: string;
  drafts: Draft[];
  /** What belongs to no vehicle. */
  ignored: string[];
}

export const SHORTEST = 'The least that will do is “Gull, AC 15, HP 300, speed 50 ft”.';

export function newDraft(values: Values = {}): Draft {
  return { values, clues: [], assumed: [], ignored: [], queries: [], faults: [] };
}

/** The first statement of a figure holds, and a second that differs is queried. */
export function put(draft: Draft, key: string, value: unknown): void {
  const earlier = draft.values[key];
  if (earlier === undefined) draft.values[key] = value;
  else if (Array.isArray(earlier) && Array.isArray(value)) {
    if (earlier.length + value.length > LIMITS.parts)
      draft.faults.push(`Its ${labelOf(key)} can number ${LIMITS.parts} at most.`);
    else draft.values[key] = [...earlier, ...value];
  } else if (!isDeepStrictEqual(earlier, value)) {
    const both = `It gives both ${said(key, earlier)} and ${said(key, value)}.`;
    if (key === 'ac' || key === 'hp') draft.faults.push(`${both} Keep one, or put each vehicle under its own heading.`);
    else draft.queries.push(`${both} The first is used.`);
  }
}

/** A refusal spoils one vehicle, and not the whole file. */
export function guarded(draft: Draft, read: () => unknown): void {
  const result = attempt(read);
  if (result instanceof Refusal) draft.faults.push(result.message);
}
