// The driver's action buys a check that lengthens the move, the move itself, and one tank action.

import { tellMove } from '../../engine/actions/drive.ts';
import { requireUnspent, spend } from '../../engine/allowance.ts';
import { driverOf } from '../../engine/crew.ts';
import { rollTotal } from '../../engine/d20.ts';
import { addEffect, untilNextTurn } from '../../engine/effects.ts';
import { number, ownField } from '../../engine/fields.ts';
import { type Game, type Play, tell } from '../../engine/game.ts';
import { HAIR, type Point } from '../../engine/geometry/compass.ts';
import { cutShort, type Leg, lengthOf } from '../../engine/geometry/path.ts';
import { freeRoutes, routesTo, straightRuns } from '../../engine/routes.ts';
import type { Helm, MoveOrder, MovePlan, Report, Shot, ShotPlan, VehicleRules } from '../../engine/ruleset.ts';
import type { Body, Creature } from '../../engine/state.ts';
import { travel } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { legsWithin } from '../shared/allowance.ts';
import { stopShort } from '../shared/mount.ts';
import { type Tank, tankSchema } from './block.ts';
import { fire } from './guns.ts';
import { coverIn, dodge, FIELDS, factsOf, fitOut, GOOD_COVER, handling, MACHINE, reportOn } from './machine.ts';
import { impact, priceOf, type Ram, ram } from './ram.ts';
import { DRIVER, GUNNER, isQualified, requireQualified } from './seats.ts';
import { AREA_SHOTS } from './shots.ts';

export const TANK_MOVES = {
  move: 'Speed plus an Animal Handling check, turning freely or in reverse',
  dash: 'Move twice as far',
  dodge: 'Move, and attacks on the tank have disadvantage',
  'crew-help': 'Move, and the whole crew has advantage',
};

function hasDriven(tank: Tank): boolean {
  return tank.move.count > 0;
}

/** Until the check is rolled, the most that it could leave. */
function feetLeft(tank: Tank, driver: Creature | undefined, dashing: boolean): number {
  const best = tank.block.speed + 20 + (driver ? handling(driver).bonus : 0);
  return Math.max(0, (hasDriven(tank) ? tank.own.allowance : best) * (dashing ? 2 : 1) - tank.move.distance);
}

function setOff(play: Play, { vehicle: tank, driver }: Helm<Tank>): void {
  spend(driver, 'action');
  tank.own.allowance = Math.max(0, tank.block.speed + rollTotal(play, handling(driver)).total);
  tank.own.action = undefined;
}

function helpCrew(play: Play, { vehicle: tank, driver }: Helm<Tank>): void {
  for (const member of tank.aboard.filter(({ side }) => side === driver.side)) {
    const until = untilNextTurn(play.state, tank, 'start');
    addEffect(member, { name: 'crew help', advantage: ['attack', 'gunnery', 'check'], until });
  }
  tell(play, `${tank.name}’s crew has advantage until its next turn.`);
}

function rumble(play: Play, { vehicle: tank, driver }: Helm<Tank>, legs: readonly Leg[], charge?: Ram): void {
  const meet = (body: Body): 'halt' => {
    if (body !== charge?.target) return stopShort(play, tank, body);
    Object.assign(tank.own, { action: 'ram', allowance: 0 });
    ram(play, tank, driver, charge);
    return 'halt';
  };
  travel(play, tank, legs, { meet, rammed: charge?.target });
  if (charge && tank.own.action !== 'ram')
    tell(play, `${tank.name} falls short of ${charge.target.name}, and keeps its Hit Dice.`);
}

