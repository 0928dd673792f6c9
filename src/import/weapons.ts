// Weapons, from an attack's wording or from a list such as "Ballista x2, Harpoon (2d8 piercing, 60/120 ft)".

import { LIMITS } from '../engine/limits.ts';
import { refuse } from '../refusal.ts';
import { FEET, measure, readNumber, unitPattern } from './quantities.ts';
import { defined, type Values } from './values.ts';

const DAMAGE =
  /\b(\d{0,3}d\d{1,4}(?: ?[-+–] ?\d{1,4}(?:d\d{1,4})?){0,5})\)?(?: (?!damage|range|reach|plus|and|to\b)([a-z]{3,20}))?/gi;
const DISTANCE = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,6})`;
const UNIT = `(?: ?(${unitPattern(FEET)}))`;
const RANGES = new RegExp(String.raw`(?<![\d,])${DISTANCE}${UNIT}? ?/ ?${DISTANCE}${UNIT}?`, 'i');
const RANGE = new RegExp(String.raw`\b(?:range|reach):? ${DISTANCE}${UNIT}?|(?<![\d,]|within )${DISTANCE}${UNIT}`, 'i');
const MIN_RANGE = new RegExp(`(?:not|can['’]t hit targets) within ${DISTANCE}`, 'i');
const BONUS = /([-+]\d{1,2}) to hit|attack(?: roll)?:? ([-+]\d{1,2})\b|(?:^|[(,;]) ?([-+]\d{1,2})(?=[,;)]|$)/i;
const COUNT = /^(\d{1,6}) ?[x×]? (?=\D)|(?:\b|(?<= ))[x×] ?(\d{1,6})\b|\((\d{1,6})\)/i;

function figureIn(text: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(text)?.slice(1).find(Boolean);
  return found === undefined ? undefined : readNumber(found);
}

function rangesIn(text: string): Values {
  const [, near, nearUnit, far, unit = nearUnit] = RANGES.exec(text) ?? [];
  if (near && far) return { range: measure(near, unit, FEET), longRange: measure(far, unit, FEET) };
  const [only, onlyUnit] = RANGE.exec(text)?.slice(1).filter(Boolean) ?? [];
  return { kind: /\b(melee|reach)\b/i.test(text) ? 'melee' : undefined, range: only && measure(only, onlyUnit, FEET) };
}

/** A second roll after "plus" is part of the damage, and each roll then carries its own type. */
function damageIn(text: string): Values {
  const [first, second] = text.matchAll(DAMAGE);
  if (!first) return {};
  const tidy = (dice: string = ''): string => dice.replaceAll(' ', '').replaceAll('–', '-').toLowerCase();
  if (!second || !/\bplus\b/.test(text.slice(first.index, second.index)))
    return { damage: tidy(first[1]), damageType: first[2]?.toLowerCase() };
  return {
    damage: tidy(
      [first, second]
        .map(([, dice, type]: RegExpExecArray): string | undefined => (type ? `${dice}[${type}]` : dice))
        .join('+'),
    ),
  };
}

/** Whatever the wording gives of an attack, and of the weapon as a target. */
export function readAttack(text: string): Values {
  return defined({
    ...damageIn(text),
    ...rangesIn(text),
    minRange: figureIn(text, MIN_RANGE),
    bonus: figureIn(text, BONUS),
    ac: figureIn(text, /\b(?:AC|armou?r class):? (\d{1,3})/i),
    hp: figureIn(text, /\b(?:HP|hit points):? (\d{1,6})|(\d{1,6}) HP\b/i),
    threshold: figureIn(text, /threshold:? (\d{1,6})/i),
  });
}

/** Checked as each entry is added, since counts multiply what was typed. */
export function partsFrom<T, P>(entries: readonly T[], expand: (entry: T) => P[]): P[] {
  const parts: P[] = [];
  for (const entry of entries) {
    if (parts.push(...expand(entry)) > LIMITS.parts) refuse(`A vehicle has ${LIMITS.parts} parts at most.`);
  }
  return parts;
}

export function several<T>(count: unknown, item: T): T[] {
  const times = Number(count);
  if (!Number.isInteger(times) || times < 1 || times > LIMITS.parts)
    refuse(`A count must be from 1 to ${LIMITS.parts}, the most parts that a vehicle has.`);
  return Array.from({ length: times }, (): T => item);
}

/** `title` is a name with or without a count, such as "Ballistas (2)". */
export function weaponsCalled(title: string, figures: Values): Values[] {
  const count = figureIn(title, COUNT) ?? 1;
  const name = title.replace(COUNT, '').trim();
  return several(count, { name: count > 1 ? name.replace(/(?<!s)s$/, '') : name, ...figures });
}

const FIGURES_START = /\((?!\d{1,6}\))|[:,.]|(?<= )(?:[-+]\d|\d{0,3}d\d|range\b|reach\b)/i;
const NEXT_WEAPON =
  /(?:[,;]| and)(?![^()]{0,200}\)) ?(?=(?:\d{1,3} ?[x×]? )?(?!(?:range|reach|ac|hp|hit|one target|ft|feet|not|d\d+)\b)\p{L})/iu;

export function readWeapons(text: string): Values[] {
  const entries = text.split(NEXT_WEAPON).filter((entry: string): boolean => entry.trim() !== '');
  return partsFrom(entries, (entry: string): Values[] => {
    const cut = FIGURES_START.exec(entry)?.index ?? entry.length;
    const [figures = '', after = ''] = entry.slice(cut).split(/(?<=\)) ?(?=[x×] ?\d+$)/);
    return weaponsCalled(`${entry.slice(0, cut).trim()} ${after}`, readAttack(figures));
  });
}
