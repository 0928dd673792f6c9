// The parts that can be shot at, and what their loss does to speed and steering.

import { type Game, usesRule } from '../../engine/game.ts';
import { HAIR } from '../../engine/geometry/compass.ts';
import type { Part, Station } from '../../engine/state.ts';
import type { Defences } from '../../engine/terms.ts';
import { refuse } from '../../refusal.ts';
import { mountWeapons, numbered, partOf, several } from '../shared/parts.ts';
import type { Block, Machine } from './block.ts';

export const TIRE = { acBonus: 5, hp: 10, threshold: 5 } as const;

/** The parts keep the block's order (control, movement, weapons, tires), which is how each finds its own entry. */
export function assemble(block: Block): { parts: Part[]; stations: Station[] } {
  const guns = mountWeapons(block.weapons.map(({ threshold: _threshold, ...weapon }) => weapon));
  const tire = { name: 'Tire', ac: block.ac + TIRE.acBonus, hp: TIRE.hp };
  return {
    parts: numbered([
      partOf(block.control, 'control'),
      ...block.movement.map((engine) => partOf(engine, 'movement')),
      ...guns.parts,
      ...several(block.tires, partOf(tire, 'tire')),
    ]),
    stations: [{ name: block.terrain === 'land' ? 'Driver' : 'Pilot', role: 'helm' }, ...guns.stations],
  };
}

export function defences({ block, parts }: Machine, part?: Part): Defences {
  const { immune, resists, vulnerable, control, movement, weapons } = block;
  const component = part && ([control, ...movement, ...weapons][parts.indexOf(part)] ?? TIRE);
  return { immune, resists, vulnerable, threshold: component?.threshold };
}

export function isAirborne(machine: Machine): boolean {
  return machine.block.terrain === 'air' && machine.z > HAIR;
}

export function tiresGone({ parts }: Machine): number {
  return parts.filter(({ role, hp }) => role === 'tire' && hp === 0).length;
}

/** The share of its tires that it is running without. In the air it misses none. */
export function shareOfTiresGone(machine: Machine): number {
  return machine.block.tires === 0 || isAirborne(machine) ? 0 : tiresGone(machine) / machine.block.tires;
}

export function canSteer({ parts }: Machine): boolean {
  return parts.some(({ role, hp }) => role === 'control' && hp > 0);
}

function isOutOfFuel(game: Game, { own }: Machine): boolean {
  return own.fuel === 0 && usesRule(game, 'fuel');
}

/** What its tires leave of a speed. */
export function onItsTires(machine: Machine, speed: number): number {
  return shareOfTiresGone(machine) === 1 ? speed / 2 : speed;
}

/** The speed of its best working movement component. */
export function speedOf(game: Game, machine: Machine): number {
  const { block, parts } = machine;
  const speeds = block.movement.map(({ speed = block.speed }, index) => (parts[index + 1]?.hp ? speed : 0));
  return isOutOfFuel(game, machine) ? 0 : onItsTires(machine, Math.max(...speeds));
}

export function requirePower(game: Game, machine: Machine): void {
  if (isOutOfFuel(game, machine)) refuse(`${machine.name} is out of fuel. In downtime, use /act action:refuel.`);
  if (speedOf(game, machine) === 0) refuse(`${machine.name} has no working engine. /repair can get it going.`);
}
