// The five actions that a driver can take with a bonus action.

import { requireForward, requireLevel, requireUnmoved, tellMove } from '../../engine/actions/drive.ts';
import { requireUnspent, spend } from '../../engine/allowance.ts';
import { crewCount } from '../../engine/crew.ts';
import { addEffect } from '../../engine/effects.ts';
import type { Game, Play } from '../../engine/game.ts';
import type { Point } from '../../engine/geometry/compass.ts';
import { isTurn, type Leg, lengthOf, SLACK } from '../../engine/geometry/path.ts';
import type { Helm, MoveOrder, MovePlan } from '../../engine/ruleset.ts';
import { halt } from '../../engine/travel.ts';
import { listOf } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Craft } from './block.ts';
import { LASTING, suffersFrom } from './malfunctions.ts';
import { hasMomentum, loseMomentum, sail } from './momentum.ts';
import { speedOf } from './team.ts';

interface Action {
  summary: string;
  /** As in "it can …" and "Kestrel …". */
  verb: [string, string];
  /** The least and the most that it covers, as shares of speed. */
  covers: [number, number];
  turns: number;
  momentum: 'gains' | 'loses' | 'forbids';
}

const ACTIONS = {
  drive: {
    summary: 'Half speed to full, and one bend. Gains momentum',
    verb: ['drive', 'drives'],
    covers: [0.5, 1],
    turns: 1,
    momentum: 'gains',
  },
  maneuver: {
    summary: 'Half speed, and two bends. Gains no momentum',
    verb: ['maneuver', 'maneuvers'],
    covers: [0.5, 0.5],
    turns: 2,
    momentum: 'forbids',
  },
  'ahead-full': {
    summary: 'Speed and a half, straight. Gains momentum',
    verb: ['go ahead full', 'goes ahead full'],
    covers: [1.5, 1.5],
    turns: 0,
    momentum: 'gains',
  },
  brake: {
    summary: 'Half speed, straight. Ends momentum',
    verb: ['brake', 'brakes'],
    covers: [0.5, 0.5],
    turns: 0,
    momentum: 'loses',
  },
  stop: { summary: 'Stay where you are', verb: ['stop', 'stops'], covers: [0, 0], turns: 0, momentum: 'forbids' },
} satisfies Record<string, Action>;

type Move = keyof typeof ACTIONS;
const MOVE_NAMES = Object.keys(ACTIONS) as Move[];

export const MOVES: Record<string, string> = Object.fromEntries(
  MOVE_NAMES.map((move) => [move, ACTIONS[move].summary]),
);

const BANS = Object.entries(LASTING);

/** What rules this action out, if anything does. */
function barTo(craft: Craft, move: Move): string | undefined {
  for (const [malfunction, banned] of BANS) {
    // Else a ship with no sails could travel by braking.
    const crawls = malfunction === 'movement' && move === 'brake' && !hasMomentum(craft);
    if (suffersFrom(craft, malfunction) && (crawls || banned.some((one) => one === move)))
      return `has lost its ${malfunction}`;
  }
  return ACTIONS[move].momentum === 'forbids' && hasMomentum(craft) ? 'has momentum' : undefined;
}

function openMoves(craft: Craft): Move[] {
  return MOVE_NAMES.filter((move) => !barTo(craft, move));
}

function requireOpen(craft: Craft, move: Move): void {
  const bar = barTo(craft, move);
  if (!bar) return;
  const open = openMoves(craft).map((other) => ACTIONS[other].verb[0]);
  const advice =
    open.length > 0
      ? `It can ${listOf(open, 'or')}.`
      : 'With movement and brakes both gone it has no action left, so try /repair.';
  refuse(`${craft.name} ${bar}, so it cannot ${ACTIONS[move].verb[0]}. ${advice}`);
}

/** A turn comes at the first point that allows one: half-way through a Drive, and at once in anything else. */
function legsFor(move: Move, speed: number, { path, turn, distance }: MoveOrder): Leg[] {
  if (path) return path.filter((leg) => leg.go || isTurn(leg));
  const total = distance ?? ACTIONS[move].covers[1] * speed;
  const before = move === 'drive' ? Math.min(total, speed / 2) : 0;
  const legs: Leg[] = turn ? [{ go: before }, turn, { go: total - before }] : [{ go: total }];
  return legs.filter((leg) => leg.go || isTurn(leg));
}

