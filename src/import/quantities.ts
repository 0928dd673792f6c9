// Numbers and units, as people write them.

import { refuse } from '../refusal.ts';

/** The source of a pattern for one number. It stops short of dice, and of the 1 in 1e3. */
export const NUMBER = String.raw`[-+]?(?:(?:\d{1,9} )?\d/\d(?!\d)|\d{1,12}(?:[.,']\d{1,9}){0,4}|\.\d{1,9})(?![.,']?\d|[de][-+]?\d|k\b)`;

/** Without the marks between its thousands, whether they are as in 1,200.5 or as in 1.200,5. */
function ungrouped(text: string): string {
  if (/^[-+]?[1-9]\d{0,2}([,']\d{3})+(\.\d+)?$/.test(text)) return text.replace(/[,']/g, '');
  return /^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(text) ? text.replaceAll('.', '') : text;
}

export function readNumber(text: string): number {
  const fraction = /^(?:(\d+) )?(\d)\/([1-9])$/.exec(text);
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  if (/^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(text))
    refuse(`“${text}” could be a decimal or thousands. Write ${text.replace('.', '')}, or use fewer decimals.`);
  const number = Number(ungrouped(text).replace(',', '.'));
  return Number.isFinite(number) ? number : refuse(`“${text}” is not a number.`);
}

/** Each unit's spellings, and what it is worth in the first. */
export type Units = Readonly<Record<string, number>>;

// Metres and miles an hour convert as the rule books do it: 1.5 m is 5 ft, and 1 mph is 10 ft a round of 6 seconds.
export const FEET: Units = {
  "(?:feet|foot|ft)(?:(?:/| per | a )round)?|'": 1,
  'met(?:er|re)s?|m': 10 / 3,
  'yards?|yds?': 3,
  'squares?': 5,
};
export const MPH: Units = {
  'mph|mi(?:les?)?(?:/| per | an )h(?:ou)?r?': 1,
  'km/?hr?|kph': 0.625,
  'knots?|kts?|kn': 1.15,
  'm/s': 2,
};
export const POUNDS: Units = { 'lbs?|pounds?': 1, 'tons?|tn': 2000, 'kgs?': 2.2, 'tonnes?|t': 2200 };
export const GOLD: Units = { 'gp|gold(?: pieces)?': 1, sp: 0.1, cp: 0.01, ep: 0.5, pp: 10 };

export function unitPattern(units: Units): string {
  return String.raw`(?:${Object.keys(units).join('|')})(?![a-z])\.?`;
}

export function worth(units: Units, unit: string): number | undefined {
  return Object.entries(units).find(([spellings]: [string, number]): boolean =>
    new RegExp(`^(?:${spellings})\\.?$`, 'i').test(unit),
  )?.[1];
}

export function measure(number: string, unit: string | undefined, units: Units): number {
  return Math.round(readNumber(number) * ((unit && worth(units, unit)) || 1) * 100) / 100;
}

/** One spelling for the characters that word processors and spreadsheets vary. */
export function plainText(text: string): string {
  return text
    .replace(/(?<=\d)[\u00a0\u202f\u2009’](?=\d{3}\b)/g, '')
    .replace(/(?<=\d)[¼½¾]/g, ' $&')
    .normalize('NFKC')
    .replaceAll('⁄', '/')
    .replaceAll('−', '-')
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/[^\S\n]+/g, ' ');
}
