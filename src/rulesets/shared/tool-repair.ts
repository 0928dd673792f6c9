// A night's work with tools, or a shipwright's bill.

import { malfunctionsOf, repairCheck } from '../../engine/actions/repair.ts';
import { requireHours } from '../../engine/allowance.ts';
import { rollAgainst } from '../../engine/d20.ts';
import { heal } from '../../engine/damage.ts';
import { removeEffect } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell, tellOf } from '../../engine/game.ts';
import { namesOf } from '../../engine/names.ts';
import { targetName } from '../../engine/roster.ts';
import type { Creature, Part, Vehicle } from '../../engine/state.ts';
import { counted, listOf } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';

const LONG_REST = 8;

export function clearMalfunctions(play: Play, vehicle: Vehicle): void {
  const cleared = namesOf(malfunctionsOf(play, vehicle));
  removeEffect(vehicle, ...cleared);
  if (cleared.length > 0) tellOf(play, vehicle, `${vehicle.name} has its ${listOf(cleared)} back.`);
}

/** One check a long rest. Success ends every malfunction, and restores as many HP as the check's total. */
export function toolRepair(game: Game, vehicle: Vehicle, worker: Creature, part: Part | undefined, dc: number): Plan {
  const pool = part ?? vehicle;
  const target = { body: vehicle, part };
  if (part?.role === 'animal')
    refuse(`Tools will not mend ${part.name}. Use /repair method:hire, or ask the GM to /gm heal it.`);
  if (pool.hp === pool.maxHp && malfunctionsOf(game, vehicle).length === 0)
    refuse(`${targetName(target)} needs no repair.`);
  requireHours(vehicle, LONG_REST, 'A full repair');
  return {
    apply(play: Play): void {
      vehicle.hours -= LONG_REST;
      tell(play, `${worker.name} spends a long rest repairing ${targetName(target)}.`);
      const { passed, total } = rollAgainst(play, repairCheck(play, vehicle, worker), dc);
      if (!passed) return;
      heal(play, target, total);
      clearMalfunctions(play, vehicle);
    },
  };
}

/** It always succeeds, and mends everything for a fifth of the vehicle's price. */
export function hiredRepair(game: Game, vehicle: Vehicle, price: number): Plan {
  const pools = [vehicle, ...vehicle.parts];
  if (pools.every(({ hp, maxHp }) => hp === maxHp) && malfunctionsOf(game, vehicle).length === 0) {
    refuse(`${vehicle.name} needs no repair.`);
  }
  return {
    apply(play: Play): void {
      for (const pool of pools) pool.hp = pool.maxHp;
      tell(play, `Hired workers make ${vehicle.name} as good as new, for ${counted(price / 5, 'gold piece')}.`);
      clearMalfunctions(play, vehicle);
    },
  };
}
