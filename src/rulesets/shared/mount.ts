// The riding horse that every ruleset has, for those who give chase on horseback. It moves as a creature does.

import * as z from 'zod';
import { requireForward, tellMove } from '../../engine/actions/drive.ts';
import { requireUnspent } from '../../engine/allowance.ts';
import { type Block, blockSchema } from '../../engine/block.ts';
import { headcount } from '../../engine/crew.ts';
import { skillCheck } from '../../engine/d20.ts';
import { type Game, type Play, tell } from '../../engine/game.ts';
import type { Point } from '../../engine/geometry/compass.ts';
import { freeRoutes, straightRuns } from '../../engine/routes.ts';
import type { Helm, MoveOrder, MovePlan, VehicleRules } from '../../engine/ruleset.ts';
import { modifier } from '../../engine/sheet.ts';
import type { Body, Vehicle } from '../../engine/state.ts';
import { travel } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { allowanceLeft, isDashing, legsWithin, startDash } from './allowance.ts';
import { blockFact, scoresText } from './facts.ts';

const score = z.int().min(1).max(30).default(10);

const schema = blockSchema.extend({
  kind: z.literal('horse'),
  passengers: z.int().min(0).max(100).default(1),
  str: score,
  dex: score,
  con: score,
  int: score,
  wis: score,
  cha: score,
});

type Horse = Vehicle<z.infer<typeof schema>, null>;

export const RIDING_HORSE: Block = schema.parse({
  kind: 'horse',
  name: 'Riding horse',
  shape: 'mount',
  terrain: 'land',
  size: 'Large',
  ac: 10,
  hp: 13,
  speed: 60,
  str: 16,
  con: 12,
  int: 2,
  wis: 11,
  cha: 7,
  house: ['passengers'],
});

/** For a vehicle whose contact does no harm. */
export function stopShort(play: Play, vehicle: Vehicle, body: Body): 'halt' {
  tell(play, `${vehicle.name} stops against ${body.name}.`);
  return 'halt';
}

export function refuseToMend(_game: Game, animal: Vehicle): never {
  return refuse(`${animal.name} is a living animal. The GM can /gm heal it.`);
}

function ride(_game: Game, helm: Helm<Horse>, order: MoveOrder): MovePlan {
  const { vehicle: horse, driver: rider } = helm;
  const { move = 'move' } = order;
  const spurs = move === 'dash' && !isDashing(horse);
  if (order.ram) refuse(`${horse.name} will not ram. Ride alongside, and /fire or /board.`);
  if (spurs) requireUnspent(rider, 'action');
  const more = spurs || isDashing(horse) ? '' : '/drive move:dash doubles its speed, for your action.';
  const legs = legsWithin(horse, order, allowanceLeft(horse, horse.block.speed, spurs), more);
  requireForward(horse, legs);
  return {
    move,
    legs,
    strikes: false,
    risk: spurs ? 'takes your action' : undefined,
    costly: spurs,
    apply(play: Play): void {
      if (spurs) startDash(play, helm);
      tellMove(play, helm, spurs ? 'gallops' : 'runs', legs);
      travel(play, horse, legs, { meet: (body) => stopShort(play, horse, body) });
    },
  };
}

function candidates(_game: Game, mount: Horse, goal?: Point): MoveOrder[] {
  const { speed } = mount.block;
  const dash = allowanceLeft(mount, speed, true);
  const gallops = goal ? freeRoutes(mount, dash, goal, 45) : straightRuns(dash, 45);
  return [
    ...freeRoutes(mount, allowanceLeft(mount, speed), goal).map((path) => ({ move: 'move', path })),
    ...(isDashing(mount) ? [] : gallops).map((path) => ({ move: 'dash', path })),
  ];
}

export const horse: VehicleRules<Horse> = {
  schema,
  outfit: () => ({ own: null, parts: [], stations: [{ name: 'Saddle', role: 'helm' }] }),
  facts: (block) => [
    { label: 'Speed', value: feet(block.speed) },
    { label: 'Scores', value: scoresText(block) },
    blockFact(block, 'passengers', 'Carries', `a rider and ${block.passengers} more`),
    { label: 'Figures', value: 'System Reference Document 5.1, by Wizards of the Coast (CC BY 4.0)' },
  ],
  speed: (_game, { block }) => block.speed,
  holds: ({ block }, riders) => headcount(riders) <= 1 + block.passengers,
  report: () => ({ notes: [], resources: {} }),
  moves: { move: 'Up to its speed, turning freely', dash: 'Twice its speed, for your action' },
  candidates,
  drive: ride,
  defences: () => ({}),
  save: (_game, { block }, ability) => ({ bonus: modifier(block[ability]) }),
  handling: (_game, _mount, rider) => skillCheck(rider, 'animal handling'),
  tools: () => [],
  mayRepair: refuseToMend,
};
