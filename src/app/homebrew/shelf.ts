// A server's own vehicle types. A vehicle copies its block as it joins, so nothing here reaches a game in progress.

import type { Block } from '../../engine/block.ts';
import { LIMITS } from '../../engine/limits.ts';
import { fold } from '../../engine/names.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { figure } from '../../engine/words.ts';
import { writeHomebrew } from '../../import/document.ts';
import type { Fitted } from '../../import/fit.ts';
import { refuse } from '../../refusal.ts';
import type { Brew } from '../../store/homebrew-rows.ts';
import { type Visit, write } from '../app.ts';
import { findEntries, findType, fullName, typesFor, type VehicleType } from '../catalogue.ts';
import { type Page, statBlock } from '../lookup.ts';
import { owns } from '../makers.ts';
import { fileName, type TextFile } from '../text-file.ts';

const MOST_TYPES = 1000;

/** A stat block, and how it was arrived at. */
export interface Account extends Omit<Fitted, 'block'> {
  name: string;
  ruleset: string;
  page: Page;
}

export function accountOf({ block, ...notes }: Fitted, ruleset: Ruleset): Account {
  const { name } = block;
  return { ...notes, name, ruleset: ruleset.id, page: statBlock({ name, block, ruleset, homebrew: true }) };
}

export function brewOf({ block, ruleset }: { block: Block; ruleset: Ruleset }): Brew {
  return { block, ruleset: ruleset.id };
}

/** A built-in type keeps its name, so that nobody can change what that name means for a whole server. */
export function unreserved(name: string, ruleset: Ruleset): string {
  const reserved = ruleset.catalogue.some((block) =>
    [block.name, fullName({ name: block.name, ruleset })].some((taken) => fold(taken) === fold(name)),
  );
  return reserved ? `${name} (homebrew)`.slice(0, LIMITS.name) : name;
}

export function findOwn(visit: Visit, text: string): VehicleType {
  const own = typesFor(visit).filter(({ homebrew }) => homebrew);
  if (own.length === 0) refuse('This server has no homebrew yet. Make some with /homebrew create or /homebrew import.');
  return findType(visit, own, text);
}

/** Refuses if the name is another person's. Returns its maker, where it is taken. */
export function requireRight(visit: Visit, brew: Brew): { makerId: string | null } | undefined {
  const found = visit.app.store.homebrew.find(visit.serverId, brew);
  if (found && !owns(visit, found))
    refuse(
      `${brew.block.name} is someone else’s. Only its maker, or a server manager, can change it. Make your own under another name.`,
    );
  return found;
}

/** Within a write. */
export function shelve(visit: Visit, brews: readonly Brew[], makerId: string | null = visit.userId): void {
  const { servers, homebrew } = visit.app.store;
  const added = brews.filter((brew) => !requireRight(visit, brew)).length;
  const kept = homebrew.of(visit.serverId).length;
  if (kept + added > MOST_TYPES)
    refuse(
      `A server can keep ${figure(MOST_TYPES)} homebrew types, and this one has ${figure(kept)}. Make room with /homebrew delete.`,
    );
  servers.save(visit.serverId);
  for (const brew of brews) homebrew.save(visit.serverId, brew, makerId);
}

function fileOf(brews: readonly Brew[], format: 'json' | 'yaml'): TextFile {
  const [only] = brews.length === 1 ? brews : [];
  return { name: fileName(only?.block.name ?? '', 'homebrew', format), text: writeHomebrew(brews, format) };
}

/** One type, which may be a built-in, or else all of the server's. */
export function exportTypes(visit: Visit, name: string | undefined, format: 'json' | 'yaml' = 'yaml'): TextFile {
  const all = visit.app.store.homebrew.of(visit.serverId);
  const brews = name === undefined ? all : findEntries(visit, typesFor(visit), name, 'vehicle type').map(brewOf);
  if (brews.length === 0)
    refuse('This server has no homebrew yet. Name a built-in vehicle to export that, as a model.');
  return fileOf(brews, format);
}

/** It hands back a copy, so that a slip can be undone. */
export function deleteType(visit: Visit, name: string): { name: string; file: TextFile } {
  return write(visit, () => {
    const brew = brewOf(findOwn(visit, name));
    requireRight(visit, brew);
    visit.app.store.homebrew.remove(visit.serverId, brew);
    return { name: brew.block.name, file: fileOf([brew], 'yaml') };
  });
}
