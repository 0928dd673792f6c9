// Request bodies are strict objects. Discord ignores a key it does not know, which would hide a typo from the tests.
import * as z from 'zod';
import { mistake } from '../errors.ts';

export const snowflake = z.string().regex(/^\d{17,20}$/, 'must be an id');

/** Discord counts code points, and not the white space at either end. */
export function lengthOf(value: string | null | undefined): number {
  return value ? [...value.trim()].length : 0;
}

export function text(min: number, max: number): z.ZodString {
  const fits = (value: string): boolean =>
    value.trim().length >= min && (value.length <= max || lengthOf(value) <= max);
  return z
    .string()
    .refine(fits, `must be ${min} to ${max} characters long`)
    .refine((value: string): boolean => !/\p{Surrogate}/u.test(value), 'holds half of a surrogate pair');
}

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total: number, each: number): number => total + each, 0);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    (issue: z.core.$ZodIssue): string => `${issue.path.join('.') || 'body'}: ${issue.message}`,
  );
  throw mistake(50035, problems.join('; '));
}
