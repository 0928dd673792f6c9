import * as z from 'zod';
import { blockSchema, countSchema, diceSchema, nameSchema, scoreSchema, weaponSchema } from '../../engine/block.ts';
import { OBJECT_IMMUNITIES, PHYSICAL } from '../../engine/damage.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Vehicle } from '../../engine/state.ts';

export const MOST_HIT_DICE = 100;

const damageTypes = z.array(nameSchema.toLowerCase()).max(20);
const weapons = z.array(weaponSchema).max(20);

const machineSchema = blockSchema.extend({
  terrain: z.literal('land').default('land'),
  str: scoreSchema.default(20),
  dex: scoreSchema.default(10),
  con: scoreSchema.default(16),
  int: scoreSchema.default(0),
  wis: scoreSchema.default(0),
  cha: scoreSchema.default(0),
  /** Added to every save. */
  saveBonus: z.int().min(-10).max(20).default(0),
  hitDice: z.int().min(0).max(MOST_HIT_DICE).default(10),
  hitDie: z.int().min(2).max(100).default(20),
  immune: damageTypes.default([...OBJECT_IMMUNITIES]),
  resists: damageTypes.default(['necrotic']),
  resistsMundane: damageTypes.default([...PHYSICAL]),
  /** Medium ones. Two Small take the room of one. */
  passengers: z.int().min(0).max(1000).default(0),
  /** At 0 it has no doors, and so no compartments. */
  doorHp: z.int().min(0).max(LIMITS.hp).default(0),
  /** Worked from the gunner's seat, for a Hit Die a shell. Each one's own figures are those of its ball. */
  mainWeapons: weapons.default([]),
  sideWeapons: weapons.default([]),
  senses: z.string().max(200).optional(),
  challenge: z.int().min(0).max(30).optional(),
  /** In pounds. It can push twice as much. */
  carries: countSchema.optional(),
  weight: countSchema.optional(),
  lootValue: countSchema.optional(),
});

export const tankSchema = machineSchema.extend({
  kind: z.literal('tank').default('tank'),
  passengers: machineSchema.shape.passengers.unwrap().default(4),
  doorHp: machineSchema.shape.doorHp.unwrap().default(40),
});

export const carSchema = machineSchema.extend({
  kind: z.literal('car').default('car'),
  speed: blockSchema.shape.speed.default(0),
  mainWeapons: weapons.max(0, 'A car has no Gunner station. Give it side weapons').default([]),
  runOver: diceSchema.default('4d20'),
});

export const engineSchema = machineSchema.extend({
  kind: z.literal('engine').default('engine'),
  runOver: diceSchema.default('5d20'),
  /** What `/add vehicle cars` couples on, where that is not the usual car. */
  car: carSchema.optional(),
});

export type MachineBlock = z.infer<typeof machineSchema>;

export interface Stores {
  hitDice: number;
  /** The doors that are shut, by name. */
  shut: string[];
  /** Those who have earned a role without being proficient. */
  qualified: { name: string; role: string }[];
}

/** Any of the three kinds. */
export type Machine = Vehicle<MachineBlock, Stores>;

export type Tank = Vehicle<
  z.infer<typeof tankSchema>,
  Stores & {
    /** What its latest drive allows in all, and the tank action taken with it. */
    allowance: number;
    action?: string;
  }
>;

export type Engine = Vehicle<
  z.infer<typeof engineSchema>,
  Stores & {
    onRails: boolean;
    /** The speed that brakes have taken off. */
    slowed: number;
    gunUp: boolean;
    /** The Hit Dice that it spends on a forced Ram. */
    ramDice: number;
    /** The DC of the caster who last shut it down. */
    dispelDc: number;
  }
>;

export type Car = Vehicle<
  z.infer<typeof carSchema>,
  Stores & {
    /** Its speed, while nothing pulls it. */
    coasting: number;
    lockDc: number;
  }
>;
