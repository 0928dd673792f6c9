// What no sequence of legal play may bring about.

import { headcount } from '../../src/engine/crew.ts';
import { LIMITS } from '../../src/engine/limits.ts';
import { bodiesOf, creaturesOf, reserveOf } from '../../src/engine/roster.ts';
import type { Body, Creature, State, Vehicle } from '../../src/engine/state.ts';
import { awaited } from '../../src/engine/turns.ts';

type Faults = Record<string, unknown>;

function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}

function hasBadNumber(value: unknown): boolean {
  if (typeof value === 'number') return !Number.isFinite(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(hasBadNumber);
}

function isBadPool({ hp, maxHp }: { hp: number; maxHp: number }): boolean {
  return !Number.isInteger(hp) || hp < 0 || hp > maxHp;
}

function bodyFaults(body: Body): Faults {
  return {
    'has HP out of range': isBadPool(body) || body.tempHp < 0,
    'is off the map or underground': body.z < 0 || Math.max(Math.abs(body.x), Math.abs(body.y)) > LIMITS.feet,
    'faces between two points of the compass': body.facing % 45 !== 0 || body.facing < 0 || body.facing >= 360,
    'has the same condition twice': hasRepeats(body.effects.map(({ name }) => name)),
  };
}

function creatureFaults({ spent, hands, hp }: Creature): Faults {
  return {
    // A gang may have shrunk since its members acted.
    'has spent more than one action or bonus action': !hands && Math.max(spent.action ?? 0, spent.bonus ?? 0) > 1,
    'is a hand who should have left the fight': hands && (hp === 0 || hands.count < 1),
  };
}

function vehicleFaults(state: State, vehicle: Vehicle): Faults {
  const { aboard, stations, parts, grapples = [], coupledTo } = vehicle;
  const posts = aboard.flatMap(({ station }) => station ?? []);
  const isWhole = (id: number): boolean =>
    state.vehicles.some((other) => other.id === id && other !== vehicle && other.hp > 0);
  return {
    'has a part with HP out of range': parts.some(isBadPool),
    'has two at one station': hasRepeats(posts),
    'has someone at a station that it lacks': posts.some((post) => !stations.some(({ name }) => name === post)),
    'is a wreck that is crewed, aloft or moving':
      vehicle.hp === 0 && (headcount(aboard) > 0 || vehicle.z > 0 || vehicle.moving),
    'is tied to a wreck or to nothing': ![...grapples, ...(coupledTo === undefined ? [] : [coupledTo])].every(isWhole),
    'is pitched past the vertical': Math.abs(vehicle.pitch) > 90,
  };
}

function stateFaults(state: State): Faults {
  return {
    'holds a number that is not finite': hasBadNumber(state),
    'has two bodies with one id': hasRepeats([...bodiesOf(state), ...reserveOf(state)].map(({ id }) => id)),
    'has a player with two characters': hasRepeats(creaturesOf(state).flatMap(({ player }) => player ?? [])),
    'has someone on foot at a station': state.creatures.some(({ station }) => station !== undefined),
    'is running, and waits for nobody': state.phase === 'running' && awaited(state).length === 0,
  };
}

/** A sentence for each thing that is wrong with a state between two steps. */
export function impossibleIn(state: State): string[] {
  const found = (subject: string, faults: Faults): string[] =>
    Object.keys(faults).flatMap((fault) => (faults[fault] ? `${subject} ${fault}.` : []));
  return [
    ...found('The encounter', stateFaults(state)),
    ...bodiesOf(state).flatMap((body) => found(body.name, bodyFaults(body))),
    ...creaturesOf(state).flatMap((creature) => found(creature.name, creatureFaults(creature))),
    ...state.vehicles.flatMap((vehicle) => found(vehicle.name, vehicleFaults(state, vehicle))),
  ];
}
