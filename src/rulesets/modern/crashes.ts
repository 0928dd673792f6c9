import { rollSave } from '../../engine/d20.ts';
import { hurt, rollDamage, scaled } from '../../engine/damage.ts';
import { type Play, tell } from '../../engine/game.ts';
import type { Leg } from '../../engine/geometry/path.ts';
import { isImmovable, sizesLarger } from '../../engine/roster.ts';
import type { Impact } from '../../engine/ruleset.ts';
import { modifier } from '../../engine/sheet.ts';
import { shunt } from '../../engine/shunt.ts';
import type { Size } from '../../engine/sizes.ts';
import type { Body } from '../../engine/state.ts';
import { markImpact, travel } from '../../engine/travel.ts';
import type { Machine } from './block.ts';

const CRASH_DC = 10;

export const CRASH_DAMAGE: Record<Size, string> = {
  Tiny: '1d4',
  Small: '1d6',
  Medium: '1d10',
  Large: '4d10',
  Huge: '8d10',
  Gargantuan: '16d10',
  Colossal: '16d10',
};

/** The DC to dodge it, and to heave it back upright. */
export function bulkDc({ str }: Machine['block']): number {
  return 10 + modifier(str);
}

function strike(play: Play, machine: Machine, body: Body): void {
  if (body.hp === 0) return;
  const { passed } = rollSave(play, body, 'dex', bulkDc(machine.block));
  const damage = rollDamage(play, CRASH_DAMAGE[machine.size], 'bludgeoning');
  hurt(play, body, passed ? scaled(damage, 0.5) : damage);
}

function recoilFrom(body: Body): string {
  return CRASH_DAMAGE[isImmovable(body) ? 'Gargantuan' : body.size];
}

/** Each side is hurt by the other's size. */
export function crash(play: Play, machine: Machine, body: Body): void {
  tell(play, `${machine.name} crashes into ${body.name}.`);
  if (!rollSave(play, machine, 'con', CRASH_DC).passed) {
    hurt(play, machine, rollDamage(play, recoilFrom(body), 'bludgeoning'));
  }
  strike(play, machine, body);
}

function ploughsThrough(machine: Machine, body: Body): boolean {
  return sizesLarger(machine, body) >= 2;
}

/** The target's save halves its damage about half the time, and the rammer's spares it about two times in three. */
export function impact(machine: Machine, body: Body): Impact {
  const takes = ploughsThrough(machine, body) ? undefined : `${recoilFrom(body)}/3`;
  return { deals: `${CRASH_DAMAGE[machine.size]}*3/4`, takes };
}

function meet(play: Play, machine: Machine, body: Body): 'halt' | 'pass' {
  markImpact(play, machine);
  if (!ploughsThrough(machine, body)) {
    crash(play, machine, body);
    return 'halt';
  }
  tell(play, `${machine.name} ploughs through ${body.name}.`);
  strike(play, machine, body);
  shunt(play, body, machine);
  return 'pass';
}

/** Moves it, with whatever crashes that brings. */
export function run(play: Play, machine: Machine, legs: readonly Leg[], rammed?: Body): void {
  travel(play, machine, legs, { meet: (body) => meet(play, machine, body), rammed });
}
