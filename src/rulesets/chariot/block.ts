import * as z from 'zod';
import {
  acSchema,
  blockSchema,
  countSchema,
  feetSchema,
  hpSchema,
  nameSchema,
  spanSchema,
} from '../../engine/block.ts';
import { SIZES } from '../../engine/sizes.ts';
import type { Vehicle } from '../../engine/state.ts';

export const MOST_ANIMALS = 20;
export const MOST_PLACES = 20;

const animalSchema = z.object({
  name: nameSchema,
  ac: acSchema,
  hp: hpSchema,
  size: z.literal('Large', 'Only a Large animal can pull a chariot').default('Large'),
  str: z.int().min(16, 'An animal needs Str 16 to pull a chariot').max(30).default(16),
  speed: feetSchema.min(50, 'An animal needs a speed of 50 ft to pull a chariot').default(50),
});

export type Animal = z.infer<typeof animalSchema>;

export const HORSE: Animal = { name: 'Riding horse', ac: 10, hp: 13, size: 'Large', str: 16, speed: 60 };

/** `length` and `width` are the car's. */
export const schema = blockSchema.extend({
  kind: z.literal('chariot').default('chariot'),
  shape: blockSchema.shape.shape.default('chariot'),
  terrain: blockSchema.shape.terrain.default('land'),
  length: spanSchema.default(5),
  width: spanSchema.default(10),
  /** The ground that the animals cover, directly ahead of the car. */
  team: z.object({ length: spanSchema, width: spanSchema }).default({ length: 10, width: 10 }),
  horses: z.int().min(1).max(MOST_ANIMALS).default(2),
  animal: animalSchema.default(HORSE),
  /** The most who can ride, the driver included. */
  places: z.int().min(1).max(MOST_PLACES).default(2),
  riderSizes: z.array(z.enum(SIZES)).min(1).max(SIZES.length).default(['Small', 'Medium']),
  /** In gold pieces. */
  price: countSchema.default(0),
});

export type Block = z.infer<typeof schema>;

/** What a round's driving has involved, over however many commands. */
interface Run {
  /** Whoever moved it, and so must keep hold of the reins. */
  driver?: number;
  turned?: boolean;
  /** The hard turn's check has been made. */
  checked?: boolean;
  /** A crash or an overturn has ended the move. */
  ended?: boolean;
}

export type Chariot = Vehicle<
  Block,
  {
    run: Run;
    /** Rounds that it has run with no driver. */
    bolted: number;
  }
>;

/** The record kept is an earlier round's until the chariot is first driven in this one. */
export function runOf({ move, own }: Chariot): Run {
  return move.count > 0 ? own.run : {};
}
