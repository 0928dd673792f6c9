import type { Weapon } from '../../engine/block.ts';
import type { Part, Station } from '../../engine/state.ts';
import { feet, figure } from '../../engine/words.ts';

/** Two ballistas become Ballista 1 and Ballista 2. A lone one keeps its name. */
export function numbered<T extends { name: string }>(items: readonly T[]): T[] {
  return items.map((item, index) => {
    const twins = items.flatMap((other, at) => (other.name === item.name ? at : []));
    return twins.length === 1 ? item : { ...item, name: `${item.name} ${twins.indexOf(index) + 1}` };
  });
}

export function partOf({ name, ac, hp }: { name: string; ac: number; hp: number }, role: string): Part {
  return { name, role, ac, hp, maxHp: hp };
}

/** Each animal in harness is a target of its own. */
export function harness(team: readonly { name: string; ac: number; hp: number }[]): Part[] {
  return numbered(team).map((animal) => partOf(animal, 'animal'));
}

export function several<T>(count: number, item: T): T[] {
  return Array.from({ length: count }, () => ({ ...item }));
}

/** Each weapon becomes a part with a station of the same name. With no `hp` it cannot be targeted. */
export function mountWeapons(
  weapons: readonly (Weapon & { ac?: number; hp?: number })[],
  loaded?: boolean,
): { parts: Part[]; stations: Station[] } {
  const parts = numbered(
    weapons.map(({ ac = 0, hp = 0, ...weapon }) => ({
      ...partOf({ name: weapon.name, ac, hp }, 'weapon'),
      weapon,
      loaded,
    })),
  );
  return {
    parts: parts.map((part) => ({ ...part, station: part.name })),
    stations: parts.map(({ name }) => ({ name, role: 'gun' })),
  };
}

export function rangeText({ range, longRange, minRange }: Weapon): string {
  return `${longRange ? `${figure(range)}/${feet(longRange)}` : feet(range)}${minRange ? `, not within ${feet(minRange)}` : ''}`;
}

export function damageText({ damage, damageType }: Weapon): string {
  return damageType ? `${damage} ${damageType}` : damage;
}
