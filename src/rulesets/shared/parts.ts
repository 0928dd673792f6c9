import type { Weapon } from '../../engine/block.ts';
import type { Fact } from '../../engine/ruleset.ts';
import type { Part, Station } from '../../engine/state.ts';
import { feet, figure, signed } from '../../engine/words.ts';

/** Two ballistas become Ballista 1 and Ballista 2. A lone one keeps its name. */
export function numbered<T extends { name: string }>(items: readonly T[]): T[] {
  return items.map((item, index) => {
    const twins = items.flatMap((other, at) => (other.name === item.name ? at : []));
    return twins.length === 1 ? item : { ...item, name: `${item.name} ${twins.indexOf(index) + 1}` };
  });
}

/** Each weapon becomes a part with a station of the same name. With no `hp` it cannot be targeted. */
export function mount(
  weapons: readonly (Weapon & { ac?: number; hp?: number })[],
  loaded?: boolean,
): { parts: Part[]; stations: Station[] } {
  const parts = numbered(
    weapons.map(({ ac = 0, hp = 0, ...weapon }) => ({
      name: weapon.name,
      role: 'weapon',
      ac,
      hp,
      maxHp: hp,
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

/** A stat block's line for each sort of weapon that it has. */
export function weaponFacts(weapons: readonly Weapon[]): Fact[] {
  const sorts = new Map(weapons.map((weapon) => [weapon.name, weapon]));
  return [...sorts.values()].map((weapon) => {
    const count = weapons.filter(({ name }) => name === weapon.name).length;
    const bonus = weapon.bonus === undefined ? '' : `${signed(weapon.bonus)}, `;
    const label = count > 1 ? `${weapon.name} ×${count}` : weapon.name;
    return {
      label,
      value: `${bonus}${damageText(weapon)}, ${rangeText(weapon)}`,
      house: Boolean(weapon.house?.length),
    };
  });
}
