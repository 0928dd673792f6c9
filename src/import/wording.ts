// Keys and values as a person reads them in a preview.

import { ABILITIES } from '../engine/sheet.ts';
import { capital } from '../engine/words.ts';
import { isRecord, listed } from './values.ts';

const LABELS = new Map([
  ...ABILITIES.map((ability: string): [string, string] => [ability, capital(ability)]),
  ...Object.entries({ mph: 'pace', tank: 'fuel tank', immune: 'immune to', vulnerable: 'vulnerable to' }),
]);

const UNITS = new Map(
  Object.entries({
    ft: 'speed length width stall range longRange minRange',
    lb: 'cargo weight carries',
    gp: 'price',
    mph: 'mph',
  }).flatMap(([unit, keys]: [string, string]): [string, string][] =>
    keys.split(' ').map((key: string): [string, string] => [key, ` ${unit}`]),
  ),
);

export function excerpt(text: string, most: number = 60): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

export function quoted(text: string, most?: number): string {
  return `“${excerpt(text, most)}”`;
}

/** `doorHp` is "door HP", which is read back as the same key. */
export function labelOf(key: string): string {
  const words = excerpt(key, 40).replace(/(?<=[a-z])[A-Z]/g, (letter: string): string => ` ${letter.toLowerCase()}`);
  return LABELS.get(key) ?? words.replace(/\b(?:ac|hp)\b/g, (letters: string): string => letters.toUpperCase());
}

/** A value in a few words. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) {
    const counts = new Map<string, number>();
    for (const item of value.map(shown)) counts.set(item, (counts.get(item) ?? 0) + 1);
    return excerpt(
      [...counts].map(([item, count]: [string, number]): string => (count > 1 ? `${item} ×${count}` : item)).join(', '),
      120,
    );
  }
  if (!isRecord(value)) return excerpt(String(value), 70);
  if (typeof value.name === 'string') return excerpt(value.name);
  return shown(Object.entries(value).map(([key, inner]: [string, unknown]): string => said(key, inner)));
}

/** Every item, where `shown` would cut a long list short. */
export function commaList(value: unknown): string {
  return listed(value).map(shown).join(', ');
}

/** A value with its label and unit, such as "speed 40 ft". */
export function said(key: string, value: unknown): string {
  const text = typeof value === 'number' ? `${value.toLocaleString('en')}${UNITS.get(key) ?? ''}` : shown(value);
  return `${labelOf(key)} ${text}`;
}
