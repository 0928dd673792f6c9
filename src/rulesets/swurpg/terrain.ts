// Repulsorlifts float over what lies on the ground. Legs and tracks pay double for rough going.

import type { Game } from '../../engine/game.ts';
import { ahead, cos, HAIR, type Pose, turned } from '../../engine/geometry/compass.ts';
import { along } from '../../engine/geometry/footprint.ts';
import type { Leg } from '../../engine/geometry/path.ts';
import type { Body, Obstacle } from '../../engine/state.ts';
import { floats, type Ride } from './block.ts';

export function clears(_game: Game, ride: Ride, body: Body, rammed?: Body): boolean {
  return floats(ride.block) && body.is === 'obstacle' && body.kind !== 'solid' && body !== rammed;
}

/** Where a straight run enters and leaves a patch, in feet from its start. It misses if it would leave first. */
function crossing(from: Pose, patch: Obstacle): [enter: number, exit: number] {
  let [enter, exit] = [0, Number.POSITIVE_INFINITY];
  for (const [axis, span] of [
    [patch.facing, patch.length],
    [patch.facing + 90, patch.width],
  ] as const) {
    const offset = along(from, patch, axis);
    const pace = cos(from.facing - axis);
    if (Math.abs(pace) > HAIR) {
      enter = Math.max(enter, offset / pace - span / 2 / Math.abs(pace));
      exit = Math.min(exit, offset / pace + span / 2 / Math.abs(pace));
    } else if (Math.abs(offset) >= span / 2) return [0, 0];
  }
  return [enter, exit];
}

/** How much of a straight run a budget buys, and at what cost. Patches that overlap cost no more than one. */
function wade(from: Pose, length: number, budget: number, patches: Obstacle[]): { covered: number; cost: number } {
  const stretches = patches.map((patch) => crossing(from, patch)).filter(([enter, exit]) => enter < exit);
  let [covered, cost] = [0, 0];
  const advance = (to: number, rate: number): void => {
    const gained = Math.max(0, Math.min(Math.min(to, length) - covered, (budget - cost) / rate));
    covered += gained;
    cost += gained * rate;
  };
  for (const [enter, exit] of stretches.sort(([a], [b]) => a - b)) {
    advance(enter, 1);
    advance(exit, 2);
  }
  advance(length, 1);
  return { covered, cost };
}

interface Going {
  legs: Leg[];
  cost: number;
}

/** The legs as far as a budget of movement reaches. Ground is difficult while the vehicle's centre is on it. */
export function going(game: Game, ride: Ride, legs: readonly Leg[], budget: number, from: Pose = ride): Going {
  const patches = floats(ride.block) ? [] : game.state.obstacles.filter(({ kind }) => kind === 'difficult');
  const afforded: Going = { legs: [], cost: 0 };
  let at = from;
  for (const leg of legs) {
    const { go = 0, turn = 0 } = leg;
    const facing = turned(at.facing, turn);
    const start = { x: at.x, y: at.y, z: at.z, facing: go < 0 ? facing + 180 : facing };
    const { covered, cost } = wade(start, Math.abs(go), budget - afforded.cost, patches);
    afforded.cost += cost;
    if (go === 0) afforded.legs.push(leg);
    else if (covered > HAIR) afforded.legs.push({ go: Math.sign(go) * covered });
    if (covered < Math.abs(go) - HAIR) break;
    const { x, y, z } = ahead(at, facing, go);
    at = { x, y, z, facing };
  }
  return afforded;
}
