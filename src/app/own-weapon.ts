// A player's weapon, from as little as they care to type.

import { parseDice } from '../dice/notation.ts';
import type { Weapon } from '../engine/block.ts';
import { cleanName } from '../engine/names.ts';
import { refuse } from '../refusal.ts';

export interface TypedWeapon {
  name: string;
  bonus: number;
  damage: string;
  range?: string;
  kind?: Weapon['kind'];
}

const USUAL_RANGE = { melee: [5], ranged: [80, 320], thrown: [20, 60], spell: [120] } as const;

function readRange(text: string): number[] {
  const figures =
    text
      .replace(/,(?=\d{3}\b)/g, '')
      .match(/\d+(\.\d+)?/g)
      ?.map(Number) ?? [];
  const [normal = 0, long = normal] = figures;
  if (figures.length > 2 || normal <= 0 || long < normal || long > 100_000)
    refuse('Give a range in feet, as 60, or as normal and long: 150/600.');
  return figures;
}

function usualKind(name: string, range: number[] | undefined): Weapon['kind'] {
  if (range?.length === 1 && (range[0] ?? 0) <= 10) return 'melee';
  return /javelin|spear|handaxe|dagger|dart|trident|throwing/i.test(name) ? 'thrown' : 'ranged';
}

export function weaponFrom({ name, bonus, damage, ...given }: TypedWeapon): Weapon {
  parseDice(damage);
  const typed = given.range === undefined ? undefined : readRange(given.range);
  const kind = given.kind ?? usualKind(name, typed);
  const [range = 5, longRange] = typed ?? USUAL_RANGE[kind];
  return { name: cleanName(name), kind, bonus, damage, range, longRange };
}
