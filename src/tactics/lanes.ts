// Moves that keep to a course. They know nothing of turn limits: each ruleset refuses the ones that break its own.

import { drive } from '../engine/actions/drive.ts';
import { type Course, lineOf } from '../engine/course/course.ts';
import { leadOf, legsAlong, locate } from '../engine/course/line.ts';
import type { Game } from '../engine/game.ts';
import { type Point, turned } from '../engine/geometry/compass.ts';
import { along, radiusOf } from '../engine/geometry/footprint.ts';
import { cutShort, type Leg, lengthOf } from '../engine/geometry/path.ts';
import { type Helm, type MoveOrder, rulesOf } from '../engine/ruleset.ts';
import type { Vehicle } from '../engine/state.ts';
import { trace } from '../engine/travel.ts';
import { attempt, Refusal } from '../refusal.ts';

const MOST_TURNS = 8;

/** Its own lane, the two by the walls and some between. */
function lanesFor(course: Course, vehicle: Vehicle, goal: Point | undefined): number[] {
  const line = lineOf(course);
  const edge = course.width / 2 - Math.max(vehicle.width, vehicle.team?.width ?? 0) / 2 - 2;
  const spread = course.kind === 'railway' || edge <= 0 ? [] : [-edge, -edge / 2, 0, edge / 2, edge];
  return [...[vehicle, ...(goal ? [goal] : [])].map((point) => locate(line, point).aside), ...spread];
}

/** A route whole, and stopped at each bend with and without the turn made. */
function stagesOf(route: readonly Leg[]): Leg[][] {
  return route.map((_, index) => route.slice(0, index + 1)).filter((legs) => legs.every(({ go = 1 }) => go >= 1));
}

/** A route stopped where each of its legs passes nearest to a goal, and a little short of there. */
function approachesOf(vehicle: Vehicle, route: readonly Leg[], goal: Point): Leg[][] {
  return route.flatMap(({ go = 0 }, index) => {
    const before = route.slice(0, index);
    const { end } = trace(vehicle, before, []);
    const nearest = along(end, goal, end.facing);
    return [nearest, nearest - 2 * radiusOf(vehicle)].flatMap((cut) =>
      cut > 0 && cut < go ? [[...before, { go: cut }]] : [],
    );
  });
}

export function laneOrders(game: Game, helm: Helm, course: Course, goal?: Point): MoveOrder[] {
  const { vehicle } = helm;
  const line = lineOf(course);
  const here = locate(line, vehicle);
  const lanes = lanesFor(course, vehicle, goal);
  const facings = new Set([vehicle.facing, ...[0, -45, 45].map((turn) => turned(here.facing, turn))]);
  const reaches = Object.keys(rulesOf(game, vehicle).moves).flatMap((move) => {
    const plan = attempt(() => drive(game, helm, { move }));
    return plan instanceof Refusal ? [] : { move, reach: lengthOf(plan.legs) };
  });
  const furthest = Math.max(0, ...reaches.map(({ reach }) => reach));
  const wanted = goal && leadOf(line, here.distance, locate(line, goal).distance) < 2 * furthest ? goal : undefined;
  const routes = [...facings].flatMap((facing) =>
    [here.index, here.index + 1].flatMap((index) =>
      lanes.map((aside) => legsAlong(line, vehicle, { facing, index, aside }, furthest, MOST_TURNS)),
    ),
  );
  const orders = new Map<string, MoveOrder>();
  for (const { move, reach } of reaches) {
    for (const route of routes.map((legs) => cutShort(legs, reach))) {
      for (const path of [...stagesOf(route), ...(wanted ? approachesOf(vehicle, route, wanted) : [])]) {
        orders.set(`${move} ${path.map(({ go = 0, turn }) => turn ?? `${Math.round(go)}ft`)}`, { move, path });
      }
    }
  }
  return [...orders.values()];
}
