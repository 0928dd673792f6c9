// Those whom autopilot is playing, and the one way in which it acts.

import type { Plan, Play } from '../engine/game.ts';
import type { Body, Combatant, Orders } from '../engine/state.ts';
import type { Order } from '../engine/terms.ts';
import { allowed } from '../refusal.ts';

export interface Crew {
  play: Play;
  /** The vehicle or the creature whose orders these are. */
  leader: Combatant;
  order: Order;
  tactic: Orders['tactic'];
  /** What it was told to go for, or to get away from. */
  named?: Body;
}

/** Carries out what a check allows, and says whether it did. */
export function tryTo(play: Play, check: () => Plan | undefined): boolean {
  const plan = allowed(check);
  plan?.apply(play);
  return plan !== undefined;
}
