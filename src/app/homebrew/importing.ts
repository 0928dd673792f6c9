// An import is shown first, and saved only when its Save button is pressed.

import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Ruleset } from '../../engine/ruleset.ts';
import { type Draft, shown } from '../../import/draft.ts';
import { fit } from '../../import/fit.ts';
import { IMPORT_LIMITS } from '../../import/limits.ts';
import { Recent } from '../../recent.ts';
import { attempt, Refusal, refuse } from '../../refusal.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { type Brew, keyOf } from '../../store/homebrew-rows.ts';
import { type Visit, write } from '../app.ts';
import { type Account, accountOf, brewOf, requireRight, shelve, unreserved, usualRuleset } from './shelf.ts';

export interface Preview {
  format: string;
  vehicles: Account[];
  rejected: { name: string; cause: string }[];
  /** What belongs to no vehicle. */
  ignored: string[];
  /** What Save sends back. */
  token: string;
}

/** By server, person and token. A restart loses only what was never saved. */
const unsaved = new Recent<string, Brew[]>(200);

function ticket({ serverId, userId }: Visit, token: string): string {
  return `${serverId} ${userId} ${token}`;
}

function admit(visit: Visit, draft: Draft, asked: Ruleset | undefined, admitted: Map<string, Brew>): Account {
  const own = draft.ruleset === undefined ? undefined : attempt(() => findRuleset(draft.ruleset ?? ''));
  if (own instanceof Refusal && !asked) throw own;
  const ruleset = asked ?? (own instanceof Refusal ? undefined : own) ?? usualRuleset(visit);
  const made = fit({ ...draft, ruleset: own instanceof Refusal ? undefined : own?.id }, ruleset);
  if (!asked && !own) made.assumed.unshift(`the ${ruleset.id} rules (the ruleset option picks others)`);
  const name = unreserved(made.block.name, ruleset);
  if (name !== made.block.name) made.assumed.unshift(`the name ${name}, since ${made.block.name} is built in`);
  made.block.name = name;
  const brew = brewOf({ block: made.block, ruleset });
  if (admitted.has(keyOf(brew))) refuse('An earlier vehicle in this import has the same name.');
  if (requireRight(visit, brew)) made.queries.push(`Saving replaces the ${name} that this server already has.`);
  admitted.set(keyOf(brew), brew);
  return accountOf(made, ruleset);
}

export async function previewImport(
  visit: Visit,
  text: string,
  ruleset: Ruleset | undefined,
  deadline: AbortSignal,
): Promise<Preview> {
  const { readText } = await import('../../import/read.ts');
  const { format, drafts, ignored } = readText(text);
  const preview: Preview = { format, ignored, vehicles: [], rejected: [], token: randomUUID() };
  const admitted = new Map<string, Brew>();
  for (const [index, draft] of drafts.entries()) {
    // Other tables' commands go between one vehicle and the next.
    await setImmediate();
    if (deadline.aborted)
      refuse(`An import can take ${IMPORT_LIMITS.seconds} seconds at most. Split the file, and import each part.`);
    const account = attempt(() => admit(visit, draft, ruleset, admitted));
    if (account instanceof Refusal)
      preview.rejected.push({ name: shown(draft.values.name ?? `Vehicle ${index + 1}`), cause: account.message });
    else preview.vehicles.push(account);
  }
  if (admitted.size > 0) unsaved.set(ticket(visit, preview.token), [...admitted.values()]);
  return preview;
}

export function saveImport(visit: Visit, token: string): { name: string; ruleset: string }[] {
  const key = ticket(visit, token);
  const saved = write(visit, () => {
    const brews =
      unsaved.get(key) ??
      refuse('That preview has been saved already, or has expired. See /lookup list, or import it again.');
    shelve(visit, brews);
    return brews;
  });
  unsaved.delete(key);
  return saved.map(({ block, ruleset }) => ({ name: block.name, ruleset }));
}
