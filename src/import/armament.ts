// Puts a draft's weapons where one kind of vehicle carries them, and fills in what they lack.

import { fold } from '../engine/names.ts';
import type { Article, Fact, Ruleset } from '../engine/ruleset.ts';
import { RULESETS } from '../rulesets/index.ts';
import type { Draft } from './draft.ts';
import { accepts, type Issue, type Target } from './schemas.ts';
import { isRecord, listed, type Values, withdraw } from './values.ts';
import { readAttack } from './weapons.ts';
import { said, shown } from './wording.ts';

const WEAPON_KEYS = ['weapons', 'mainWeapons', 'sideWeapons'];
const BORROWED = ['ac', 'hp', 'range'];

const armouries = new Map<Ruleset, Values[]>();

/** The weapons that its vehicles carry, then those that it only describes. */
function armouryOf(ruleset: Ruleset): Values[] {
  const known = armouries.get(ruleset) ?? [
    ...ruleset.catalogue
      .flatMap((block: Values): unknown[] => WEAPON_KEYS.flatMap((key: string): unknown[] => listed(block[key])))
      .filter(isRecord),
    ...ruleset.armoury.map(
      ({ name, facts = [] }: Article): Values => ({
        name,
        ...readAttack(facts.map(({ value }: Fact): string => value).join('\n')),
      }),
    ),
  ];
  armouries.set(ruleset, known);
  return known;
}

/** The known weapon of that name, which may have been typed as a plural. */
function namesakeOf(name: string, ruleset: Ruleset): Values | undefined {
  const spellings = [fold(name), fold(name).replace(/[es]$/, '')];
  return [ruleset, ...RULESETS]
    .flatMap(armouryOf)
    .find((known: Values): unknown => known.damage && spellings.includes(fold(shown(known.name))));
}

/** One that is only named is looked up. One that lacks what these rules need borrows it from their usual weapon. */
function completed(draft: Draft, { ruleset, fields }: Target, key: string, weapon: unknown): unknown[] {
  if (!isRecord(weapon) || weapon.name === undefined || accepts(fields, key, [weapon])) return [weapon];
  const name = shown(weapon.name);
  const namesake = namesakeOf(name, ruleset);
  const onlyNamed = weapon.damage === undefined;
  if (onlyNamed && !namesake) {
    draft.queries.push(
      `${name} has no damage, so it is left out. Write it as “${name} (3d10 piercing, range 120/480)”.`,
    );
    return [];
  }
  if (onlyNamed) draft.assumed.push(`${name} has its usual figures`);
  const made: Values = { ...(onlyNamed && namesake), ...weapon };
  const model: Values = {
    range: 100,
    ...armouryOf(ruleset)[0],
    ...namesake,
    ...(made.kind === 'melee' && { range: 5 }),
  };
  const lacking = (fields.get(key)?.safeParse([made]).error?.issues ?? [])
    .map(({ path }: Issue): string => String(path[1]))
    .filter((figure: string): boolean => made[figure] === undefined && BORROWED.includes(figure));
  for (const figure of lacking) made[figure] = model[figure];
  if (lacking.length > 0)
    draft.assumed.push(`${name} ${lacking.map((figure: string): string => said(figure, made[figure])).join(', ')}`);
  // Only what the person wrote is worth reporting as ignored.
  const [kept = made] = listed(fields.get(key)?.safeParse([made]).data).filter(isRecord);
  const isWanted = (figure: string): boolean => figure in weapon || (figure in kept && figure !== 'house');
  return [Object.fromEntries(Object.entries(made).filter(([figure]: [string, unknown]): boolean => isWanted(figure)))];
}

export function adaptWeapons(draft: Draft, target: Target): void {
  const { values } = draft;
  const places = WEAPON_KEYS.filter((key: string): boolean => target.fields.has(key));
  const [main, side] = places;
  if (main === undefined) return;
  const strays = WEAPON_KEYS.filter((key: string): boolean => !places.includes(key)).flatMap((key: string): unknown[] =>
    listed(withdraw(values, key)),
  );
  // A train car has both keys, but takes no main weapon.
  if (side && strays.length > 0 && accepts(target.fields, main, armouryOf(target.ruleset).slice(0, 1))) {
    draft.assumed.push(`${shown(strays[0])} is its main weapon`);
    values[main] = [...listed(values[main]), strays.shift()];
  }
  const rest = side ?? main;
  if (strays.length > 0) values[rest] = [...listed(values[rest]), ...strays];
  for (const key of places) {
    const weapons = values[key];
    if (Array.isArray(weapons))
      values[key] = weapons.flatMap((weapon: unknown): unknown[] => completed(draft, target, key, weapon));
  }
}
