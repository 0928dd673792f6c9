// Moving under the reins. It costs no action, and may be spread over several commands.

import { requireForward, tellMove } from '../../engine/actions/drive.ts';
import { requireUnspent, spend } from '../../engine/allowance.ts';
import { abilityCheck, rollAgainst } from '../../engine/d20.ts';
import type { Game, Play } from '../../engine/game.ts';
import { distanceBetween, type Point, turnBetween } from '../../engine/geometry/compass.ts';
import { overlaps } from '../../engine/geometry/footprint.ts';
import { isTurn, type Leg } from '../../engine/geometry/path.ts';
import { freeRoutes, straightRuns } from '../../engine/routes.ts';
import type { Helm, MoveOrder, MovePlan } from '../../engine/ruleset.ts';
import { shunt } from '../../engine/shunt.ts';
import type { Body, Creature } from '../../engine/state.ts';
import type { Test } from '../../engine/terms.ts';
import { halt, travel } from '../../engine/travel.ts';
import { refuse } from '../../refusal.ts';
import { allowanceLeft, isDashing, legsWithin, startDash } from '../shared/allowance.ts';
import { type Chariot, runOf } from './block.ts';
import { isSolid, meet, overturn } from './crashes.ts';
import { rewardDash } from './feats.ts';
import { deadHorses, isOverturned, speedOf } from './team.ts';
import { pullingUp, requireTrample, trample } from './trampling.ts';

export const MOVES = {
  move: 'Up to its speed. Turning past 90° from where it began takes a check',
  dash: 'Twice its speed in a straight line, for your action',
};

const HARD_TURN_DC = 15;

export function handling(driver: Creature): Test {
  return abilityCheck(driver, 'str', 'land vehicles');
}

function requireFit({ vehicle: chariot, driver }: Helm<Chariot>): void {
  const { name } = chariot;
  if (isOverturned(chariot)) refuse(`${name} is overturned. Right it with /act action:right.`);
  if (speedOf(chariot) === 0 && deadHorses(chariot) > 0)
    refuse(`${name} has lost too much of its team to move. Get off with /leave.`);
  if (runOf(chariot).ended) refuse(`${name} has come to grief this round. It can move again next round.`);
  if (driver.spent.attacked)
    refuse(`The reins take both hands, and ${driver.name} has attacked this turn. ${name} can move next round.`);
}

function requireDash({ vehicle: chariot, driver }: Helm<Chariot>): void {
  if (deadHorses(chariot) > 0) refuse(`${chariot.name} cannot dash with a dead horse. It can move at half speed.`);
  if (runOf(chariot).turned)
    refuse(`A dash is straight for the whole turn, and ${chariot.name} has turned. Use move:move.`);
  requireUnspent(driver, 'action');
}

/** The first turn that swings it more than 90° from the facing that it began the round with. */
function hardTurnIn(chariot: Chariot, legs: readonly Leg[]): Leg | undefined {
  if (runOf(chariot).checked) return undefined;
  let swing = turnBetween(chariot.move.startFacing, chariot.facing);
  return legs.find(({ turn = 0 }) => {
    swing += turn;
    return turn !== 0 && Math.abs(swing) > 90;
  });
}

function legsFor(chariot: Chariot, order: MoveOrder, dashes: boolean): Leg[] {
  const straight = dashes || isDashing(chariot);
  const couldDash = !straight && !runOf(chariot).turned && deadHorses(chariot) === 0;
  const more = couldDash ? '/drive move:dash doubles its speed in a straight line.' : '';
  const legs = legsWithin(chariot, order, allowanceLeft(chariot, speedOf(chariot), dashes), more);
  requireForward(chariot, legs);
  if (straight && legs.some(isTurn)) refuse('A dash is straight for the whole turn. Leave out the turn.');
  if (legs.length === 0 && chariot.move.distance > 0)
    refuse(`${chariot.name} has moved this turn. It stands still on a turn when it covers no ground.`);
  return legs;
}

export function drive(game: Game, helm: Helm<Chariot>, order: MoveOrder): MovePlan {
  const { vehicle: chariot, driver } = helm;
  const { move = 'move', ram } = order;
  const dashes = move === 'dash' && !isDashing(chariot);
  const victim = ram && !isSolid(ram.target) ? ram.target : undefined;
  requireFit(helm);
  if (victim) requireTrample(game, helm, victim, dashes);
  if (dashes) requireDash(helm);
  const asked = legsFor(chariot, order, dashes);
  const legs = victim ? pullingUp(game, chariot, asked, victim) : asked;
  const hardTurn = hardTurnIn(chariot, legs);
  const risks = [
    ...(dashes || victim ? ['takes your action'] : []),
    ...(hardTurn ? [`DC ${HARD_TURN_DC} Str check or overturn`] : []),
  ];
  return {
    move,
    legs,
    strikes: true,
    risk: risks.join('; ') || undefined,
    costly: risks.length > 0,
    perilous: hardTurn !== undefined,
    apply(play: Play): void {
      chariot.own = { run: { ...runOf(chariot), ...(legs.length > 0 && { driver: driver.id }) }, bolted: 0 };
      if (dashes) {
        startDash(play, helm);
        rewardDash(play, driver);
      }
      tellMove(play, helm, legs.length === 0 ? 'reins in' : dashes ? 'dashes' : 'drives', legs);
      if (legs.length === 0) halt(play, chariot);
      else follow(play, helm, legs, hardTurn, victim);
    },
  };
}

function follow(play: Play, helm: Helm<Chariot>, legs: readonly Leg[], hardTurn?: Leg, victim?: Body): void {
  const { vehicle: chariot, driver } = helm;
  const { run } = chariot.own;
  const turns = legs.filter(isTurn);
  travel(play, chariot, legs, {
    rammed: victim,
    turn(): 'halt' | 'pass' {
      run.turned = true;
      if (turns.shift() !== hardTurn) return 'pass';
      run.checked = true;
      return rollAgainst(play, handling(driver), HARD_TURN_DC).passed ? 'pass' : overturn(play, chariot);
    },
    meet(body: Body): 'halt' | 'pass' {
      if (body !== victim) return meet(play, chariot, body);
      spend(driver, 'action');
      return trample(play, chariot, body);
    },
  });
  if (victim && overlaps(chariot, victim)) shunt(play, victim, chariot);
}

/** Plain moves come first, then dashes, and last those that risk overturning. */
export function candidates(_game: Game, chariot: Chariot, goal?: Point): MoveOrder[] {
  const left = allowanceLeft(chariot, speedOf(chariot));
  const flatOut = allowanceLeft(chariot, speedOf(chariot), true);
  const dashes = [flatOut, ...(goal ? [Math.min(flatOut, distanceBetween(chariot, goal))] : [])];
  const nudges = goal ? [...straightRuns(Math.min(left, 5), 45), ...straightRuns(0, 90).slice(1)] : [];
  const paths = [...freeRoutes(chariot, left, goal), ...nudges].filter((path) => path.length > 0);
  const hard = paths.filter((path) => hardTurnIn(chariot, path));
  return [
    ...paths.filter((path) => !hard.includes(path)).map((path) => ({ move: 'move', path })),
    ...(isDashing(chariot) ? [] : dashes.map((distance) => ({ move: 'dash', path: [{ go: distance }] }))),
    ...hard.map((path) => ({ move: 'move', path })),
    { move: 'move', distance: 0 },
  ];
}
