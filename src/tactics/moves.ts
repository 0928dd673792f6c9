// The legal moves open to a vehicle, and where each would lead.

import { drive } from '../engine/actions/drive.ts';
import { courseAround } from '../engine/course/course.ts';
import type { Game } from '../engine/game.ts';
import type { Point } from '../engine/geometry/compass.ts';
import { type Helm, type MoveOrder, type MovePlan, rulesOf } from '../engine/ruleset.ts';
import type { Body, Vehicle } from '../engine/state.ts';
import { inTheWay, type Trace, trace } from '../engine/travel.ts';
import { attempt, Refusal } from '../refusal.ts';
import { laneOrders } from './lanes.ts';

export interface Forecast {
  order: MoveOrder;
  plan: MovePlan;
  way: Trace;
  /** The drift that would follow, with everything else standing still. */
  after?: Trace;
}

/** Where a move, or staying put, would leave a vehicle. */
export type Outlook = Pick<Forecast, 'way' | 'after'> & { plan: Pick<MovePlan, 'drift'> };

export type Ram = NonNullable<MoveOrder['ram']>;
type Terms = Pick<MoveOrder, 'move' | 'ram'>;

export function forecast(
  game: Game,
  helm: Helm,
  order: MoveOrder,
  bodies: readonly Body[] = inTheWay(game, helm.vehicle, order.ram?.target),
): Forecast {
  return forecastOf(helm, order, drive(game, helm, order), bodies);
}

/** The same, for an order that has passed its check. */
export function forecastOf({ vehicle }: Helm, order: MoveOrder, plan: MovePlan, bodies: readonly Body[]): Forecast {
  const way = trace(plan.lane ? { ...vehicle, width: plan.lane } : vehicle, plan.legs, bodies);
  const after = plan.drift && !way.hit ? trace(vehicle, [{ go: plan.drift }], bodies, way.end) : undefined;
  return { order, plan, way, after };
}

/** The ruleset's moves worth trying and, on the way to a goal between walls, those that keep to the course. */
export function ordersToward(game: Game, helm: Helm, goal?: Point): MoveOrder[] {
  const { vehicle } = helm;
  const course = goal && courseAround(game.state, vehicle);
  const lanes = course ? laneOrders(game, helm, course, goal) : [];
  return [...rulesOf(game, vehicle).candidates(game, vehicle, goal), ...lanes];
}

/** Simplest first. With a `move`, only those of that name. If there is none, the refusal of the simplest says why. */
export function legalMoves(game: Game, helm: Helm, goal?: Point, { move, ram }: Terms = {}): Forecast[] {
  const bodies = inTheWay(game, helm.vehicle, ram?.target);
  const results = ordersToward(game, helm, goal)
    .filter((order) => move === undefined || order.move === move)
    .map((order) => attempt(() => forecast(game, helm, ram ? withRam(order, ram) : order, bodies)));
  const moves = results.filter((result): result is Forecast => !(result instanceof Refusal));
  if (moves.length > 0) return moves;
  if (results.length > 0) throw results[0];
  return [forecast(game, helm, { move, ram }, bodies)];
}

/** Spelled out, since a spread that adds a field makes every later look at the order slow. */
export function withRam({ move, turn, distance, path }: MoveOrder, ram: Ram): MoveOrder {
  return { move, turn, distance, path, ram };
}

export function isClear({ way, after }: Forecast): boolean {
  return !way.hit && !after?.hit;
}

/** What drifts must also run straight for the first part of its next move. This is what it would then hit. */
export function hitAfterDrift(vehicle: Vehicle, { plan, after }: Outlook, bodies: readonly Body[]): Body | undefined {
  return after && !after.hit ? trace(vehicle, [{ go: plan.drift }], bodies, after.end).hit : undefined;
}
