// The vehicle types that a server can look up and add.

import type { Block } from '../engine/block.ts';
import { fold, LABEL_BREAK, matching, pick } from '../engine/names.ts';
import { kindOf, type Ruleset } from '../engine/ruleset.ts';
import { listOf } from '../engine/words.ts';
import { refuse } from '../refusal.ts';
import { findRuleset, RULESETS } from '../rulesets/index.ts';
import type { Brew } from '../store/homebrew-rows.ts';
import type { Visit } from './app.ts';
import { openIn } from './encounter.ts';
import { serverRuleset } from './server.ts';

export interface Entry {
  name: string;
  ruleset: Ruleset;
}

export interface VehicleType extends Entry {
  block: Block;
  /** It is this server's own. */
  homebrew?: boolean;
}

const BUILT_IN: readonly VehicleType[] = RULESETS.flatMap((ruleset) =>
  ruleset.catalogue.map((block) => ({ name: block.name, ruleset, block })),
);

const withBuiltIns = new WeakMap<readonly Brew[], readonly VehicleType[]>();

/** The server's own come first. Their blocks are shared between commands, so copy one before changing it. */
export function typesFor({ app, serverId }: Visit): readonly VehicleType[] {
  const brews = app.store.homebrew.of(serverId);
  if (brews.length === 0) return BUILT_IN;
  const types = withBuiltIns.get(brews) ?? [
    ...brews.map(({ block, ruleset }) => ({ name: block.name, ruleset: findRuleset(ruleset), block, homebrew: true })),
    ...BUILT_IN,
  ];
  withBuiltIns.set(brews, types);
  return types;
}

export function rulesetHere({ app, channelId }: Visit): Ruleset | undefined {
  return openIn(app, channelId)?.ruleset;
}

/** The open encounter's, else the server's. */
export function usualRuleset(visit: Visit): Ruleset {
  return rulesetHere(visit) ?? serverRuleset(visit);
}

/** How one entry is told from its namesakes in other rulesets. */
export function fullName({ name, ruleset }: Entry): string {
  return `${name} (${ruleset.id})`;
}

/** A name that several rulesets share means the open encounter's. With none open, it means them all. */
export function findEntries<T extends Entry>(visit: Visit, entries: readonly T[], text: string, what: string): T[] {
  const typed = fold(text.split(LABEL_BREAK)[0] ?? '');
  const exact = entries.find((entry) => typed.endsWith(')') && fold(fullName(entry)) === typed);
  if (exact) return [exact];
  const found = matching(entries, text, ({ name }) => name);
  const ruleset = rulesetHere(visit);
  const local = found.filter((entry) => entry.ruleset === ruleset);
  const meant = local.length > 0 ? local : found;
  const name = pick([...new Set((meant.length > 0 ? meant : entries).map((entry) => entry.name))], text, what, String);
  return meant.filter((entry) => entry.name === name);
}

/** The one type that the text names. Between namesakes it is the preferred ruleset's, and is never guessed. */
export function findType(
  visit: Visit,
  types: readonly VehicleType[],
  text: string,
  preferred?: string | null,
): VehicleType {
  const found = findEntries(visit, types, text, 'vehicle type');
  const meant = found.length === 1 ? found[0] : found.find(({ ruleset }) => ruleset.id === preferred);
  return meant ?? refuse(`“${text}” could be ${listOf(found.map(fullName), 'or')}. Which one?`);
}

/** One ruleset an encounter. With cars to pull, "train" means an engine and not a car. */
export function typeToAdd(visit: Visit, ruleset: Ruleset, text: string, cars = 0): Block {
  const types = typesFor(visit);
  const own = types.filter((type) => type.ruleset === ruleset);
  const engines = cars > 0 ? own.filter(({ block }) => kindOf(ruleset, block).car?.(block)) : [];
  const [engine, ...rivals] = matching(engines, text, ({ name }) => name);
  if (engine && rivals.length === 0) return engine.block;
  const bare = text.replace(/\s*\(\w+\)/, '');
  const elsewhere =
    matching(own, bare, ({ name }) => name).length === 0 && matching(types, bare, ({ name }) => name).length > 0;
  const [found] = findEntries(visit, elsewhere ? types : own, text, 'vehicle type');
  if (found?.ruleset === ruleset) return found.block;
  return refuse(
    `${found?.name} is for the ${found?.ruleset.id} rules, and this encounter plays ${ruleset.id}. Make a copy for it with /homebrew create.`,
  );
}
