// Picking shots, and loading.

import { type Arm, armsOf, type FirePlan, fireArm, reload } from '../engine/actions/fire.ts';
import { canSpend } from '../engine/allowance.ts';
import { chanceToHit } from '../engine/attack.ts';
import type { Weapon } from '../engine/block.ts';
import { coverOf } from '../engine/cover.ts';
import { gangOf, holderOf } from '../engine/crew.ts';
import { isAble } from '../engine/effects.ts';
import type { Game } from '../engine/game.ts';
import type { Order } from '../engine/order.ts';
import { carrierOf, gap, isBroken, isGang, referenceTo } from '../engine/roster.ts';
import { rulesOf } from '../engine/ruleset.ts';
import type { Body, Creature, Part, Vehicle } from '../engine/state.ts';
import { allowed, type Crew, tryTo } from './crew.ts';
import { best } from './steer.ts';
import { foesAbout, isFoe, likelyDamage, ripeness } from './targets.ts';

/** For ranking targets before any check is made. */
const USUAL_BONUS = 4;
/** People have few HP beside a hull, so a point taken from one goes further. */
const PERSON = 3;
const NAMED = 100;
const SAVE_FOR_HALF = 0.75;
/** However large the battle, a gunner weighs this many of the nearest foes. */
const MOST_WEIGHED = 6;

export function reachOf({ range, longRange = 0 }: Weapon): number {
  return Math.max(range, longRange);
}

export function userOf({ vehicle }: Order, arm: Arm): Creature | undefined {
  return 'bearer' in arm ? arm.bearer : vehicle && holderOf(vehicle, arm.part.station);
}

/** The weapons in working order that this crew could use. A player's station is not theirs to take. */
export function armsAtHand({ order }: Crew): Arm[] {
  return armsOf(order).filter((arm) => {
    const user = userOf(order, arm);
    if ('bearer' in arm) return isAble(arm.bearer);
    return !isBroken(arm.part) && (!user || !isAble(user) || order.crew.includes(user));
  });
}

/** The damage to expect from one attack within normal range. */
export function promiseOf(game: Game, { weapon }: Arm, body: Body): number {
  const chance = (21 + (weapon.bonus ?? USUAL_BONUS) - body.ac) / 20;
  return Math.min(0.95, Math.max(0.05, chance)) * likelyDamage(game, body, weapon.damage, weapon.damageType);
}

/** Mounted weapons are for hulls and for those on foot. They are turned on a crew only if its hull is proof. */
export function marksOn(game: Game, { leader }: Crew, arm: Arm, foe: Body): Body[] {
  if (foe.is !== 'vehicle' || ('part' in arm && promiseOf(game, arm, foe) > 0)) return [foe];
  const from = leader.is === 'vehicle' ? leader : carrierOf(game.state, leader);
  const exposed = foe.aboard.filter((one) => isFoe(leader, one) && !isGang(one) && !coverOf(game, one, from).total);
  return [foe, ...exposed];
}

/** What a point of damage to this body is worth. A hand whom a spare would replace is worth little. */
export function weightOf({ play, leader, named }: Crew, body: Body): number {
  if (body === named) return NAMED;
  if (body.is === 'obstacle') return 0;
  const carrier = body.is === 'creature' ? carrierOf(play.state, body) : undefined;
  const replaced = body.is === 'creature' && body.hands && carrier && gangOf(carrier);
  const weight = ripeness(body) * (body.is === 'vehicle' || replaced || !carrier ? 1 : PERSON);
  return body.side === leader.side ? -2 * weight : weight * (named && carrier === named ? NAMED : 1);
}

function worthOf(crew: Crew, { attack, burst }: FirePlan): number {
  const harm = (body: Body, { damage, damageType }: Pick<Weapon, 'damage' | 'damageType'>): number =>
    weightOf(crew, body) * likelyDamage(crew.play, body, damage, damageType);
  if (attack) return chanceToHit(attack) * harm(attack.target.body, attack.weapon);
  return burst?.victims().reduce((sum, victim) => sum + SAVE_FOR_HALF * harm(victim, burst), 0) ?? 0;
}

