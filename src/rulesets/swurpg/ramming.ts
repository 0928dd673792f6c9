import { hurt, rollDamage } from '../../engine/damage.ts';
import { type Play, tell } from '../../engine/game.ts';
import { sizesLarger } from '../../engine/roster.ts';
import type { Impact } from '../../engine/ruleset.ts';
import { shunt } from '../../engine/shunt.ts';
import type { Size } from '../../engine/sizes.ts';
import type { Body } from '../../engine/state.ts';
import { markImpact } from '../../engine/travel.ts';
import { type Ride, type RideBlock, sizeRow } from './block.ts';

/** A rammer this many sizes the larger does not feel it. */
const CRUSHING = 2;

export function ramDamage(block: RideBlock, size: Size): string {
  return `${block.ramDice ?? sizeRow({ size }).ramDice}d6`;
}

export function impact(ride: Ride, target: Body): Impact {
  const deals = ramDamage(ride.block, ride.size);
  return { deals, takes: sizesLarger(ride, target) >= CRUSHING ? undefined : deals };
}

/** One roll for both, and each takes off its own resistance. Nobody aboard is hurt. */
export function ram(play: Play, ride: Ride, target: Body): 'halt' | 'pass' {
  ride.own.spent.rammed = true;
  tell(play, `${ride.name} rams ${target.name}.`);
  markImpact(play, ride);
  const damage = rollDamage(play, ramDamage(ride.block, ride.size), 'bludgeoning');
  const crushes = sizesLarger(ride, target) >= CRUSHING;
  // It is moved first, so that the riders of a wreck do not land in the rammer's way.
  if (crushes) {
    shunt(play, target, ride);
    tell(play, `${target.name} is swept aside, and ${ride.name} goes on unharmed.`);
  }
  hurt(play, target, damage);
  if (crushes) return 'pass';
  hurt(play, ride, damage);
  return 'halt';
}
