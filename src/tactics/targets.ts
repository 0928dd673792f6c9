// Whom autopilot goes for, and what it expects a blow to do. It knows no more of secret HP than a player does.

import { estimate } from '../dice/average.ts';
import { parseDice } from '../dice/notation.ts';
import { gangOf, headcount } from '../engine/crew.ts';
import { defencesOf, flatDamage, healthBand, pastDefences } from '../engine/damage.ts';
import type { Game } from '../engine/game.ts';
import { distanceBetween } from '../engine/geometry/compass.ts';
import { bodiesOf, carrierOf, footprintOf } from '../engine/roster.ts';
import { rankOf } from '../engine/sizes.ts';
import type { Body, Combatant, Orders, State } from '../engine/state.ts';
import type { Target } from '../engine/terms.ts';
import { best } from './best.ts';
import type { Crew } from './crew.ts';

/** A low, a middling and a high roll, so that a threshold near the average is neither ignored nor taken for a wall. */
const ROLLS = [0.65, 1, 1.35];

const HP_OF_THE_SMALLEST = 6;
const ALL_ITS_WEAPONS = 0.5;
const ON_FOOT = 0.25;
const AT_A_STATION = 1.2;
/** What the orders name comes before anything else in range. */
const NAMED = 1000;

/** The damage that would get through, on average. */
export function likelyDamage(game: Game, target: Target, notation: string, type?: string): number {
  const average = estimate(parseDice(notation).term);
  if (target.body.is === 'creature') return average;
  const defences = defencesOf(game, target);
  const through = (share: number): number => pastDefences(flatDamage(average * share, type), defences).amount;
  if (!defences.threshold && !defences.reduction) return through(1);
  return ROLLS.reduce((sum, share) => sum + through(share), 0) / ROLLS.length;
}

/** Secret HP is guessed at from size and from the band that everyone sees. */
function apparentHp({ body, part }: Target): number {
  const { hp, maxHp } = part ?? body;
  return body.secret ? HP_OF_THE_SMALLEST * 2 ** rankOf(part ? 'Large' : body.size) * healthBand(hp, maxHp).share : hp;
}

/** What putting a body out would be worth, where a whole vehicle is 1. Its crew share that 1, the working ones most. */
function stakeIn({ state }: Game, { body, part }: Target): number {
  if (part && body.is === 'vehicle') return ALL_ITS_WEAPONS / body.parts.filter(({ weapon }) => weapon).length;
  if (body.is !== 'creature') return body.is === 'vehicle' ? 1 : 0;
  const carrier = carrierOf(state, body);
  if (carrier?.side !== body.side) return ON_FOOT;
  const missed = body.station !== undefined && !gangOf(carrier);
  return (missed ? AT_A_STATION : 1) / headcount(carrier.aboard);
}

/** What so much damage is worth to a crew. Harm to a friend counts double, and against. */
export function gainBy({ play, leader, named }: Crew, target: Target, damage: number): number {
  const { body, part } = target;
  const share = Math.min(1, damage / apparentHp(target));
  if (body === named && !part) return share * NAMED;
  const worth = share * stakeIn(play, target);
  if (body.is !== 'obstacle' && body.side === leader.side) return -2 * worth;
  return named?.is === 'vehicle' && named.aboard.some((one) => one === body) ? worth * NAMED : worth;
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
export function namedIn(state: State, { target }: Orders): Body | undefined {
  return target === undefined ? undefined : bodiesOf(state).find(({ id, hp }) => id === target && hp > 0);
}

/** The nearest foe. One on foot seems further off, since it is vehicles that decide a fight. */
export function nearestFoe(game: Game, of: Combatant): Combatant | undefined {
  const here = footprintOf(game.state, of);
  return best(foesAbout(game, of), (foe) => distanceBetween(here, foe) * (foe.is === 'vehicle' ? 1 : 3));
}
