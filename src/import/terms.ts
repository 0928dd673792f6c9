// The labels that stat blocks use, and how to read what follows each.

import { fold } from '../engine/names.ts';
import { ABILITIES } from '../engine/sheet.ts';
import { SIZES } from '../engine/sizes.ts';
import { capital } from '../engine/words.ts';
import { type Draft, put } from './draft.ts';
import {
  FEET,
  GOLD,
  MPH,
  measure,
  NUMBER,
  POUNDS,
  plainText,
  readNumber,
  type Units,
  unitPattern,
  worth,
} from './quantities.ts';
import { readWeapons } from './weapons.ts';
import { excerpt, quoted, said } from './wording.ts';

type Groups = readonly (string | undefined)[];

export interface Term {
  /** Lower case. The first is its usual name. */
  labels: readonly string[];
  /** What its value looks like. With none, it is words, and takes all that it is given. */
  pattern?: RegExp;
  hasUnit?: boolean;
  read(draft: Draft, found: Groups): void;
}

function term(labels: string, pattern: string | undefined, read: Term['read']): Term {
  return { labels: labels.split(', '), pattern: pattern ? new RegExp(`^(?:${pattern})`, 'i') : undefined, read };
}

function measured(labels: string, pattern: string, read: Term['read']): Term {
  return { ...term(labels, pattern, read), hasUnit: true };
}

function amount(units: Units): string {
  return `(${NUMBER})(?: ?(${unitPattern(units)}))?`;
}

function count(key: string, labels: string): Term {
  return term(labels, `(${NUMBER})`, (draft: Draft, [, number = '']: Groups): void =>
    put(draft, key, readNumber(number)),
  );
}

function quantity(key: string, labels: string, units: Units, whole: boolean = false): Term {
  return measured(labels, amount(units), (draft: Draft, [, number = '', unit]: Groups): void => {
    const value = measure(number, unit, units);
    if (whole && !Number.isInteger(value)) draft.assumed.push(`${said(key, value)}, rounded`);
    put(draft, key, whole ? Math.round(value) : value);
  });
}

function words(labels: string, read: (draft: Draft, text: string) => void): Term {
  return term(labels, undefined, (draft: Draft, [text = '']: Groups): void =>
    read(draft, text.replace(/[,;. ]{1,9}$/, '')),
  );
}

function damageTypes(key: string, labels: string): Term {
  return words(labels, (draft: Draft, text: string): void => {
    const [always = '', ...sometimes] = text.toLowerCase().split(';');
    const conditional = /\b(from|that|while)\b/.test(always);
    if (!conditional) put(draft, key, always.split(/ ?, ?(?:and )?| and /).filter(Boolean));
    for (const rest of conditional ? [text] : sometimes) draft.ignored.push(said(key, rest.trim()));
  });
}

interface Speed {
  feet: number;
  mode: string;
}

const MODE = '(?:walk|fly|swim|climb|burrow|land|water|air)';
const SPEED_UNIT = `(?:${unitPattern(MPH)}|${unitPattern(FEET)})`;
const ONE_SPEED = `(?:(${MODE}):? )?(${NUMBER})(?: ?(${SPEED_UNIT}))?`;
const MORE_SPEEDS = String.raw`(?: ?[,;/(] ?(?:${MODE}:? ${NUMBER}(?: ?${SPEED_UNIT})?|${NUMBER} ?${SPEED_UNIT})\)?){0,6}`;

function readSpeeds(draft: Draft, [text = '']: Groups): void {
  if (/^drawn/i.test(text)) put(draft, 'drawn', true);
  const speeds: Speed[] = [];
  for (const [, mode = '', number = '', unit = ''] of text.matchAll(new RegExp(ONE_SPEED, 'gi'))) {
    if (worth(MPH, unit)) put(draft, 'mph', measure(number, unit, MPH));
    else speeds.push({ feet: measure(number, unit, FEET), mode });
  }
  const [fastest, ...slower] = speeds.toSorted((a: Speed, b: Speed): number => b.feet - a.feet);
  if (!fastest) return;
  put(draft, 'speed', fastest.feet);
  draft.clues.push(fastest.mode);
  for (const { feet, mode } of slower)
    draft.ignored.push(`${mode} ${said('speed', feet)} (the fastest is used)`.trimStart());
}

const SIDE = `${NUMBER}(?: ?${unitPattern(FEET)})?`;
export const DIMENSIONS = `${amount(FEET)} ?(?:by|x|×) ?${amount(FEET)}(?: ?(?:by|x|×) ?(${SIDE}))?`;

function readDimensions(draft: Draft, [, length = '', unit, width = '', lastUnit, height]: Groups): void {
  const shared = lastUnit ?? height?.replace(/^[\d., ]+/, '');
  put(draft, 'length', measure(length, unit ?? shared, FEET));
  put(draft, 'width', measure(width, shared ?? unit, FEET));
  if (height) draft.ignored.push(`height ${height}`);
}

function readSpecial(draft: Draft, text: string): void {
  for (const entry of text.split(/[,;](?![^()]{0,200}\))/).map((one: string): string => one.trim())) {
    const arms = /^armed ?\((.+)\)$/i.exec(entry)?.[1];
    if (arms) put(draft, 'weapons', readWeapons(arms));
    else if (fold(entry) === 'drawn') put(draft, 'drawn', true);
    else if (entry) put(draft, 'features', [entry.toLowerCase()]);
  }
}

