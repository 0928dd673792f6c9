// Plays a vehicle's turn, or a creature's, through the same checks as a person.

import { act } from '../engine/actions/act.ts';
import { drive, takeHelm } from '../engine/actions/drive.ts';
import { driverOf } from '../engine/crew.ts';
import { isAble } from '../engine/effects.ts';
import type { Play } from '../engine/game.ts';
import { footprintAt, gapBetween } from '../engine/geometry/footprint.ts';
import { orderFor, orderTo } from '../engine/order.ts';
import { carrierOf, creaturesOf, footprintOf, grappledWith, isWreck, trainOf } from '../engine/roster.ts';
import type { Helm } from '../engine/ruleset.ts';
import type { Combatant, Creature, Orders, Vehicle } from '../engine/state.ts';
import { isUp } from '../engine/turns.ts';
import { allowed } from '../refusal.ts';
import { type Approach, approachTo } from './approach.ts';
import { advance, rejoin, storm } from './boarding.ts';
import { type Crew, tryTo } from './crew.ts';
import { load, shoot } from './gunnery.ts';
import type { Forecast } from './moves.ts';
import { engage, flee, hold } from './piloting.ts';
import { flatOut, isRunner, trails } from './racing.ts';
import { hullOf } from './steer.ts';
import { foesAbout, namedIn, nearestFoe } from './targets.ts';
import { followAdvice, manTheHelm, patchUp, repairWhatStopsIt } from './upkeep.ts';

/**
 * All that a combatant should do in the open slot, short of ending the turn.
 * A vehicle plays its hands, its cars and the GM's creatures of its crew, wherever they have got to.
 */
export function playFor(play: Play, combatant: Combatant, orders: Orders): void {
  if (orders.tactic === 'pass') return;
  if (combatant.is === 'creature') {
    playCreature(play, combatant, orders);
    return;
  }
  for (const stray of creaturesOf(play.state).filter((one) => hasStrayed(play, one, combatant)))
    playCreature(play, stray, orders);
  for (const vehicle of combatant.coupledTo === undefined ? trainOf(play.state, combatant) : [combatant])
    if (vehicle.side === combatant.side) playAboard(crewOf(play, vehicle, orders), vehicle);
}

function hasStrayed({ state }: Play, creature: Creature, home: Vehicle): boolean {
  const { actsWith, side, player, orders } = creature;
  if (actsWith !== home.id || side !== home.side || player !== undefined || orders) return false;
  return !home.aboard.includes(creature) && isUp(state, creature);
}

/** It gives orders without a GM's rights, and so can never spend a player's action for them. */
function crewOf(play: Play, leader: Combatant, orders: Orders): Crew {
  const caller = { gm: false };
  const order = leader.is === 'vehicle' ? orderTo(caller, leader) : orderFor(play, caller, leader);
  return { play, leader, order, tactic: orders.tactic, named: namedIn(play.state, orders) };
}

function playCreature(play: Play, creature: Creature, orders: Orders): void {
  if (!isAble(creature) || !isUp(play.state, creature)) return;
  if (!carrierOf(play.state, creature)) {
    const afoot = crewOf(play, creature, orders);
    const foe = afoot.named ?? nearestFoe(play, creature);
    if (!rejoin(afoot, creature) && foe) advance(afoot, creature, foe);
  }
  const crew = crewOf(play, creature, orders);
  const carrier = carrierOf(play.state, creature);
  if (carrier?.side === creature.side) {
    playAboard(crew, carrier);
    return;
  }
  followAdvice(crew);
  shoot(crew);
  if (carrier) manTheHelm(crew, carrier);
}

function playAboard(crew: Crew, vehicle: Vehicle): void {
  const { play, tactic } = crew;
  if (isWreck(vehicle) || crew.order.crew.length === 0) return;
  manTheHelm(crew, vehicle);
  followAdvice(crew);
  repairWhatStopsIt(crew, vehicle);
  load(crew, driverOf(vehicle));
  const quarry = crew.named ? hullOf(play, crew.named) : nearestFoe(play, vehicle);
  const attacks = quarry && quarry !== vehicle && tactic !== 'hold' && !runs(crew, vehicle);
  const approach = attacks ? approachTo(crew, vehicle, quarry) : undefined;
  const mustMove = runs(crew, vehicle) || approach?.impact;
  if (mustMove && grappledWith(play.state, vehicle).length > 0)
    tryTo(play, () => act(play, crew.order, 'cut-free', {}));
  manoeuvre(crew, vehicle, approach);
  if (approach?.boards && approach.quarry.is === 'vehicle') {
    for (const boarder of storm(crew, vehicle, approach.quarry))
      playCreature(play, boarder, { tactic, target: crew.named?.id });
  }
  if (isWreck(vehicle)) return;
  shoot(crew);
  if (load(crew)) shoot(crew);
  patchUp(crew, vehicle);
}

/** Moves, if the helm is this crew's. When that would open the range, all but the driver shoot first. */
function manoeuvre(crew: Crew, vehicle: Vehicle, approach: Approach | undefined): void {
  const { play, order } = crew;
  const driver = driverOf(vehicle);
  if (!driver || !order.crew.includes(driver) || grappledWith(play.state, vehicle).length > 0) return;
  const helm = allowed(() => takeHelm(play, order));
  const chosen = helm && moveFor(crew, helm, approach);
  if (!chosen) return;
  const foe = approach?.quarry ?? nearestFoe(play, vehicle);
  const opens = foe && gapBetween(footprintAt(vehicle, chosen.way.end), foe) > gapBetween(vehicle, foe);
  const lines = play.log.length;
  if (opens) shoot(crew, driver);
  // A shot may have changed the field, so the move is then checked afresh.
  if (play.log.length === lines) chosen.plan.apply(play);
  else tryTo(play, () => drive(play, takeHelm(play, order), chosen.order));
}

function moveFor(crew: Crew, helm: Helm, approach: Approach | undefined): Forecast | undefined {
  const { play, named } = crew;
  const { vehicle } = helm;
  if (approach) return (trails(play, vehicle, approach.quarry) && flatOut(play, helm)) || engage(play, helm, approach);
  if (!runs(crew, vehicle)) return hold(play, helm);
  if (play.state.course && !named) return flatOut(play, helm) ?? hold(play, helm);
  return flee(play, helm, named ? [footprintOf(play.state, named)] : foesAbout(play, vehicle));
}

/** A racer or a quarry that is told to attack, and not whom, keeps running and fights on the way. */
function runs({ play, tactic, named }: Crew, vehicle: Vehicle): boolean {
  return tactic === 'flee' || (tactic === 'attack' && !named && isRunner(play.state, vehicle));
}
