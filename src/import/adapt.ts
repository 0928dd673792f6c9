// Puts a draft's figures under the keys that one kind of vehicle has. It asks the schema, and never which ruleset it is.

import type { Block } from '../engine/block.ts';
import { fold } from '../engine/names.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { rankOf, SIZES, type Size } from '../engine/sizes.ts';
import { RULESETS } from '../rulesets/index.ts';
import { adaptWeapons } from './armament.ts';
import type { Draft } from './draft.ts';
import { accepts, type Target } from './schemas.ts';
import { defined, isRecord, listed, type Values, withdraw } from './values.ts';
import { said, shown } from './wording.ts';

const COVER_BONUS = { none: 0, half: 2, 'three-quarters': 5, total: 5 };

/** A stat block may give its speed only on its engines or sails. */
function takeEngineSpeed({ values, assumed }: Draft): void {
  const engines = listed(values.movement).filter(isRecord);
  const speeds = engines.flatMap(({ speed }: Values): number | [] => (typeof speed === 'number' ? speed : []));
  if (values.speed !== undefined || speeds.length === 0) return;
  const fastest = speeds.reduce((a: number, b: number): number => Math.max(a, b));
  assumed.push(
    `${said('speed', fastest)}, from its ${shown(engines.find(({ speed }: Values): boolean => speed === fastest))}`,
  );
  values.speed = fastest;
  values.movement = engines.map(
    (engine: Values): Values => defined({ ...engine, speed: engine.speed === fastest ? null : engine.speed }),
  );
}

function convertMph(draft: Draft, { ruleset }: Target): void {
  const { values } = draft;
  if (typeof values.mph !== 'number' || (draft.ruleset === ruleset.id && values.speed !== undefined)) return;
  const feet = Math.round(values.mph * 10);
  if (values.speed === undefined) draft.assumed.push(`${said('speed', feet)}, from ${values.mph} mph`);
  values.speed ??= feet;
  if (values.speed === feet) withdraw(values, 'mph');
  else
    draft.queries.push(
      `Its ${said('speed', values.speed)} does not match its ${values.mph} mph, which would be ${feet} ft. The speed is kept.`,
    );
}

/** A vehicle that is only said to be drawn gets the team of the built-in most like it. */
function harness(draft: Draft, { ruleset, fields }: Target): void {
  const { values } = draft;
  if (!withdraw(values, 'drawn') || values.team !== undefined) return;
  const drawn = [ruleset, ...RULESETS]
    .flatMap(({ catalogue }: Ruleset): readonly Block[] => catalogue)
    .filter((block: Values): boolean => Array.isArray(block.team) && block.team.length > 0);
  const model: Values | undefined =
    drawn.find(({ name }: Block): boolean => fold(name) === fold(shown(values.name))) ??
    drawn.find(({ size }: Block): boolean => size === values.size) ??
    drawn[0];
  if (accepts(fields, 'team', model?.team)) {
    values.team = model?.team;
    draft.assumed.push(`drawn by ${shown(values.team)}`);
  } else if (values.speed === undefined) {
    values.speed = model?.speed;
    draft.assumed.push(`${said('speed', values.speed)}, that of a draught animal`);
  }
}

/** The same fact under another ruleset's key. */
function adaptKeys(draft: Draft, { fields }: Target): void {
  const { values } = draft;
  const move = (from: string, to: string, value: unknown = values[from]): void => {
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
  const size = SIZES.find((one: string): boolean => one === value);
  if (key === 'size' && size)
    return SIZES.toSorted(
      (a: Size, b: Size): number => Math.abs(rankOf(a) - rankOf(size)) - Math.abs(rankOf(b) - rankOf(size)),
    );
  if (key === 'terrain') return ['land'];
  if (key === 'cover')
    return Object.entries(COVER_BONUS).flatMap(([word, bonus]: [string, number]): unknown[] =>
      word === value ? [bonus] : bonus === value ? [word] : [],
    );
  return ['team', 'material'].includes(key) ? [] : undefined;
}

function adaptValues(draft: Draft, { fields }: Target): void {
  const { values } = draft;
  if (Array.isArray(values.features) && fields.has('features')) {
    const known = values.features.filter((feature: unknown): boolean => accepts(fields, 'features', [feature]));
    for (const feature of values.features) if (!known.includes(feature)) draft.ignored.push(said('feature', feature));
    values.features = known;
  }
  for (const [key, value] of Object.entries(values)) {
    const others = fields.has(key) && standIns(key, value);
    if (!others || accepts(fields, key, value)) continue;
    const tried = typeof value === 'string' ? [value.toLowerCase(), ...others] : others;
    const standIn = tried.find((other: unknown): boolean => accepts(fields, key, other));
    if (standIn === undefined) {
      draft.ignored.push(said(key, withdraw(values, key)));
      continue;
    }
    values[key] = standIn;
    if (fold(shown(standIn)) !== fold(shown(value)))
      draft.queries.push(`These rules have no ${said(key, value)}, so it has ${said(key, standIn)}.`);
  }
}

export function adapt(draft: Draft, target: Target): void {
  // What was written for these very rules is held to them, and a wrong value is refused.
  if (draft.ruleset !== target.ruleset.id) {
    adaptKeys(draft, target);
    adaptValues(draft, target);
  }
  takeEngineSpeed(draft);
  convertMph(draft, target);
  harness(draft, target);
  adaptWeapons(draft, target);
}
