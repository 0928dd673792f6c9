import { refuse } from '../refusal.ts';

/** Each is above what a table needs. */
export const LIMITS = {
  vehicles: 200,
  creatures: 500,
  obstacles: 500,
  parts: 100,
  stations: 100,
  name: 64,
  speech: 1000,
  feet: 1_000_000,
  hp: 100_000,
  hours: 10_000,
  legs: 50,
  conditions: 20,
} as const;

export function within(value: number, least: number, most: number, what: string): number {
  if (value >= least && value <= most) return value;
  return refuse(`${what} must be from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}.`);
}
