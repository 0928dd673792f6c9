// What every reader makes of a vehicle, before any ruleset has looked at it.

import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../engine/limits.ts';

export type Values = Record<string, unknown>;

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

export function newDraft(values: Values = {}): Draft {
  return { values, clues: [], assumed: [], ignored: [], queries: [], faults: [] };
}

export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listed(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

/** Follows a dotted path through a document of any shape. */
export function dig(value: unknown, path: string): unknown {
  return path.split('.').reduce((at, key) => (isRecord(at) ? (at[key] ?? undefined) : undefined), value);
}

export function defined(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined && value !== null));
}

export function excerpt(text: string, most = 60): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

/** A value in a few words. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) {
    const counts = new Map<string, number>();
    for (const item of value.map(shown)) counts.set(item, (counts.get(item) ?? 0) + 1);
    return excerpt([...counts].map(([item, count]) => (count > 1 ? `${item} ×${count}` : item)).join(', '), 120);
  }
  if (!isRecord(value)) return excerpt(String(value), 70);
  return typeof value.name === 'string'
    ? excerpt(value.name)
    : shown(Object.entries(value).map(([k, v]) => said(k, v)));
}

const UNITS = new Map(
  Object.entries({ ft: 'speed length width stall range longRange', lb: 'cargo weight carries', gp: 'price' }).flatMap(
    ([unit, keys]) => keys.split(' ').map((key) => [key, ` ${unit}`]),
  ),
);

export function labelOf(key: string): string {
  return key === 'ac' || key === 'hp' ? key.toUpperCase() : excerpt(key, 40);
}

export function said(key: string, value: unknown): string {
  const text = typeof value === 'number' ? `${value.toLocaleString('en')}${UNITS.get(key) ?? ''}` : shown(value);
  return `${labelOf(key)} ${text}`;
}

/** The first statement of a figure holds, and a second that differs is queried. */
export function put(draft: Draft, key: string, value: unknown): void {
  const earlier = draft.values[key];
  if (earlier === undefined) draft.values[key] = value;
  else if (Array.isArray(earlier) && Array.isArray(value)) {
    if (earlier.length + value.length > LIMITS.parts)
      draft.faults.push(`Its ${key} can number ${LIMITS.parts} at most.`);
    else draft.values[key] = [...earlier, ...value];
  } else if (!isDeepStrictEqual(earlier, value)) {
    const both = `It gives both ${said(key, earlier)} and ${said(key, value)}.`;
    if (key === 'ac' || key === 'hp') draft.faults.push(`${both} Keep one, or put each vehicle under its own heading.`);
    else draft.queries.push(`${both} The first is used.`);
  }
}
