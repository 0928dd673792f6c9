// What is left of a vehicle between encounters, and how it comes back into one.

import type { Game } from './game.ts';
import { kindOf, type Ruleset, rulesOf } from './ruleset.ts';
import type { Effect, Vehicle } from './state.ts';

type Build = 'block' | 'size' | 'length' | 'width' | 'team' | 'ac' | 'maxHp' | 'parts' | 'stations' | 'handBonus';

/** It has no place, crew or turn. A timed effect counts its rounds from now. */
export interface Parked extends Pick<Vehicle, Build | 'hp' | 'tempHp' | 'effects' | 'secret'> {
  /** Only what its ruleset keeps. */
  own: Record<string, unknown>;
}

function shifted({ name, until }: Effect, rounds: number): Effect {
  return until?.at === 'clock' ? { name, until: { at: 'clock', clock: until.clock + rounds } } : { name };
}

/** A field patch does not hold: the malfunction under it is back. */
export function park(game: Game, vehicle: Vehicle): Parked {
  const { block, size, length, width, team, ac, hp, maxHp, tempHp, stations, handBonus, secret } = vehicle;
  const { keeps = [], lingers = [] } = game.ruleset.garage ?? {};
  const { conditions = {}, outfit } = rulesOf(game, vehicle);
  const fresh = outfit(block).parts;
  const lasts = ({ name }: Effect): boolean => conditions[name] === 'malfunction' || lingers.includes(name);
  return structuredClone({
    ...{ block, size, length, width, team, ac, hp, maxHp, tempHp, stations, handBonus, secret },
    parts: vehicle.parts.map(({ firedIn: _firedIn, ...part }) => ({
      ...part,
      loaded: fresh.find(({ name }) => name === part.name)?.loaded,
    })),
    effects: vehicle.effects.filter(lasts).map((effect) => shifted(effect, -game.state.clock)),
    own: Object.fromEntries(Object.entries(vehicle.own ?? {}).filter(([key]) => keeps.includes(key))),
  });
}

/** How it differs from a new one, in an encounter whose clock reads `clock`. */
export function unpark(ruleset: Ruleset, parked: Parked, clock: number): Partial<Vehicle> {
  const { own, effects, ...rest } = structuredClone(parked);
  const fresh = kindOf(ruleset, rest.block).outfit(rest.block).own;
  return {
    ...rest,
    startHp: rest.hp,
    effects: effects.map((effect) => shifted(effect, clock)),
    own: fresh && { ...fresh, ...own },
  };
}
