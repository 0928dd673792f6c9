import { ABILITIES, SKILLS } from '../../engine/sheet.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { TABLE_TOPICS } from '../../rulesets/shared/topics.ts';
import type { Visit } from '../app.ts';
import { type Entry, fullName, rulesetHere, typesFor } from '../catalogue.ts';
import { TOPICS, typeSummary, WEAPONS } from '../lookup.ts';
import type { Typed } from './play.ts';
import { plainly, type Suggestion, suggestion } from './suggestion.ts';

/** The open encounter's ruleset first. A name that is shared carries its ruleset. */
function entries<T extends Entry>(
  visit: Visit,
  all: readonly T[],
  fact: (entry: T) => string | undefined,
): Suggestion[] {
  const here = rulesetHere(visit);
  const counts = new Map<string, number>();
  for (const { name } of all) counts.set(name, (counts.get(name) ?? 0) + 1);
  return all
    .toSorted((a, b) => Number(b.ruleset === here) - Number(a.ruleset === here))
    .map((entry) =>
      counts.get(entry.name) === 1
        ? { value: entry.name, facts: () => [entry.ruleset.id, fact(entry)] }
        : { value: fullName(entry), facts: () => [fact(entry)] },
    );
}

export function vehicleTypes(visit: Visit): Suggestion[] {
  return entries(visit, typesFor(visit), typeSummary);
}

export function homebrewTypes(visit: Visit): Suggestion[] {
  const own = typesFor(visit).filter(({ homebrew }) => homebrew);
  return entries(visit, own, typeSummary);
}

export function addableTypes(visit: Visit): Suggestion[] {
  const here = rulesetHere(visit);
  return typesFor(visit)
    .filter(({ ruleset }) => ruleset === here)
    .map((type) => ({ value: type.name, facts: () => [typeSummary(type)] }));
}

export function weaponTypes(visit: Visit): Suggestion[] {
  return entries(visit, WEAPONS, ({ facts }) => facts?.[0]?.value);
}

export function ruleTopics(visit: Visit): Suggestion[] {
  return [
    ...entries(visit, TOPICS, ({ aliases }) => aliases?.join(', ')),
    ...TABLE_TOPICS.map(({ name }) => suggestion(name, 'every ruleset')),
  ];
}

export function rulesets(): Suggestion[] {
  return RULESETS.map(({ id, title }) => suggestion(id, title));
}

/** Completes the last entry of a list. */
function continuing(typed: string | undefined, words: readonly string[]): Suggestion[] {
  const earlier = (typed ?? '')
    .split(',')
    .slice(0, -1)
    .map((entry) => entry.trim());
  return plainly(
    [...new Set(words)].filter((word) => !earlier.includes(word)).map((word) => [...earlier, word].join(', ')),
  );
}

export function proficiencies(visit: Visit, typed: Typed): Suggestion[] {
  const here = rulesetHere(visit);
  const special = (here ? [here] : RULESETS).flatMap((ruleset) => ruleset.proficiencies);
  return continuing(typed.proficiencies, [
    ...special,
    ...Object.keys(SKILLS),
    ...ABILITIES.map((ability) => `${ability} saves`),
  ]);
}

export function feats(_visit: Visit, typed: Typed): Suggestion[] {
  return continuing(
    typed.feats,
    RULESETS.flatMap((ruleset) => ruleset.feats ?? []),
  );
}
