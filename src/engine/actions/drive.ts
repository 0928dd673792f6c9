import { refuse } from '../../refusal.ts';
import { helmOf } from '../crew.ts';
import { HALTED, hasEffect } from '../effects.ts';
import { aside, type Game, type Play, requireRunning, tell } from '../game.ts';
import { facingWord, positionText } from '../geometry/compass.ts';
import { type Leg, pathWords } from '../geometry/path.ts';
import { pickWord } from '../names.ts';
import { operatorAt, vehicleUnder } from '../order.ts';
import { grappledWith } from '../roster.ts';
import { type Helm, type MoveOrder, type MovePlan, rulesOf } from '../ruleset.ts';
import type { Vehicle } from '../state.ts';
import type { Order } from '../terms.ts';
import { isUp, requireUp } from '../turns.ts';
import { listOf } from '../words.ts';

/** The vehicle and its driver, if it is theirs to move now. */
export function takeHelm(game: Game, order: Order): Helm {
  requireRunning(game);
  const vehicle = vehicleUnder(order);
  const helm = helmOf(vehicle) ?? refuse(`${vehicle.name} has no controls of its own. Drive whatever pulls it.`);
  const driver = operatorAt(order, vehicle, helm.name);
  // A boarder at the helm steers on their own turn, unless the vehicle keeps a slot to itself.
  const onOwnTurn = driver.side !== vehicle.side || !rulesOf(game, vehicle).initiative;
  const commander = driver.hands ? order.self : driver;
  if (!(onOwnTurn && commander && isUp(game.state, commander))) requireUp(game, vehicle);
  return { vehicle, driver };
}

export function drive(game: Game, helm: Helm, order: MoveOrder): MovePlan {
  const { vehicle } = helm;
  const rules = rulesOf(game, vehicle);
  const holders = grappledWith(game.state, vehicle).map((other) => other.name);
  if (holders.length > 0)
    refuse(`${vehicle.name} is grappled with ${listOf(holders)}. Use /act action:cut-free first.`);
  if (hasEffect(vehicle, HALTED))
    refuse(`${vehicle.name} is halted, and cannot move this turn. Its crew can still act.`);
  if (order.path && (order.turn || order.distance !== undefined)) refuse('Give either path, or turn and distance.');
  const move = order.move === undefined ? undefined : pickWord(Object.keys(rules.moves), order.move, 'move');
  const plan = rules.drive(game, helm, move === order.move ? order : { ...order, move });
  const { apply } = plan;
  plan.apply = (play: Play): void => {
    play.touched.add(vehicle);
    apply(play);
    vehicle.move.count++;
    if (play.moved && vehicle.hp > 0) aside(play, `${vehicle.name} is at ${bearingText(vehicle)}.`);
  };
  return plan;
}

export function bearingText(vehicle: Vehicle): string {
  const pitch = vehicle.pitch === 0 ? '' : `, nose ${vehicle.pitch > 0 ? 'up' : 'down'} ${Math.abs(vehicle.pitch)}°`;
  return `${positionText(vehicle)}, facing ${facingWord(vehicle.facing)}${pitch}`;
}

/** Opens a move in the log: "Kestrel drives, with Mira steering: 25 ft, right 90°." */
export function tellMove(play: Play, { vehicle, driver }: Helm, verb: string, legs: readonly Leg[]): void {
  const way = pathWords(legs);
  tell(play, `${vehicle.name} ${verb}${driver.hands ? '' : `, with ${driver.name} steering`}${way ? `: ${way}` : ''}.`);
}

export function requireUnmoved(vehicle: Vehicle): void {
  if (vehicle.move.count > 0) refuse(`${vehicle.name} has made its move this round. It can move again next round.`);
}

/** The legs of an order, for a vehicle that can turn before it sets off. By default it goes as far as it may. */
export function legsOf({ path, turn, distance }: MoveOrder, most: number): Leg[] {
  return path ?? [...(turn ? [turn] : []), { go: distance ?? most }];
}

export function requireForward(vehicle: Vehicle, legs: readonly Leg[]): void {
  if (legs.some(({ go = 0 }) => go < 0)) refuse(`${vehicle.name} cannot go in reverse. Turn it round.`);
}

export function requireLevel(vehicle: Vehicle, legs: readonly Leg[]): void {
  if (legs.some((leg) => leg.pitch)) refuse(`${vehicle.name} cannot turn up or down, only left or right.`);
}
