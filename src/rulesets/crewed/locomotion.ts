// A train on the move, and what becomes of whatever is in its path.

import { isOnCourse, lineOf } from '../../engine/course/course.ts';
import { legsAlong, locate, reversed } from '../../engine/course/line.ts';
import { driverOf } from '../../engine/crew.ts';
import { rollSave, rollTotal } from '../../engine/d20.ts';
import { hurt, rollDamage, scaled } from '../../engine/damage.ts';
import { addEffect } from '../../engine/effects.ts';
import { type Game, type Play, tell } from '../../engine/game.ts';
import { cos } from '../../engine/geometry/compass.ts';
import { type Leg, lengthOf, pathWords } from '../../engine/geometry/path.ts';
import { isImmovable, isWreck, trainOf } from '../../engine/roster.ts';
import type { MoveOrder } from '../../engine/ruleset.ts';
import { shunt } from '../../engine/shunt.ts';
import { rankOf } from '../../engine/sizes.ts';
import type { Body, Creature } from '../../engine/state.ts';
import { markImpact, travel } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import { stopShort } from '../shared/mount.ts';
import { handling } from './machine.ts';
import { BARE_DC, type Ram, ram } from './ram.ts';
import { isQualified } from './seats.ts';
import { lineUnder, trail } from './trail.ts';
import { brakesOn, carsOf, isEngine, type Stock, slow, speedOf } from './train.ts';

const CLEARANCE = 5;
const DRAG = 10;
const BRAKING = 10;
const COASTING = 5;

/** A railway leads a train whichever way it is pointing. Where none has been laid, rails run straight ahead. */
function alongRails({ state: { course } }: Game, head: Stock, distance: number): Leg[] {
  if (course?.kind !== 'railway' || !isOnCourse(course, head)) return [{ go: distance }];
  const laid = lineOf(course);
  const line = cos(head.facing - locate(laid, head).facing) < 0 ? reversed(laid) : laid;
  const { facing, index, aside } = locate(line, head);
  return legsAlong(line, head, { facing, index, aside }, distance, Number.POSITIVE_INFINITY);
}

/** Every move of a train gets its legs here. Off the rails the driver may steer. */
export function legsAhead(game: Game, head: Stock, distance: number, { path, turn }: MoveOrder = {}): Leg[] {
  if (!isEngine(head) || head.own.onRails) return alongRails(game, head, distance);
  return path ?? [...(turn ? [turn] : []), { go: distance }];
}

/** One move, as it unfolds. */
interface Run {
  head: Stock;
  driver?: Creature;
  lane: number;
  charge?: Ram;
  /** The driver rolls once a turn, for the first to be run over. */
  dc?: number;
  /** The feet lost to Large bodies under the cars. */
  drag: number;
}

function runOver(play: Play, run: Run, victim: Body): void {
  const { head, driver } = run;
  tell(play, `${head.name} bears down on ${victim.name}.`);
  markImpact(play, head);
  run.dc ??= Math.max(BARE_DC, driver ? rollTotal(play, handling(driver)).total : 0);
  const { passed } = rollSave(play, victim, 'str', run.dc);
  const damage = rollDamage(play, head.block.runOver, 'bludgeoning');
  if (passed) {
    hurt(play, victim, scaled(damage, 0.5));
    return;
  }
  const cars = carsOf(play, head).filter((car) => car !== head);
  for (const car of cars) damage.amounts.push(...rollDamage(play, car.block.runOver, 'bludgeoning').amounts);
  const lost = hurt(play, victim, damage);
  if (victim.is === 'creature') addEffect(victim, 'prone');
  if (lost === 0 || victim.size !== 'Large' || cars.length === 0 || !isEngine(head)) return;
  run.drag += DRAG * cars.length;
  tell(play, `${victim.name} costs ${head.name} ${feet(DRAG * cars.length)} of this move.`);
}

function meet(play: Play, run: Run, body: Body): 'halt' | 'pass' {
  const { head, driver, charge } = run;
  const massive = isImmovable(body) || rankOf(body.size) > rankOf('Large');
  if (massive && !isEngine(head)) return stopShort(play, head, body);
  if (isWreck(body)) tell(play, `${head.name} ploughs the wreck of ${body.name} aside.`);
  else if (body === charge?.target) ram(play, head, driver, charge);
  else if (massive && isEngine(head)) {
    ram(play, head, driver, { target: body, dice: Math.max(1, Math.min(head.own.ramDice, head.own.hitDice)) });
  } else runOver(play, run, body);
  if (isImmovable(body)) return stopShort(play, head, body);
  if (head.hp > 0) shunt(play, body, { ...head, width: run.lane }, massive ? 0 : CLEARANCE);
  return 'pass';
}

/** Moves a whole train, and then takes off what its brakes and its coasting cost. */
export function advance(play: Play, head: Stock, legs: readonly Leg[], lane: number, charge?: Ram): void {
  const [, ...cars] = trainOf(play.state, head);
  const line = lineUnder([head, ...cars]);
  const seated = driverOf(head);
  const driver = seated && isQualified(head, seated, 'driver') ? seated : undefined;
  const run: Run = { head, driver, lane, charge, drag: 0 };
  const { points, distance } = travel(play, head, legs, {
    lane,
    rammed: charge?.target,
    meet: (body) => meet(play, run, body),
    allowance: () => lengthOf(legs) - run.drag,
  });
  trail(head, cars, [...points.toReversed(), ...line]);
  for (const car of cars) {
    car.move.count++;
    car.move.distance += distance;
    car.moving = speedOf(play, car) > 0;
  }
  const loss = BRAKING * brakesOn(play, head) + (isEngine(head) ? 0 : COASTING);
  if (loss > 0 && speedOf(play, head) > 0) slow(play, head, loss);
}

/** A train that nobody has moved by the end of its turn moves anyway. */
export function carryOn(play: Play, head: Stock): void {
  if (head.coupledTo !== undefined || head.move.count > 0 || speedOf(play, head) === 0) return;
  const legs = legsAhead(play, head, speedOf(play, head));
  head.move.count++;
  tell(play, `${head.name} ${isEngine(head) ? 'runs' : 'rolls'} on: ${pathWords(legs)}.`);
  advance(play, head, legs, head.width);
}
