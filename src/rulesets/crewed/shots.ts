// The cannon's three area shots. The gunnery roll is the DC of each one's Dex save.

import { caughtIn, saveOrSuffer } from '../../engine/blast.ts';
import { rollSave, rollTotal } from '../../engine/d20.ts';
import { type Damage, flatDamage, hurt, rollDamage, scaled, totalOf } from '../../engine/damage.ts';
import { addEffect, untilNextTurn } from '../../engine/effects.ts';
import { type Game, mark, type Play, tell } from '../../engine/game.ts';
import { type Area, cone, line, sphere } from '../../engine/geometry/area.ts';
import {
  ahead,
  bearingTo,
  cos,
  distanceBetween,
  HAIR,
  type Point,
  pointOf,
  positionText,
  readPosition,
  sin,
} from '../../engine/geometry/compass.ts';
import { type Footprint, gapBetween, spotAt } from '../../engine/geometry/footprint.ts';
import { findBody, footprintOf, gap } from '../../engine/roster.ts';
import type { Shot, ShotPlan } from '../../engine/ruleset.ts';
import { isFree, moveTo } from '../../engine/shunt.ts';
import type { Body, Creature, Vehicle } from '../../engine/state.ts';
import type { Test } from '../../engine/terms.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';

interface Burst {
  from: Vehicle;
  at: Point;
  /** Whatever the area covers, in order of joining. */
  victims: Body[];
  damage: Damage;
  dc: number;
}

interface AreaShot {
  name: string;
  summary: string;
  damage: string;
  damageType: string;
  range: number;
  /** It can catch the vehicle that fired it. */
  backfires?: boolean;
  area(muzzle: Point, at: Point, range: number): Area;
  land(play: Play, burst: Burst): void;
}

const PUSH = 5;

function knockDown(play: Play, creature: Creature, { from, at }: Burst): void {
  const away = distanceBetween(at, creature) < HAIR ? bearingTo(from, at) : bearingTo(at, creature);
  const spot = ahead(creature, away, PUSH);
  const pushed = play.state.creatures.includes(creature) && isFree(play.state, creature, spot);
  if (pushed) moveTo(creature, spot);
  addEffect(creature, 'prone');
  tell(play, `${creature.name} is ${pushed ? `pushed ${PUSH} ft and ` : ''}knocked prone.`);
}

function explode(play: Play, burst: Burst): void {
  for (const [victim, { margin }] of saveOrSuffer(play, burst.victims, burst.damage, 'dex', burst.dc)) {
    if (victim.is !== 'creature' || victim.hp === 0 || margin > -5) continue;
    knockDown(play, victim, burst);
    if (margin > -10) continue;
    addEffect(victim, { name: 'stunned', until: untilNextTurn(play.state, victim, 'end') });
    tell(play, `${victim.name} is stunned until the end of their next turn.`);
  }
}

/** The damage is one pool, which runs down by the HP that each victim loses. */
function scythe(play: Play, { from, victims, damage, dc }: Burst): void {
  const out = (body: Body): number => gap(play.state, from, body);
  // Riders come before their vehicle, so that none is struck after being tipped out of a wreck.
  const inLine = victims.toSorted((a, b) => out(a) - out(b) || Number(a.is === 'vehicle') - Number(b.is === 'vehicle'));
  let pool = totalOf(damage);
  for (const victim of inLine) {
    const { passed, margin } = rollSave(play, victim, 'dex', dc);
    const share = passed ? 0.5 : margin <= -10 ? 2 : 1;
    pool -= hurt(play, victim, scaled(flatDamage(pool, damage.amounts[0]?.type), share));
    if (pool > 0) continue;
    tell(play, 'The chain is spent.');
    return;
  }
}

export const AREA_SHOTS: Readonly<Record<string, AreaShot>> = {
  explosive: {
    name: 'Explosive shot',
    summary: 'a sphere 15 ft across, within 150 ft. Failing by 5 knocks down; by 10 stuns',
    damage: '8d6',
    damageType: 'bludgeoning',
    range: 150,
    backfires: true,
    area: (_muzzle, at) => sphere(at, 7.5),
    land: explode,
  },
  chain: {
    name: 'Chain shot',
    summary: 'a 100 ft line, until its damage is used up. Failing by 10 doubles it',
    damage: '8d10',
    damageType: 'bludgeoning',
    range: 100,
    area: (muzzle, at, range) => line(muzzle, at, range, 5),
    land: scythe,
  },
  grapeshot: {
    name: 'Grapeshot',
    summary: 'a 60 ft cone',
    damage: '8d12',
    damageType: 'piercing',
    range: 60,
    area: cone,
    land: (play, { victims, damage, dc }) => saveOrSuffer(play, victims, damage, 'dex', dc),
  },
};

/** How far the edge of the hull is from its centre, on a bearing. Ranges are measured from there. */
function hullEdge({ facing, length, width }: Vehicle, bearing: number): number {
  return Math.min(length / Math.abs(cos(bearing - facing)), width / Math.abs(sin(bearing - facing))) / 2;
}

function aimPoint(game: Game, target: string): { name: string; place: Footprint } {
  const spot = readPosition(target);
  if (spot) return { name: positionText(spot), place: spotAt(spot) };
  const body = findBody(game, target);
  return { name: body.name, place: footprintOf(game.state, body) };
}

export function fireArea(game: Game, { vehicle, gunner, target }: Shot, shot: AreaShot, gunnery: Test): ShotPlan {
  const { name, place } = aimPoint(game, target);
  const at = pointOf(place);
  const distance = gapBetween(vehicle, place);
  const bearing = bearingTo(vehicle, at);
  const edge = hullEdge(vehicle, bearing);
  if (distanceBetween(vehicle, at) <= edge) refuse(`${name} is under the gun. Aim outside ${vehicle.name}.`);
  if (distance > shot.range)
    refuse(`${name} is ${feet(Math.ceil(distance))} away, and ${shot.name} reaches ${feet(shot.range)}. Get closer.`);
  const area = shot.area(ahead(vehicle, bearing, edge), at, shot.range);
  const caught = (): Body[] => caughtIn(game, area, shot.backfires ? undefined : vehicle);
  return {
    burst: { damage: shot.damage, damageType: shot.damageType, victims: caught },
    apply(play: Play): void {
      tell(play, `${gunner.hands ? vehicle.name : gunner.name} fires ${shot.name} at ${name}.`);
      mark(play, { kind: 'blast', outline: area.outline });
      play.moved = true;
      const victims = caught();
      if (victims.length === 0) {
        tell(play, 'It catches nobody.');
        return;
      }
      const dc = rollTotal(play, gunnery).total;
      shot.land(play, { from: vehicle, at, victims, dc, damage: rollDamage(play, shot.damage, shot.damageType) });
    },
  };
}
