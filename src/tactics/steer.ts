// Turns "toward", "away", "alongside" and "ram" into a move.

import { GRAPPLE_REACH } from '../engine/actions/grapple.ts';
import { courseAround, lineOf } from '../engine/course/course.ts';
import { leadOf, locate } from '../engine/course/line.ts';
import type { Game } from '../engine/game.ts';
import {
  ahead,
  bearingTo,
  distanceBetween,
  offBow,
  type Point,
  pointOf,
  sin,
  turnBetween,
} from '../engine/geometry/compass.ts';
import {
  breadthOf,
  extent,
  type Footprint,
  footprintAt,
  gapBetween,
  overlaps,
  radiusOf,
} from '../engine/geometry/footprint.ts';
import { lengthOf } from '../engine/geometry/path.ts';
import { carrierOf } from '../engine/roster.ts';
import { type Helm, rulesOf } from '../engine/ruleset.ts';
import type { Body } from '../engine/state.ts';
import { inTheWay, trace } from '../engine/travel.ts';
import { feet } from '../engine/words.ts';
import { allowed, refuse } from '../refusal.ts';
import { best } from './best.ts';
import {
  type Forecast,
  forecast,
  isClear,
  legalMoves,
  type Outlook,
  ordersToward,
  type Ram,
  withRam,
} from './moves.ts';

export type Aim = 'toward' | 'away' | 'alongside';

function goalsFor(aim: Aim, { vehicle }: Helm, target: Footprint): Point[] {
  const toward = bearingTo(vehicle, target);
  if (aim === 'away') return [ahead(vehicle, toward, -100_000)];
  if (aim === 'toward')
    return [ahead(target, toward, -Math.min(distanceBetween(vehicle, target), radiusOf(vehicle) + radiusOf(target)))];
  // It needs half its width to lie parallel, and more to come in at an angle without touching.
  const berths = [breadthOf(vehicle) / 2, radiusOf(vehicle)];
  const beam = extent(target, target.facing + 90) + GRAPPLE_REACH / 4;
  return berths.flatMap((berth) => [90, -90].map((side) => ahead(target, target.facing + side, beam + berth)));
}

/** In feet: how far off the aim a move leaves the vehicle, counting the turning that it would still have to do. */
function shortfall(aim: Aim, { vehicle }: Helm, target: Footprint, { way, after }: Forecast, speed: number): number {
  const end = after?.end ?? way.end;
  const gap = gapBetween(footprintAt(vehicle, aim === 'alongside' ? way.end : end), target);
  if (aim === 'away') return -gap - (offBow(end, target) * speed) / 4;
  if (aim === 'alongside' && gap <= GRAPPLE_REACH) {
    // Side by side is best, and then bow to stern. A pivot may not swing it across the other's deck.
    const skew = turnBetween(way.end.facing, target.facing);
    const across = overlaps(footprintAt(vehicle, way.end), target) ? speed : 0;
    return Math.abs(sin(skew)) + Math.abs(skew) / 360 + across - speed;
  }
  return gap + (offBow(end, target) * Math.min(speed, gap)) / 2;
}

/** Between walls, the feet by which the way round to a target is longer than the straight line. */
export function detour({ state }: Game, { vehicle }: Helm, target: Footprint, { way: { end } }: Outlook): number {
  const course = courseAround(state, vehicle);
  if (!course) return 0;
  const line = lineOf(course);
  const round = Math.abs(leadOf(line, locate(line, end).distance, locate(line, target).distance));
  return Math.max(0, round - distanceBetween(end, target) - course.width);
}

/** Whether it would meet another vehicle as both drift. They drift one at a time, in order of joining. */
export function fouls(game: Game, { vehicle }: Helm, { plan, way, after }: Outlook): boolean {
  return game.state.vehicles.some((other) => {
    const go = other !== vehicle && other.hp > 0 && rulesOf(game, other).drift?.(game, other);
    if (!go) return false;
    const first = other.id < vehicle.id;
    const theirs = trace(other, [{ go }], [{ ...vehicle, ...((!first && after?.end) || way.end) }]);
    return Boolean(
      theirs.hit ?? (first && trace(vehicle, [{ go: plan.drift }], [{ ...other, ...theirs.end }], way.end).hit),
    );
  });
}

