// Turns "toward:course" into a move.

import { drive } from '../engine/actions/drive.ts';
import { type Course, lineOf } from '../engine/course/course.ts';
import { gainAlong, locate, poseAt, stretchAt } from '../engine/course/line.ts';
import type { Game } from '../engine/game.ts';
import { turnBetween } from '../engine/geometry/compass.ts';
import { cutShort, lengthOf } from '../engine/geometry/path.ts';
import { type Helm, type MoveOrder, rulesOf } from '../engine/ruleset.ts';
import { inTheWay, type Trace, trace } from '../engine/travel.ts';
import { attempt, Refusal, refuse } from '../refusal.ts';
import { laneOrders } from './lanes.ts';
import { type Forecast, forecast, isClear } from './moves.ts';

/** What each 45° that is still to be turned is worth, as a share of a move. */
const TURN_COST = 0.04;
/** The feet lost for each foot that it is wide of the inside of the next bend. */
const WIDE_COST = 0.7;
const ELBOW_ROOM = 3;

interface Rated {
  order: MoveOrder;
  worth: number;
  shortened?: boolean;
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

/** The clear moves along the course, best first. They are forecast only as they are asked for. */
function* movesAlong(game: Game, helm: Helm, move?: string): Generator<Forecast> {
  const { vehicle } = helm;
  const course = game.state.course ?? refuse('This encounter has no course. The GM lays one with /add course.');
  const rules = rulesOf(game, vehicle);
  const line = lineOf(course);
  const speed = rules.speed(game, vehicle);
  const goal = { ...poseAt(line, locate(line, vehicle).distance + speed), z: vehicle.z };
  const orders: MoveOrder[] = [...laneOrders(game, helm, course), ...rules.candidates(game, vehicle, goal)];
  const rate = (order: MoveOrder): Rated[] => {
    const plan = attempt(() => drive(game, helm, order));
    if (plan instanceof Refusal || plan.futile) return [];
    const way = trace(vehicle, plan.legs, []);
    // Of two that gain the same, the shorter and simpler.
    return [{ order, worth: worthOf(course, way, speed) - lengthOf(plan.legs) / 100 - plan.legs.length / 10 }];
  };
  const ranked = orders.filter((order) => move === undefined || order.move === move).flatMap(rate);
  // With no legal move at all, the plainest says why.
  if (ranked.length === 0) drive(game, helm, { move });
  const bodies = inTheWay(game, vehicle);
  // What drifts must also run on a way before it can next turn, so moves that leave no room for that come last.
  const cramped: Forecast[] = [];
  ranked.sort((a, b) => a.worth - b.worth);
  for (let next = ranked.pop(); next; next = ranked.pop()) {
    const option = forecast(game, helm, next.order, bodies);
    const { way, after, plan } = option;
    const runsOut = after && trace(vehicle, [{ go: plan.drift }], bodies, after.end).hit;
    if (isClear(option) && runsOut) cramped.push(option);
    else if (isClear(option)) yield option;
    else if (way.hit && way.distance > 2 * ELBOW_ROOM && !next.shortened) {
      // A way that is blocked may still be worth taking as far as it goes.
      for (const shorter of rate({ move: plan.move, path: cutShort(plan.legs, way.distance - ELBOW_ROOM) })) {
        ranked.splice(ranked.findLastIndex(({ worth }) => worth < shorter.worth) + 1, 0, {
          ...shorter,
          shortened: true,
        });
      }
    }
  }
  yield* cramped;
}

/** The best move at each price: those that gain more at some cost or risk, and last the best that is free. */
export function courseChoices(game: Game, helm: Helm): Forecast[] {
  const choices = new Map<string, Forecast>();
  for (const option of movesAlong(game, helm)) {
    const { move, risk, costly } = option.plan;
    const price = `${move} ${risk}`;
    if (!choices.has(price)) choices.set(price, option);
    if (!costly) break;
  }
  return [...choices.values()];
}

/**
 * The legal move that gains most along the course and hits nothing.
 * One that costs the driver's action, or risks a check, is taken only if its `move` is named or nothing else will do.
 */
export function followCourse(game: Game, helm: Helm, move?: string): Forecast {
  const [chosen] = move === undefined ? courseChoices(game, helm).slice(-1) : movesAlong(game, helm, move);
  return (
    chosen ?? refuse(`${helm.vehicle.name} has no clear way along the course. Use /drive on its own to pick a move.`)
  );
}
