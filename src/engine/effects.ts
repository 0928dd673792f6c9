import { bodiesOf } from './roster.ts';
import type { Body, Combatant, Effect, Expiry, State, Vehicle } from './state.ts';

/** Any of these leaves a creature unable to act, and so absent from its station. */
export const HELPLESS = ['incapacitated', 'paralyzed', 'petrified', 'stunned', 'unconscious'];

/** Whatever has this takes fire damage as each of its turns starts. */
export const BURNING = 'burning';
/** A vehicle with this goes nowhere, driven or not. */
export const HALTED = 'halted';

export const ROUNDS_PER_HOUR = 600;

export function hasEffect(body: Body, name: string): boolean {
  return body.effects.some((effect) => effect.name === name && effect.suspended === undefined);
}

export function vehiclesThatAre(state: State, condition: string): Vehicle[] {
  return state.vehicles.filter((vehicle) => hasEffect(vehicle, condition));
}

/** An effect of the same name is replaced, so none stacks. */
export function addEffect(body: Body, effect: Effect | string): void {
  const added = typeof effect === 'string' ? { name: effect } : effect;
  const index = body.effects.findIndex(({ name }) => name === added.name);
  body.effects[index < 0 ? body.effects.length : index] = added;
}

export function removeEffect(body: Body, ...names: string[]): void {
  body.effects = body.effects.filter((effect) => !names.includes(effect.name));
}

export function isAble(body: Body): boolean {
  return body.hp > 0 && !body.effects.some((effect) => HELPLESS.includes(effect.name));
}

/** Lasts until the start or the end of the next turn that `owner` has not yet begun. */
export function untilNextTurn(state: State, owner: Combatant, at: 'start' | 'end'): Expiry {
  return { at, of: owner.id, round: Math.max(state.round, (owner.lastTurn ?? 0) + 1) };
}

export function untilTurnEnds(state: State, owner: Combatant): Expiry {
  return { at: 'end', of: owner.id, round: state.round };
}

export function forRounds(state: State, rounds: number): Expiry {
  return { at: 'clock', clock: state.clock + rounds };
}

function expire(state: State, over: (until: Expiry) => boolean): void {
  for (const body of bodiesOf(state)) {
    if (body.effects.length > 0) body.effects = body.effects.filter(({ until }) => !until || !over(until));
  }
}

export function expireWithTurn(state: State, owners: readonly Body[], at: 'start' | 'end'): void {
  if (owners.length === 0) return;
  expire(state, (until) => until.at === at && until.round <= state.round && owners.some(({ id }) => id === until.of));
}

/** Also ends what was waiting on a turn that never came, because its owner had gone. */
export function expireWithTime(state: State): void {
  expire(state, (until) => (until.at === 'clock' ? until.clock <= state.clock : until.round < state.round));
}
