// Puts a draft's figures under the keys that one kind of vehicle has. It asks the schema, and never which ruleset it is.

import { isDeepStrictEqual } from 'node:util';
import { fold } from '../engine/names.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { rankOf, SIZES } from '../engine/sizes.ts';
import { RULESETS } from '../rulesets/index.ts';
import { type Draft, defined, isRecord, listed, said, shown, type Values } from './draft.ts';
import { accepts, type Fields } from './schemas.ts';
import { readAttack } from './weapons.ts';

export interface Target {
  ruleset: Ruleset;
  fields: Fields;
}

const WEAPON_KEYS = ['weapons', 'mainWeapons', 'sideWeapons'];
const COVER_BONUS = { none: 0, half: 2, 'three-quarters': 5, total: 5 };

const armouries = new Map<Ruleset, Values[]>();

/** The weapons that its vehicles carry, then those that it only describes. */
function armouryOf(ruleset: Ruleset): Values[] {
  const known = armouries.get(ruleset) ?? [
    ...ruleset.catalogue.flatMap((block: Values) => WEAPON_KEYS.flatMap((key) => listed(block[key]))).filter(isRecord),
    ...ruleset.armoury.map(({ name, facts = [] }) => ({
      name,
      ...readAttack(facts.map(({ value }) => value).join('\n')),
    })),
  ];
  armouries.set(ruleset, known);
  return known;
}

/** One that is only named is looked up. One that lacks what these rules need borrows it from their usual weapon. */
function completed(draft: Draft, { ruleset, fields }: Target, key: string, weapon: unknown): unknown[] {
  if (!isRecord(weapon) || weapon.name === undefined || accepts(fields, key, [weapon])) return [weapon];
  const name = fold(shown(weapon.name));
  const namesake = [ruleset, ...RULESETS]
    .flatMap(armouryOf)
    .find((known) => known.damage && [name, name.replace(/[es]$/, '')].includes(fold(shown(known.name))));
  if (weapon.damage === undefined && !namesake) {
    draft.queries.push(
      `${shown(weapon.name)} has no damage, so it is left out. Write it as “${shown(weapon.name)} (3d10 piercing, range 120/480)”.`,
    );
    return [];
  }
  const { house: _house, ...lookedUp } = weapon.damage === undefined ? (namesake ?? {}) : {};
  if (weapon.damage === undefined) draft.assumed.push(`${shown(weapon.name)} as in /lookup weapon`);
  const made: Values = { ...lookedUp, ...weapon };
  const model = {
    range: 100,
    ...armouryOf(ruleset)[0],
    ...namesake,
    ...(made.kind === 'melee' && { range: 5 }),
  } as Values;
  for (const { path } of fields.get(key)?.safeParse([made]).error?.issues ?? []) {
    const lacking = String(path[1]);
    if (made[lacking] !== undefined || !['ac', 'hp', 'range'].includes(lacking)) continue;
    made[lacking] = model[lacking];
    draft.assumed.push(`${shown(weapon.name)} ${said(lacking, model[lacking])}`);
  }
  return [made];
}

function adaptWeapons(draft: Draft, target: Target): void {
  const { values } = draft;
  const places = WEAPON_KEYS.filter((key) => target.fields.has(key));
  const [main, side] = places;
  if (main === undefined) return;
  const strays = WEAPON_KEYS.filter((key) => !places.includes(key)).flatMap((key) => listed(withdraw(values, key)));
  if (strays.length > 0) {
    const first =
      side && !accepts(target.fields, main, armouryOf(target.ruleset).slice(0, 1)) ? 0 : side ? 1 : strays.length;
    values[main] = [...listed(values[main]), ...strays.slice(0, first)];
    if (side) values[side] = [...listed(values[side]), ...strays.slice(first)];
    if (side && first > 0) draft.assumed.push(`${shown(strays[0])} is its main weapon`);
  }
  for (const key of places) {
    const weapons = values[key];
    if (Array.isArray(weapons)) values[key] = weapons.flatMap((weapon) => completed(draft, target, key, weapon));
  }
}

function withdraw(values: Values, key: string): unknown {
  const value = values[key];
  delete values[key];
  return value;
}

