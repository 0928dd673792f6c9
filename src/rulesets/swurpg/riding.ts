// A vehicle moves as a character does, at its own Speed and for nothing. Full Throttle is its Dash.

import { legsOf, requireLevel, tellMove } from '../../engine/actions/drive.ts';
import { requireUnspent, spend } from '../../engine/allowance.ts';
import { addEffect, forRounds, hasEffect, untilNextTurn } from '../../engine/effects.ts';
import { type Game, type Play, tell } from '../../engine/game.ts';
import { cos, HAIR, type Point, pointOf } from '../../engine/geometry/compass.ts';
import { cutShort, isTurn, type Leg, lengthOf, SLACK } from '../../engine/geometry/path.ts';
import { freeRoutes, routesTo, straightRuns } from '../../engine/routes.ts';
import type { Helm, MoveOrder, MovePlan } from '../../engine/ruleset.ts';
import type { Body } from '../../engine/state.ts';
import { travel } from '../../engine/travel.ts';
import { refuse } from '../../refusal.ts';
import { allowanceLeft } from '../shared/allowance.ts';
import { stopShort } from '../shared/mount.ts';
import { flies, isLiving, type Ride } from './block.ts';
import { ram } from './ramming.ts';
import { going } from './terrain.ts';

export const MOVES = {
  move: 'Up to its Speed, turning freely, at no cost',
  'full-throttle': 'Twice its Speed in all, for your action. Disadvantage on Pilot checks',
};

const FULL_THROTTLE = 'full throttle';
export const JUST_MOUNTED = 'just mounted';

const UNLIMITED = Number.POSITIVE_INFINITY;

function spentBy(ride: Ride): Ride['own']['spent'] {
  return ride.move.count > 0 ? ride.own.spent : { toll: 0, rammed: false };
}

/** What is left this round. `opening` counts a Full Throttle that has yet to be paid for. */
export function feetLeft(ride: Ride, opening = false): number {
  const { speed } = ride.block;
  const lost = spentBy(ride).toll + (hasEffect(ride, JUST_MOUNTED) ? speed / 2 : 0);
  return Math.max(0, allowanceLeft(ride, speed, opening || hasEffect(ride, FULL_THROTTLE)) - lost);
}

export function hasAttacked({ state }: Game, mount: Ride): boolean {
  return mount.parts.some((part) => part.firedIn === state.round);
}

function requireFlyable(ride: Ride, legs: readonly Leg[]): void {
  let pitch = 0;
  for (const leg of legs) {
    pitch += leg.pitch ?? 0;
    if (Math.abs(pitch) > 90) refuse(`${ride.name} cannot pitch past the vertical. U90 30 climbs 30 ft straight up.`);
  }
}

/** With no distance given, it goes as far as it can afford. */
function legsFor(game: Game, ride: Ride, order: MoveOrder, opens: boolean): Leg[] {
  const left = feetLeft(ride, opens);
  const wanted = legsOf(order, left);
  (flies(ride.block) ? requireFlyable : requireLevel)(ride, wanted);
  const { legs } = going(game, ride, wanted, left);
  const overruns = (order.path || order.distance !== undefined) && lengthOf(wanted) > lengthOf(legs) + SLACK;
  if (overruns || (left < HAIR && !legs.some(isTurn))) {
    const rough = lengthOf(legs) < left - SLACK ? ', and difficult terrain costs double' : '';
    const more =
      opens || hasEffect(ride, FULL_THROTTLE) ? '' : ' /drive move:full-throttle doubles its Speed, for your action.';
    refuse(`${ride.name} has ${Number(left.toFixed(1))} ft left this round${rough}.${more}`);
  }
  return legs;
}

function requireRammable(ride: Ride, { target, dice, reckless }: NonNullable<MoveOrder['ram']>): void {
  if (dice !== undefined || reckless) refuse('Size alone sets a ram’s damage here. Leave out dice and reckless.');
  if (spentBy(ride).rammed) refuse(`${ride.name} has rammed this round. It can again next round.`);
  if (target.is === 'obstacle' && (target.kind === 'gap' || target.kind === 'difficult'))
    refuse(`${target.name} is nothing solid. Name another target.`);
}

function openThrottle(play: Play, { vehicle, driver }: Helm<Ride>): void {
  addEffect(vehicle, { name: FULL_THROTTLE, until: forRounds(play.state, 1) });
  const until = untilNextTurn(play.state, driver, 'start');
  addEffect(driver, { name: FULL_THROTTLE, until, disadvantage: ['pilot', 'hazard', 'attack'] });
}

