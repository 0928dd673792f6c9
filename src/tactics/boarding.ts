// Getting about on foot: across to a foe's deck, back to one's own, or to within reach.

import { act } from '../engine/actions/act.ts';
import { board, PASSENGER } from '../engine/actions/board.ts';
import { GRAPPLE_REACH } from '../engine/actions/grapple.ts';
import { walk } from '../engine/actions/walk.ts';
import { driverOf, helmOf } from '../engine/crew.ts';
import { isAble } from '../engine/effects.ts';
import { gap, grappledWith, isWreck, referenceTo, vehicleById } from '../engine/roster.ts';
import { rulesOf } from '../engine/ruleset.ts';
import { sheetOf } from '../engine/sheet.ts';
import type { Body, Creature, Vehicle } from '../engine/state.ts';
import { type Crew, tryTo } from './crew.ts';
import { eachNamed, followAdvice } from './upkeep.ts';

const ARMS_LENGTH = 5;

/** Lashes the quarry alongside, and sends the armed across. They jump to what no rope can hold. Returns who went. */
export function storm(crew: Crew, vehicle: Vehicle, quarry: Vehicle): Creature[] {
  const { play, order } = crew;
  if (gap(play.state, vehicle, quarry) > GRAPPLE_REACH) return [];
  const isLashed = (): boolean => grappledWith(play.state, vehicle).includes(quarry);
  const unarmed = order.crew.filter((one) => sheetOf(one).weapons.length === 0);
  const throwers = { ...order, crew: unarmed.length > 0 ? unarmed : order.crew };
  if (!isLashed()) tryTo(play, () => act(play, throwers, 'grapple', { target: referenceTo(quarry) }));
  if (!isLashed() && !rulesOf(play, quarry).unstoppable?.(play, quarry)) return [];
  return eachNamed(crew).flatMap((own) => {
    const armed = own.self && sheetOf(own.self).weapons.length > 0;
    return armed && tryTo(play, () => board(play, own, quarry, PASSENGER)) ? (own.self ?? []) : [];
  });
}

/** Goes back to the vehicle that it left or was thrown from, if that is fit to return to. Says whether it tried. */
export function rejoin(crew: Crew, creature: Creature): boolean {
  const { play, order } = crew;
  const home = vehicleById(play.state, creature.actsWith);
  if (!home || isWreck(home) || home.side !== creature.side || !isAble(creature)) return false;
  const distance = gap(play.state, creature, home);
  if (driverOf(home) && distance > sheetOf(creature).speed) return false;
  if (distance > ARMS_LENGTH) tryTo(play, () => walk(play, order, { toward: home }));
  followAdvice(crew);
  tryTo(play, () => board(play, order, home, driverOf(home) ? undefined : helmOf(home)?.name));
  return true;
}

/** Walks until its longest weapon is in normal range, or away if it is fleeing. */
export function advance({ play, order, tactic }: Crew, creature: Creature, foe: Body): void {
  const ranges = sheetOf(creature).weapons.map(({ range }) => range);
  if (tactic === 'flee') tryTo(play, () => walk(play, order, { away: foe }));
  else if (tactic !== 'hold' && ranges.length > 0 && gap(play.state, creature, foe) > Math.max(...ranges))
    tryTo(play, () => walk(play, order, { toward: foe }));
}
