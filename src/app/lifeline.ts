// A bug in a rule must not trap a table. The commands that lead out of it can run with the rules set aside.

import type { Ruleset } from '../engine/ruleset.ts';
import type { Visit } from './app.ts';
import { encounterOf } from './encounter.ts';

/** What stands in for a failed answer, where the engine cannot do without one. */
const BLANKS: Readonly<Record<string, unknown>> = { speed: 0, report: { notes: [], resources: {} } };

/** Hooks that change the game do nothing, since one that stopped halfway would be saved so. The rest may fail quietly. */
function muffled<T extends object>(rules: T): T {
  const quiet = Object.entries(rules).flatMap(([name, hook]) => {
    if (typeof hook !== 'function') return [];
    const asked = (...given: unknown[]): unknown => {
      try {
        return /^on[A-Z]|^resolve$/.test(name) ? undefined : hook.apply(rules, given);
      } catch {
        return BLANKS[name];
      }
    };
    return [[name, asked]];
  });
  return { ...rules, ...Object.fromEntries(quiet) };
}

function setAside(ruleset: Ruleset): Ruleset {
  const kinds = Object.entries(ruleset.kinds).map(([kind, rules]) => [kind, muffled(rules)]);
  return { ...muffled(ruleset), kinds: Object.fromEntries(kinds), counts: ruleset.counts?.map(muffled) };
}

export function withRulesAside<T>(visit: Visit, work: () => T): T {
  const encounter = encounterOf(visit);
  encounter.ruleset = setAside(encounter.ruleset);
  try {
    return work();
  } finally {
    visit.app.live.delete(visit.channelId);
  }
}
