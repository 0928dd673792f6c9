import { pick } from '../engine/names.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { a5e } from './a5e/index.ts';
import { chariot } from './chariot/index.ts';
import { crewed } from './crewed/index.ts';
import { modern } from './modern/index.ts';
import { swurpg } from './swurpg/index.ts';

/** The first is the default. */
export const RULESETS: readonly Ruleset[] = [a5e, modern, chariot, crewed, swurpg];

export function findRuleset(text: string): Ruleset {
  return RULESETS.find(({ id }) => id === text) ?? pick(RULESETS, text, 'ruleset', ({ id }) => id);
}
