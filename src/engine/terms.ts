// What the engine and a rule book hand each other. It is kept apart so that `ruleset.ts` depends on no rule.

import type { Weapon } from './block.ts';
import type { Body, Creature, Part, Vehicle } from './state.ts';

export interface Caller {
  /** Their number in this encounter, if they have one. */
  person?: number;
  gm: boolean;
}

export interface Order {
  caller: Caller;
  /** The caller's character, or the creature that the GM acts for. */
  self?: Creature;
  vehicle?: Vehicle;
  /** Those who will do as told, in the order that they are asked: self, spare hands, hands at stations. */
  crew: Creature[];
}

export interface Target {
  body: Body;
  part?: Part;
}

/** What bears on one d20. Advantage and disadvantage cancel, and never stack. */
export interface D20 {
  bonus: number;
  advantage?: boolean;
  disadvantage?: boolean;
  /** It fails with no roll. */
  fails?: boolean;
  /** The effect cannot touch the roller at all. */
  immune?: boolean;
}

export interface Test extends D20 {
  roller: Body;
  /** Such as "Dex save". */
  label: string;
  /** What effects know it by: `check`, `save`, `attack`, an ability, a proficiency, or a ruleset's own word. */
  tags: string[];
}

export interface Cover {
  ac: number;
  /** Its bonus to Dex saves. */
  dex: number;
  /** It cannot be targeted from outside. */
  total?: boolean;
}

/** An attack roll and its damage, whoever or whatever makes it. */
export interface Blow extends Test {
  /** Who the log says attacks, where that is not the roller. */
  by?: string;
  /** The vehicle that the attacker is on. */
  from?: Vehicle;
  weapon: Weapon;
  target: Target;
  distance: number;
  cover: Cover;
  /** More damage dice, such as Sneak Attack's. */
  extraDamage?: string;
}

/** A creature's attack, ready to be made. A ruleset's `aim` may change any of it. */
export interface Attack extends Blow {
  roller: Creature;
  /** The weapon is the vehicle's, and not the attacker's own. */
  mounted: boolean;
  /** Past this the roll has disadvantage, and past `longRange` it is refused. */
  range: number;
  longRange: number;
}

/** A ruleset fills in only the stages that it uses. */
export interface Defences {
  immune?: readonly string[];
  /** These are halved. */
  resists?: readonly string[];
  resistsMundane?: readonly string[];
  vulnerable?: readonly string[];
  /** For a part. The hull's is in its stat block. */
  threshold?: number;
  /** Taken once off all of a hit but the excepted types. */
  reduction?: { amount: number; except: readonly string[] };
}

export interface Wound {
  part?: Part;
  /** Its HP before the hit. */
  before: number;
}
