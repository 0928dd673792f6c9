import { LRUCache } from 'lru-cache';
import { fold } from './names.ts';
import type { Size } from './sizes.ts';
import type { Creature, Sheet } from './state.ts';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const SKILLS: Readonly<Record<string, Ability>> = {
  acrobatics: 'dex',
  'animal handling': 'wis',
  athletics: 'str',
  investigation: 'int',
  mechanics: 'int',
  perception: 'wis',
  pilot: 'dex',
  stealth: 'dex',
  survival: 'wis',
};

/** A sheet with the figures that a creature keeps for itself once it is in play. */
export interface Character extends Sheet {
  /** Absent for a player who goes by their display name. */
  name?: string;
  ac: number;
  hp: number;
  size: Size;
}

export const PLAIN_CHARACTER: Readonly<Character> = {
  str: 10,
  dex: 10,
  con: 10,
  int: 10,
  wis: 10,
  cha: 10,
  prof: 2,
  ac: 12,
  hp: 20,
  speed: 30,
  size: 'Medium',
  proficiencies: [],
  feats: [],
  weapons: [],
};

export function sheetOf(creature: Creature): Readonly<Sheet> {
  return creature.sheet ?? PLAIN_CHARACTER;
}

export function modifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

const spellings = new LRUCache<string, string>({ max: 500 });

/** Books print "Vehicles (Land)", "Piloting" and "Dexterity saving throws". Remembered, since every roll asks. */
function sameWords(text: string): string {
  const known = spellings.get(text);
  if (known !== undefined) return known;
  const usual = text
    .replace(/^vehicles?\s*\((\w+)\)$/i, '$1 vehicles')
    .replace(/^piloting\b/i, 'pilot')
    .replace(/^(str|dex|con|int|wis|cha)\w*\s+sav(?:es?|ing throws?)$/i, '$1 saves');
  const folded = fold(usual).replace(/s$/, '');
  spellings.set(text, folded);
  return folded;
}

function lists(entries: readonly string[], wanted: readonly string[]): boolean {
  return entries.some((entry) => wanted.some((name) => sameWords(entry) === sameWords(name)));
}

/** Hands count as qualified for everything. */
export function isProficient(creature: Creature, ...proficiencies: string[]): boolean {
  return creature.hands !== undefined || lists(sheetOf(creature).proficiencies, proficiencies);
}

export function hasFeat(creature: Creature, feat: string): boolean {
  return lists(sheetOf(creature).feats, [feat]);
}

/** The proficiency bonus that any one of these earns: counted once, or twice with expertise. */
export function proficiencyBonus(creature: Creature, ...proficiencies: string[]): number {
  const { prof, proficiencies: held } = sheetOf(creature);
  const expertise = proficiencies.map((name) => `${name} expertise`);
  if (lists(held, expertise)) return prof * 2;
  return lists(held, proficiencies) ? prof : 0;
}

/** What a creature adds to a d20. A hand adds its one flat bonus to everything. */
export function bonusOf(creature: Creature, ability: Ability, ...proficiencies: string[]): number {
  return creature.hands?.bonus ?? modifier(sheetOf(creature)[ability]) + proficiencyBonus(creature, ...proficiencies);
}
