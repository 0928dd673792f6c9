// The source gives bands and no vehicles, and leaves its beasts to a bestiary, so nearly every figure here is ours.

import type { Weapon } from '../../engine/block.ts';
import { type ChassisBlock, chassisSchema, mountSchema, type RideBlock } from './block.ts';

function cannon(name: string, damage: string, range: number): Weapon {
  const house = ['damageType', 'range', 'longRange'];
  return { name, kind: 'ranged', damage, damageType: 'energy', range, longRange: range * 4, house };
}

const blaster = cannon('Blaster Cannon', '3d8', 100);
const heavyBlaster = cannon('Heavy Blaster Cannon', '3d10', 150);

export const CANNONS: readonly Weapon[] = [blaster, heavyBlaster];

const CHOSEN = ['ac', 'hp', 'speed', 'handling', 'armor', 'resistance', 'stations', 'passengers', 'seat'];
const walker = { shape: 'walker', propulsion: 'legs', weapons: [heavyBlaster] };

/** One chassis inside each archetype's bands: ready to play, and the starting points for homebrew. */
export const ARCHETYPES: readonly ChassisBlock[] = [
  { name: 'Speeder bike', shape: 'bike', handling: 3, hp: 25, resistance: 1, speed: 120, weapons: [blaster] },
  { name: 'Landspeeder', handling: 1, armor: 2, hp: 45, resistance: 3, speed: 80, cover: 2, passengers: 3 },
  {
    name: 'Airspeeder',
    terrain: 'air',
    handling: 3,
    armor: 1,
    hp: 50,
    resistance: 3,
    speed: 130,
    cover: 2,
    stations: 2,
    weapons: [blaster],
  },
  {
    ...walker,
    name: 'Light walker',
    house: [...CHOSEN, 'size', 'cover'],
    size: 'Huge',
    armor: 5,
    hp: 110,
    resistance: 8,
    speed: 40,
    cover: 2,
    stations: 2,
    seat: 20,
  },
  {
    ...walker,
    name: 'Heavy walker',
    house: [...CHOSEN, 'size'],
    size: 'Gargantuan',
    handling: -2,
    armor: 8,
    hp: 350,
    resistance: 18,
    speed: 20,
    cover: 5,
    stations: 4,
    passengers: 20,
    seat: 50,
  },
].map((block) => chassisSchema.parse({ size: 'Large', archetype: block.name, house: CHOSEN, ...block }));

function natural(name: string, bonus: number, damage: string, damageType: string): Weapon[] {
  return [{ name, kind: 'melee', bonus, damage, damageType, range: 5, house: ['bonus', 'damage'] }];
}

const GUESSED = ['size', 'ac', 'hp', 'seat'];
const trample = natural('Trample', 6, '2d6+4', 'bludgeoning');

export const MOUNTS: readonly RideBlock[] = [
  { name: 'Dewback', ac: 12, hp: 40, speed: 30, weapons: natural('Bite', 5, '1d8+3', 'piercing'), house: GUESSED },
  { name: 'Bantha', size: 'Huge', ac: 11, hp: 70, speed: 30, seat: 10, weapons: trample },
  { name: 'Ronto', size: 'Huge', ac: 11, hp: 60, speed: 40, seat: 15, weapons: trample },
  { name: 'Loth-wolf', ac: 13, hp: 35, speed: 50, weapons: natural('Bite', 5, '2d6+3', 'piercing') },
].map((block) => mountSchema.parse({ size: 'Large', house: [...GUESSED, 'speed'], ...block }));
