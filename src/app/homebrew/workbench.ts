// Making and editing a type through a form.

import { fold } from '../../engine/names.ts';
import { draftOf, type Fitted, fit } from '../../import/fit.ts';
import { draftOfSheet, type Sheet, sheetOf } from '../../import/form.ts';
import { refuse } from '../../refusal.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { type Visit, write } from '../app.ts';
import { findType, fullName, rulesetHere, typesFor, usualRuleset, type VehicleType } from '../catalogue.ts';
import { type Account, accountOf, brewOf, findOwn, requireRight, shelve, unreserved } from './shelf.ts';

/** What a form is for. With a ruleset it makes a new type there, and with none it edits `base` itself. */
export interface Job {
  base: string;
  ruleset?: string;
}

export interface Bench {
  job: Job;
  sheet: Sheet;
}

function startingPoint(visit: Visit, from: string | undefined, ruleset: string | undefined): VehicleType {
  const wanted = ruleset === undefined ? usualRuleset(visit) : findRuleset(ruleset);
  // A ship where there is one: a wagon's team would stay in harness, whatever it was turned into.
  const types = wanted.templates ?? wanted.catalogue;
  const block = types.findLast(({ shape }) => shape === 'ship') ?? types[0];
  if (from === undefined && block) return { name: block.name, block, ruleset: wanted };
  return findType(visit, typesFor(visit), from ?? '', wanted.id);
}

/** The copy is for the ruleset named, else the open encounter's, else its own. */
export function startCopy(visit: Visit, options: { from?: string; name?: string; ruleset?: string }): Bench {
  const base = startingPoint(visit, options.from, options.ruleset);
  const ruleset = options.ruleset === undefined ? (rulesetHere(visit) ?? base.ruleset) : findRuleset(options.ruleset);
  const { block } = fit(draftOf(base.block, base.ruleset), ruleset);
  const name = options.name ?? (ruleset === base.ruleset ? '' : block.name);
  return { job: { base: fullName(base), ruleset: ruleset.id }, sheet: { ...sheetOf(block, ruleset), name } };
}

export function startEdit(visit: Visit, name: string): Bench {
  const type = findOwn(visit, name);
  requireRight(visit, brewOf(type));
  return { job: { base: fullName(type) }, sheet: sheetOf(type.block, type.ruleset) };
}

export function saveSheet(visit: Visit, job: Job, sheet: Sheet): Account {
  return write(visit, () => {
    const { homebrew } = visit.app.store;
    const base =
      typesFor(visit).find((type) => fullName(type) === job.base) ??
      refuse(`${job.base} has been renamed or deleted since this form opened.`);
    const ruleset = job.ruleset === undefined ? base.ruleset : findRuleset(job.ruleset);
    const copy: Fitted | undefined =
      job.ruleset === undefined ? undefined : fit(draftOf(base.block, base.ruleset), ruleset);
    const made = fit(draftOfSheet(sheet, copy?.block ?? base.block, ruleset), ruleset);
    const brew = brewOf({ block: made.block, ruleset });
    const { name } = made.block;
    const keepsName = !copy && fold(name) === fold(base.name);
    if (unreserved(name, ruleset) !== name || (!keepsName && homebrew.find(visit.serverId, brew)))
      refuse(`There is already a ${ruleset.id} type called ${name}. Give this one another name.`);
    const edited = copy ? undefined : requireRight(visit, brewOf(base));
    if (edited) homebrew.remove(visit.serverId, brewOf(base));
    shelve(visit, [brew], edited?.makerId);
    const converted = ruleset === base.ruleset ? undefined : copy;
    const assumed = [...(converted?.assumed ?? []), ...made.assumed];
    return accountOf(
      { ...made, read: [], assumed, ignored: [...(converted?.ignored ?? []), ...made.ignored] },
      ruleset,
    );
  });
}
