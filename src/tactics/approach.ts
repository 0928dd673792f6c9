// How a vehicle means to fight its quarry: from what distance, and whether to ram or board.

import type { Arm } from '../engine/actions/fire.ts';
import { GRAPPLE_REACH } from '../engine/actions/grapple.ts';
import { isImmovable } from '../engine/roster.ts';
import { type Impact, rulesOf } from '../engine/ruleset.ts';
import type { Body, Vehicle } from '../engine/state.ts';
import type { Crew } from './crew.ts';
import { armsAtHand, isReady, prospectsOn } from './gunnery.ts';
import { gainBy, likelyDamage } from './targets.ts';

export interface Approach {
  quarry: Body;
  /** The gap that it wants, in feet. */
  least: number;
  most: number;
  /** It rams whenever it can. */
  impact?: Impact;
  /** Its only weapons are in the hands of people who must get across. */
  boards?: boolean;
}

/** Short of a weapon's full range, since both will have moved by the next shot. A deck shakes a hand more than a mount. */
const SHARE_OF_RANGE = { mounted: 0.8, carried: 0.5 };
const WIDE_BERTH = 1.4;
const SEA_ROOM = 20;
/** A weapon this much weaker than the best does not set the range. */
const SIDE_ARM = 0.5;

function comfortOf(arm: Arm): number {
  const { kind, range } = arm.weapon;
  return range * SHARE_OF_RANGE['part' in arm || kind === 'melee' ? 'mounted' : 'carried'];
}

/** What a ram would gain over what it would cost the rammer. */
function ramWorth(crew: Crew, vehicle: Vehicle, quarry: Body, { deals, takes }: Impact): number {
  const through = (body: Body, damage: string): number => likelyDamage(crew.play, { body }, damage, 'bludgeoning');
  const dealt = gainBy(crew, { body: quarry }, through(quarry, deals));
  const lost = takes ? through(vehicle, takes) / vehicle.hp : 0;
  return dealt * (1 - lost) - lost;
}

export function approachTo(crew: Crew, vehicle: Vehicle, quarry: Body): Approach {
  const { play, tactic } = crew;
  const impact = rulesOf(play, vehicle).impact?.(vehicle, quarry);
  const charge = { quarry, least: 0, most: 0, impact };
  if (impact && (tactic === 'ram' || isImmovable(quarry))) return charge;
  const worths = armsAtHand(crew).map((arm) => ({
    arm,
    worth: Math.max(0, ...prospectsOn(crew, arm, quarry).map(({ worth }) => worth)),
  }));
  const finest = Math.max(0, ...worths.map(({ worth }) => worth));
  const firepower = worths.reduce((sum, { worth }) => sum + worth, 0);
  const dents = impact && likelyDamage(play, { body: quarry }, impact.deals, 'bludgeoning') > 0;
  if (dents && (finest === 0 || ramWorth(crew, vehicle, quarry, impact) > firepower)) return charge;
  const telling = worths.filter(({ worth }) => worth > finest * SIDE_ARM).map(({ arm }) => arm);
  const shooting = telling.filter(({ weapon }) => weapon.kind !== 'melee');
  if (shooting.length === 0) {
    const boards = quarry.is === 'vehicle' && telling.length > 0 && telling.every((arm) => 'bearer' in arm);
    return { quarry, least: 0, most: Math.min(GRAPPLE_REACH, ...telling.map(comfortOf)), boards };
  }
  const blind = Math.max(...shooting.map(({ weapon }) => weapon.minRange ?? 0));
  // A quarry in a chase will be gone again by the next turn, so its hunter wants every foot.
  const hounding = quarry.is === 'vehicle' && quarry.quarry ? [blind + SEA_ROOM] : [];
  const danger = quarry.is === 'vehicle' && rulesOf(play, quarry).burstRange;
  if (
    danger &&
    worths.some(({ arm, worth }) => worth === finest && 'part' in arm && arm.part.loaded && !isReady(crew, arm))
  )
    return { quarry, least: danger * WIDE_BERTH, most: 2 * danger * WIDE_BERTH };
  const burst = (rulesOf(play, vehicle).burstRange ?? Number.POSITIVE_INFINITY) * SHARE_OF_RANGE.mounted;
  const most = Math.min(...shooting.map(comfortOf), ...hounding, burst);
  // What drifts needs room to turn away in.
  const room = rulesOf(play, vehicle).drift ? vehicle.block.speed : SEA_ROOM;
  return { quarry, least: Math.max(blind && blind + SEA_ROOM, Math.min(room, most / 2)), most };
}
