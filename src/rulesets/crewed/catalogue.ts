import { type Weapon, weaponSchema } from '../../engine/block.ts';
import { carSchema, engineSchema, tankSchema } from './block.ts';

export const CANNON: Weapon = weaponSchema.parse({
  name: 'Medium Cannon',
  damage: '10d10',
  damageType: 'bludgeoning',
  range: 600,
  longRange: 2400,
});

export const SIDE_GUN: Weapon = weaponSchema.parse({
  name: 'Side gun',
  damage: '2d10',
  damageType: 'piercing',
  range: 100,
  longRange: 400,
  house: ['damage', 'range'],
});

const HULL = { size: 'Gargantuan', length: 20, width: 10 };
const SENSES = 'blindsight 60 ft, blind beyond; passive Perception 10';

export const TANK = tankSchema.parse({
  ...HULL,
  name: 'Tank',
  shape: 'tank',
  ac: 20,
  hp: 135,
  speed: 30,
  threshold: 15,
  mainWeapons: [CANNON],
  sideWeapons: [SIDE_GUN, SIDE_GUN],
  senses: SENSES,
  house: ['size', 'length', 'width', 'ac', 'hp', 'speed', 'threshold', 'hitDice', 'scores', 'resists', 'senses'],
});

export const BATTLE_TRAIN = engineSchema.parse({
  ...HULL,
  name: 'Battle Train',
  shape: 'engine',
  ac: 20,
  hp: 128,
  speed: 25,
  threshold: 15,
  passengers: 2,
  mainWeapons: [CANNON],
  senses: SENSES,
  challenge: 10,
  carries: 600,
  weight: 10_200,
  lootValue: 10_000,
  house: ['length', 'passengers'],
});

export const TRAIN_CAR = carSchema.parse({
  ...HULL,
  name: 'Train Car',
  shape: 'railcar',
  ac: 15,
  hp: 125,
  threshold: 10,
  con: 14,
  saveBonus: 2,
  crew: 0,
  passengers: 16,
  challenge: 4,
  house: ['length', 'width'],
});
