import { pick } from '../engine/names.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { a5e } from './a5e/index.ts';

/** The first is the default. */
export const RULESETS: readonly Ruleset[] = [a5e];

export function findRuleset(text: string): Ruleset {
  return RULESETS.find(({ id }) => id === text) ?? pick(RULESETS, text, 'ruleset', ({ id }) => id);
}