/** Speed may be given in feet, in miles an hour, on an engine, or by the animals that pull it. */
function adaptSpeed(draft: Draft, { ruleset, fields }: Target): void {
  const { values } = draft;
  const engines = listed(values.movement).filter(isRecord);
  const speeds = engines.map(({ speed }) => speed).filter((speed) => typeof speed === 'number');
  if (values.speed === undefined && speeds.length > 0) {
    values.speed = speeds.reduce((a, b) => Math.max(a, b));
    values.movement = engines.map((engine) =>
      defined({ ...engine, speed: engine.speed === values.speed ? null : engine.speed }),
    );
  }
  if (typeof values.mph === 'number' && (draft.ruleset !== ruleset.id || values.speed === undefined)) {
    const feet = Math.round(values.mph * 10);
    if (values.speed === undefined) draft.assumed.push(`${said('speed', feet)}, from ${values.mph} mph`);
    values.speed ??= feet;
    if (values.speed === feet) withdraw(values, 'mph');
    else
      draft.queries.push(
        `Its ${said('speed', values.speed)} does not match its ${values.mph} mph, which would be ${feet} ft. The speed is kept.`,
      );
  }
  if (!withdraw(values, 'drawn') || values.team !== undefined) return;
  const drawn = [ruleset, ...RULESETS]
    .flatMap(({ catalogue }) => catalogue)
    .filter((block: Values) => Array.isArray(block.team) && block.team.length > 0);
  const model: Values | undefined =
    drawn.find(({ name }) => fold(name) === fold(shown(values.name))) ??
    drawn.find(({ size }) => size === values.size) ??
    drawn[0];
  if (accepts(fields, 'team', model?.team)) {
    values.team = model?.team;
    draft.assumed.push(`drawn by ${shown(values.team)}`);
  } else if (values.speed === undefined) {
    values.speed = model?.speed;
    draft.assumed.push(`${said('speed', values.speed)}, that of a draft animal`);
  }
}

/** The same fact under another ruleset's key. */
function adaptKeys(draft: Draft, { fields }: Target): void {
  const { values } = draft;
  const move = (from: string, to: string, value = values[from]): void => {
    if (values[from] === undefined || values[to] !== undefined || !accepts(fields, to, value)) return;
    draft.assumed.push(`${said(to, value)}, from ${said(from, withdraw(values, from))}`);
    values[to] = value;
  };
  const crew = typeof values.crew === 'number' ? values.crew : 1;
  if (!fields.has('cargo')) move('cargo', 'carries');
  if (!fields.has('carries')) move('carries', 'cargo');
  if (!fields.has('places')) move('places', 'passengers', Number(values.places) - crew);
  if (!fields.has('passengers')) move('passengers', 'places', Number(values.passengers) + crew);
  if (fields.has('stations')) move('crew', 'stations');
  else if (crew === 1 && values.stations !== undefined) values.crew = withdraw(values, 'stations');
  if (values.places === undefined && crew > 2 && accepts(fields, 'places', crew)) values.places = crew;
}

/** What could stand in for a value that means something else, or nothing, under these rules. */
function standIns(key: string, value: unknown): unknown[] | undefined {
  const size = SIZES.find((one) => one === value);
  if (key === 'size' && size)
    return SIZES.toSorted((a, b) => Math.abs(rankOf(a) - rankOf(size)) - Math.abs(rankOf(b) - rankOf(size)));
  if (key === 'terrain') return ['land'];
  if (key === 'cover')
    return Object.entries(COVER_BONUS).flatMap(([word, bonus]): unknown[] =>
      word === value ? [bonus] : bonus === value ? [word] : [],
    );
  return ['team', 'material'].includes(key) ? [] : undefined;
}

function adaptValues(draft: Draft, { fields }: Target): void {
  const { values } = draft;
  if (Array.isArray(values.features) && fields.has('features')) {
    const known = values.features.filter((feature) => accepts(fields, 'features', [feature]));
    for (const feature of values.features) if (!known.includes(feature)) draft.ignored.push(said('feature', feature));
    values.features = known;
  }
  for (const [key, value] of Object.entries(values)) {
    const others = fields.has(key) && standIns(key, value);
    if (!others || accepts(fields, key, value)) continue;
    const tried = typeof value === 'string' ? [value.toLowerCase(), ...others] : others;
    const standIn = tried.find((other) => accepts(fields, key, other));
    if (standIn === undefined) draft.ignored.push(said(key, withdraw(values, key)));
    else values[key] = standIn;
    if (standIn !== undefined && !isDeepStrictEqual(fold(shown(standIn)), fold(shown(value))))
      draft.queries.push(`These rules have no ${said(key, value)}, so it has ${said(key, standIn)}.`);
  }
}

export function adapt(draft: Draft, target: Target): void {
  // What was written for these very rules is held to them, and a wrong value is refused.
  if (draft.ruleset !== target.ruleset.id) {
    adaptKeys(draft, target);
    adaptValues(draft, target);
  }
  adaptSpeed(draft, target);
  adaptWeapons(draft, target);
}
