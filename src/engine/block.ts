// What every stat block has. A kind of vehicle extends these schemas, which check built-ins and homebrew alike.

import * as z from 'zod';
import { parseDice } from '../dice/notation.ts';
import { attempt, Refusal } from '../refusal.ts';
import { LIMITS } from './limits.ts';
import { cleanName } from './names.ts';
import { SIZES } from './sizes.ts';

export const TERRAINS = ['land', 'water', 'air'] as const;
export const WEAPON_KINDS = ['melee', 'ranged', 'thrown', 'spell'] as const;
export const SHAPES = [
  'ship',
  'boat',
  'airship',
  'balloon',
  'wagon',
  'chariot',
  'car',
  'bike',
  'aircraft',
  'tank',
  'engine',
  'railcar',
  'speeder',
  'walker',
  'mount',
] as const;

/** Text that one of the game's own readers accepts, with that reader's refusal as the complaint. */
function readBy(read: (text: string) => unknown): z.ZodString {
  return z.string().superRefine((text, context) => {
    const result = attempt(() => read(text));
    if (result instanceof Refusal) context.addIssue({ code: 'custom', message: result.message });
  });
}

export const nameSchema = readBy(cleanName);
export const diceSchema = readBy(parseDice);
export const acSchema = z.int().min(1).max(50);
export const hpSchema = z.int().min(1).max(LIMITS.hp);
export const feetSchema = z.number().min(0).max(100_000);
export const spanSchema = z.number().positive().max(10_000);
export const scoreSchema = z.int().min(0).max(30);
export const countSchema = z.int().min(0).max(10_000_000);
/** The keys whose values are ours and not the author's. */
export const houseSchema = z.array(z.string().max(40)).max(40).optional();

export const weaponSchema = z.object({
  name: nameSchema,
  kind: z.enum(WEAPON_KINDS).default('ranged'),
  damage: diceSchema,
  /** The type of whatever `damage` leaves unlabelled. */
  damageType: nameSchema.optional(),
  range: feetSchema,
  longRange: feetSchema.optional(),
  /** It cannot attack at this distance or nearer. */
  minRange: feetSchema.optional(),
  /** A flat attack bonus, in place of the gunner's own. */
  bonus: z.int().min(-20).max(50).optional(),
  house: houseSchema,
});
export type Weapon = z.infer<typeof weaponSchema>;

export const blockSchema = z.object({
  /** Which of its ruleset's kinds it plays by. */
  kind: z.string(),
  name: nameSchema,
  shape: z.enum(SHAPES),
  terrain: z.enum(TERRAINS),
  size: z.enum(SIZES),
  length: spanSchema.optional(),
  width: spanSchema.optional(),
  ac: acSchema,
  hp: hpSchema,
  speed: feetSchema,
  /** The hull ignores damage below this, in any ruleset. */
  threshold: z.int().min(0).max(LIMITS.hp).default(0),
  /** The fewest who can work it. Hands make up the number. */
  crew: z.int().min(0).max(10_000).default(1),
  house: houseSchema,
});
export type Block = z.infer<typeof blockSchema>;
