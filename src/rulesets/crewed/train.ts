// A train is whatever is coupled behind an engine, or behind a loose car. Its head keeps its speed.

import { hasEffect } from '../../engine/effects.ts';
import { type Game, type Play, tell } from '../../engine/game.ts';
import { headOf, trainOf } from '../../engine/roster.ts';
import { isKind } from '../../engine/ruleset.ts';
import { leadersOf } from '../../engine/slots.ts';
import type { Body, Vehicle } from '../../engine/state.ts';
import { halt } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import type { Car, Engine } from './block.ts';

export type Stock = Engine | Car;

export function isEngine(body: Body | undefined): body is Engine {
  return isKind<Engine>(body, 'engine');
}

export function isCar(body: Body | undefined): body is Car {
  return isKind<Car>(body, 'car');
}

export function carsOf({ state }: Game, vehicle: Vehicle): Car[] {
  return trainOf(state, vehicle).filter(isCar);
}

export function brakesOn(game: Game, vehicle: Vehicle): number {
  return carsOf(game, vehicle).filter((car) => hasEffect(car, 'braking')).length;
}

export function fullSpeed({ block, own }: Engine): number {
  return block.speed * (own.onRails ? 2 : 1);
}

export function speedOf({ state }: Game, vehicle: Vehicle): number {
  const head = headOf(state, vehicle);
  if (isCar(head)) return head.own.coasting;
  return isEngine(head) && hasEffect(head, 'running') ? Math.max(0, fullSpeed(head) - head.own.slowed) : 0;
}

export function slow(play: Play, vehicle: Vehicle, loss: number): void {
  const head = headOf(play.state, vehicle);
  const speed = Math.max(0, speedOf(play, head) - loss);
  if (isCar(head)) head.own.coasting = speed;
  if (isEngine(head)) head.own.slowed += loss;
  play.touched.add(head);
  tell(play, `${head.name} ${speed > 0 ? `slows to ${feet(speed)}` : 'comes to a stop'}.`);
  if (speed === 0) halt(play, head);
}

export function stopCars(play: Play, head: Stock): void {
  if (head.coupledTo === undefined) for (const car of carsOf(play, head)) car.moving = false;
}

/** The car and those behind it roll on at the train's speed, just after it in the order. */
export function cutLoose(play: Play, car: Car): void {
  const { initiative, tiebreak } = leadersOf(play).get(car) ?? car;
  car.own.coasting = speedOf(play, car);
  car.coupledTo = undefined;
  if (tiebreak !== undefined) Object.assign(car, { initiative, tiebreak: tiebreak - 1 });
  play.touched.add(car);
  tell(play, `${car.name} comes loose${car.own.coasting > 0 ? `, rolling at ${feet(car.own.coasting)}` : ''}.`);
}

export function onWreck(play: Play, wreck: Stock): void {
  const behind = carsOf(play, wreck).find(({ coupledTo }) => coupledTo === wreck.id);
  if (behind) cutLoose(play, behind);
}
