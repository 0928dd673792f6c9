// How a vehicle rolls, in the books that agree on it.

import { driverOf } from '../../engine/crew.ts';
import { type Ability, bonusOf, modifier } from '../../engine/sheet.ts';
import type { Vehicle } from '../../engine/state.ts';
import type { D20 } from '../../engine/terms.ts';

/** It dodges as well as its driver. It has no mind, so whatever a failed mental save would do passes it by. */
export function mindlessSave(vehicle: Vehicle, ability: Ability, sturdiness: number): D20 {
  if (ability === 'str' || ability === 'con') return { bonus: sturdiness };
  if (ability !== 'dex') return { bonus: 0, immune: true };
  const driver = driverOf(vehicle);
  return { bonus: driver ? bonusOf(driver, 'dex') : modifier(0) };
}

export function proficiencyFor({ block }: Vehicle): string {
  return `${block.terrain} vehicles`;
}
