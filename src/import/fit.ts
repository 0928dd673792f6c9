// The one place where a draft becomes a ruleset's stat block, with an account of every figure.

import { isDeepStrictEqual } from 'node:util';
import type { Block } from '../engine/block.ts';
import { cleanName } from '../engine/names.ts';
import type { Ruleset, VehicleRules } from '../engine/ruleset.ts';
import { listOf } from '../engine/words.ts';
import { refuse } from '../refusal.ts';
import { adapt } from './adapt.ts';
import { check } from './check.ts';
import { type Draft, newDraft, SHORTEST } from './draft.ts';
import { kindFor, queryCrowding, settleSize, settleTerrainAndShape } from './guesses.ts';
import { accepts, type Fields, fieldsOf } from './schemas.ts';
import { isRecord, listed, type Values } from './values.ts';
import { labelOf, said, shown } from './wording.ts';

export interface Fitted {
  block: Block;
  read: string[];
  assumed: string[];
  ignored: string[];
  /** What was kept but looks wrong, and the ruleset's own remarks. */
  queries: string[];
}

function once(notes: readonly string[]): string[] {
  return [...new Set(notes)];
}

function isStated({ values, untouched }: Draft, key: string): boolean {
  return values[key] !== undefined && !untouched?.has(key);
}

/** Where AC and speed are worked out from other figures, a stated one sets those figures. */
function reconciled(draft: Draft, rules: VehicleRules, fields: Fields): Block {
  const { values } = draft;
  const first: Values = check(rules.schema, values);
  let gap = isStated(draft, 'ac') && !isStated(draft, 'armor') ? Number(values.ac) - Number(first.ac) : 0;
  for (const term of ['armor', 'handling'].filter((key: string): boolean => fields.has(key) && !isStated(draft, key))) {
    let share = gap;
    while (share !== 0 && !accepts(fields, term, Number(first[term]) + share)) share -= Math.sign(share);
    if (share === 0) continue;
    values[term] = Number(first[term]) + share;
    draft.assumed.push(`${said(term, values[term])}, to make AC ${values.ac}`);
    gap -= share;
  }
  if (isStated(draft, 'speed') && first.speed !== values.speed && Array.isArray(values.team)) {
    values.team = values.team.filter(isRecord).map((animal: Values): Values => ({ ...animal, speed: values.speed }));
    draft.assumed.push(`its team has ${said('speed', values.speed)}, since the team sets the pace`);
  }
  return check(rules.schema, values);
}

function isNothing(value: unknown): boolean {
  return !value || value === 'none' || listed(value).length === 0;
}

/** Notes whatever the schema dropped, filled in or worked out, at any depth. */
function account(draft: Draft, given: Values, kept: Values, owner: string = ''): void {
  const dropped: string[] = [];
  for (const key of new Set([...Object.keys(given), ...Object.keys(kept)])) {
    const [before, after] = [given[key], kept[key]];
    if (isDeepStrictEqual(before, after)) continue;
    if (after === undefined || !Object.hasOwn(kept, key)) {
      if (!isNothing(before)) dropped.push(said(key, before));
    } else if (before === undefined) {
      if (!isNothing(after) && key !== 'kind') draft.assumed.push(owner + said(key, after));
    } else if (typeof after === 'object') {
      listed(after).forEach((item: unknown, index: number): void => {
        const was = listed(before)[index];
        if (isRecord(item) && isRecord(was)) account(draft, was, item, `${shown(item.name ?? key)} `);
      });
    } else if (draft.untouched?.has(key)) draft.assumed.push(`${said(key, after)}, worked out from its other figures`);
    else
      draft.queries.push(
        `It gives ${owner}${said(key, before)}, but these rules work out ${shown(after)} from its other figures.`,
      );
  }
  if (dropped.length > 0) draft.ignored.unshift(`${owner}${dropped.join('; ')} (not used by these rules)`);
}

function requireEssentials({ values }: Draft, fields: Fields): void {
  const computesAc = fields.has('armor') && (values.armor ?? values.handling) !== undefined;
  const hasSpeed = ['speed', 'mph', 'drawn', 'team', 'movement'].some(
    (key: string): boolean => values[key] !== undefined,
  );
  const missing = [
    'name',
    ...(computesAc ? [] : ['ac']),
    'hp',
    ...(hasSpeed || accepts(fields, 'speed', undefined) ? [] : ['speed']),
  ]
    .filter((key: string): boolean => values[key] === undefined)
    .map(labelOf);
  if (missing.length > 0) refuse(`It has no ${listOf(missing, 'or')}. ${SHORTEST}`);
}

/** Refuses a draft that cannot be a vehicle of this ruleset, naming the figures at fault. */
export function fit(source: Draft, ruleset: Ruleset): Fitted {
  if (source.faults.length > 0) refuse(once(source.faults).slice(0, 4).join(' '));
  const draft = structuredClone(source);
  const { values } = draft;
  settleTerrainAndShape(draft, ruleset);
  const kind = kindFor(draft, ruleset);
  const rules = ruleset.kinds[kind] ?? refuse(`These rules have no ${kind}.`);
  if (draft.ruleset !== ruleset.id || values.kind === undefined) {
    if (values.kind !== kind && Object.keys(ruleset.kinds)[0] !== kind) draft.assumed.push(`${kind} rules`);
    values.kind = kind;
  }
  const fields = fieldsOf(rules);
  requireEssentials(draft, fields);
  if (typeof values.name === 'string') values.name = cleanName(values.name);
  settleSize(draft);
  queryCrowding(draft);
  adapt(draft, { ruleset, fields });
  const block = reconciled(draft, rules, fields);
  const kept: Values = block;
  account(draft, values, kept);
  if (block.speed === 0 && values.speed === undefined)
    draft.queries.push('It has no speed, so it cannot move by itself.');
  const read = Object.entries(source.values)
    .filter(
      ([key, value]: [string, unknown]): boolean =>
        fields.has(key) && kept[key] !== undefined && !isNothing(value) && !['name', 'kind', 'house'].includes(key),
    )
    .map(([key, value]: [string, unknown]): string => said(key, value));
  const queries = once([...draft.queries, ...(rules.remarks?.(block) ?? [])]);
  return { block, read, assumed: once(draft.assumed), ignored: once(draft.ignored), queries };
}

function unlabelled(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unlabelled);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]: [string, unknown]): [string, unknown][] =>
      key === 'house' ? [] : [[key, unlabelled(inner)]],
    ),
  );
}

/** A copy for someone to make their own, so nothing in it is marked as a house figure. */
export function draftOf(block: Block, ruleset: Ruleset): Draft {
  const values = unlabelled(block);
  return { ...newDraft(isRecord(values) ? values : {}), ruleset: ruleset.id };
}
