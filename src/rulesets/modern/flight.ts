// Climbing, diving and stalling.

import { requireLevel } from '../../engine/actions/drive.ts';
import { fall } from '../../engine/damage.ts';
import { addEffect, hasEffect, removeEffect } from '../../engine/effects.ts';
import { type Play, tell } from '../../engine/game.ts';
import { HAIR } from '../../engine/geometry/compass.ts';
import { type Leg, lengthOf, SLACK } from '../../engine/geometry/path.ts';
import { grappledWith, isGang } from '../../engine/roster.ts';
import { halt } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';
import { cruise } from './categories.ts';
import { isAirborne } from './components.ts';
import { isOutOfControl } from './control.ts';

export const STALL_DROP = 500;
/** High enough to pull out after three stalled turns. */
export const CRUISING_HEIGHT = 4 * STALL_DROP;
const STEEPEST = 0.5;

/** The nearest that it can come to this change of height over a distance. */
export function climbWithin(machine: Machine, wanted: number, distance: number): number {
  if (machine.block.terrain !== 'air' || (!isAirborne(machine) && distance < machine.block.stall - SLACK)) return 0;
  return Math.max(-machine.z, -distance * STEEPEST, Math.min(wanted, distance * STEEPEST));
}

/** In a path, U and D are feet of height. Their sum is spread evenly over the whole move. */
export function withClimb(machine: Machine, legs: readonly Leg[]): { legs: Leg[]; climb: number } {
  const { name, block, z } = machine;
  if (block.terrain !== 'air') requireLevel(machine, legs);
  const level = legs.filter(({ go, turn }) => go || turn);
  const asked = legs.reduce((sum, { pitch = 0, climb = 0 }) => sum + pitch + climb, 0);
  if (asked === 0) return { legs: level, climb: 0 };
  // Heights are shown in whole feet, so a dive by the figure shown must land it.
  const climb = asked < 0 && Math.abs(z + asked) < 1 ? -z : asked;
  const distance = lengthOf(level);
  if (climb < -z) refuse(`${name} is ${feet(z)} up, and cannot dive ${feet(-climb)}. D${Math.round(z)} lands it.`);
  if (!isAirborne(machine) && distance < block.stall - SLACK)
    refuse(`${name} needs a run of ${feet(block.stall)} in one turn to take off. Give a longer path.`);
  if (Math.abs(climb) > distance * STEEPEST + SLACK) {
    refuse(
      `${name} climbs or dives by half the distance at most: ${feet(distance * STEEPEST)} over ${feet(distance)}.`,
    );
  }
  return { legs: level.map(({ go, turn }) => (go ? { go, climb: (climb * go) / distance } : { turn })), climb };
}

export function wouldStall(machine: Machine, distance: number, height: number): boolean {
  return machine.block.terrain === 'air' && height > HAIR && distance < machine.block.stall - SLACK;
}

/** It was put in the sky, and has not had a turn there yet. */
function isNewlyAloft(play: Play, machine: Machine): boolean {
  const idle = !machine.moving && machine.lastDistance + machine.move.distance === 0;
  const held = hasEffect(machine, 'stalled') || isOutOfControl(machine);
  return idle && !held && isAirborne(machine) && grappledWith(play.state, machine).length === 0;
}

/** Whatever is put in the sky is already flying, or speed categories would stall it before it could pick up speed. */
export function takeWing(play: Play, machine: Machine): void {
  if (machine.block.stall === 0 || !isNewlyAloft(play, machine)) return;
  cruise(machine);
  machine.moving = true;
  machine.lastDistance = machine.block.stall;
}

function recover(machine: Machine): void {
  removeEffect(machine, 'stalled');
  machine.own.fallen = 0;
}

/** Judged as its turn ends. */
export function checkStall(play: Play, machine: Machine): void {
  const { name, own, block } = machine;
  if (!wouldStall(machine, machine.move.distance, machine.z)) {
    if (hasEffect(machine, 'stalled')) tell(play, `${name} is out of its stall.`);
    recover(machine);
    return;
  }
  if (isNewlyAloft(play, machine)) return;
  const drop = Math.min(STALL_DROP, machine.z);
  machine.z -= drop;
  own.fallen += drop;
  play.touched.add(machine);
  play.moved = true;
  if (isAirborne(machine)) {
    addEffect(machine, 'stalled');
    tell(play, `${name} stalls, and drops to ${feet(machine.z)}. A turn of ${feet(block.stall)} will pull it out.`);
    return;
  }
  const height = own.fallen;
  tell(play, `${name} stalls, and hits the ground.`);
  recover(machine);
  halt(play, machine);
  // Occupants first, so that none is hurt after a wreck has set them down.
  fall(play, [...machine.aboard.filter((one) => !isGang(one)), machine], height);
}
