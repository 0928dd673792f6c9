// Turns "toward:course" into a move.

import { drive } from '../engine/actions/drive.ts';
import { lineOf } from '../engine/course/course.ts';
import { gainAlong, locate, poseAt, stretchAt } from '../engine/course/line.ts';
import type { Course } from '../engine/course/schema.ts';
import type { Game } from '../engine/game.ts';
import { turnBetween } from '../engine/geometry/compass.ts';
import { cutShort, lengthOf } from '../engine/geometry/path.ts';
import { type Helm, type MoveOrder, type MovePlan, rulesOf } from '../engine/ruleset.ts';
import { inTheWay, type Trace, trace } from '../engine/travel.ts';
import { allowed, refuse } from '../refusal.ts';
import { laneOrders } from './lanes.ts';
import { type Forecast, forecastOf, hitAfterDrift, isClear } from './moves.ts';

/** What each 45° that is still to be turned is worth, as a share of a move. */
const TURN_COST = 0.04;
/** The feet lost for each foot that it is wide of the inside of the next bend. */
const WIDE_COST = 0.7;
const ELBOW_ROOM = 3;

interface Rated {
  order: MoveOrder;
  worth: number;
  shortened: boolean;
}

/** Feet gained along the course, less something for ending askew, wide or off it. */
function worthOf(course: Course, { points, end }: Trace, speed: number): number {
  const line = lineOf(course);
  const { distance, away, aside, index, facing } = locate(line, end);
  const inside = Math.sign(turnBetween(facing, stretchAt(line, index + 1)?.facing ?? facing));
  const wide = inside === 0 ? 0 : Math.max(0, course.width / 2 - inside * aside);
  const askew = Math.abs(turnBetween(end.facing, poseAt(line, distance + course.width / 4).facing)) / 45;
  const astray = course.kind === 'railway' ? 0 : Math.max(0, away - course.width * Math.SQRT1_2);
  return gainAlong(line, points) - askew * speed * TURN_COST - Math.min(wide, speed) * WIDE_COST - 2 * astray;
}

/** Takes the best from a list. Few are ever taken, so this is quicker than sorting it. */
function takeBest(rated: Rated[]): Rated | undefined {
  let [top] = rated;
  for (const one of rated) if (top && one.worth >= top.worth) top = one;
  if (top) rated.splice(rated.indexOf(top), 1);
  return top;
}

/** The clear moves along the course that are `wanted`, best first. Each is checked and forecast only when it is reached. */
export function* movesAlong(game: Game, helm: Helm, wanted: (plan: MovePlan) => boolean): Generator<Forecast> {
  const { vehicle } = helm;
  const course = game.state.course ?? refuse('This encounter has no course. The GM lays one with /add course.');
  const rules = rulesOf(game, vehicle);
  const line = lineOf(course);
  const speed = rules.speed(game, vehicle);
  const { x, y } = poseAt(line, locate(line, vehicle).distance + speed);
  const planOf = (order: MoveOrder): MovePlan | undefined => allowed(() => drive(game, helm, order));
  const rated: Rated[] = [];
  const rate = (order: MoveOrder, shortened = false): void => {
    const legs = order.path ?? planOf(order)?.legs;
    if (!legs) return;
    // Of two that gain the same, the shorter and simpler.
    const worth = worthOf(course, trace(vehicle, legs, []), speed) - lengthOf(legs) / 100 - legs.length / 10;
    rated.push({ order, worth, shortened });
  };
  for (const order of laneOrders(game, helm, course)) rate(order);
  for (const order of rules.candidates(game, vehicle, { x, y, z: vehicle.z })) rate(order);
  const bodies = inTheWay(game, vehicle);
  // Moves that leave no room for the next one come last.
  const cramped: Forecast[] = [];
  for (let next = takeBest(rated); next; next = takeBest(rated)) {
    const plan = planOf(next.order);
    if (!plan || plan.futile || !wanted(plan)) continue;
    const option = forecastOf(helm, next.order, plan, bodies);
    const { way } = option;
    if (isClear(option) && hitAfterDrift(vehicle, option, bodies)) cramped.push(option);
    else if (isClear(option)) yield option;
    // A way that is blocked may still be worth taking as far as it goes.
    else if (way.hit && way.distance > 2 * ELBOW_ROOM && !next.shortened)
      rate({ move: plan.move, path: cutShort(plan.legs, way.distance - ELBOW_ROOM) }, true);
  }
  for (const option of cramped) if (wanted(option.plan)) yield option;
}

/** The best move at each price: those that gain more at some cost or risk, and last the best that is free. */
export function courseChoices(game: Game, helm: Helm): Forecast[] {
  const choices = new Map<string, Forecast>();
  const priceOf = ({ move, risk }: MovePlan): string => `${move} ${risk}`;
  for (const option of movesAlong(game, helm, (plan) => !choices.has(priceOf(plan)))) {
    choices.set(priceOf(option.plan), option);
    if (!option.plan.costly) break;
  }
  return [...choices.values()];
}

/**
 * The legal move that gains most along the course and hits nothing.
 * One that costs the driver's action, or risks a check, is taken only if its `move` is named or nothing else will do.
 */
export function followCourse(game: Game, helm: Helm, move?: string): Forecast {
  const [chosen] =
    move === undefined ? courseChoices(game, helm).slice(-1) : movesAlong(game, helm, (plan) => plan.move === move);
  if (chosen) return chosen;
  // If it cannot move at all, the plainest order says why.
  drive(game, helm, { move });
  return refuse(`${helm.vehicle.name} has no clear way along the course. Use /drive on its own to pick a move.`);
}
