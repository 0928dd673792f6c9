// Lengths of real time, as people type them.

import { LABEL_BREAK } from '../engine/names.ts';
import { counted } from '../engine/words.ts';
import { refuse } from '../refusal.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const UNITS = [
  { name: 'week', length: 7 * DAY, typed: /^(w|wks?|weeks?)$/ },
  { name: 'day', length: DAY, typed: /^(d|days?)$/ },
  { name: 'hour', length: HOUR, typed: /^(h|hrs?|hours?)$/ },
  { name: 'minute', length: MINUTE, typed: /^(m|mins?|minutes?)$/ },
  { name: 'second', length: SECOND, typed: /^(s|secs?|seconds?)$/ },
];

const SHORTEST = 5 * SECOND;
const LONGEST = 30 * DAY;
/** A comma before three digits would be a thousands mark to some and a decimal point to others, so it is not read. */
const TERM = /(\d*\.\d+|\d+,\d\d?|\d+|\b(?:an?|one)\s)[\s-]*([a-z]+)\.?/g;

/** Nothing for `off`. */
export function parseDuration(text: string): number | undefined {
  const typed = (text.split(LABEL_BREAK)[0] ?? '').toLowerCase().trim();
  if (/^(off|never|none|no|0)$/.test(typed)) return undefined;
  let total = 0;
  const unread = typed.replace(TERM, (term: string, count: string, word: string): string => {
    const unit = UNITS.find((one) => one.typed.test(word));
    if (!unit) return term;
    total += (/\d/.test(count) ? Number(count.replace(',', '.')) : 1) * unit.length;
    return ' ';
  });
  if (!/^(\s|,|\+|and)+$/.test(unread) || unread === typed)
    refuse(`“${text}” is not a length of time. Give each number a unit, as in 90 min, 12h or 1 day, or say off.`);
  if (total < SHORTEST || total > LONGEST) refuse('A timer runs for 5 seconds to 30 days. Say off for none.');
  return Math.round(total / SECOND) * SECOND;
}

export function durationText(duration: number): string {
  let left = duration;
  return UNITS.flatMap(({ name, length }) => {
    const count = Math.floor(left / length);
    left -= count * length;
    return count > 0 ? counted(count, name) : [];
  }).join(' ');
}
