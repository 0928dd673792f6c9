// What a ruleset tells the garage. Its jobs are the acts of a paused encounter, under the garage's headings.

import type { Game, Plan } from './game.ts';
import type { Act, ActDetails } from './ruleset.ts';
import type { Order } from './terms.ts';

export type Jobs = Readonly<Record<string, Act>>;

/** A journey of `amount` hours, or of so many miles. */
export interface Trip extends ActDetails {
  miles?: number;
}

export interface Journey extends Act {
  check(game: Game, order: Order, trip: Trip): Plan;
}

export interface GarageRules {
  /** The keys of a vehicle's `own` that outlast an encounter. The rest start afresh. */
  keeps?: readonly string[];
  /** The timed conditions that outlast one. Malfunctions always do. */
  lingers?: readonly string[];
  /** The optional rules that bear on downtime. */
  rules?: readonly string[];
  /** Ways to mend it, beside a full and a hired repair. */
  repair?: Jobs;
  /** Each takes a modification as its target. The first is the default. */
  modify?: Jobs;
  /** By the name of what is loaded. */
  load?: Jobs;
  travel?: Journey;
}
