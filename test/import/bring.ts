import { fit } from '../../src/import/fit.ts';
import { readText } from '../../src/import/read.ts';
import { attempt, Refusal } from '../../src/refusal.ts';
import { findRuleset } from '../../src/rulesets/index.ts';

/** Every vehicle in the text: its block and notes, or the `cause` of its refusal. */
export function bringAll(text, ruleset) {
  const reading = attempt(() => readText(text));
  if (reading instanceof Refusal) return [{ cause: reading.message }];
  return reading.drafts.map((draft) => {
    const made = attempt(() => {
      const rules = findRuleset(ruleset ?? draft.ruleset ?? 'a5e');
      return { ...fit(draft, rules), rules };
    });
    return made instanceof Refusal ? { name: draft.values.name, cause: made.message } : made;
  });
}

export function bring(text, ruleset) {
  const [only, ...others] = bringAll(text, ruleset);
  if (only.cause || others.length > 0) throw new Error(only.cause ?? `${others.length + 1} vehicles`);
  return only;
}

export const causeOf = (text, ruleset) => bringAll(text, ruleset)[0].cause;
export const flattened = (text) => text.replace(/\n/g, ' ');
