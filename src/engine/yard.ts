// A garage vehicle alone in an encounter that never starts, so that its downtime is the same code as a paused fight's.

import type { DiceSource } from '../dice/source.ts';
import { setHands } from './crew.ts';
import type { Game, LogLine, Plan } from './game.ts';
import { buildVehicle } from './gm/add.ts';
import { rest } from './gm/phases.ts';
import { LIMITS } from './limits.ts';
import { type Parked, unpark } from './parking.ts';
import { newId } from './roster.ts';
import type { Ruleset } from './ruleset.ts';
import { newState, type Vehicle } from './state.ts';
import { takeStep } from './step.ts';

interface Yard extends Game {
  vehicle: Vehicle;
}

/** Its least crew is aboard, since they take up room. */
export function yardFor(ruleset: Ruleset, name: string, parked: Parked, rules: string[]): Yard {
  const state = newState(ruleset.id, name, { rules });
  const vehicle = buildVehicle(ruleset, parked.block, name, 'party');
  Object.assign(vehicle, unpark(ruleset, parked, state.clock), { id: newId(state) });
  state.vehicles.push(vehicle);
  setHands(state, vehicle, parked.block.crew);
  return { state, ruleset, vehicle, spell: (text) => text };
}

/** Nobody hands out hours here. A job takes what it needs, and that much time then passes. */
export function doJob(yard: Yard, check: () => Plan, dice: DiceSource): { log: LogLine[]; hours: number } {
  const { vehicle } = yard;
  vehicle.hours = LIMITS.hours;
  const { log } = takeStep(yard, check(), { revision: 1, dice });
  const hours = LIMITS.hours - vehicle.hours;
  if (hours > 0) takeStep(yard, rest(yard, hours), { revision: 2, dice });
  vehicle.hours = 0;
  return { log, hours };
}
