import * as z from 'zod';
import {
  acSchema,
  blockSchema,
  countSchema,
  feetSchema,
  hpSchema,
  nameSchema,
  scoreSchema,
  weaponSchema,
} from '../../engine/block.ts';
import { OBJECT_IMMUNITIES } from '../../engine/damage.ts';
import { LIMITS } from '../../engine/limits.ts';
import { SIZES, sizeFor } from '../../engine/sizes.ts';
import type { Vehicle } from '../../engine/state.ts';

export const MODIFICATIONS = {
  'ejector-seat': { name: 'ejector seat', price: 9000, dc: 16 },
  'turbo-booster': { name: 'turbo booster', price: 5000, dc: 14 },
} as const;

export type Modification = keyof typeof MODIFICATIONS;
export const MODIFICATION_NAMES = Object.keys(MODIFICATIONS) as [Modification, ...Modification[]];

/** One turbo booster to a vehicle, and one ejector to a seat. */
export function mostFitted(block: { crew: number; passengers: number }, modification: Modification): number {
  return modification === 'ejector-seat' ? block.crew + block.passengers : 1;
}

const damageTypes = z.array(z.string().trim().toLowerCase().max(40)).max(20);
const modifications = z.array(z.enum(MODIFICATION_NAMES)).max(100);
const toughness = {
  ac: acSchema.default(17),
  hp: hpSchema.default(50),
  threshold: z.int().min(0).max(LIMITS.hp).default(0),
};

export const schema = blockSchema
  .extend({
    kind: z.literal('vehicle').default('vehicle'),
    size: z.enum(SIZES).default('Huge'),
    passengers: z.int().min(0).max(10_000).default(0),
    /** In pounds. */
    cargo: countSchema.default(0),
    /** Its travel pace, where that is not a tenth of its speed. */
    mph: z.number().min(0).max(10_000).optional(),
    str: scoreSchema.default(10),
    dex: scoreSchema.default(10),
    con: scoreSchema.default(10),
    int: scoreSchema.default(0),
    wis: scoreSchema.default(0),
    cha: scoreSchema.default(0),
    /** What a large crew adds to initiative. */
    quality: z.int().min(-10).max(10).default(4),
    immune: damageTypes.default([...OBJECT_IMMUNITIES]),
    resists: damageTypes.default([]),
    vulnerable: damageTypes.default([]),
    cover: z.enum(['none', 'half', 'three-quarters', 'total']).default('none'),
    /** Those inside can lean out, for half cover. */
    windows: z.boolean().default(false),
    stall: feetSchema.default(0),
    control: z
      .object({ name: nameSchema.default('Steering wheel'), ...toughness, turns: z.int().min(0).max(16).default(3) })
      .prefault({}),
    /** One with no speed of its own gives the vehicle's. */
    movement: z
      .array(z.object({ name: nameSchema.default('Engine'), ...toughness, speed: feetSchema.optional() }))
      .min(1)
      .max(10)
      .prefault([{}]),
    weapons: z.array(weaponSchema.extend(toughness)).max(50).default([]),
    tires: z.int().min(0).max(32).default(0),
    tank: z.int().min(1).max(LIMITS.hours).default(50),
    /** The modifications that it can take, and those that it comes with. */
    accepts: modifications.default([...MODIFICATION_NAMES]),
    fitted: modifications.default([]),
  })
  .refine(({ stall, speed }) => stall <= speed, 'Its stall distance is above its speed, so it could never fly')
  .refine(
    (block) =>
      block.fitted.every((one) => block.fitted.filter((other) => other === one).length <= mostFitted(block, one)),
    'A vehicle takes one turbo booster, and one ejector for each seat',
  )
  .overwrite((block) =>
    block.length && block.width ? { ...block, size: sizeFor(Math.max(block.length, block.width)) } : block,
  );

export type Block = z.infer<typeof schema>;

export interface Job {
  task: 'install' | 'remove';
  hours: number;
}

export type Machine = Vehicle<
  Block,
  {
    /** The speed category of its latest move, by rank. It counts only while the vehicle is moving. */
    category: number;
    /** The category that its driver has chosen for this turn. */
    shift?: number;
    /** The feet that it has dropped in its present stall. */
    fallen: number;
    controlDc: number;
    cargo: number;
    /** Unnamed ones, who take up places and no part in a fight. */
    passengers: number;
    fuel: number;
    /** Rounds of driving since it last burned a point of fuel. */
    roundsRun: number;
    fitted: Record<Modification, number>;
    /** Parts that are paid for and not fitted. */
    spares: Record<Modification, number>;
    jobs: Partial<Record<Modification, Job>>;
  }
>;