/** The best of a weapon's kinds of shot at one target, if any is worth firing. */
function shotAt(crew: Crew, arm: Arm, body: Body): FirePlan | undefined {
  const { play, order } = crew;
  const kinds = 'part' in arm && order.vehicle ? rulesOf(play, order.vehicle).shots?.(arm.part) : undefined;
  const aimed = (shot?: string): FirePlan | undefined =>
    allowed(() => fireArm(play, order, arm, { target: referenceTo(body), shot }));
  if (!kinds) return aimed();
  const shots = Object.keys(kinds)
    .flatMap((shot) => aimed(shot) ?? [])
    .map((plan) => ({ plan, worth: worthOf(crew, plan) }));
  return best(
    shots.filter(({ worth }) => worth > 0),
    ({ worth }) => -worth,
  )?.plan;
}

function isReady({ play, order }: Crew, arm: Arm): boolean {
  if ('bearer' in arm) return canSpend(arm.bearer, 'action');
  const { loaded, firedIn, willing } = arm.part;
  const user = userOf(order, arm);
  return (loaded ?? firedIn !== play.state.round) && (willing || !user || !isAble(user) || canSpend(user, 'action'));
}

function sighted({ play, leader, order, named }: Crew): { foe: Body; distance: number }[] {
  const boarders = order.vehicle?.aboard.filter((one) => isFoe(leader, one) && !isGang(one)) ?? [];
  const foes = [...foesAbout(play, leader), ...boarders].filter((foe) => foe !== named);
  const sight = (foe: Body): { foe: Body; distance: number } => ({ foe, distance: gap(play.state, leader, foe) });
  const nearest = foes.map(sight).sort((a, b) => a.distance - b.distance);
  return [...(named ? [sight(named)] : []), ...nearest.slice(0, MOST_WEIGHED)];
}

/** Fires whatever is ready and could do harm, the best shots first. `sparing` keeps their action for something else. */
export function shoot(crew: Crew, sparing?: Creature): void {
  const { play, order } = crew;
  const arms = armsAtHand(crew).filter((arm) => isReady(crew, arm) && (!sparing || userOf(order, arm) !== sparing));
  if (arms.length === 0) return;
  const chances: { arm: Arm; body: Body; worth: number }[] = [];
  for (const { foe, distance } of sighted(crew)) {
    for (const arm of arms) {
      const { range, minRange = -1 } = arm.weapon;
      if (distance > reachOf(arm.weapon) || distance <= minRange) continue;
      for (const body of marksOn(play, crew, arm, foe)) {
        const worth = promiseOf(play, arm, body) * Math.abs(weightOf(crew, body)) * (distance > range ? 0.5 : 1);
        if (worth > 0) chances.push({ arm, body, worth });
      }
    }
  }
  const narrowed = sparing ? { ...crew, order: without(order, sparing) } : crew;
  for (const { arm, body } of chances.sort((a, b) => b.worth - a.worth)) {
    if (body.hp > 0 && isReady(crew, arm)) shotAt(narrowed, arm, body)?.apply(play);
  }
}

export function without(order: Order, creature: Creature | undefined): Order {
  return { ...order, crew: order.crew.filter((one) => one !== creature) };
}

function handsWillLoad(game: Game, vehicle: Vehicle, part: Part): boolean {
  return (rulesOf(game, vehicle).reloaders?.(vehicle, part) ?? vehicle.aboard.filter(isGang)).length > 0;
}

/** Loads what is empty, short of what hands reload unasked. Says whether it loaded anything. */
export function load({ play, order }: Crew): boolean {
  const { vehicle } = order;
  if (!vehicle || !order.crew.some((one) => canSpend(one, 'action'))) return false;
  const empty = vehicle.parts.filter(
    (part) => part.loaded === false && !isBroken(part) && !handsWillLoad(play, vehicle, part),
  );
  return empty.filter((part) => tryTo(play, () => reload(play, order, part.name))).length > 0;
}
