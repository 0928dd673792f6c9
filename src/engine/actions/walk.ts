import { refuse } from '../../refusal.ts';
import { feetLeft, halfSpeed, requireFeet, spendFeet } from '../allowance.ts';
import { hasEffect, removeEffect } from '../effects.ts';
import { type Game, mark, type Plan, type Play, tell } from '../game.ts';
import { ahead, bearingTo, distanceBetween, HAIR, type Point, pointOf, positionText } from '../geometry/compass.ts';
import { overlaps } from '../geometry/footprint.ts';
import { requireReady, selfOf } from '../order.ts';
import { carrierOf, footprintOf, isImmovable } from '../roster.ts';
import { moveTo, solidsOf } from '../shunt.ts';
import type { Body, Creature } from '../state.ts';
import type { Order } from '../terms.ts';
import { firstContact } from '../travel.ts';
import { feet } from '../words.ts';

export type WalkOrder = { to: Point } | { toward: Body } | { away: Body };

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
  const end = ahead(walker, bearingTo(walker, goal), Math.min(wanted, most));
  const step = { x: end.x - walker.x, y: end.y - walker.y, z: 0 };
  const solids = solidsOf(state).filter((body) => body !== walker && (isImmovable(body) || !overlaps(walker, body)));
  const { body, share } =
    wanted > HAIR && most > HAIR ? firstContact(walker, step, solids) : { body: undefined, share: 0 };
  const distance = Math.min(wanted, most) * share;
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
      moveTo(walker, { x: start.x + step.x * share, y: start.y + step.y * share, z: start.z });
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
