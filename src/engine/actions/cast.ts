// A character's damaging spell. Only its dice are settled here: the player keeps count of slots.

import { parseDice } from '../../dice/notation.ts';
import { refuse } from '../../refusal.ts';
import { spend } from '../allowance.ts';
import { aim, requireStanding, strike } from '../attack.ts';
import { caughtIn, saveOrSuffer } from '../blast.ts';
import { coverOf } from '../cover.ts';
import { type Sway, swayOf } from '../d20.ts';
import { rollDamage } from '../damage.ts';
import { type Game, mark, type Plan, type Play, tell } from '../game.ts';
import { sphere } from '../geometry/area.ts';
import { pointOf, positionText, readPosition } from '../geometry/compass.ts';
import { requireReady, selfOf } from '../order.ts';
import { carrierOf, findBody, findPart, footprintOf } from '../roster.ts';
import { type Ability, bonusOf, sheetOf } from '../sheet.ts';
import type { Creature } from '../state.ts';
import type { Order } from '../terms.ts';
import { feet } from '../words.ts';

interface Spell {
  target: string;
  damage: string;
  name?: string;
  part?: string;
  roll?: Sway;
  save?: Ability;
  dc?: number;
  radius?: number;
  bonus?: number;
  /** It matters only where the rules shorten it. */
  range?: number;
}

export function cast(game: Game, order: Order, spell: Spell): Plan {
  const caster = selfOf(order);
  requireReady(game, order, caster, 'action');
  parseDice(spell.damage);
  const saved = spell.save !== undefined || spell.dc !== undefined || spell.radius !== undefined;
  if (saved && (spell.bonus ?? spell.part ?? spell.roll) !== undefined)
    refuse(
      'A spell takes either an attack roll or a save. Leave out bonus, part and roll, or else save, dc and radius.',
    );
  const plan = saved ? saveSpell(game, caster, spell) : attackSpell(game, caster, spell);
  return {
    apply(play: Play): void {
      spend(caster, 'action');
      caster.spent.attacked = true;
      plan.apply(play);
    },
  };
}

/** The sheet names no casting ability, so the best of the three is taken. */
function spellBonus(caster: Creature): number {
  return Math.max(bonusOf(caster, 'int'), bonusOf(caster, 'wis'), bonusOf(caster, 'cha')) + sheetOf(caster).prof;
}

export function spellDc(caster: Creature): number {
  return 8 + spellBonus(caster);
}

function attackSpell(game: Game, caster: Creature, spell: Spell): Plan {
  const { target, damage, name = 'a spell', bonus, range, part, roll } = spell;
  const weapon = { name, kind: 'spell' as const, damage, range: range ?? Number.MAX_SAFE_INTEGER };
  const body = findBody(game, target);
  const how = { ...swayOf(roll), bonus: bonus ?? spellBonus(caster) };
  const attack = aim(game, caster, weapon, { body, part: findPart(body, part) }, how);
  return { apply: (play) => strike(play, attack) };
}

function saveSpell(game: Game, caster: Creature, spell: Spell): Plan {
  const { state } = game;
  const { name = 'a spell', save = 'dex', dc = spellDc(caster), radius } = spell;
  const spot = radius === undefined ? undefined : readPosition(spell.target);
  const body = spot ? undefined : findBody(game, spell.target);
  game.ruleset.mayCast?.(game, caster, radius === undefined ? body : undefined);
  const centre = spot ?? pointOf(footprintOf(state, body ?? caster));
  const area = radius === undefined ? undefined : sphere(centre, radius);
  const exposed = body && !coverOf(game, body, carrierOf(state, caster)).total ? body : undefined;
  if (body && !area) {
    requireStanding({ body });
    if (!exposed) refuse(`${body.name} has total cover, and cannot be targeted from outside.`);
  }
  const victims = area ? caughtIn(game, area, undefined, exposed) : body ? [body] : [];
  return {
    apply(play: Play): void {
      const reach = radius === undefined ? '' : `, ${feet(radius)} all round`;
      tell(play, `${caster.name} casts ${name} at ${body?.name ?? positionText(centre)}${reach}.`);
      const from = pointOf(footprintOf(state, caster));
      mark(play, area ? { kind: 'blast', outline: area.outline } : { kind: 'shot', from, to: centre, hit: true });
      play.moved ||= area !== undefined;
      if (victims.length === 0) tell(play, 'It catches nobody.');
      else saveOrSuffer(play, victims, { ...rollDamage(play, spell.damage), magical: true }, save, dc);
    },
  };
}