function requireShape(craft: Craft, move: Move, legs: readonly Leg[]): void {
  const { verb, covers, turns: allowed } = ACTIONS[move];
  const speed = speedOf(craft);
  const [least, most] = [covers[0] * speed, covers[1] * speed];
  const turns = legs.filter(isTurn);
  requireForward(craft, legs);
  if (!craft.block.features.includes('three-dimensional')) requireLevel(craft, legs);
  if (turns.length > allowed) {
    const limit = ['cannot turn', 'turns once at most', 'turns twice at most'][allowed];
    refuse(`${craft.name} ${limit} when it ${verb[1]}. Drive allows one turn, and maneuver two.`);
  }
  let { pitch } = craft;
  for (const leg of turns) {
    pitch += leg.pitch ?? 0;
    if (![45, 90].includes(Math.abs(leg.turn ?? leg.pitch ?? 0))) refuse('Each turn is 45° or 90°.');
    if (Math.abs(pitch) > 90) refuse(`${craft.name} cannot pitch past the vertical. Turn another way.`);
  }
  const total = lengthOf(legs);
  if (total < least - SLACK || total > most + SLACK) {
    refuse(
      `${craft.name} cannot ${verb[0]} ${Number(total.toFixed(2))} ft. It covers ${least === most ? `exactly ${most}` : `${least} to ${most}`} ft.`,
    );
  }
  if (
    move === 'drive' &&
    turns.length > 0 &&
    Math.abs(lengthOf(legs.slice(0, legs.findIndex(isTurn))) - least) > SLACK
  ) {
    refuse(`When ${craft.name} drives, its turn comes after exactly ${least} ft. Try path:${least} R90 ${least}.`);
  }
}

export function drive(_game: Game, helm: Helm<Craft>, order: MoveOrder): MovePlan {
  const { vehicle: craft, driver } = helm;
  const move = MOVE_NAMES.find((name) => name === order.move) ?? 'drive';
  const { momentum, verb } = ACTIONS[move];
  requireUnmoved(craft);
  requireUnspent(driver, 'bonus');
  if (crewCount(craft) < craft.block.crew) {
    refuse(
      `${craft.name} needs a crew of ${craft.block.crew} to move, and has ${crewCount(craft)}. Its weapons still work.`,
    );
  }
  requireOpen(craft, move);
  const legs = legsFor(move, speedOf(craft), order);
  requireShape(craft, move, legs);
  return {
    move,
    legs,
    strikes: momentum === 'gains' || hasMomentum(craft),
    drift: momentum === 'gains' ? speedOf(craft) / 2 : 0,
    risk: move === 'ahead-full' ? 'risks two malfunctions in place of one' : undefined,
    apply(play: Play): void {
      spend(driver, 'bonus');
      Object.assign(craft.own, { drifts: 0, strained: move === 'ahead-full' });
      if (momentum === 'gains') addEffect(craft, 'momentum');
      tellMove(play, helm, verb[1], legs);
      sail(play, craft, legs);
      if (momentum === 'loses') loseMomentum(craft);
      if (move === 'stop') halt(play, craft);
    },
  };
}

export function candidates(_game: Game, craft: Craft, goal?: Point): MoveOrder[] {
  const half = speedOf(craft) / 2;
  const sideways: Leg[] = [{ turn: -45 }, { turn: 45 }, { turn: -90 }, { turn: 90 }];
  const flies =
    craft.block.features.includes('three-dimensional') && (!goal || goal.z !== craft.z || craft.pitch !== 0);
  const pitches = flies ? (goal ? [45, -45, 90, -90] : [45, -45]).map((pitch) => ({ pitch })) : [];
  const turns = [...sideways, ...pitches];
  const plain: MoveOrder[] = [{}];
  const ways: Record<Move, () => MoveOrder[]> = {
    drive: () => [
      {},
      ...turns.map((turn) => ({ turn })),
      { distance: half },
      ...(goal ? turns.map((turn) => ({ turn, distance: half })) : []),
    ],
    'ahead-full': () => plain,
    brake: () => plain,
    stop: () => plain,
    maneuver: () => [
      {},
      ...turns.map((turn) => ({ turn })),
      { path: [{ turn: 90 }, { turn: 90 }, { go: half }] },
      ...(goal
        ? sideways.flatMap((first) =>
            sideways.map((second) => ({ path: [first, { go: half / 2 }, second, { go: half / 2 }] })),
          )
        : []),
    ],
  };
  const open = openMoves(craft);
  return (Object.keys(ways) as Move[])
    .filter((move) => open.includes(move))
    .flatMap((move) => ways[move]().map((way) => ({ move, ...way })));
}
