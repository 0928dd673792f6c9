// Whom autopilot goes for, and what it expects a blow to do. It knows of others' HP only the band that all can see.

import { estimate } from '../dice/average.ts';
import { parseDice } from '../dice/notation.ts';
import { defencesOf, flatDamage, healthBand, pastDefences } from '../engine/damage.ts';
import type { Game } from '../engine/game.ts';
import { distanceBetween } from '../engine/geometry/compass.ts';
import { bodiesOf, footprintOf } from '../engine/roster.ts';
import type { Body, Combatant, Orders } from '../engine/state.ts';
import { best } from './steer.ts';

/** A low, a middling and a high roll, so that a threshold near the average is neither ignored nor taken for a wall. */
const ROLLS = [0.65, 1, 1.35];

/** The damage that would get through, on average. */
export function likelyDamage(game: Game, body: Body, notation: string, type?: string): number {
  const average = estimate(parseDice(notation).term);
  if (body.is === 'creature') return average;
  const defences = defencesOf(game, { body });
  const through = (share: number): number => pastDefences(flatDamage(average * share, type), defences).amount;
  return ROLLS.reduce((sum, share) => sum + through(share), 0) / ROLLS.length;
}

/** From 1 for the unharmed to nearly 2 for what is about to fall. */
export function ripeness({ hp, maxHp }: Body): number {
  return 2 - healthBand(hp, maxHp).share;
}

export function isFoe(of: Combatant, body: Body): boolean {
  return body.is !== 'obstacle' && body.side !== of.side && body.hp > 0;
}

/** Foes with a place of their own on the map. A vehicle counts while a foe is aboard it. */
export function foesAbout({ state }: Game, of: Combatant): Combatant[] {
  const hostile = (body: Body): boolean => isFoe(of, body);
  return [
    ...state.vehicles.filter((one) => hostile(one) && one.aboard.some(hostile)),
    ...state.creatures.filter(hostile),
  ];
}

/** What the orders name, while it stands. */
export function namedIn({ state }: Game, { target }: Orders): Body | undefined {
  return target === undefined ? undefined : bodiesOf(state).find(({ id, hp }) => id === target && hp > 0);
}

/** The nearest foe. One on foot seems further off, since it is vehicles that decide a fight. */
export function nearestFoe(game: Game, of: Combatant): Combatant | undefined {
  const here = footprintOf(game.state, of);
  return best(foesAbout(game, of), (foe) => distanceBetween(here, foe) * (foe.is === 'vehicle' ? 1 : 3));
}
