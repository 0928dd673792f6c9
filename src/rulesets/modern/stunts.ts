import { STUNT_GRADES } from '../../engine/actions/stunt.ts';
import { spend } from '../../engine/allowance.ts';
import { abilityCheck } from '../../engine/d20.ts';
import { addEffect, hasEffect, untilTurnEnds } from '../../engine/effects.ts';
import { type Game, type Play, tell } from '../../engine/game.ts';
import type { Helm } from '../../engine/ruleset.ts';
import type { Body, Creature, Obstacle } from '../../engine/state.ts';
import type { Test } from '../../engine/terms.ts';
import { halt } from '../../engine/travel.ts';
import { refuse } from '../../refusal.ts';
import { proficiencyFor } from '../shared/rolls.ts';
import type { Machine } from './block.ts';
import { canSteer, shareOfTiresGone } from './components.ts';
import { controlSave, isOutOfControl } from './control.ts';
import { crash } from './crashes.ts';
import { costOfMove, SHARP_TURN } from './driving.ts';

const NAMED_STUNTS = {
  'small-hazard': 10,
  'sharp-turn': 15,
  'medium-hazard': 15,
  'large-hazard': 20,
  'jump-10-ft': 20,
  'jump-15-ft': 25,
  'two-wheels': 25,
  'jump-20-ft': 30,
};

export const STUNTS: Readonly<Record<string, number>> = { ...STUNT_GRADES, ...NAMED_STUNTS };

const JUMPS = [10, 15, 20];

export function jumps(machine: Machine, { kind, length, width }: Obstacle): boolean {
  return (
    kind === 'gap' && JUMPS.some((span) => span >= Math.min(length, width) && hasEffect(machine, `jumping ${span} ft`))
  );
}

export function handling(_game: Game, machine: Machine, driver: Creature): Test {
  return { ...abilityCheck(driver, 'dex', proficiencyFor(machine)), disadvantage: shareOfTiresGone(machine) >= 0.5 };
}

function reward(play: Play, machine: Machine, kind: string | undefined): void {
  const until = untilTurnEnds(play.state, machine);
  const span = JUMPS.find((one) => kind === `jump-${one}-ft`);
  if (kind === 'sharp-turn') {
    addEffect(machine, { name: SHARP_TURN, until });
    tell(play, `${machine.name} has one more turn, of up to 90°, in this move.`);
  } else if (span) {
    addEffect(machine, { name: `jumping ${span} ft`, until });
    tell(play, `${machine.name} will clear a gap of up to ${span} ft in this move.`);
  }
}

/** A stunt is part of a Move, so one that ends in a crash or a spin has used that Move up. */
export function stunt(
  game: Game,
  helm: Helm<Machine>,
  kind: string | undefined,
  obstacle?: Body,
): (play: Play, passed: boolean) => void {
  const { vehicle: machine, driver } = helm;
  const cost = costOfMove(game, helm);
  if (kind === 'sharp-turn' && !canSteer(machine)) refuse(`${machine.name} cannot turn at all. Try /repair.`);
  const fail = (play: Play): void => {
    if (obstacle) {
      crash(play, machine, obstacle);
      halt(play, machine);
    } else controlSave(play, machine, machine.own.controlDc);
    if (!obstacle && !isOutOfControl(machine)) return;
    spend(driver, cost);
    machine.move.count++;
  };
  return (play: Play, passed: boolean): void => (passed ? reward(play, machine, kind) : fail(play));
}
