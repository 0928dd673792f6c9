// The labels that stat blocks use, and how to read what follows each. Every format is read through these.

import { fold } from '../engine/names.ts';
import { ABILITIES } from '../engine/sheet.ts';
import { SIZES } from '../engine/sizes.ts';
import { attempt, Refusal } from '../refusal.ts';
import { type Draft, excerpt, put } from './draft.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { FEET, GOLD, MPH, measure, NUMBER, POUNDS, plainText, type Units, unitPattern, worth } from './quantities.ts';
import { readWeapons } from './weapons.ts';

export interface Term {
  /** Lower case. The first is its usual name. */
  labels: readonly string[];
  /** What its value looks like. With none, it is words, and takes all that it is given. */
  pattern?: RegExp;
  read(draft: Draft, found: readonly (string | undefined)[]): void;
}

function term(labels: string, pattern: string | undefined, read: Term['read']): Term {
  return { labels: labels.split(', '), pattern: pattern ? new RegExp(`^(?:${pattern})`, 'i') : undefined, read };
}

function amount(units: Units): string {
  return `(${NUMBER})(?: ?(${unitPattern(units)}))?`;
}

function count(key: string, labels: string): Term {
  return term(labels, `(${NUMBER})`, (draft, [, number = '']) => put(draft, key, measure(number, undefined, {})));
}

function quantity(key: string, labels: string, units: Units, whole = false): Term {
  return term(labels, amount(units), (draft, [, number = '', unit]) => {
    const value = measure(number, unit, units);
    if (whole && !Number.isInteger(value)) draft.assumed.push(`${key} ${value}, rounded`);
    put(draft, key, whole ? Math.round(value) : value);
  });
}

function words(labels: string, read: (draft: Draft, text: string) => void): Term {
  return term(labels, undefined, (draft, [text = '']) => read(draft, text.replace(/[,;. ]{1,9}$/, '')));
}

function damageTypes(key: string, labels: string): Term {
  return words(labels, (draft, text) => {
    const [always = '', ...sometimes] = text.toLowerCase().split(';');
    const conditional = /\b(from|that|while)\b/.test(always);
    if (!conditional) put(draft, key, always.split(/ ?, ?(?:and )?| and /).filter(Boolean));
    for (const rest of conditional ? [text] : sometimes) draft.ignored.push(`${key} ${excerpt(rest.trim())}`);
  });
}

const MODE = '(?:walk|fly|swim|climb|burrow|land|water|air)';
const SPEED_UNIT = `(?:${unitPattern(MPH)}|${unitPattern(FEET)})`;
const ONE_SPEED = `(?:(${MODE}):? )?(${NUMBER})(?: ?(${SPEED_UNIT}))?`;
const MORE_SPEEDS = String.raw`(?: ?[,;/(] ?(?:${MODE}:? ${NUMBER}(?: ?${SPEED_UNIT})?|${NUMBER} ?${SPEED_UNIT})\)?){0,6}`;

function readSpeeds(draft: Draft, [text = '']: readonly (string | undefined)[]): void {
  if (/^drawn/i.test(text)) put(draft, 'drawn', true);
  const speeds: { feet: number; mode: string }[] = [];
  for (const [, mode = '', number = '', unit = ''] of text.matchAll(new RegExp(ONE_SPEED, 'gi'))) {
    if (worth(MPH, unit)) put(draft, 'mph', measure(number, unit, MPH));
    else speeds.push({ feet: measure(number, unit, FEET), mode });
  }
  const [fastest, ...slower] = speeds.toSorted((a, b) => b.feet - a.feet);
  if (!fastest) return;
  put(draft, 'speed', fastest.feet);
  draft.clues.push(fastest.mode);
  for (const { feet, mode } of slower) draft.ignored.push(`${mode || 'walk'} speed ${feet} ft (the fastest is used)`);
}

