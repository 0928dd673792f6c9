import * as z from 'zod';
import { acSchema, blockSchema, weaponSchema } from '../../engine/block.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Size } from '../../engine/sizes.ts';
import type { Vehicle } from '../../engine/state.ts';

export const SIZE_TABLE = {
  Medium: { ac: 0, ramDice: 2, house: true },
  Large: { ac: -1, ramDice: 3, house: false },
  Huge: { ac: -2, ramDice: 4, house: false },
  Gargantuan: { ac: -3, ramDice: 5, house: false },
  Colossal: { ac: -4, ramDice: 6, house: true },
} as const;

export const PROPULSIONS = ['repulsor', 'legs', 'tracks'] as const;
export const ARCHETYPE_NAMES = ['Speeder bike', 'Landspeeder', 'Airspeeder', 'Light walker', 'Heavy walker'] as const;
export type Archetype = (typeof ARCHETYPE_NAMES)[number];

/** The Rider Cover of a chassis that shuts its crew in. */
export const ENCLOSED = 5;

/** What a machine and a living mount both have. */
const rideSchema = blockSchema.extend({
  terrain: blockSchema.shape.terrain.default('land'),
  size: z.enum(['Medium', 'Large', 'Huge', 'Gargantuan', 'Colossal'], 'These rules have nothing smaller than Medium'),
  propulsion: z.enum(PROPULSIONS).default('legs'),
  handling: z.int().min(-5).max(10).default(0),
  /** Taken off every hit but ion. */
  resistance: z.int().min(0).max(1000).default(0),
  cover: z.literal([0, 2, ENCLOSED], 'Rider Cover is 0, 2 or 5').default(0),
  stations: z.int().min(1).max(LIMITS.stations).default(1),
  passengers: z.int().min(0).max(10_000).default(0),
  /** How far a rider falls, in feet. */
  seat: z.number().min(0).max(1000).default(5),
  /** The d6s of a ram, where its size does not set them. */
  ramDice: z.int().min(1).max(100).optional(),
  weapons: z.array(weaponSchema).max(LIMITS.parts).default([]),
});

export const chassisSchema = rideSchema
  .extend({
    kind: z.literal('vehicle').default('vehicle'),
    shape: blockSchema.shape.shape.default('speeder'),
    propulsion: z.enum(PROPULSIONS).default('repulsor'),
    ac: acSchema.default(10),
    armor: z.int().min(0).max(25).default(0),
    /** Whose bands it is judged by. With none, those that it fits best. */
    archetype: z.enum(ARCHETYPE_NAMES).optional(),
  })
  .overwrite((block) => ({ ...block, ac: 10 + block.handling + sizeRow(block).ac + block.armor }));

export const mountSchema = rideSchema.extend({
  kind: z.literal('mount').default('mount'),
  shape: blockSchema.shape.shape.default('mount'),
  cover: z.literal(0, 'A living mount gives no Rider Cover').default(0),
  stations: z.literal(1, 'A living mount has one rider. Others are passengers').default(1),
});

export type RideBlock = z.infer<typeof rideSchema>;
export type ChassisBlock = z.infer<typeof chassisSchema>;

export type Ride<B extends RideBlock = RideBlock> = Vehicle<
  B,
  {
    /** What its moves have used beyond their length, and whether one was a ram. Stale until it moves this round. */
    spent: { toll: number; rammed: boolean };
    /** The turns in a row that it has ended at Long range from every enemy. */
    unpursued: number;
  }
>;

export function isRide(vehicle: Vehicle): vehicle is Ride {
  return vehicle.block.kind === 'vehicle' || isLiving(vehicle);
}

export function isLiving(vehicle: Vehicle): boolean {
  return vehicle.block.kind === 'mount';
}

/** The GM can give a vehicle any size, and it then plays by the nearest row. */
export function sizeRow({ size }: { size: Size }): (typeof SIZE_TABLE)[keyof typeof SIZE_TABLE] {
  return size === 'Tiny' || size === 'Small' ? SIZE_TABLE.Medium : SIZE_TABLE[size];
}

export function flies({ terrain }: RideBlock): boolean {
  return terrain === 'air';
}

export function floats(block: RideBlock): boolean {
  return block.propulsion === 'repulsor' || flies(block);
}
