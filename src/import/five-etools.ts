// A vehicle of a 5etools file: a ship, a spelljammer, an airship, a war machine, an object or a creature.

import { ABILITIES } from '../engine/sheet.ts';
import { SIZES } from '../engine/sizes.ts';
import { type Draft, newDraft } from './draft.ts';
import { readField } from './field.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { readComponent } from './prose.ts';
import { plainText } from './quantities.ts';
import { defined, dig, isRecord, listed } from './values.ts';
import { readAttack } from './weapons.ts';
import { commaList, labelOf, shown } from './wording.ts';

const ARMS = ['weapon', 'station', 'actionStation', 'action', 'actionEntries'];
const NOTES = ['trait', 'other', 'reaction', 'entries'];
const READ = [
  ...['name', 'size', 'terrain', 'dimensions', 'hull', 'ac', 'hp', 'speed', 'pace', 'cost', 'weight', 'control'],
  ...['movement', 'capCrew', 'capCreature', 'capPassenger', 'capCargo', 'immune', 'resist', 'vulnerable'],
  ...ABILITIES,
  ...ARMS,
];
const BOOKKEEPING = /^(?:vehicleType|source|page|srd|has[A-Z]|token|foundry|fluff|otherSources|reprintedAs)/;

export function isFiveEtools(record: unknown): boolean {
  return typeof dig(record, 'vehicleType') === 'string';
}

function wordsIn(entry: unknown): string {
  if (Array.isArray(entry)) return entry.map(wordsIn).join(' ');
  return isRecord(entry) ? wordsIn(entry.entries ?? entry.items ?? entry.entry ?? '') : String(entry ?? '');
}

/** Its entries as plain words, with tags such as {@hit 6} spelled out. */
function textOf(entry: unknown): string {
  return plainText(wordsIn(entry).slice(0, IMPORT_LIMITS.text))
    .replace(/\{@hit \+?(-?\d{1,3})\}/g, '+$1 to hit')
    .replace(/\{@dc /g, 'DC {@dc ')
    .replace(/\{@atkr? m[^{}]{0,9}\}/g, 'melee')
    .replace(/\{@\w{1,20} ?([^{}|]{0,200})(?:\|[^{}]{0,200})?\}/g, '$1');
}

/** A figure may stand alone, in a list, or inside an object. */
function figureOf(value: unknown, ...keys: string[]): string | undefined {
  const [first] = listed(value);
  const figure = isRecord(first)
    ? [...keys, 'special'].map((key: string): unknown => first[key]).find((one: unknown): boolean => one !== undefined)
    : first;
  return figure === undefined ? undefined : shown(figure);
}

function speedsOf(speed: unknown, unit: string): string | undefined {
  if (!isRecord(speed)) return speed === undefined ? undefined : `${shown(speed)} ${unit}`;
  const modes = ['walk', 'fly', 'swim', 'climb', 'burrow'].filter((mode: string): boolean => speed[mode] !== undefined);
  return modes.map((mode: string): string => `${mode} ${figureOf(speed[mode], 'number')} ${unit}`).join(', ');
}

function toughnessOf(part: unknown): string {
  const { ac, hp, dt } = isRecord(part) ? part : {};
  const figures = Object.entries(defined({ AC: ac, HP: hp, threshold: dt }));
  return figures.map(([label, value]: [string, unknown]): string => `${label} ${shown(value)}`).join('\n');
}

function readArms(draft: Draft, entry: unknown): void {
  const name = shown(dig(entry, 'name') ?? 'an action');
  const text = `${toughnessOf(entry)}\n${textOf([entry, dig(entry, 'action')])}`;
  const count = dig(entry, 'count');
  if (readAttack(text).damage === undefined) draft.ignored.push(name);
  else readComponent(draft, 'weapon', count ? `${name} x${shown(count)}` : name, text);
}

export function readFiveEtools(vehicle: unknown): Draft {
  const draft = newDraft();
  const at = (path: string): unknown => dig(vehicle, path);
  const warMachine = at('vehicleType') === 'INFWAR';
  const size = figureOf(at('size'));
  const statements = {
    name: figureOf(at('name')),
    type: listed(at('terrain')).map(shown).join(' '),
    size: SIZES.find((one: string): boolean => one[0] === size) ?? size,
    dimensions: listed(at('dimensions')).map(shown).join(' by '),
    AC: figureOf(at('hull.ac') ?? at('ac'), 'ac'),
    HP: figureOf(at('hull.hp') ?? at('hp'), 'hp', 'average'),
    threshold: figureOf(at('hull.dt') ?? at('hp.dt')),
    speed: speedsOf(at('speed'), 'ft'),
    'top speed': speedsOf(at('pace'), 'mph'),
    crew: figureOf(at('capCrew')),
    passengers: figureOf(at('capPassenger') ?? (at('capCreature') && Number(shown(at('capCreature'))) - 1)),
    [`cargo (${warMachine ? 'lb' : 'tons'})`]: figureOf(at('capCargo')),
    weight: figureOf(at('weight')),
    'cost (cp)': figureOf(at('cost')),
    immune: commaList(at('immune')),
    resists: commaList(at('resist')),
    vulnerable: commaList(at('vulnerable')),
    ...Object.fromEntries(
      ABILITIES.map((ability: string): [string, string | undefined] => [ability, figureOf(at(ability))]),
    ),
  };
  for (const [label, value] of Object.entries(statements)) readField(draft, label, value);
  if (warMachine && draft.values.ac === undefined) {
    // 5etools stores no AC for these, and works it out in the same way.
    draft.values.ac = 19 + Math.floor((Number(draft.values.dex ?? 10) - 10) / 2);
    draft.assumed.push(`AC ${draft.values.ac}, which is 19 and its Dex modifier`);
  }
  if (at('hp.mt')) draft.ignored.push(`mishap threshold ${shown(at('hp.mt'))}`);
  if (at('_copy')) draft.faults.push('It is a copy of another 5etools entry. Give its figures in full.');
  const parts = (key: string): unknown[] => listed(at(key)).slice(0, IMPORT_LIMITS.vehicles);
  for (const role of ['control', 'movement']) {
    for (const part of parts(role)) {
      const speed = textOf(dig(part, 'speed'));
      const text = [toughnessOf(part), speed && `Speed ${speed}`, textOf([part, dig(part, 'locomotion')])].join('\n');
      readComponent(draft, role, shown(dig(part, 'name') ?? role), text);
    }
  }
  for (const entry of ARMS.flatMap(parts)) readArms(draft, entry);
  for (const [key, value] of Object.entries(isRecord(vehicle) ? vehicle : {})) {
    if (!READ.includes(key) && !BOOKKEEPING.test(key))
      draft.ignored.push(NOTES.includes(key) ? shown(value) : labelOf(key));
  }
  return draft;
}
