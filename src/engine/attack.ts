import { refuse } from '../refusal.ts';
import type { Weapon } from './block.ts';
import { coverOf } from './cover.ts';
import { chanceOfFace, rollD20 } from './d20.ts';
import { hurt, rollDamage } from './damage.ts';
import { type Game, mark, type Play, tell } from './game.ts';
import { pointOf } from './geometry/compass.ts';
import { carrierOf, footprintOf, gap, isBroken, isImmovable, isWreck, targetName } from './roster.ts';
import type { Creature } from './state.ts';
import type { Attack, Blow, D20, Target } from './terms.ts';
import { feet } from './words.ts';

export interface Aim extends Pick<D20, 'bonus' | 'advantage' | 'disadvantage'> {
  mounted?: boolean;
  extraDamage?: string;
}

export function requireStanding(target: Target): void {
  const { body, part } = target;
  if (isImmovable(body)) refuse(`${body.name} has no HP, so it cannot be damaged.`);
  if (isWreck(body)) refuse(`${body.name} is already a wreck.`);
  if (part ? isBroken(part) : body.hp === 0) refuse(`${targetName(target)} is already at 0 HP.`);
}

export function aim(game: Game, attacker: Creature, weapon: Weapon, target: Target, how: Aim): Attack {
  const { body } = target;
  const from = carrierOf(game.state, attacker);
  const mounted = how.mounted ?? false;
  requireStanding(target);
  if (body === attacker || (mounted && body === from))
    refuse(`${body.name} cannot be both attacker and target. Name another target.`);
  const attack: Attack = {
    bonus: how.bonus,
    advantage: how.advantage,
    disadvantage: how.disadvantage,
    extraDamage: how.extraDamage,
    roller: attacker,
    by: mounted && attacker.hands ? from?.name : undefined,
    label: weapon.name,
    tags: ['attack', weapon.kind],
    from,
    weapon,
    mounted,
    target,
    distance: gap(game.state, attacker, body),
    range: weapon.range,
    longRange: Math.max(weapon.range, weapon.longRange ?? 0),
    cover: coverOf(game, body, from),
  };
  game.ruleset.aim?.(game, attack);
  const away = `${body.name} is ${feet(Math.ceil(attack.distance))} away`;
  if (attack.cover.total) refuse(`${body.name} has total cover, and cannot be targeted from outside.`);
  if (attack.distance > attack.longRange)
    refuse(`${away}, and ${weapon.name} reaches ${feet(attack.longRange)}. Get closer.`);
  if (weapon.minRange && attack.distance <= weapon.minRange) {
    refuse(`${away}, and ${weapon.name} cannot attack within ${feet(weapon.minRange)}. Move further off.`);
  }
  attack.disadvantage ||= attack.distance > attack.range;
  return attack;
}

export function acAgainst({ target, cover }: Blow): number {
  return (target.part ?? target.body).ac + cover.ac;
}

export function chanceToHit(attack: Attack): number {
  return chanceOfFace(attack, Math.min(20, Math.max(2, acAgainst(attack) - attack.bonus)));
}

/** Rolls the attack and its damage. A natural 20 hits and doubles the dice; a natural 1 misses. */
export function strike(play: Play, attack: Blow): boolean {
  const { roller, from, weapon, target, extraDamage } = attack;
  const { natural, total, text } = rollD20(play, attack);
  const ac = acAgainst(attack);
  const hit = natural === 20 || (natural > 1 && total >= ac);
  const who = attack.by ?? roller.name;
  const deed =
    weapon.kind === 'melee'
      ? `attacks ${targetName(target)} with ${weapon.name}`
      : `${weapon.kind === 'spell' ? 'casts' : 'fires'} ${weapon.name} at ${targetName(target)}, ${feet(attack.distance)} away`;
  const verdict = natural === 20 ? 'Critical hit.' : hit ? 'Hit.' : 'Miss.';
  tell(play, `${who} ${deed}: ${text} against AC ${ac}${attack.cover.ac > 0 ? ' with cover' : ''}. ${verdict}`);
  const ends = { from: pointOf(footprintOf(play.state, roller)), to: pointOf(footprintOf(play.state, target.body)) };
  mark(play, { kind: 'shot', ...ends, hit });
  if (from) play.touched.add(from);
  if (!hit) return false;
  const { amounts } = rollDamage(play, weapon.damage, weapon.damageType, natural === 20);
  // Rolled apart, since in one sum a type on the extra dice would spread to the weapon's.
  if (extraDamage) amounts.push(...rollDamage(play, extraDamage, amounts[0]?.type, natural === 20).amounts);
  hurt(play, target, { amounts, magical: weapon.kind === 'spell' });
  return true;
}