function drive(_game: Game, helm: Helm<Tank>, order: MoveOrder): MovePlan {
  const { vehicle: tank, driver } = helm;
  const { move = 'move' } = order;
  requireQualified(tank, driver, 'driver');
  if (!hasDriven(tank)) requireUnspent(driver, 'action');
  const taken = hasDriven(tank) ? tank.own.action : undefined;
  const wanted = order.ram ? 'ram' : move;
  const acts = wanted !== 'move' && !(wanted === 'dash' && taken === 'dash');
  if (order.ram && move !== 'move')
    refuse('A tank takes one action a round, so it cannot Ram as well. Leave out move.');
  if (acts && taken) refuse(`${tank.name} has taken its tank action this round: ${taken.replace('-', ' ')}.`);
  const price = order.ram && priceOf(tank, order.ram);
  const left = feetLeft(tank, driver, move === 'dash' || taken === 'dash');
  const hint = taken || acts ? '' : '/drive move:dash takes it twice as far.';
  // With no feet left it can still dodge, or help its crew.
  const legs = left < HAIR && acts && !order.ram ? [] : legsWithin(tank, order, left, hint);
  return {
    move,
    legs,
    strikes: order.ram !== undefined,
    risk:
      price ?? (hasDriven(tank) || lengthOf(legs) === 0 ? undefined : 'a roll sets the distance, so it may stop short'),
    costly: acts,
    apply(play: Play): void {
      if (!hasDriven(tank)) setOff(play, helm);
      if (acts && !order.ram) tank.own.action = move;
      const allowance = tank.own.allowance * (tank.own.action === 'dash' ? 2 : 1);
      const way = cutShort(legs, Math.max(0, allowance - tank.move.distance));
      tellMove(play, helm, move === 'dash' ? 'dashes' : move === 'dodge' ? 'dodges' : 'drives', way);
      if (move === 'dodge') dodge(play, tank);
      if (move === 'crew-help') helpCrew(play, helm);
      rumble(play, helm, way, order.ram);
    },
  };
}

function candidates(_game: Game, tank: Tank, goal?: Point): MoveOrder[] {
  const driver = driverOf(tank);
  const dashed = hasDriven(tank) && tank.own.action === 'dash';
  const [plain, far] = [feetLeft(tank, driver, dashed), feetLeft(tank, driver, true)];
  if (goal) {
    return Object.keys(TANK_MOVES).flatMap((move) => {
      const most = move === 'dash' ? far : plain;
      return [...routesTo(tank, goal, most), ...freeRoutes(tank, most, goal)].map((path) => ({ move, path }));
    });
  }
  const short = Math.min(plain, tank.block.speed / 2);
  return [
    ...[...straightRuns(plain), [{ go: short }], [{ go: -short }]].map((path) => ({ move: 'move', path })),
    ...(dashed ? [] : [{ move: 'dash', path: [{ go: far }] }]),
    { move: 'dodge', distance: 0 },
    { move: 'crew-help', distance: 0 },
  ];
}

function fireUnderPower(game: Game, shot: Shot<Tank>, plain: () => ShotPlan): ShotPlan {
  const { vehicle: tank } = shot;
  const driver = driverOf(tank);
  if (!driver || !isQualified(tank, driver, 'driver'))
    refuse(
      `Nothing on ${tank.name} works without a qualified driver. Take the Driver station with /board, then /act action:qualify if need be.`,
    );
  return fire(game, shot, plain);
}

export const tank: VehicleRules<Tank> = {
  ...MACHINE,
  schema: tankSchema,
  outfit: (block) => fitOut(block, [DRIVER, GUNNER], { allowance: 0 }),
  facts: (block) => factsOf(block, `${feet(block.speed)}, plus an Animal Handling check`, 'driver and gunner'),
  speed: (_game, { block }) => block.speed,
  conditions: { dodging: 'state' },
  report(_game: Game, machine: Tank): Report {
    const left = feetLeft(machine, undefined, machine.own.action === 'dash');
    return reportOn(machine, hasDriven(machine) && left >= 1 ? [`${feet(left)} left this round`] : []);
  },
  fields: {
    ...FIELDS,
    allowance: ownField('allowance', number(0, 100_000)),
  },
  moves: TANK_MOVES,
  candidates,
  drive,
  fightingMove: 'crew-help',
  burstRange: AREA_SHOTS.explosive?.range,
  impact,
  cover: (_game, machine, occupant) => coverIn(machine, occupant, GOOD_COVER),
  fire: fireUnderPower,
};
