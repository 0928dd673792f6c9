import { refuse } from '../../refusal.ts';
import { rollAgainst } from '../d20.ts';
import { type Game, type Plan, type Play, tell } from '../game.ts';
import { pickEntry } from '../names.ts';
import { findAmong } from '../roster.ts';
import { rulesOf } from '../ruleset.ts';
import type { Order } from '../terms.ts';
import { takeHelm } from './drive.ts';

/** For rules that leave the DC to the GM. */
export const STUNT_GRADES: Readonly<Record<string, number>> = {
  moderate: 15,
  easy: 10,
  hard: 20,
  'very-hard': 25,
  'near-impossible': 30,
};

interface StuntOrder {
  kind?: string;
  dc?: number;
  /** What the GM says that a failure would hit, for rules in which it can end in a crash. */
  obstacle?: string;
}

export function stunt(game: Game, order: Order, details: StuntOrder): Plan {
  const helm = takeHelm(game, order);
  const { vehicle, driver } = helm;
  const rules = rulesOf(game, vehicle);
  const stunts = rules.stunts ?? STUNT_GRADES;
  if (details.dc !== undefined && !order.caller.gm) refuse('Only the GM sets a stunt’s DC. Leave out dc.');
  if (details.obstacle !== undefined && !order.caller.gm)
    refuse('Only the GM says what a failed stunt hits. Leave out obstacle.');
  if (vehicle.move.count > 0) refuse(`A stunt is declared before the move, and ${vehicle.name} has moved this round.`);
  if (vehicle.stuntIn === game.state.round) refuse(`${vehicle.name} has tried a stunt this round. Now /drive.`);
  const [kind, usualDc] = pickEntry(stunts, details.kind ?? Object.keys(stunts)[0] ?? '', 'stunt');
  const obstacle =
    details.obstacle === undefined ? undefined : findAmong(game, game.state.obstacles, details.obstacle, 'obstacle');
  const follow = rules.stunt?.(game, helm, details.kind === undefined ? undefined : kind, obstacle);
  return {
    apply(play: Play): void {
      vehicle.stuntIn = play.state.round;
      play.touched.add(vehicle);
      tell(play, `${vehicle.name} tries a stunt${details.kind === undefined ? '' : `: ${kind.replaceAll('-', ' ')}`}.`);
      const { passed } = rollAgainst(play, rules.handling(play, vehicle, driver), details.dc ?? usualDc);
      follow?.(play, passed);
    },
  };
}
