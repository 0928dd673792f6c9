// An import is shown first, and saved only when its Save button is pressed.

import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Survey } from '../../import/survey.ts';
import { attempt, Refusal, refuse } from '../../refusal.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { type Brew, keyOf } from '../../store/homebrew-rows.ts';
import { type Visit, write } from '../app.ts';
import { usualRuleset } from '../catalogue.ts';
import { read } from './reading.ts';
import { type Account, accountOf, requireRight, shelve, unreserved } from './shelf.ts';

export interface Preview extends Omit<Survey, 'vehicles'> {
  vehicles: Account[];
  /** What Save sends back. */
  token: string;
}

/** By server, person and token. A restart loses only what was never saved. */
const unsaved = new LRUCache<string, Brew[]>({ max: 50 });

function ticket({ serverId, userId }: Visit, token: string): string {
  return `${serverId} ${userId} ${token}`;
}

function admit(
  visit: Visit,
  { ruleset: id, ...made }: Survey['vehicles'][number],
  admitted: Map<string, Brew>,
): Account {
  const ruleset = findRuleset(id);
  const name = unreserved(made.block.name, ruleset);
  if (name !== made.block.name) made.assumed.unshift(`the name ${name}, since ${made.block.name} is built in`);
  made.block.name = name;
  const brew = { block: made.block, ruleset: id };
  if (admitted.has(keyOf(brew))) refuse('An earlier vehicle in this import has the same name.');
  if (requireRight(visit, brew)) made.queries.push(`Saving replaces the ${name} that this server already has.`);
  admitted.set(keyOf(brew), brew);
  return accountOf(made, ruleset);
}

export async function previewImport(
  visit: Visit,
  text: string,
  asked: string | undefined,
  deadline: AbortSignal,
): Promise<Preview> {
  const found = await read({ text, asked, usual: usualRuleset(visit).id }, deadline);
  const preview: Preview = { ...found, vehicles: [], token: randomUUID() };
  const admitted = new Map<string, Brew>();
  for (const vehicle of found.vehicles) {
    // Other tables' commands go between one vehicle and the next.
    await setImmediate();
    const account = attempt(() => admit(visit, vehicle, admitted));
    if (account instanceof Refusal) preview.rejected.push({ name: vehicle.block.name, cause: account.message });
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