function readCover(draft: Draft, text: string): void {
  const degree = /three.quarters|3\/4|half|total|full|none|^\+?\d\b/i.exec(text)?.[0].toLowerCase();
  if (degree === undefined) draft.ignored.push(`cover ${excerpt(text)}`);
  else if (/^\+?\d$/.test(degree)) put(draft, 'cover', Number(degree));
  else put(draft, 'cover', degree === 'full' ? 'total' : /^(three|3)/.test(degree) ? 'three-quarters' : degree);
  if (/\bwindows\b/i.test(text)) put(draft, 'windows', true);
}

const FULL_ABILITIES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];

export const NAME = words('name, vehicle name, ship name, vehicle, ship', (draft: Draft, text: string): void =>
  put(draft, 'name', text),
);
export const AC = count('ac', 'ac, armor class, armour class');
export const HP = term(
  'hp, hit points, hitpoints, max hp, hull points, health',
  `(?:\\d{1,6} ?/ ?(?=\\d))?(${NUMBER})(?! ?(?:ft|feet|mph)\\b)`,
  (draft: Draft, [whole = '', most = '']: Groups): void => {
    if (whole !== most) draft.ignored.push(`its current HP (${whole})`);
    put(draft, 'hp', readNumber(most));
  },
);
const THRESHOLD = count('threshold', 'damage threshold, threshold, dt');
const SPEED = measured('speed, max speed, top speed', `drawn|${ONE_SPEED}${MORE_SPEEDS}`, readSpeeds);
export const WEAPONS = words('weapons, weapon, armament, armaments', (draft: Draft, text: string): void =>
  put(draft, 'weapons', readWeapons(text)),
);

/** A vehicle is refused if one of these is given and cannot be read. */
export const ESSENTIALS: readonly Term[] = [AC, HP, THRESHOLD, SPEED];

export const TERMS: readonly Term[] = [
  NAME,
  AC,
  HP,
  THRESHOLD,
  SPEED,
  WEAPONS,
  term('size', `(${SIZES.join('|')})\\b`, (draft: Draft, [size = '']: Groups): void =>
    put(draft, 'size', capital(size.toLowerCase())),
  ),
  measured('dimensions, footprint', DIMENSIONS, readDimensions),
  quantity('length', 'length, keel', FEET),
  quantity('width', 'width, beam', FEET),
  measured(
    'travel pace, pace, mph',
    `${amount(MPH)}(?: \\([\\d,]{1,9} miles (?:per|a) day\\))?`,
    (draft: Draft, [, number = '', unit]: Groups): void => put(draft, 'mph', measure(number, unit, MPH)),
  ),
  count('crew', 'crew, minimum crew, min crew'),
  count('passengers', 'passengers, passenger'),
  term(
    'creature capacity',
    `(${NUMBER})(?: crew)?(?:,? (?:and |plus )?(${NUMBER}) passengers?)?`,
    (draft: Draft, [, crew = '', passengers]: Groups): void => {
      put(draft, 'crew', readNumber(crew));
      if (passengers) put(draft, 'passengers', readNumber(passengers));
    },
  ),
  quantity('cargo', 'cargo, cargo capacity, carrying capacity', POUNDS, true),
  quantity('weight', 'weight', POUNDS, true),
  quantity('price', 'cost, price', GOLD, true),
  count('supply', 'supply'),
  count('tires', 'tires, tyres'),
  term(
    'stall',
    `(?:[^\\d\\n]{0,80}less than |under )?${amount(FEET)}(?: on it['’]?s turn)?`,
    (draft: Draft, [, number = '', unit]: Groups): void => put(draft, 'stall', measure(number, unit, FEET)),
  ),
  count('handling', 'handling, handling bonus'),
  count('armor', 'armor bonus, armour bonus, armor, armour'),
  count('resistance', 'damage resistance, damage reduction, resistance, dr'),
  count('stations', 'crew stations, stations'),
  ...ABILITIES.map(
    (ability: string, index: number): Term =>
      term(
        `${ability}, ${FULL_ABILITIES[index]}`,
        `(${NUMBER})(?: ?\\([-+–]?\\d{1,2}\\))?`,
        (draft: Draft, [, score = '']: Groups): void => put(draft, ability, readNumber(score)),
      ),
  ),
  damageTypes('immune', 'damage immunities, immunities, immune'),
  damageTypes('resists', 'damage resistances, resistances, resists'),
  damageTypes('vulnerable', 'damage vulnerabilities, vulnerabilities, vulnerable'),
  words('cover, rider cover', readCover),
  words('special, features, properties', readSpecial),
  words('material', (draft: Draft, text: string): void => put(draft, 'material', text)),
  words('senses', (draft: Draft, text: string): void => put(draft, 'senses', excerpt(text, 200))),
  words('ruleset', (draft: Draft, ruleset: string): unknown => Object.assign(draft, { ruleset })),
  words('type, terrain, category', (draft: Draft, text: string): unknown => draft.clues.push(text)),
  words('condition immunities', (draft: Draft): unknown =>
    draft.ignored.push('condition immunities (each ruleset has its own)'),
  ),
  words('description, notes', (draft: Draft, text: string): void => {
    draft.clues.push(text);
    draft.ignored.push(quoted(text));
  }),
];

const BY_LABEL = new Map(
  TERMS.flatMap((one: Term): [string, Term][] => one.labels.map((label: string): [string, Term] => [fold(label), one])),
);

/** A label may carry its unit, as in "Speed (mph)". */
export function termFor(label: string): Term | undefined {
  return BY_LABEL.get(fold(plainText(label.slice(0, 60)).replace(/[([].*|[*:."]/g, '')));
}
