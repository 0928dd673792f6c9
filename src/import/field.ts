// One label and its value, read into a draft. Every format comes through here.

import { type Draft, guarded, put } from './draft.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { FEET, GOLD, MPH, NUMBER, POUNDS, plainText, unitPattern } from './quantities.ts';
import { ESSENTIALS, NAME, type Term, termFor } from './terms.ts';
import { excerpt, labelOf, quoted } from './wording.ts';

export const BLANK = /^(?:[-–—]{1,3}|none|n\/a|null)?$/i;

const KNOWN_UNIT = new RegExp(`^(?:${[FEET, MPH, POUNDS, GOLD].map(unitPattern).join('|')})$`, 'i');
const LEADING_NUMBER = new RegExp(`^${NUMBER}(?! ?[a-z']{1,12}\\b(?!:))|^${NUMBER}$`, 'i');

function unitOf(label: string): string {
  return /[([]([^()[\]]{1,20})[)\]]/.exec(plainText(label))?.[1]?.trim() ?? '';
}

/** Moves the unit of a label such as "Cargo (tons)" on to the bare number that follows it. */
export function withUnit(label: string, text: string): string {
  const unit = unitOf(label);
  return KNOWN_UNIT.test(unit) ? text.replace(LEADING_NUMBER, (number: string): string => `${number} ${unit}`) : text;
}

/** Reads a value from the front of the text, and returns what is left. Undefined if it does not start with one. */
export function readValue(draft: Draft, { pattern, read }: Term, text: string): string | undefined {
  const found = pattern ? pattern.exec(text) : [text];
  if (!found) return undefined;
  guarded(draft, (): void => read(draft, found));
  return text.slice(found[0]?.length);
}

export function noteUnreadable(draft: Draft, term: Term, label: string, text: string): void {
  const cause = `${excerpt(label)} ${quoted(text)} cannot be read`;
  if (ESSENTIALS.includes(term)) draft.faults.push(`${cause}. Give a plain number.`);
  else draft.queries.push(`${cause}, and is left out.`);
}

/** A spreadsheet may write a number as '120, 1 200 or 1.2E+03. */
function cellFigure(text: string): string {
  return /^\d(?:\.\d+)?e[-+]\d\d$/i.test(text) ? String(Number(text)) : text.replace(/^'|(?<=\d) (?=\d{3}\b)/g, '');
}

/** Takes in one whole cell or field. */
export function readField(draft: Draft, label: string, given: unknown): void {
  if (given === undefined || given === null) return;
  const whole = plainText(String(given).slice(0, IMPORT_LIMITS.text)).replaceAll('\n', ' ').trim();
  const term = termFor(label);
  if (term === NAME && whole !== '') put(draft, 'name', String(given));
  if (term === NAME || BLANK.test(whole)) return;
  if (!term) {
    draft.ignored.push(`${labelOf(label)} ${quoted(whole)}`.trimStart());
    return;
  }
  const unit = term.hasUnit && unitOf(label);
  if (unit && !KNOWN_UNIT.test(unit))
    draft.queries.push(`The unit of ${quoted(label)} is unknown, so it is not converted.`);
  const rest = readValue(draft, term, term.pattern ? withUnit(label, cellFigure(whole)) : whole)?.trim();
  if (rest === undefined || /^[-–/+]? ?\d/.test(rest)) noteUnreadable(draft, term, label, whole);
  else if (/[\p{L}\d]/u.test(rest)) draft.ignored.push(`${quoted(rest)} after ${excerpt(label)}`);
}
