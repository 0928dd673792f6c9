// A set-up kept as data. `/encounter save` writes this format, and the ready scenarios are written in it.

import * as z from 'zod';
import { acSchema, feetSchema, hpSchema, nameSchema, scoreSchema, weaponSchema } from '../block.ts';
import { courseSchema } from '../course/schema.ts';
import { FACINGS } from '../geometry/compass.ts';
import { LIMITS } from '../limits.ts';
import { PLAIN_CHARACTER } from '../sheet.ts';
import { SIZES } from '../sizes.ts';
import { LAYOUTS, OBSTACLE_KINDS, TACTICS, TURN_MODES } from '../state.ts';
import { figure } from '../words.ts';

const coordinate = z.number().min(-LIMITS.feet).max(LIMITS.feet);
const span = z.number().positive().max(LIMITS.feet);
const pool = z.int().min(0).max(LIMITS.hp);
const words = z.array(z.string());
const at = z.tuple([coordinate, coordinate, coordinate.min(0).default(0)]);
const facing = z.enum(FACINGS).default('N');

/** Where a body differs from a new one of its kind. */
const bodyChanges = z
  .object({
    size: z.enum(SIZES),
    length: span,
    width: span,
    ac: acSchema.or(z.literal(0)),
    hp: pool,
    maxHp: pool,
    tempHp: pool,
    secret: z.boolean(),
    initiative: z.number(),
    effects: z.array(z.object({ name: z.string() })),
  })
  .partial();

const partSchema = z.object({
  name: z.string(),
  role: z.string(),
  ac: z.int(),
  hp: pool,
  maxHp: pool,
  weapon: weaponSchema.loose().optional(),
  station: z.string().optional(),
  loaded: z.boolean().optional(),
  willing: z.boolean().optional(),
});

const vehicleChanges = bodyChanges
  .extend({
    handBonus: z.int(),
    quarry: z.boolean(),
    autopilot: z.object({ tactic: z.enum([...TACTICS, 'pass']) }),
    team: z.object({ length: span, width: span }),
    parts: z.array(partSchema),
    stations: z.array(z.object({ name: z.string(), role: z.string() })),
    own: z.unknown(),
  })
  .partial();

const score = scoreSchema.default(10);

const creatureSchema = z.object({
  name: nameSchema,
  /** By default its vehicle's, or else enemy. */
  side: nameSchema.optional(),
  at: at.optional(),
  station: z.string().optional(),
  str: score,
  dex: score,
  con: score,
  int: score,
  wis: score,
  cha: score,
  prof: z.int().min(0).max(20).default(PLAIN_CHARACTER.prof),
  ac: z.int().min(0).max(50).default(PLAIN_CHARACTER.ac),
  hp: hpSchema.default(PLAIN_CHARACTER.hp),
  speed: feetSchema.default(PLAIN_CHARACTER.speed),
  size: z.enum(SIZES).default(PLAIN_CHARACTER.size),
  proficiencies: words.default([]),
  feats: words.default([]),
  weapons: z.array(weaponSchema).default([]),
  changes: bodyChanges.default({}),
});

const vehicleSchema = z.object({
  /** A type from the ruleset's catalogue. */
  type: z.string().optional(),
  /** Figures that replace the type's or, with no type, a whole stat block. */
  block: z.record(z.string(), z.unknown()).default({}),
  name: nameSchema,
  side: nameSchema,
  at,
  facing,
  moving: z.boolean().default(false),
  reserve: z.boolean().default(false),
  /** The name of the vehicle ahead of it in a train. */
  coupledTo: z.string().optional(),
  hands: z.int().min(0).max(20_000).optional(),
  aboard: z.array(creatureSchema).max(LIMITS.creatures).default([]),
  changes: vehicleChanges.default({}),
});

const obstacleSchema = z.object({
  name: nameSchema,
  at,
  facing,
  length: span.optional(),
  width: span.optional(),
  kind: z.enum(OBSTACLE_KINDS).optional(),
  hp: pool.optional(),
  changes: bodyChanges.default({}),
});

const speech = z
  .string()
  .refine((text) => [...text].length <= LIMITS.speech, `That can be ${figure(LIMITS.speech)} characters at most.`);

export const scenarioSchema = z.object({
  format: z.literal('ahead-full/scenario').default('ahead-full/scenario'),
  version: z.literal(1).default(1),
  name: nameSchema,
  ruleset: z.string(),
  scene: speech.optional(),
  goal: speech.optional(),
  /** Lent to each player whose sheet has no weapon. */
  weapon: weaponSchema.optional(),
  /** Lent to each player who has no sheet. */
  talents: z.object({ str: scoreSchema, dex: scoreSchema, proficiencies: words }).partial().optional(),
  settings: z
    .object({
      turns: z.enum(TURN_MODES),
      layout: z.enum(LAYOUTS),
      fieldRepairs: z.boolean(),
      playerSides: words,
      rules: words,
      escapeAt: span,
    })
    .partial()
    .default({}),
  course: courseSchema.optional(),
  vehicles: z.array(vehicleSchema).max(LIMITS.vehicles),
  creatures: z.array(creatureSchema).max(LIMITS.creatures).default([]),
  obstacles: z.array(obstacleSchema).max(LIMITS.obstacles).default([]),
});

export type Scenario = z.output<typeof scenarioSchema>;
/** As it is written, with the defaults left out. */
export type ScenarioData = z.input<typeof scenarioSchema>;

export const BODY_CHANGES = bodyChanges.keyof().options;
export const VEHICLE_CHANGES = vehicleChanges.keyof().options;
