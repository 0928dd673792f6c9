// Choosing a move. Each is priced in feet: how far it leaves the vehicle from where it wants to be, plus its dangers.

import { courseAround } from '../engine/course/course.ts';
import { driverOf } from '../engine/crew.ts';
import type { Game } from '../engine/game.ts';
import { ahead, bearingTo, distanceBetween, offBow, type Point, type Pose } from '../engine/geometry/compass.ts';
import { extent, type Footprint, footprintAt, gapBetween, radiusOf, spotAt } from '../engine/geometry/footprint.ts';
import { grappledWith } from '../engine/roster.ts';
import { type Helm, type MoveOrder, rulesOf } from '../engine/ruleset.ts';
import type { Body, Vehicle } from '../engine/state.ts';
import { inTheWay, trace } from '../engine/travel.ts';
import { allowed } from '../refusal.ts';
import type { Approach } from './approach.ts';
import { best } from './best.ts';
import { cornerToRound } from './corners.ts';
import { type Forecast, forecast, hitAfterDrift, type Outlook, ordersToward } from './moves.ts';
import { detour, fouls, strikesOn } from './steer.ts';

interface Wish {
  goal?: Point;
  /** `rest` is where its drift would leave it. At 0 a move could not be bettered. */
  cost(rest: Pose, outlook: Outlook): number;
  /** What it would be glad to hit. */
  prey?: Body;
}

/** In multiples of the vehicle's speed. */
const PRICE = { crash: 40, peril: 10, driftCrash: 20, boxedIn: 4, inLane: 3, bump: 0.2, action: 0.05 };

function driftOf(game: Game, body: Body): number {
  return body.is === 'vehicle' ? (rulesOf(game, body).drift?.(game, body) ?? 0) : 0;
}

/** The best move for a wish, or none if it does best to stay as it is. */
function choose(game: Game, helm: Helm, wish: Wish): Forecast | undefined {
  const { vehicle } = helm;
  const rules = rulesOf(game, vehicle);
  const speed = Math.max(1, rules.speed(game, vehicle));
  const bodies = inTheWay(game, vehicle);
  const harms = (hit: Body | undefined): boolean => hit !== undefined && hit !== wish.prey;
  /** `limit` is the price to beat. The dearer looks ahead are skipped for a move that is already over it. */
  const priceOf = (option: Outlook, extra: number, limit: number): number => {
    const { way, after } = option;
    const drifting = harms(after?.hit) ? PRICE.driftCrash : 0;
    let price = wish.cost((after ?? way).end, option) + speed * (extra + drifting);
    if (price < limit && harms(hitAfterDrift(vehicle, option, bodies))) price += speed * PRICE.boxedIn;
    return price < limit && !wish.prey && fouls(game, helm, option) ? price + speed * PRICE.inLane : price;
  };

  let chosen: Forecast | undefined;
  let least = Number.POSITIVE_INFINITY;
  if (!rules.mustBeDriven?.(game, vehicle) && !rules.unstoppable?.(game, vehicle)) {
    const drift = driftOf(game, vehicle);
    const after = drift > 0 ? trace(vehicle, [{ go: drift }], bodies) : undefined;
    least = priceOf({ way: trace(vehicle, [], bodies), after, plan: { drift } }, 0, least);
  }
  for (const order of least > 0 ? ordersToward(game, helm, wish.goal) : []) {
    const option = allowed(() => forecast(game, helm, order, bodies));
    if (!option || option.plan.futile) continue;
    const { plan, way } = option;
    const contact = harms(way.hit) ? PRICE[plan.strikes ? 'crash' : 'bump'] : 0;
    const extra = contact + (plan.perilous ? PRICE.peril : plan.costly ? PRICE.action : 0);
    const price = priceOf(option, extra, least);
    if (price < least - 0.01) [chosen, least] = [option, price];
    if (least <= 0) break;
  }
  return chosen;
}

