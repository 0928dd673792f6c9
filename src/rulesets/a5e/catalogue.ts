import type * as z from 'zod';
import { several } from '../shared/parts.ts';
import { type animalSchema, type Block, schema, type siegeWeaponSchema } from './block.ts';

type Animal = z.infer<typeof animalSchema>;
type SiegeWeapon = z.infer<typeof siegeWeaponSchema>;

function siege(
  name: string,
  price: number,
  ac: number,
  hp: number,
  range: number,
  longRange: number,
  damage: string,
): SiegeWeapon {
  return { name, kind: 'ranged', size: 'Large', price, ac, hp, range, longRange, damage, damageType: 'bludgeoning' };
}

const ballista = { ...siege('Ballista', 500, 15, 50, 140, 480, '3d10'), damageType: 'piercing' };
const cannon = siege('Cannon', 3000, 19, 75, 600, 2400, '8d10');

export const SIEGE_WEAPONS: readonly SiegeWeapon[] = [
  ballista,
  cannon,
  { ...siege('Mangonel', 850, 15, 100, 200, 800, '5d10'), minRange: 60 },
  { ...siege('Trebuchet', 2500, 15, 150, 300, 1200, '8d10'), minRange: 60, size: 'Huge' },
];

const draftHorse = { name: 'Draft horse', ac: 10, hp: 22, speed: 40 };
const ridingHorse = { name: 'Riding horse', ac: 10, hp: 19, speed: 60 };
const mule = { name: 'Mule', ac: 10, hp: 11, speed: 40 };
const mastiff = { name: 'Mastiff', ac: 12, hp: 9, speed: 40 };

export const DRAFT_ANIMALS: readonly Animal[] = [
  draftHorse,
  ridingHorse,
  { name: 'Warhorse', ac: 11, hp: 30, speed: 50 },
  { name: 'Camel', ac: 10, hp: 15, speed: 50 },
  { name: 'Elephant', ac: 12, hp: 76, speed: 40 },
  mule,
  { name: 'Pony', ac: 10, hp: 11, speed: 40 },
  mastiff,
];

const land = { terrain: 'land', shape: 'wagon', size: 'Large', house: ['material', 'team'] };
const boat = { terrain: 'water', shape: 'boat', size: 'Large', house: ['material'] };
const ship = { ...boat, shape: 'ship', size: 'Gargantuan' };
const airship = { ...ship, terrain: 'air', shape: 'airship', features: ['three-dimensional'] };
const personal = { features: ['personal'] };
const twoBallistas = several(2, ballista);

export const CATALOGUE: readonly Block[] = [
  { ...land, name: 'Carriage', ac: 15, hp: 120, price: 100, weight: 1800, team: several(2, draftHorse) },
  { ...land, name: 'Cart', ac: 11, hp: 30, price: 15, weight: 1000, team: [mule] },
  {
    ...land,
    ...personal,
    name: 'Chariot',
    shape: 'chariot',
    ac: 16,
    hp: 50,
    price: 250,
    weight: 60,
    team: several(2, ridingHorse),
  },
  { ...land, ...personal, name: 'Dog sled', ac: 12, hp: 40, price: 20, weight: 100, team: several(4, mastiff) },
  { ...land, name: 'Wagon', size: 'Huge', ac: 12, hp: 80, price: 35, weight: 1300, team: several(2, draftHorse) },
  { ...boat, ...personal, name: 'Canoe', ac: 12, hp: 30, speed: 30, price: 25 },
  {
    ...ship,
    name: 'Galley',
    ac: 15,
    hp: 500,
    speed: 40,
    crew: 60,
    price: 30_000,
    weapons: twoBallistas,
    features: ['transport'],
  },
  { ...boat, name: 'Rowboat', ac: 11, hp: 50, speed: 20, price: 50 },
  { ...ship, name: 'Sailing ship', ac: 15, hp: 300, speed: 50, crew: 30, price: 10_000, weapons: twoBallistas },
  { ...ship, name: 'Warship', ac: 16, hp: 600, speed: 40, crew: 50, price: 25_000, weapons: several(4, cannon) },
  {
    ...airship,
    name: 'Cloud galleon',
    ac: 14,
    hp: 300,
    speed: 40,
    crew: 15,
    price: 40_000,
    features: ['transport', 'three-dimensional'],
  },
  {
    ...airship,
    name: 'Hot-air balloon',
    shape: 'balloon',
    size: 'Large',
    ac: 10,
    hp: 40,
    speed: 20,
    price: 7500,
    material: 'cloth',
  },
  { ...airship, name: 'Sky skiff', size: 'Huge', ac: 12, hp: 60, speed: 50, crew: 2, price: 12_000 },
  { ...airship, name: 'Wind raider', ac: 15, hp: 180, speed: 50, crew: 5, price: 20_000, weapons: twoBallistas },
].map((block) => schema.parse(block));