function preferring(options: Forecast[], wanted: (option: Forecast) => boolean): Forecast[] {
  const kept = options.filter(wanted);
  return kept.length > 0 ? kept : options;
}

/**
 * The best legal move that hits nothing, in the move or in the drift after it.
 * A move that costs the driver's action, or risks a check, is taken only if it is asked for or nothing else will do.
 */
export function steer(game: Game, helm: Helm, aim: Aim, target: Footprint, move?: string): Forecast {
  const { vehicle } = helm;
  const speed = rulesOf(game, vehicle).speed(game, vehicle);
  const moves = goalsFor(aim, helm, target).flatMap((goal) => legalMoves(game, helm, goal, { move }));
  const clear = moves.filter(isClear);
  // What cannot be stopped goes on whatever is in its way.
  const open = clear.length === 0 && rulesOf(game, vehicle).unstoppable?.(game, vehicle) ? moves : clear;
  const cheap = preferring(open, ({ plan }) => move !== undefined || !plan.costly);
  // Coming alongside is for grappling, which ends both drifts.
  const safe = preferring(cheap, (option) => aim === 'alongside' || !fouls(game, helm, option));
  const chosen = best(
    safe,
    (option) =>
      shortfall(aim, helm, target, option, speed) + (aim === 'away' ? -1 : 1) * detour(game, helm, target, option),
  );
  return (
    chosen ??
    refuse(`Every move open to ${vehicle.name} hits something, now or as it drifts. Use /drive on its own to pick one.`)
  );
}

/** Someone aboard a vehicle is reached by reaching the vehicle. */
export function hullOf(game: Game, body: Body): Body {
  return (body.is === 'creature' && carrierOf(game.state, body)) || body;
}

/** The legal moves that strike a target, simplest first, and worked out only as far as they are read. */
export function* strikesOn(game: Game, helm: Helm, details: Ram): Generator<Forecast> {
  const { vehicle } = helm;
  const { target } = details;
  const shortest = Math.hypot(target.x - vehicle.x, target.y - vehicle.y) - radiusOf(vehicle) - radiusOf(target);
  const bodies = inTheWay(game, vehicle, target);
  for (const order of ordersToward(game, helm, pointOf(target))) {
    if (order.path && lengthOf(order.path) < shortest) continue;
    const option = allowed(() => forecast(game, helm, withRam(order, details), bodies));
    if (option?.plan.strikes && option.way.hit === target) yield option;
  }
}

/** The simplest legal move that strikes the target. */
export function ram(game: Game, helm: Helm, { target: named, dice, reckless }: Ram): Forecast {
  const { vehicle } = helm;
  const target = hullOf(game, named);
  if (target === vehicle) refuse(`${vehicle.name} cannot ram itself. Name another target.`);
  const details = { target, dice, reckless };
  const [strike] = strikesOn(game, helm, details);
  if (strike) return strike;
  const forceful = legalMoves(game, helm, pointOf(target), { ram: details }).filter(({ plan }) => plan.strikes);
  const miss = ({ way }: Forecast): number => gapBetween(footprintAt(vehicle, way.end), target);
  const nearest =
    best(forceful, miss) ??
    refuse(
      `${vehicle.name} has no move open to it that would strike with any force. Use /drive on its own to see its moves.`,
    );
  if (nearest.way.hit)
    refuse(`${vehicle.name} would hit ${nearest.way.hit.name} first. Ram that, or drive until it is out of the way.`);
  return refuse(
    `${vehicle.name} falls ${feet(Math.max(1, miss(nearest)))} short of ${target.name}. Use /drive toward:${target.name}, and ram next round.`,
  );
}