function ride(play: Play, vehicle: Ride, legs: readonly Leg[], rammed: Body | undefined): void {
  const start = { ...pointOf(vehicle), facing: vehicle.facing };
  vehicle.own.spent = spentBy(vehicle);
  const { distance } = travel(play, vehicle, legs, {
    rammed,
    meet: (body) => (body === rammed ? ram(play, vehicle, body) : stopShort(play, vehicle, body)),
  });
  vehicle.pitch = 0;
  const toll = going(play, vehicle, cutShort(legs, distance), UNLIMITED, start).cost - distance;
  if (toll < SLACK) return;
  vehicle.own.spent.toll += toll;
  tell(play, `Difficult terrain costs ${vehicle.name} ${Math.round(toll)} ft more.`);
}

export function drive(game: Game, helm: Helm<Ride>, order: MoveOrder): MovePlan {
  const { vehicle, driver } = helm;
  const { move = 'move' } = order;
  const flatOut = hasEffect(vehicle, FULL_THROTTLE);
  const opens = move === 'full-throttle' && !flatOut;
  // One action pays for both Full Throttle and a ram made in the course of it.
  const takesAction = opens || (order.ram !== undefined && !flatOut);
  if (isLiving(vehicle) && hasAttacked(game, vehicle))
    refuse(
      `${vehicle.name} has attacked this round, and a mount moves or attacks but not both. It can move next round.`,
    );
  if (order.ram) requireRammable(vehicle, order.ram);
  if (takesAction) requireUnspent(driver, 'action');
  const legs = legsFor(game, vehicle, order, opens);
  const price = opens ? 'takes your action; disadvantage on Pilot checks' : 'takes your action';
  return {
    move,
    legs,
    strikes: order.ram !== undefined,
    risk: takesAction ? price : undefined,
    costly: takesAction,
    apply(play: Play): void {
      if (takesAction) spend(driver, 'action');
      if (opens) openThrottle(play, helm);
      tellMove(play, helm, opens ? 'goes Full Throttle' : 'moves', legs);
      ride(play, vehicle, legs, order.ram?.target);
    },
  };
}

/** The routes to a goal at another height, on one steady slope. */
function slopesTo(ride: Ride, goal: Point): Leg[][] {
  const rise = goal.z - ride.z;
  return routesTo(ride, goal, UNLIMITED).map((route) => {
    // Rounded toward level, so that a dive to the ground does not strike it.
    const pitch = Math.trunc((Math.atan2(rise, lengthOf(route)) * 1800) / Math.PI) / 10;
    if (Math.abs(pitch) === 90) return [{ pitch }, { go: Math.abs(rise) }];
    return [...(pitch ? [{ pitch }] : []), ...route.map((leg) => (leg.go ? { go: leg.go / cos(pitch) } : leg))];
  });
}

function flightPaths(ride: Ride, left: number, goal?: Point): Leg[][] {
  if (goal) return Math.abs(goal.z - ride.z) > 1 ? slopesTo(ride, goal) : [];
  const dive = [{ pitch: -45 }, { go: Math.floor(ride.z * Math.SQRT2) }];
  return [[{ pitch: 45 }, { go: left }], ...(ride.z > 1 ? [dive] : [])];
}

export function candidates(game: Game, ride: Ride, goal?: Point): MoveOrder[] {
  const routes = (left: number, menu: Leg[][]): Leg[][] =>
    left < HAIR ? [] : [...menu, ...(flies(ride.block) ? flightPaths(ride, left, goal) : [])];
  const offer = (move: string, left: number, paths: Leg[][]): MoveOrder[] =>
    paths.map((path) => ({ move, path: going(game, ride, path, left).legs }));
  const [cruise, flatOut] = [feetLeft(ride), feetLeft(ride, true)];
  const cruising = goal ? freeRoutes(ride, cruise, goal) : [...straightRuns(cruise), [{ go: cruise / 2 }]];
  const racing = goal ? routes(flatOut, freeRoutes(ride, flatOut, goal)) : straightRuns(flatOut, 45);
  return [
    ...offer('move', cruise, routes(cruise, cruising)),
    ...(flatOut > cruise ? offer('full-throttle', flatOut, racing) : []),
  ];
}
