// What the rulesets' own schemas say that a stat block can hold.

import * as z from 'zod';
import { fold } from '../engine/names.ts';
import type { Ruleset, VehicleRules } from '../engine/ruleset.ts';
import { RULESETS } from '../rulesets/index.ts';

export type Issue = z.core.$ZodIssue;
export type Fields = ReadonlyMap<string, z.ZodType>;

/** The kind of vehicle that a draft is to become. */
export interface Target {
  ruleset: Ruleset;
  fields: Fields;
}

export function fieldsOf({ schema }: VehicleRules): Fields {
  return new Map(schema instanceof z.ZodObject ? Object.entries<z.ZodType>(schema.shape) : []);
}

export function accepts(fields: Fields, key: string, value: unknown): boolean {
  return fields.get(key)?.safeParse(value).success ?? false;
}

const EVERY_KIND = RULESETS.flatMap(({ kinds }: Ruleset): Fields[] => Object.values(kinds).map(fieldsOf));
const KEYS = new Map(
  EVERY_KIND.flatMap((fields: Fields): [string, string][] =>
    [...fields.keys()].map((key: string): [string, string] => [fold(key), key]),
  ),
);

/** The key of some ruleset's stat block that this label spells. */
export function keyFor(label: string): string | undefined {
  return KEYS.get(fold(label));
}

export function anyAccepts(key: string, value: unknown): boolean {
  return EVERY_KIND.some((fields: Fields): boolean => accepts(fields, key, value));
}