const SIDE = `${NUMBER}(?: ?${unitPattern(FEET)})?`;
export const DIMENSIONS = `${amount(FEET)} ?(?:by|x|×) ?${amount(FEET)}(?: ?(?:by|x|×) ?(${SIDE}))?`;

function readDimensions(
  draft: Draft,
  [, length = '', unit, width = '', lastUnit, height]: readonly (string | undefined)[],
): void {
  const shared = lastUnit ?? height?.replace(/^[\d., ]+/, '');
  put(draft, 'length', measure(length, unit ?? shared, FEET));
  put(draft, 'width', measure(width, shared ?? unit, FEET));
  if (height) draft.ignored.push(`height ${height}`);
}

function readSpecial(draft: Draft, text: string): void {
  for (const entry of text.split(/[,;](?![^()]{0,200}\))/).map((one) => one.trim())) {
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

export const NAME = words('name, vehicle name, ship name, vehicle, ship', (draft, text) => put(draft, 'name', text));
export const AC = count('ac', 'ac, armor class, armour class');
export const HP = term(
  'hp, hit points, hitpoints, max hp, hull points, health',
  `(?:\\d{1,6} ?/ ?(?=\\d))?(${NUMBER})(?! ?(?:ft|feet|mph)\\b)`,
  (draft, [whole = '', most = '']) => {
    if (whole !== most) draft.ignored.push(`present damage (${whole})`);
    put(draft, 'hp', measure(most, undefined, {}));
  },
);
const THRESHOLD = count('threshold', 'damage threshold, threshold, dt');
const SPEED = term('speed, max speed, top speed', `drawn|${ONE_SPEED}${MORE_SPEEDS}`, readSpeeds);
export const WEAPONS = words('weapons, weapon, armament, armaments', (draft, text) =>
  put(draft, 'weapons', readWeapons(text)),
);

export const TERMS: readonly Term[] = [
  NAME,
  AC,
  HP,
  THRESHOLD,
  SPEED,
  WEAPONS,
  term('size', `(${SIZES.join('|')})\\b`, (draft, [size]) =>
    put(
      draft,
      'size',
      SIZES.find((one) => fold(one) === fold(size ?? '')),
    ),
  ),
  term('dimensions, footprint', DIMENSIONS, readDimensions),
  quantity('length', 'length, keel', FEET),
  quantity('width', 'width, beam', FEET),
  term(
    'travel pace, pace, mph',
    `${amount(MPH)}(?: \\([\\d,]{1,9} miles (?:per|a) day\\))?`,
    (draft, [, number = '', unit]) => put(draft, 'mph', measure(number, unit, MPH)),
  ),
  count('crew', 'crew, minimum crew, min crew'),
  count('passengers', 'passengers, passenger'),
  term(
    'creature capacity',
    `(${NUMBER})(?: crew)?(?:,? (?:and |plus )?(${NUMBER}) passengers?)?`,
    (draft, [, crew = '', passengers]) => {
      put(draft, 'crew', measure(crew, undefined, {}));
      if (passengers) put(draft, 'passengers', measure(passengers, undefined, {}));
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
    (draft, [, number = '', unit]) => put(draft, 'stall', measure(number, unit, FEET)),
  ),
  count('handling', 'handling, handling bonus'),
  count('armor', 'armor bonus, armour bonus, armor, armour'),
  count('resistance', 'damage resistance, damage reduction, resistance, dr'),
  count('stations', 'crew stations, stations'),
  ...ABILITIES.map((ability, index) =>
    term(`${ability}, ${FULL_ABILITIES[index]}`, `(${NUMBER})(?: ?\\([-+–]?\\d{1,2}\\))?`, (draft, [, score = '']) =>
      put(draft, ability, measure(score, undefined, {})),
    ),
  ),
  damageTypes('immune', 'damage immunities, immunities, immune'),
  damageTypes('resists', 'damage resistances, resistances, resists'),
  damageTypes('vulnerable', 'damage vulnerabilities, vulnerabilities, vulnerable'),
  words('cover, rider cover', readCover),
  words('special, features, properties', readSpecial),
  words('material', (draft, text) => put(draft, 'material', text)),
  words('senses', (draft, text) => put(draft, 'senses', excerpt(text, 200))),
  words('ruleset', (draft, ruleset) => Object.assign(draft, { ruleset })),
  words('type, terrain, category', (draft, text) => draft.clues.push(text)),
  words('condition immunities', (draft) => draft.ignored.push('condition immunities (each ruleset has its own)')),
  words('description, notes', (draft, text) => {
    draft.clues.push(text);
    draft.ignored.push(`“${excerpt(text)}”`);
  }),
];

const BY_LABEL = new Map(TERMS.flatMap((one) => one.labels.map((label) => [fold(label), one])));

/** A label may carry its unit, as in "Speed (mph)". */
export function termFor(label: string): Term | undefined {
  return BY_LABEL.get(fold(plainText(label.slice(0, 60)).replace(/[([].*|[*:."]/g, '')));
}

const KNOWN_UNIT = new RegExp(`^(?:${[FEET, MPH, POUNDS, GOLD].map(unitPattern).join('|')})$`, 'i');
const LEADING_NUMBER = new RegExp(`^${NUMBER}(?! ?[a-z']{1,12}\\b(?!:))|^${NUMBER}$`, 'i');

/** Moves the unit of a label such as "Cargo (tons)" on to the bare number that follows it. */
export function withUnit(label: string, text: string): string {
  const unit = /[([]([^()[\]]{1,20})[)\]]/.exec(plainText(label))?.[1] ?? '';
  return KNOWN_UNIT.test(unit) ? text.replace(LEADING_NUMBER, (number) => `${number} ${unit}`) : text;
}

export const BLANK = /^(?:[-–—]{1,3}|none|n\/a|null)?$/i;

/** Reads a value from the front of the text, and returns what is left. Undefined if it does not start with one. */
export function take(draft: Draft, { pattern, read }: Term, text: string): string | undefined {
  const found = pattern ? pattern.exec(text) : [text];
  if (!found) return undefined;
  guarded(draft, () => read(draft, found));
  return text.slice(found[0]?.length);
}

/** A refusal spoils one vehicle, and not the whole file. */
export function guarded(draft: Draft, read: () => unknown): void {
  const result = attempt(read);
  if (result instanceof Refusal) draft.faults.push(result.message);
}

export function unreadable(draft: Draft, term: Term, label: string, text: string): void {
  const cause = `${excerpt(label)} “${excerpt(text)}” could not be read`;
  if ([AC, HP, SPEED, THRESHOLD].includes(term)) draft.faults.push(`${cause}. Give a plain number.`);
  else draft.queries.push(`${cause}, and is left out.`);
}

/** A spreadsheet may write a number as '120, 1 200 or 1.2E+03. */
function cellFigure(text: string): string {
  return /^\d(?:\.\d+)?e[-+]\d\d$/i.test(text) ? String(Number(text)) : text.replace(/^'|(?<=\d) (?=\d{3}\b)/g, '');
}

/** Takes in one whole cell or field. */
export function state(draft: Draft, label: string, given: unknown): void {
  if (given === undefined || given === null) return;
  const whole = plainText(String(given).slice(0, IMPORT_LIMITS.text)).replaceAll('\n', ' ').trim();
  const found = termFor(label);
  if (found === NAME && whole !== '') put(draft, 'name', String(given));
  if (found === NAME || BLANK.test(whole)) return;
  if (!found) {
    draft.ignored.push(`${excerpt(label) || 'an unlabelled'} “${excerpt(whole)}”`);
    return;
  }
  const text = found.pattern ? withUnit(label, cellFigure(whole)) : whole;
  const rest = take(draft, found, text)?.trim();
  if (rest === undefined || /^[-–/+]? ?\d/.test(rest)) unreadable(draft, found, label, whole);
  else if (/[\p{L}\d]/u.test(rest)) draft.ignored.push(`“${excerpt(rest)}” after ${excerpt(label)}`);
}
