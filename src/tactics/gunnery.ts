// Picking shots, and loading.

import { type Arm, armsOf, type FirePlan, fireArm, reload } from '../engine/actions/fire.ts';
import { canSpend } from '../engine/allowance.ts';
import { chanceToHit } from '../engine/attack.ts';
import type { Weapon } from '../engine/block.ts';
import { coverOf } from '../engine/cover.ts';
import { holderOf } from '../engine/crew.ts';
import { isAble } from '../engine/effects.ts';
import type { Game } from '../engine/game.ts';
import { gap, isBroken, isGang, referenceTo } from '../engine/roster.ts';
import { rulesOf } from '../engine/ruleset.ts';
import type { Body, Creature, Part, Vehicle } from '../engine/state.ts';
import type { Order, Target } from '../engine/terms.ts';
import { allowed } from '../refusal.ts';
import { best } from './best.ts';
import { type Crew, tryTo } from './crew.ts';
import { foesAbout, gainBy, isFoe, likelyDamage } from './targets.ts';

/** For ranking targets before any check is made. */
const USUAL_BONUS = 4;
const SAVE_FOR_HALF = 0.75;
/** However large the battle, a gunner weighs this many of the nearest foes. */
const MOST_WEIGHED = 6;

function reachOf({ range, longRange = 0 }: Weapon): number {
  return Math.max(range, longRange);
}

function userOf({ vehicle }: Order, arm: Arm): Creature | undefined {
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

type Blow = Pick<Weapon, 'damage' | 'damageType'>;

function harmTo(crew: Crew, target: Target, { damage, damageType }: Blow, share = 1): number {
  return gainBy(crew, target, share * likelyDamage(crew.play, target, damage, damageType));
}

export interface Prospect {
  arm: Arm;
  target: Target;
  /** What one attack within normal range should be worth. */
  worth: number;
}

/** The ways to hurt a foe with a weapon. A mounted one is turned on a crew with names only if their hull is proof. */
export function prospectsOn(crew: Crew, arm: Arm, foe: Body): Prospect[] {
  const { play, leader, order } = crew;
  const prospect = (target: Target, cover = 0): Prospect => {
    const chance = (21 + (arm.weapon.bonus ?? USUAL_BONUS) - (target.part ?? target.body).ac - cover) / 20;
    return { arm, target, worth: Math.min(0.95, Math.max(0.05, chance)) * harmTo(crew, target, arm.weapon) };
  };
  const direct = prospect({ body: foe });
  const prospects = [direct];
  const spared = foe.is !== 'vehicle' || ('part' in arm && direct.worth > 0 && foe.aboard.some(({ hands }) => !hands));
  // Where weapons can be patched up in a round, shooting them away only drags the fight out.
  for (const part of foe.is === 'vehicle' && !play.state.settings.fieldRepairs ? foe.parts : [])
    if (part.weapon && part.hp > 0) prospects.push(prospect({ body: foe, part }));
  for (const one of spared ? [] : foe.aboard) {
    const cover = isFoe(leader, one) && !isGang(one) && coverOf(play, one, order.vehicle);
    if (cover && !cover.total) prospects.push(prospect({ body: one }, cover.ac));
  }
  return prospects.filter(({ worth }) => worth > 0);
}

function worthOf(crew: Crew, { attack, burst }: FirePlan): number {
  if (attack) return chanceToHit(attack) * harmTo(crew, attack.target, attack.weapon);
  return burst?.victims().reduce((sum, victim) => sum + harmTo(crew, { body: victim }, burst, SAVE_FOR_HALF), 0) ?? 0;
}

/** The best of a weapon's kinds of shot at one target, if any is worth firing. */
function shotAt(crew: Crew, arm: Arm, { body, part }: Target): FirePlan | undefined {
  const { play, order } = crew;
  const kinds = 'part' in arm && order.vehicle ? rulesOf(play, order.vehicle).shots?.(arm.part) : undefined;
  const aimed = (shot?: string): FirePlan | undefined =>
    allowed(() => fireArm(play, order, arm, { target: referenceTo(body), part: part?.name, shot }));
  if (!kinds) return aimed();
  const shots = Object.keys(kinds)
    .flatMap((shot) => aimed(shot) ?? [])
    .map((plan) => ({ plan, worth: worthOf(crew, plan) }));
  return best(
    shots.filter(({ worth }) => worth > 0),
    ({ worth }) => -worth,
  )?.plan;
}

export function isReady({ play, order }: Crew, arm: Arm): boolean {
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
  const chances: Prospect[] = [];
  for (const { foe, distance } of sighted(crew)) {
    for (const arm of arms) {
      const { range, minRange = -1 } = arm.weapon;
      if (distance > reachOf(arm.weapon) || distance <= minRange) continue;
      for (const prospect of prospectsOn(crew, arm, foe)) {
        if (distance > range) prospect.worth /= 2;
        chances.push(prospect);
      }
    }
  }
  const narrowed = sparing ? { ...crew, order: without(order, sparing) } : crew;
  for (const { arm, target } of chances.sort((a, b) => b.worth - a.worth)) {
    if ((target.part ?? target.body).hp > 0 && isReady(crew, arm)) shotAt(narrowed, arm, target)?.apply(play);
  }
}

function without(order: Order, creature: Creature | undefined): Order {
  return { ...order, crew: order.crew.filter((one) => one !== creature) };
}

function handsWillLoad(game: Game, vehicle: Vehicle, part: Part): boolean {
  return (rulesOf(game, vehicle).reloaders?.(vehicle, part) ?? vehicle.aboard.filter(isGang)).length > 0;
}

/**
 * Loads what is empty, short of what hands reload unasked, and says whether it loaded anything.
 * Before the move it is given a driver to spare, and then also spares whoever has a loaded weapon to fire.
 */
export function load(crew: Crew, sparing?: Creature): boolean {
  const { play, order } = crew;
  const { vehicle } = order;
  const empty = vehicle?.parts.filter(
    (part) => part.loaded === false && !isBroken(part) && !handsWillLoad(play, vehicle, part),
  );
  const loadOne = (part: Part): boolean => {
    const hasShot = ({ station }: Creature): boolean =>
      vehicle?.parts.some((own) => own.loaded && !isBroken(own) && own.station === station) ?? false;
    const loaders = order.crew.filter(
      (one) => canSpend(one, 'action') && !(sparing && (one === sparing || hasShot(one))),
    );
    return loaders.length > 0 && tryTo(play, () => reload(play, { ...order, crew: loaders }, part.name));
  };
  return (empty ?? []).filter(loadOne).length > 0;
}