function closingOn(game: Game, helm: Helm, { quarry, least, most, impact }: Approach): Wish {
  const { vehicle } = helm;
  const speed = rulesOf(game, vehicle).speed(game, vehicle);
  // Blows are struck now, from where the move ends. Shots are also for next turn, when both will have drifted.
  const handToHand = least === 0;
  const lead = handToHand ? 0 : driftOf(game, quarry);
  const target: Footprint = footprintAt(quarry, ahead(quarry, quarry.facing, lead));
  const bearing = bearingTo(target, vehicle);
  const apart = extent(target, bearing) + vehicle.length / 2 + (vehicle.team?.length ?? 0) + (least + most) / 2;
  const flies = vehicle.block.terrain === 'air';
  const berth = { ...ahead(target, bearing, apart), z: flies && (handToHand || quarry.z > 0) ? quarry.z : vehicle.z };
  const goal = Math.abs(berth.z - quarry.z) > most && flies ? { ...berth, z: quarry.z + most / 2 } : berth;
  const walls = (): Body[] =>
    inTheWay(game, vehicle).filter(
      (body) => body !== quarry && (body.is !== 'vehicle' || !body.moving || !driverOf(body)),
    );
  const inOpen = !courseAround(game.state, vehicle);
  const corner = inOpen && gapBetween(vehicle, target) > most && cornerToRound(vehicle, goal, walls());
  if (corner) return closingTo(vehicle, spotAt(corner), speed);
  const span = radiusOf(vehicle) + radiusOf(target);
  return {
    goal,
    prey: impact && quarry,
    cost(rest: Pose, outlook: Outlook): number {
      const pose = handToHand && !impact ? outlook.way.end : rest;
      const centres = distanceBetween(pose, target);
      if (centres - span >= least && centres <= most) return 0;
      const gap = gapBetween(footprintAt(vehicle, pose), target);
      if (gap < least) return least - gap;
      return gap <= most
        ? 0
        : gap - most + offBow(pose, target) * Math.min(speed, gap) + detour(game, helm, target, outlook);
    },
  };
}

function closingTo(vehicle: Vehicle, goal: Point, speed: number): Wish {
  const cost = (rest: Pose): number =>
    distanceBetween(rest, goal) + offBow(rest, goal) * Math.min(speed / 2, vehicle.length);
  return { goal, cost };
}

/** Of the safe moves that strike a target, the one that ends furthest from its bow, where it can least strike back. */
export function chargeAt(game: Game, helm: Helm, target: Body, dice?: number): Forecast | undefined {
  const hits = [...strikesOn(game, helm, { target, dice })].filter(({ plan }) => !plan.perilous);
  return best(hits, ({ way }) => -Math.round(4 * offBow(target, way.end)));
}

/** A ram if one would land and is wanted, or else the move that brings the quarry into range. */
export function engage(game: Game, helm: Helm, approach: Approach): Forecast | undefined {
  const { vehicle } = helm;
  const { quarry, impact, most } = approach;
  const rules = rulesOf(game, vehicle);
  const near = impact && gapBetween(vehicle, quarry) <= 2 * rules.speed(game, vehicle);
  const charge = near && chargeAt(game, helm, quarry, impact.dice);
  if (charge) return charge;
  const chosen = choose(game, helm, closingOn(game, helm, approach));
  const inRange = rules.fightingMove && gapBetween(footprintAt(vehicle, chosen?.way.end ?? vehicle), quarry) <= most;
  return (inRange && inFightingTrim(game, helm, chosen?.order)) || chosen;
}

function inFightingTrim(game: Game, helm: Helm, order: MoveOrder = { distance: 0 }): Forecast | undefined {
  return allowed(() => forecast(game, helm, { ...order, move: rulesOf(game, helm.vehicle).fightingMove }));
}

/** The move that leaves the nearest of them furthest off. */
export function flee(game: Game, helm: Helm, threats: readonly Point[]): Forecast | undefined {
  const { vehicle } = helm;
  const speed = rulesOf(game, vehicle).speed(game, vehicle);
  const [nearest] = threats.toSorted((a, b) => distanceBetween(vehicle, a) - distanceBetween(vehicle, b));
  if (!nearest) return hold(game, helm);
  const horizon = distanceBetween(vehicle, nearest) + 10 * speed;
  const away = ahead(vehicle, bearingTo(nearest, vehicle), horizon);
  const cost = (rest: Pose): number =>
    horizon - Math.min(...threats.map((threat) => distanceBetween(rest, threat))) + (offBow(rest, away) * speed) / 2;
  return choose(game, helm, { goal: away, cost });
}

/** It stays put or, if it cannot, strays as little as it safely can. */
export function hold(game: Game, helm: Helm): Forecast | undefined {
  const { vehicle } = helm;
  if (grappledWith(game.state, vehicle).length > 0) return undefined;
  const cost = (rest: Pose, { plan }: Outlook): number => distanceBetween(vehicle, rest) + (plan.drift ?? 0);
  const chosen = choose(game, helm, { goal: vehicle, cost });
  return chosen ?? (rulesOf(game, vehicle).fightingMove ? inFightingTrim(game, helm) : undefined);
}
