// A whole import, from its text to what could be saved. Both ends are plain data, so it can run on any thread.

import { figure } from '../engine/words.ts';
import { attempt, Refusal } from '../refusal.ts';
import { findRuleset } from '../rulesets/index.ts';
import type { Draft } from './draft.ts';
import { type Fitted, fit } from './fit.ts';
import { readText } from './read.ts';
import { shown } from './wording.ts';

const MOST_NOTES = 100;

export interface Source {
  text: string;
  /** The ruleset to convert everything to. */
  asked?: string;
  /** The ruleset of whatever names none. */
  usual: string;
}

interface Vehicle extends Fitted {
  ruleset: string;
}

interface Rejection {
  name: string;
  cause: string;
}

export interface Survey {
  format: string;
  vehicles: Vehicle[];
  rejected: Rejection[];
  /** What belongs to no vehicle. */
  ignored: string[];
}

function capped(notes: string[]): string[] {
  return notes.length > MOST_NOTES
    ? [...notes.slice(0, MOST_NOTES), `and ${figure(notes.length - MOST_NOTES)} more`]
    : notes;
}

function fitted(draft: Draft, { asked, usual }: Source): Vehicle {
  const { ruleset: named } = draft;
  const own = named === undefined ? undefined : attempt((): string => findRuleset(shown(named)).id);
  if (own instanceof Refusal && !asked) throw own;
  const from = own instanceof Refusal ? undefined : own;
  const ruleset = asked ?? from ?? usual;
  const made = fit({ ...draft, ruleset: from }, findRuleset(ruleset));
  if (!asked && !from) made.assumed.unshift(`${ruleset} ruleset (the ruleset option picks another)`);
  return { ...made, ruleset, ignored: capped(made.ignored), queries: capped(made.queries) };
}

export function survey(source: Source): Survey {
  const { format, drafts, ignored } = readText(source.text);
  const found: Survey = { format, ignored: capped(ignored), vehicles: [], rejected: [] };
  for (const [index, draft] of drafts.entries()) {
    const made = attempt((): Vehicle => fitted(draft, source));
    if (made instanceof Refusal)
      found.rejected.push({ name: shown(draft.values.name ?? `Vehicle ${index + 1}`), cause: made.message });
    else found.vehicles.push(made);
  }
  return found;
}
