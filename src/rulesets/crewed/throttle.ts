// The engine driver's actions. Whichever is taken, a running train then covers its whole speed.

import { requireForward, requireLevel, requireUnmoved, tellMove } from '../../engine/actions/drive.ts';
import { requireUnspent, spend } from '../../engine/allowance.ts';
import { rollTotal } from '../../engine/d20.ts';
import { addEffect, hasEffect } from '../../engine/effects.ts';
import { type Game, type Play, roll, tell } from '../../engine/game.ts';
import type { Point } from '../../engine/geometry/compass.ts';
import { isTurn, type Leg, lengthOf } from '../../engine/geometry/path.ts';
import type { Helm, MoveOrder, MovePlan } from '../../engine/ruleset.ts';
import { modifier } from '../../engine/sheet.ts';
import { halt } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Engine } from './block.ts';
import { hitDiceNotation, requireHitDice, spendHitDice } from './hit-dice.ts';
import { advance, legsAhead } from './locomotion.ts';
import { dodge, handling } from './machine.ts';
import { priceOf } from './ram.ts';
import { requireQualified } from './seats.ts';
import { carsOf, fullSpeed, speedOf } from './train.ts';

export const ENGINE_MOVES = {
  move: 'Run on at full speed, for no action',
  start: 'Start the train, for your action',
  dash: 'Twice as far on a path twice as wide, for your action',
  dodge: 'Run on, and attacks on the engine have disadvantage, for your action',
  stop: 'Your action and a Hit Die, for a check against its speed',
};

const VERBS: Readonly<Record<string, string>> = { start: 'starts', dash: 'dashes', dodge: 'dodges' };

function requireStartable(game: Game, engine: Engine): void {
  if (hasEffect(engine, 'running')) refuse(`${engine.name} is already running. Leave out move.`);
  if (hasEffect(engine, 'dispelled')) refuse(`${engine.name} has been dispelled. Revive it with /act action:restart.`);
  const locked = carsOf(game, engine).find((car) => hasEffect(car, 'locked'));
  if (locked) refuse(`${locked.name}’s brakes are locked. Free them with /act action:release, or /act action:shove.`);
}

function requireSteerable(engine: Engine, { path, turn, distance }: MoveOrder, whole: number): void {
  const asked = path ?? [...(turn ? [turn] : []), { go: distance ?? whole }];
  const turns = asked.filter(isTurn);
  requireForward(engine, asked);
  requireLevel(engine, asked);
  if (engine.own.onRails && turns.length > 0)
    refuse(`${engine.name} follows its rails, and cannot steer. Leave out the turn.`);
  if (turns.length > 1 || turns.some((leg) => Math.abs(leg.turn ?? 0) !== 45))
    refuse(`Off the rails, ${engine.name} makes one 45° turn a round. Try turn:left-45 or turn:right-45.`);
  if (Math.round(lengthOf(asked)) !== Math.round(whole))
    refuse(`A train always covers its whole move, which is ${feet(whole)}. Only a stop or the brakes shorten it.`);
}

/** The DC is the train's speed. On rails that is beyond most drivers, who are told so before a die is spent. */
function stopRisk({ vehicle: engine, driver }: Helm<Engine>, dc: number): Pick<MovePlan, 'risk' | 'futile'> {
  const best = 20 + handling(driver).bonus + engine.block.hitDie + modifier(engine.block.con);
  if (best < dc) return { risk: `wastes a Hit Die: DC ${dc} is out of reach, so brake first`, futile: true };
  return { risk: `a Hit Die, and a DC ${dc} check` };
}

function stops(play: Play, { vehicle: engine, driver }: Helm<Engine>, dc: number): boolean {
  spendHitDice(play, engine, 1);
  const check = rollTotal(play, handling(driver)).total;
  const die = roll(play, hitDiceNotation(engine.block, 1));
  const stopped = check + die.total >= dc;
  tell(
    play,
    `Hit Die: ${die.text}, for ${check + die.total} against DC ${dc}. ${engine.name} ${stopped ? 'stops' : 'does not stop'}.`,
  );
  if (stopped) halt(play, engine);
  return stopped;
}

export function drive(game: Game, helm: Helm<Engine>, order: MoveOrder): MovePlan {
  const { vehicle: engine, driver } = helm;
  const running = hasEffect(engine, 'running');
  const { move = running ? 'move' : 'start' } = order;
  const acts = move !== 'move' || order.ram !== undefined;
  requireUnmoved(engine);
  requireQualified(engine, driver, 'driver');
  if (!running && (move !== 'start' || order.ram))
    refuse(`${engine.name} is not running. Start it with /drive move:start.`);
  if (move === 'start') requireStartable(game, engine);
  if (order.ram && move !== 'move') refuse('A Ram takes the driver’s whole action. Leave out move.');
  if (acts) requireUnspent(driver, 'action');
  if (move === 'stop') requireHitDice(engine, 1, 'Stopping');
  const speed = running ? speedOf(game, engine) : fullSpeed(engine);
  const pace = move === 'dash' ? 2 : 1;
  requireSteerable(engine, order, speed * pace);
  const legs = legsAhead(game, engine, speed * pace, order);
  const lane = engine.width * pace;
  const risk = order.ram ? priceOf(engine, order.ram) : acts ? 'takes your action' : undefined;
  return {
    move,
    legs,
    lane,
    strikes: true,
    ...(move === 'stop' ? stopRisk(helm, speed) : { risk }),
    costly: acts,
    apply(play: Play): void {
      if (acts) spend(driver, 'action');
      if (move === 'stop' && stops(play, helm, speed)) return;
      if (move === 'start') addEffect(engine, 'running');
      if (move === 'dodge') dodge(play, engine);
      tellMove(play, helm, VERBS[move] ?? 'runs on', legs);
      advance(play, engine, legs, lane, order.ram);
    },
  };
}

/** With a goal, the one turn is also tried at each fifth of the way. */
function steerings(engine: Engine, distance: number, goal: Point | undefined): MoveOrder[] {
  if (engine.own.onRails) return [{}];
  const turns: Leg[] = [{ turn: -45 }, { turn: 45 }];
  const later = (goal ? [1, 2, 3, 4, 5] : []).map((fifths) => (distance * fifths) / 5);
  return [
    {},
    ...turns.map((turn) => ({ turn })),
    ...later.flatMap((go) => turns.map((turn) => ({ path: [{ go }, turn, { go: distance - go }] }))),
  ];
}

export function candidates(game: Game, engine: Engine, goal?: Point): MoveOrder[] {
  const running = hasEffect(engine, 'running');
  const speed = running ? speedOf(game, engine) : fullSpeed(engine);
  const moves = (running ? ['move', 'dash', 'dodge'] : ['start']).flatMap((move) =>
    steerings(engine, move === 'dash' ? speed * 2 : speed, goal).map((way) => ({ move, ...way })),
  );
  return running ? [...moves, { move: 'stop' }] : moves;
}
