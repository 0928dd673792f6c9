// Puts values to a schema. It forgives case and quoted numbers, and words what is left for whoever must mend it.

import type * as z from 'zod';
import type { Block } from '../engine/block.ts';
import { fold } from '../engine/names.ts';
import { capital, listOf, ordinal } from '../engine/words.ts';
import { attempt, refuse } from '../refusal.ts';
import { FEET, NUMBER, readNumber, unitPattern } from './quantities.ts';
import type { Issue } from './schemas.ts';
import { isRecord, type Values } from './values.ts';
import { labelOf, shown } from './wording.ts';

const FIGURE = new RegExp(`^(${NUMBER})(?: ?(?=f)${unitPattern(FEET)})?$`, 'i');
const EXPECTED: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'labelled figures',
};

function at(values: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce(
    (inner: unknown, key: PropertyKey): unknown =>
      typeof inner === 'object' && inner ? Reflect.get(inner, key) : undefined,
    values,
  );
}

function mended(issue: Issue, value: unknown): unknown {
  if (typeof value === 'object' || value === undefined) return undefined;
  const text = String(value).trim();
  if (issue.code === 'invalid_value')
    return issue.values.find((one: z.util.Primitive): boolean => fold(String(one)) === fold(text.replace('+', '')));
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.expected === 'string') return text;
  if (issue.expected === 'array') return text.split(',').map((item: string): string => item.trim());
  if (issue.expected === 'boolean')
    return /^(?:yes|true)$/i.test(text) || (/^(?:no|false)$/i.test(text) ? false : undefined);
  const number = typeof value === 'string' && attempt((): number => readNumber(FIGURE.exec(text)?.[1] ?? 'none'));
  return typeof number === 'number' ? number : undefined;
}

/** True if it could. */
function mend(issue: Issue, values: Values): boolean {
  const better = mended(issue, at(values, issue.path));
  const holder = at(values, issue.path.slice(0, -1));
  if (better === undefined || typeof holder !== 'object' || holder === null) return false;
  return Reflect.set(holder, issue.path.at(-1) ?? '', better);
}

function complaint(issue: Issue, values: Values): string {
  const value = at(values, issue.path);
  const place = issue.path
    .map((key: PropertyKey, depth: number): string => {
      const item = at(values, issue.path.slice(0, depth + 1));
      if (typeof key !== 'number') return labelOf(String(key));
      return isRecord(item) && typeof item.name === 'string' ? `(${shown(item)})` : `(the ${ordinal(key + 1)})`;
    })
    .join(' ');
  if (value === undefined) return `${place} is missing`;
  if (!/^(?:Invalid|Too (?:big|small))/.test(issue.message))
    return `${place && `${place}: `}${issue.message.replace(/\.$/, '')}`;
  const is = `${place} is ${typeof value === 'number' ? value : `“${shown(value)}”`}, and must`;
  const bounded = (word: string, bound: number | bigint): string =>
    `${is} ${typeof value === 'number' ? `be ${word} ${bound.toLocaleString('en')}` : `have a length of ${word} ${bound}`}`;
  if (issue.code === 'too_small') return bounded(issue.inclusive ? 'at least' : 'more than', issue.minimum);
  if (issue.code === 'too_big') return bounded('at most', issue.maximum);
  if (issue.code === 'invalid_value') return `${is} be ${listOf(issue.values.map(String), 'or', 20)}`;
  return `${is} be ${(issue.code === 'invalid_type' && EXPECTED[issue.expected]) || 'something else'}`;
}

/** Mends `values` in place. */
export function check(schema: z.ZodType<Block>, values: Values, tries: number = 3): Block {
  const result = schema.safeParse(values);
  if (result.success) return result.data;
  const { issues } = result.error;
  const mends = issues.filter((issue: Issue): boolean => mend(issue, values));
  if (mends.length > 0 && tries > 0) return check(schema, values, tries - 1);
  const complaints = [...new Set(issues.slice(0, 100).map((issue: Issue): string => complaint(issue, values)))];
  return refuse(`${capital(complaints.slice(0, 6).join('; '))}${complaints.length > 6 ? '; and more' : ''}.`);
}
