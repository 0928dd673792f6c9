// Move, and the Dash that a turbo booster adds to it.

import { legsOf, requireForward, requireUnmoved, tellMove } from '../../engine/actions/drive.ts';
import { type Cost, canSpend, spend } from '../../engine/allowance.ts';
import { crewCount } from '../../engine/crew.ts';
import { addEffect, forRounds, hasEffect } from '../../engine/effects.ts';
import { type Game, type Play, tell, usesRule } from '../../engine/game.ts';
import { HAIR } from '../../engine/geometry/compass.ts';
import { type Leg, lengthOf } from '../../engine/geometry/path.ts';
import type { Helm, MoveOrder, MovePlan } from '../../engine/ruleset.ts';
import { halt } from '../../engine/travel.ts';
import { counted, feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';
import { CATEGORIES, categoryFor, categoryOf, reachOf } from './categories.ts';
import { warnOfCrowding } from './chase.ts';
import { canSteer, isAirborne, requirePower, speedOf } from './components.ts';
import { requireControl } from './control.ts';
import { run } from './crashes.ts';
import { climbWithin, withClimb, wouldStall } from './flight.ts';
import { runEngine } from './journeys.ts';

export const MOVES = {
  move: 'Up to its speed, with a few 45° turns, for a bonus action',
  turbo: 'Twice its speed, for your action too. Needs a turbo booster',
};

export const TURBO_COOLING = 'turbo cooling';
export const SHARP_TURN = 'sharp turn';
const COOLING_ROUNDS = 300;
/** The 45° steps that a sharp turn gives for nothing. */
const FREE_STEPS = 2;

/** Refuses a Move that cannot be made, and returns what it would cost the driver. An action can pay for it. */
export function costOfMove(game: Game, { vehicle: machine, driver }: Helm<Machine>): Cost {
  requireUnmoved(machine);
  requireControl(machine);
  requirePower(game, machine);
  const { crew } = machine.block;
  if (crew > 1 && crewCount(machine) < crew)
    refuse(
      `${machine.name} needs a crew of ${crew} to move, and has ${crewCount(machine)}. More must /board it first.`,
    );
  if (canSpend(driver, 'bonus')) return 'bonus';
  if (canSpend(driver, 'action')) return 'action';
  return refuse(`${driver.name} has no action or bonus action left to drive with. Try /end-turn.`);
}

export function hasTurboReady(machine: Machine): boolean {
  return machine.own.fitted['turbo-booster'] > 0 && !hasEffect(machine, TURBO_COOLING);
}

function requireTurbo({ vehicle: machine, driver }: Helm<Machine>): void {
  if (machine.own.fitted['turbo-booster'] === 0)
    refuse(`${machine.name} has no turbo booster. In downtime, use /act action:install target:turbo-booster.`);
  if (!hasTurboReady(machine)) refuse(`${machine.name}’s turbo booster needs 30 minutes between uses. Use move:move.`);
  if (!canSpend(driver, 'bonus') || !canSpend(driver, 'action'))
    refuse(`Turbo takes both an action and a bonus action, and ${driver.name} has only one left. Use move:move.`);
}

/** The most that it can turn at one point. */
export function sharpestTurn(machine: Machine): number {
  const steps = machine.block.control.turns + (hasEffect(machine, SHARP_TURN) ? FREE_STEPS : 0);
  return canSteer(machine) ? Math.min(180, steps * 45) : 0;
}

export function canMakeTurns(machine: Machine, legs: readonly Leg[]): boolean {
  const steps = legs.map(({ turn = 0 }) => Math.abs(turn) / 45);
  const free = hasEffect(machine, SHARP_TURN) ? Math.min(FREE_STEPS, Math.max(0, ...steps)) : 0;
  const total = steps.reduce((sum, step) => sum + step, 0);
  return total === 0 || (canSteer(machine) && total - free <= machine.block.control.turns);
}

function requireTurns(machine: Machine, legs: readonly Leg[]): void {
  if (canMakeTurns(machine, legs)) return;
  const { name, turns } = machine.block.control;
  if (!canSteer(machine))
    refuse(`With its ${name.toLowerCase()} destroyed, ${machine.name} cannot turn. Drive straight, or /repair.`);
  const more = hasEffect(machine, SHARP_TURN)
    ? 'Its sharp turn adds one of up to 90°.'
    : 'For more, try /stunt kind:sharp-turn.';
  refuse(`${machine.name} has ${counted(turns, 'turn')} of 45° in a move, and 90° uses two. ${more}`);
}

/** An aircraft told only to turn up or down does so as steeply as it can. */
function legsAsked(machine: Machine, order: MoveOrder, most: number): Leg[] {
  const { turn, distance = most } = order;
  if (!turn?.pitch || machine.block.terrain !== 'air') return legsOf(order, most);
  return [{ pitch: climbWithin(machine, Math.sign(turn.pitch) * distance, distance) || turn.pitch }, { go: distance }];
}

export function drive(game: Game, helm: Helm<Machine>, order: MoveOrder): MovePlan {
  const { vehicle: machine, driver } = helm;
  const { move = 'move' } = order;
  const turbo = move === 'turbo';
  const cost = costOfMove(game, helm);
  if (turbo) requireTurbo(helm);
  const speed = speedOf(game, machine) * (turbo ? 2 : 1);
  const asked = legsAsked(machine, order, reachOf(game, machine, speed).most);
  requireForward(machine, asked);
  requireTurns(machine, asked);
  const distance = lengthOf(asked);
  const category = categoryFor(game, machine, speed, distance);
  const { legs, climb } = withClimb(machine, asked);
  const lands = isAirborne(machine) && machine.z + climb <= HAIR;
  const perils = [
    ...(lands ? ['lands'] : []),
    ...(wouldStall(machine, distance, machine.z + climb) ? [`stalls under ${feet(machine.block.stall)}`] : []),
  ];
  const risks = turbo ? ['takes your action', ...perils] : perils;
  return {
    move,
    legs,
    strikes: true,
    risk: risks.join(', ') || undefined,
    costly: risks.length > 0,
    perilous: perils.length > 0,
    apply(play: Play): void {
      spend(driver, cost);
      if (turbo) {
        spend(driver, 'action');
        addEffect(machine, { name: TURBO_COOLING, until: forRounds(play.state, COOLING_ROUNDS) });
      }
      tellMove(play, helm, turbo ? 'fires its turbo' : verbFor(machine, distance, climb, lands), legs);
      if (usesRule(play, 'speed-categories') && category !== categoryOf(machine))
        tell(play, `Its speed is now ${CATEGORIES[category]}.`);
      machine.own.category = category;
      run(play, machine, legs, order.ram?.target);
      if (distance === 0) halt(play, machine);
      // A descent in several legs can end a rounding error above the ground.
      if (machine.z <= HAIR) machine.z = 0;
      runEngine(play, machine);
      warnOfCrowding(play, machine);
    },
  };
}

function verbFor(machine: Machine, distance: number, climb: number, lands: boolean): string {
  if (distance === 0) return 'stops';
  if (isAirborne(machine)) return lands ? 'lands' : 'flies';
  return climb > 0 ? 'takes off' : 'drives';
}
