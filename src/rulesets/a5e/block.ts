import * as z from 'zod';
import {
  acSchema,
  blockSchema,
  countSchema,
  feetSchema,
  hpSchema,
  nameSchema,
  weaponSchema,
} from '../../engine/block.ts';
import { LIMITS } from '../../engine/limits.ts';
import { SIZES } from '../../engine/sizes.ts';
import type { Vehicle } from '../../engine/state.ts';

export const SIZE_TABLE = {
  Large: { score: 14, passengers: 3, supply: 40, bulky: 10, pounds: 2000, collision: '4d6' },
  Huge: { score: 18, passengers: 6, supply: 80, bulky: 20, pounds: 4000, collision: '8d6' },
  Gargantuan: { score: 22, passengers: undefined, supply: 800, bulky: 200, pounds: 40_000, collision: '12d6' },
} as const;

const SEWING = 'sewing kit';
const SMITH = 'smith’s tools';

export const MATERIALS = {
  wood: { dc: 12, tools: 'carpenter’s tools', house: true },
  cloth: { dc: 5, tools: SEWING },
  bone: { dc: 10, tools: SEWING },
  hide: { dc: 10, tools: SEWING },
  leather: { dc: 10, tools: SEWING },
  bronze: { dc: 12, tools: SMITH },
  iron: { dc: 15, tools: SMITH },
  steel: { dc: 15, tools: SMITH },
  stone: { dc: 15, tools: 'mason’s tools', house: true },
  'cold iron': { dc: 20, tools: SMITH },
  silver: { dc: 20, tools: SMITH, house: true },
  mithral: { dc: 25, tools: SMITH, house: true },
  adamantine: { dc: 25, tools: SMITH },
} satisfies Record<string, { dc: number; tools: string; house?: boolean }>;

type Material = keyof typeof MATERIALS;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as [Material, ...Material[]];

export const siegeWeaponSchema = weaponSchema.extend({
  ac: acSchema,
  hp: hpSchema,
  size: z.enum(SIZES).default('Large'),
  price: countSchema.optional(),
});

export const animalSchema = z.object({ name: nameSchema, ac: acSchema, hp: hpSchema, speed: feetSchema });

export const schema = blockSchema
  .extend({
    kind: z.literal('vehicle').default('vehicle'),
    size: z.enum(
      ['Large', 'Huge', 'Gargantuan'],
      'These rules have no vehicle smaller than Large or larger than Gargantuan',
    ),
    speed: feetSchema.default(0),
    /** In gold pieces. */
    price: countSchema.default(0),
    weight: countSchema.optional(),
    material: z.enum(MATERIAL_NAMES).default('wood'),
    features: z
      .array(z.enum(['personal', 'transport', 'three-dimensional']))
      .max(3)
      .default([]),
    weapons: z
      .array(siegeWeaponSchema)
      .max(LIMITS.stations - 1)
      .default([]),
    /** The animals in harness, which make it a drawn vehicle and set its speed. */
    team: z.array(animalSchema).max(LIMITS.parts).default([]),
  })
  .refine(
    ({ weapons, team }) => weapons.length + team.length <= LIMITS.parts,
    `A vehicle has ${LIMITS.parts} parts at most`,
  )
  .overwrite((block) =>
    block.team.length > 0 ? { ...block, speed: Math.min(...block.team.map(({ speed }) => speed)) } : block,
  );

export type Block = z.infer<typeof schema>;

export type Craft = Vehicle<
  Block,
  {
    supply: number;
    bulky: number;
    /** In pounds. */
    cargo: number;
    /** Unnamed ones, who take up places and no part in a fight. */
    passengers: number;
    haven: boolean;
    /** Its latest action was Ahead Full. */
    strained: boolean;
    /** Drifts since it last took an action. */
    drifts: number;
    /** The speed that its team last gave it, which it keeps for drifting once they are dead. */
    lastSpeed: number;
  }
>;

/** The GM can give a vehicle any size, and it then plays by the nearest row. */
export function sizeRow({ size }: { size: (typeof SIZES)[number] }): (typeof SIZE_TABLE)[keyof typeof SIZE_TABLE] {
  if (size === 'Huge') return SIZE_TABLE.Huge;
  return size === 'Gargantuan' || size === 'Colossal' ? SIZE_TABLE.Gargantuan : SIZE_TABLE.Large;
}

interface Capacity {
  passengers: number;
  /** Everyone aboard, crew included. */
  people: number;
  supply: number;
  bulky: number;
  pounds: number;
}

export function capacityOf(block: Block): Capacity {
  const { passengers: usual, supply, bulky, pounds } = sizeRow(block);
  const personal = block.features.includes('personal');
  const factor = block.features.includes('transport') ? 2 : 1;
  const passengers = personal ? 0 : (usual ?? block.crew) * factor;
  const people = personal ? 1 : Math.max(block.crew, passengers + (usual === undefined ? block.crew : 1));
  return { passengers, people, supply, bulky, pounds: (pounds * factor) / (personal ? 4 : 1) };
}
