// Moves that keep to a course. They know little of turn limits: each ruleset refuses the ones that break its own.

import { drive } from '../engine/actions/drive.ts';
import { lineOf } from '../engine/course/course.ts';
import { leadOf, legsAlong, locate } from '../engine/course/line.ts';
import type { Course } from '../engine/course/schema.ts';
import type { Game } from '../engine/game.ts';
import { type Point, turned } from '../engine/geometry/compass.ts';
import { along, breadthOf, radiusOf } from '../engine/geometry/footprint.ts';
import { cutShort, isTurn, type Leg, lengthOf } from '../engine/geometry/path.ts';
import { type Helm, type MoveOrder, rulesOf } from '../engine/ruleset.ts';
import type { Vehicle } from '../engine/state.ts';
import { trace } from '../engine/travel.ts';
import { allowed } from '../refusal.ts';

const MOST_TURNS = 8;

/** Its own lane, the two by the walls and some between. */
function lanesFor(course: Course, vehicle: Vehicle, goal: Point | undefined): number[] {
  const line = lineOf(course);
  const edge = course.width / 2 - breadthOf(vehicle) / 2 - 2;
  const spread = course.kind === 'railway' || edge <= 0 ? [] : [-edge, -edge / 2, 0, edge / 2, edge];
  return [...[vehicle, ...(goal ? [goal] : [])].map((point) => locate(line, point).aside), ...spread];
}

/** The ways to join each lane on this stretch or the next, and to follow it for a distance. */
function routesAlong(course: Course, vehicle: Vehicle, distance: number, goal: Point | undefined): Leg[][] {
  const line = lineOf(course);
  const here = locate(line, vehicle);
  const lanes = lanesFor(course, vehicle, goal);
  const routes: Leg[][] = [];
  for (const facing of new Set([vehicle.facing, ...[0, -45, 45].map((turn) => turned(here.facing, turn))])) {
    // Running with the stretch, it stays in the lane that it is in until the next.
    for (const index of facing === here.facing ? [here.index + 1] : [here.index, here.index + 1]) {
      for (const aside of lanes) routes.push(legsAlong(line, vehicle, { facing, index, aside }, distance, MOST_TURNS));
    }
  }
  return routes;
}

/** How many legs two routes share from the start, to within half a foot. */
function legsInCommon(one: readonly Leg[], other: readonly Leg[]): number {
  let count = 0;
  for (const { go = 0, turn } of one) {
    const leg = other[count];
    if (!leg || leg.turn !== turn || Math.abs((leg.go ?? 0) - go) > 0.5) break;
    count++;
  }
  return count;
}

/** Each route whole, and stopped at each bend with and without the turn made. What routes share is given once. */
function stagesOf(routes: readonly Leg[][]): Leg[][] {
  const stages: Leg[][] = [];
  const staged: Leg[][] = [];
  for (const route of routes) {
    const known = staged.reduce((most, earlier) => Math.max(most, legsInCommon(route, earlier)), 0);
    if (known === route.length) continue;
    staged.push(route);
    const scrap = route.findIndex(({ go = 1 }) => go < 1);
    for (let legs = known + 1; legs <= (scrap < 0 ? route.length : scrap); legs++) stages.push(route.slice(0, legs));
  }
  return stages;
}

/** A route stopped where each of its legs passes nearest to a goal, and a little short of there. */
function approachesOf(vehicle: Vehicle, route: readonly Leg[], goal: Point): Leg[][] {
  const approaches: Leg[][] = [];
  route.forEach(({ go }, index) => {
    if (!go) return;
    const before = route.slice(0, index);
    const { end } = trace(vehicle, before, []);
    const nearest = along(end, goal, end.facing);
    for (const cut of [nearest, nearest - 2 * radiusOf(vehicle)])
      if (cut > 0 && cut < go) approaches.push([...before, { go: cut }]);
  });
  return approaches;
}

/** How far each legal move goes, and whether it may turn as it sets off. One that may not is held to straight runs. */
function reachesOf(game: Game, helm: Helm): { move: string; reach: number; steers: boolean }[] {
  return Object.keys(rulesOf(game, helm.vehicle).moves).flatMap((move) => {
    const plan = allowed(() => drive(game, helm, { move }));
    if (!plan) return [];
    const reach = lengthOf(plan.legs);
    const turning = allowed(() => drive(game, helm, { move, path: [{ turn: 45 }, { go: reach }] }));
    return { move, reach, steers: turning !== undefined };
  });
}

export function laneOrders(game: Game, helm: Helm, course: Course, goal?: Point): MoveOrder[] {
  const { vehicle } = helm;
  const line = lineOf(course);
  const reaches = reachesOf(game, helm);
  const furthest = Math.max(0, ...reaches.map(({ reach }) => reach));
  const isNear = goal && leadOf(line, locate(line, vehicle).distance, locate(line, goal).distance) < 2 * furthest;
  const routes = routesAlong(course, vehicle, furthest, goal);
  const orders: MoveOrder[] = [];
  for (const { move, reach, steers } of reaches) {
    const open = routes.map((route) => cutShort(steers ? route : straightPartOf(route), reach));
    const approaches = isNear ? open.flatMap((route) => approachesOf(vehicle, route, goal)) : [];
    for (const path of stagesOf([...open, ...approaches])) orders.push({ move, path });
  }
  return orders;
}

function straightPartOf([first]: readonly Leg[]): Leg[] {
  return first && !isTurn(first) ? [first] : [];
}
