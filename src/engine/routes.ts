// Ways of reaching a point, for rulesets whose vehicles may turn more or less freely.

import { bearingTo, cos, distanceBetween, HAIR, type Point, type Pose, sin, turnBetween } from './geometry/compass.ts';
import { cutShort, type Leg } from './geometry/path.ts';

function swing(from: number, to: number): Leg[] {
  const turn = turnBetween(from, to);
  return turn === 0 ? [] : [{ turn }];
}

/** One straight run on each heading, the gentlest turn first. */
export function straightRuns(distance: number, sharpest = 180): Leg[][] {
  const turns = [0, -45, 45, -90, 90, -135, 135, 180].filter((turn) => Math.abs(turn) <= sharpest);
  return turns.map((turn) => [...swing(0, turn), { go: distance }]);
}

/** Any point is two legs away, on the headings either side of its bearing, in either order. */
export function routesTo(from: Pose, goal: Point, allowance: number): Leg[][] {
  const bearing = bearingTo(from, goal);
  const distance = distanceBetween(from, { ...goal, z: from.z });
  const left = Math.floor(bearing / 45 + 1e-9) * 45;
  const onRight = (distance * sin(bearing - left)) / sin(45);
  const onLeft = distance * cos(bearing - left) - onRight * cos(45);
  const runs: [number, number][] = [
    [left, onLeft],
    [left + 45, onRight],
  ];
  const used = runs.filter(([, length]) => length > HAIR);
  return (used.length === 2 ? [used, used.toReversed()] : [used]).map((route) => {
    const legs = route.flatMap(([heading, go], index) => [
      ...swing(route[index - 1]?.[0] ?? from.facing, heading),
      { go },
    ]);
    return cutShort(legs, allowance);
  });
}

/** A menu of runs at full and half distance and, with a goal, the routes to it and runs that stop short of it. */
export function freeRoutes(from: Pose, allowance: number, goal?: Point, sharpest = 180): Leg[][] {
  const menu = [...straightRuns(allowance, sharpest), ...straightRuns(allowance / 2, Math.min(sharpest, 45))];
  if (!goal) return menu;
  const near = Math.min(allowance, distanceBetween(from, goal));
  return [...menu, ...routesTo(from, goal, allowance), ...straightRuns(near / 4, sharpest)];
}
