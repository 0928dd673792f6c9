import { refuse } from '../../refusal.ts';
import { feetLeft, halfSpeed, requireFeet, spendFeet } from '../allowance.ts';
import { hasEffect, removeEffect } from '../effects.ts';
import { type Game, mark, type Plan, type Play, tell } from '../game.ts';
import { ahead, bearingTo, distanceBetween, HAIR, type Point, pointOf, positionText } from '../geometry/compass.ts';
import { overlaps } from '../geometry/footprint.ts';
import { requireReady, selfOf } from '../order.ts';
import { carrierOf, footprintOf, isImmovable, vehicleAt } from '../roster.ts';
import { moveTo, solidsOf } from '../shunt.ts';
import type { Body, Creature, State } from '../state.ts';
import type { Order } from '../terms.ts';
import { firstContact } from '../travel.ts';
import { feet } from '../words.ts';

export type WalkOrder = { to: Point } | { toward: Body } | { away: Body };

interface Stride {
  end: Point;
  distance: number;
  /** What stopped it. */
  body?: Body;
}

const SIDESTEP = 15;

function strideOf(state: State, walker: Creature, bearing: number, length: number): Stride {
  const far = ahead(walker, bearing, length);
  const step = { x: far.x - walker.x, y: far.y - walker.y, z: 0 };
  const solids = solidsOf(state).filter((body) => body !== walker && (isImmovable(body) || !overlaps(walker, body)));
  const { body, share } = length > HAIR ? firstContact(walker, step, solids) : { body: undefined, share: 0 };
  return {
    end: { x: walker.x + step.x * share, y: walker.y + step.y * share, z: walker.z },
    distance: length * share,
    body,
  };
}

/** For someone who is up against a thing that they did not ask for. Buttons give them no other way round it. */
function sidestep(state: State, walker: Creature, bearing: number, most: number): Stride | undefined {
  return [45, -45, 90, -90]
    .map((turn) => strideOf(state, walker, bearing + turn, Math.min(most, SIDESTEP)))
    .find(({ distance }) => distance > HAIR);
}

/** A straight line on foot, which stops at whatever is in the way. Someone prone stands first, for half their speed. */
export function walk(game: Game, order: Order, way: WalkOrder): Plan {
  const { state } = game;
  const walker = selfOf(order);
  const carrier = carrierOf(state, walker);
  if (carrier) refuse(`${walker.name} is aboard ${carrier.name}. Use /leave to get off, or /board to change station.`);
  requireReady(game, order, walker);
  const rising = hasEffect(walker, 'prone') ? halfSpeed(walker) : 0;
  requireFeet(walker, rising, 'Standing up');
  const most = feetLeft(walker) - rising;
  const goal = { ...goalOf(game, walker, way, most), z: walker.z };
  const wanted = distanceBetween(walker, goal);
  if ('to' in way) requireFeet(walker, wanted + rising, 'That walk');
  const sought = 'toward' in way && (vehicleAt(state, way.toward) ?? way.toward);
  const straight = strideOf(state, walker, bearingTo(walker, goal), Math.min(wanted, most));
  const blocked = straight.distance < HAIR && straight.body && !('to' in way) && straight.body !== sought;
  const { end, distance, body } = (blocked && sidestep(state, walker, bearingTo(walker, goal), most)) || straight;
  if (distance < HAIR && rising === 0) {
    refuse(
      body ? `${walker.name} is already up against ${body.name}.` : `${walker.name} can get no further this round.`,
    );
  }
  return {
    apply(play: Play): void {
      const start = pointOf(walker);
      removeEffect(walker, 'prone');
      spendFeet(walker, rising + distance);
      moveTo(walker, end);
      mark(play, { kind: 'path', points: [start, pointOf(walker)], side: walker.side });
      play.moved = true;
      const stop = body ? `, up against ${body.name}` : '';
      tell(
        play,
        `${walker.name} ${rising ? 'stands and ' : ''}walks ${feet(distance)} to ${positionText(walker)}${stop}.`,
      );
    },
  };
}

function goalOf({ state }: Game, walker: Creature, way: WalkOrder, most: number): Point {
  if ('to' in way) return way.to;
  if ('toward' in way) return pointOf(footprintOf(state, way.toward));
  return ahead(walker, bearingTo(footprintOf(state, way.away), walker), most);
}
