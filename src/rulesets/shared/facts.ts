// The lines of a stat block or of a rule's summary.

import type { Block, Weapon } from '../../engine/block.ts';
import type { Fact } from '../../engine/ruleset.ts';
import { ABILITIES, type Ability } from '../../engine/sheet.ts';
import { capital, signed } from '../../engine/words.ts';
import { damageText, rangeText } from './parts.ts';

/** A ruling or a figure of ours. */
export function ruling(label: string, value: string): Fact {
  return { label, value, house: true };
}

/** A line that is marked as ours if the stat block says so of `key`. */
export function blockFact(block: Block, key: string, label: string, value: string): Fact {
  return { label, value, house: block.house?.includes(key) };
}

export function moveFacts(moves: Readonly<Record<string, string>>): Fact[] {
  return Object.entries(moves).map(([move, value]) => ({ label: capital(move.replaceAll('-', ' ')), value }));
}

export function scoresText(scores: Record<Ability, number>, show: (score: number) => string = String): string {
  return ABILITIES.map((ability) => `${capital(ability)} ${show(scores[ability])}`).join(', ');
}

/** "Ballista ×2", or just "Ballista". */
export function tally(items: readonly { name: string }[], name: string): string {
  const count = items.filter((item) => item.name === name).length;
  return count > 1 ? `${name} ×${count}` : name;
}

/** A line for each sort of weapon. */
export function weaponFacts(weapons: readonly Weapon[]): Fact[] {
  const sorts = new Map(weapons.map((weapon) => [weapon.name, weapon]));
  return [...sorts.values()].map((weapon) => {
    const bonus = weapon.bonus === undefined ? '' : `${signed(weapon.bonus)}, `;
    const value = `${bonus}${damageText(weapon)}, ${rangeText(weapon)}`;
    return { label: tally(weapons, weapon.name), value, house: Boolean(weapon.house?.length) };
  });
}
