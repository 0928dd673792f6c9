// Stat blocks in prose or Markdown. Labels mark the figures, so it reads the same when its lines have been run together.

import { ABILITIES } from '../engine/sheet.ts';
import { SIZES } from '../engine/sizes.ts';
import { type Draft, guarded, newDraft, put, type Reading } from './draft.ts';
import { BLANK, noteUnreadable, readField, readValue, withUnit } from './field.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { NUMBER, plainText } from './quantities.ts';
import { DIMENSIONS, ESSENTIALS, NAME, TERMS, type Term, termFor } from './terms.ts';
import { defined, type Values } from './values.ts';
import { readAttack, weaponsCalled } from './weapons.ts';
import { quoted } from './wording.ts';

interface Line {
  line: string;
  /** A blank line is above it. */
  spaced: boolean;
}

const LABELS = TERMS.flatMap(({ labels }: Term): readonly string[] => labels)
  .toSorted((a: string, b: string): number => b.length - a.length)
  .join('|');
const LABEL = new RegExp(
  String.raw`(?<![\p{L}'’-])((?:${LABELS})(?!\p{L})(?: ?\([a-z./ ]{1,20}\))?)( ?[:=] ?| of | is | [-–—] |\.? ?)`,
  'giu',
);
const AFTER_A_FIGURE = 'hp|hit points|ac|crew|passengers?|mph';
/** "95 HP", where the figure comes first. */
const BACKWARDS = new RegExp(String.raw`(?<![\w.,/-])(${NUMBER}) ?(${AFTER_A_FIGURE})\b(?! ?[:=]| (?:of )?\d)`, 'gi');
/** What follows the first number of "HP 1 200" or "HP 30-40", but not that of "AC 15 300 HP". */
const RUNS_ON = new RegExp(String.raw`^(?: \d{3}|[-–]\d{1,9})\b(?! ?(?:${AFTER_A_FIGURE})\b)`, 'i');
const SORT = String.raw`\b(${SIZES.join('|')}) ((?:[a-z]{2,12} ){0,2}(?:vehicle|object|mount|construct|beast)|(?:air)?ship|boat)\b(?: \((${DIMENSIONS})\))?`;
const TYPE_LINE = new RegExp(SORT, 'i');
const COMPONENT =
  /\b(Hull(?= ?:?\s(?:armou?r class|AC)\b))|\b(Control and Movement|Movement and Control|Control|Movement|Weapons?): ?([^\n:]{1,70}?)(?=\s(?:armou?r class|AC)\b)/gi;
const ATTACK =
  /(?<=^|[.\n] ?|Actions )([A-Z][\w ()'’-]{1,40})\. ((?:Melee|Ranged) (?:Weapon )?Attack[^\n]{0,200}?Hit:[^\n]{0,120}?damage(?: plus [^\n]{0,40}?damage)?)/g;
const SCORE = String.raw`(\d{1,2})(?: ?\([-+–]?\d{1,2}\))?`;
const SCORES = new RegExp(`${ABILITIES.join('\\s')}\\s${ABILITIES.map((): string => SCORE).join('\\s')}`, 'gi');
const SECTION = /^(?:hull|control|movement|weapons?|actions?|reactions|bonus actions|traits|description)\b/i;
/** These labels have no colon in the rule books, so in a flattened block only their capital marks them. */
const OPENS_A_LINE = /^(?:Damage|Condition|Cover)/;
const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** One line for each that has words, with headings still marked by a #. */
function linesOf(text: string): string[] {
  return plainText(text.replace(/\*|(?<![a-z\d])_|_(?![a-z\d])|`|\|/gi, ' '))
    .replace(/(?<=^|\s|>)#{1,6} /g, '\n#')
    .replace(/ (?:[-•>]|:?-{3,40}:?) (?=[A-Z][a-z]+ (?:Cap|Pace|Imm|Res|Vul|Class|Points)|Speed|:?--)/g, '\n')
    .split('\n')
    .map((line: string): string => line.replace(/^[-+•>: ]+(?!\d)/, '').trim());
}

function startsWithLabel(line: string): boolean {
  const [first] = line.slice(0, 80).matchAll(LABEL);
  return first?.index === 0 && (termFor(first[1] ?? '') !== NAME || /[:=]/.test(first[2] ?? ''));
}

/** Where blocks have been run together, the next one's name lies between the last full stop and its size. */
function unflattened(line: string): string[] {
  const named = new RegExp(`(?<=[.)] )([A-Z][^.():]{0,63}) (?=(?:${SIZES.join('|')}) (?:land|water|air) vehicle)`, 'g');
  return line.replace(named, '\n#$1\n').split('\n');
}

/** A vehicle starts at a heading, at the line above its size, or at a name that follows another's figures. */
function split(lines: readonly string[]): string[] {
  const filled = lines.flatMap((line: string, index: number): Line[] =>
    line ? [{ line, spaced: !lines[index - 1] }] : [],
  );
  const blocks: string[][] = [];
  let figured = false;
  filled.forEach(({ line, spaced }: Line, index: number): void => {
    const next = filled[index + 1]?.line ?? '';
    const title =
      (line.startsWith('#') || (line.length <= 80 && /\p{L}/u.test(line))) &&
      !SECTION.test(line.replace('#', '')) &&
      !startsWithLabel(line);
    const starts =
      (title && (line.startsWith('#') || TYPE_LINE.exec(next.slice(0, 80))?.index === 0)) ||
      (figured && (/^name ?:/i.test(line) || (title && spaced && !line.endsWith('.') && startsWithLabel(next)))) ||
      (figured &&
        !startsWithLabel(line) &&
        /^[^:.]{1,80}[:,(].{0,200}\bAC:? \d.{0,80}\bHP\b/i.test(line) &&
        !SECTION.test(line));
    if (starts || index === 0) blocks.push([]);
    figured = (figured && !starts) || /\b(?:hp|hit points)\b/i.test(line);
    blocks.at(-1)?.push(line.replace(/^#/, ''));
  });
  return blocks.map((block: string[]): string => block.join('\n'));
}

/** Where a value that is words ends: with its line, or at the next label outside brackets. */
function extentOf(text: string): number {
  const line = text.split('\n', 1)[0] ?? '';
  for (const { 0: whole, 1: label = '', 2: joint = '', index } of line.matchAll(LABEL)) {
    const [found, before] = [termFor(label), line.slice(0, index)];
    if (index === 0 || before.lastIndexOf('(') > before.lastIndexOf(')')) continue;
    const plain = found?.pattern ? found.pattern.test(line.slice(index + whole.length)) : OPENS_A_LINE.test(label);
    if (plain || /[:=]/.test(joint)) return index;
  }
  return / Actions\b/.exec(line)?.index ?? line.length;
}

function noteRunOn(draft: Draft, term: Term, read: string, rest: string): void {
  const more = /\d$/.test(read) && RUNS_ON.exec(rest)?.[0];
  if (!more) return;
  const doubt = `${quoted(read + more)} could be one number or two.`;
  if (ESSENTIALS.includes(term)) draft.faults.push(`${doubt} Give one plain number.`);
  else draft.queries.push(`${doubt} It is read as ${read}.`);
}

/** Takes in every labelled figure, and returns the text with a line break where each one was. */
function scan(draft: Draft, text: string): string {
  let left = '';
  let at = 0;
  for (const { 0: whole, 1: label = '', 2: joint = '', index } of text.matchAll(LABEL)) {
    const found = termFor(label);
    if (index < at || !found) continue;
    const marked = /[:=]/.test(joint);
    const leads = index === 0 || text[index - 1] === '\n' || (at > 0 && OPENS_A_LINE.test(label));
    if (!found.pattern && !marked && (!leads || found === NAME)) continue;
    const after = text.slice(index + whole.length).replace(/^\n(?=\d)/, ' ');
    const end = found.pattern ? Math.min(after.length, 200) : extentOf(after);
    const value = withUnit(label, after.slice(0, end).trimStart());
    const [word = ''] = value.split(/[\s,;]/, 1);
    const blank = marked && BLANK.test(word);
    const rest = blank ? value.slice(word.length) : readValue(draft, found, value);
    if (rest === undefined && marked)
      noteUnreadable(draft, found, label, value.slice(0, extentOf(value)).replace(/[,; ]{1,9}$/, ''));
    if (rest === undefined) continue;
    noteRunOn(draft, found, `${label} ${value.slice(0, value.length - rest.length)}`, rest);
    left += `${text.slice(at, index)}\n`;
    at = index + whole.length + end - rest.length;
  }
  return (left + text.slice(at)).replace(BACKWARDS, (_whole: string, number: string, label: string): string => {
    readField(draft, label, number);
    return '\n';
  });
}

function turnsIn(text: string): number | undefined {
  const count = /\b(\w{1,5}) 45.degree turn/i.exec(text)?.[1]?.toLowerCase();
  const turns = count && (NUMBER_WORDS.includes(count) ? NUMBER_WORDS.indexOf(count) : Number(count));
  return typeof turns === 'number' && Number.isInteger(turns) ? turns : undefined;
}

/** A helm, an engine or a weapon, which has figures of its own. */
export function readComponent(draft: Draft, role: string, name: string, text: string): void {
  if (/weapon/i.test(role)) {
    guarded(draft, (): void => put(draft, 'weapons', weaponsCalled(name, readAttack(text))));
    if (/\bDC\b|saving throw|recharge/i.test(text)) draft.ignored.push(`what ${name} does besides damage`);
    return;
  }
  const part = newDraft();
  const [needs = ''] = /\(requires at least[^)]{0,40}\)/i.exec(text) ?? [];
  if (needs) draft.ignored.push(`${name} ${needs}`);
  const left = scan(part, text.replace(needs, ''));
  const { ac, hp, threshold, speed, ...others } = part.values;
  const figures: Values = defined({ name, ac, hp, threshold });
  const turns = turnsIn(text);
  if (/control/i.test(role)) put(draft, 'control', defined({ ...figures, turns }));
  if (/movement/i.test(role)) put(draft, 'movement', [defined({ ...figures, speed })]);
  for (const [key, value] of Object.entries(others)) put(draft, key, value);
  for (const list of ['faults', 'queries', 'ignored'] as const) draft[list].push(...part[list]);
  if (turns === undefined) ignore(draft, left);
}

function ignore(draft: Draft, left: string): void {
  for (const line of left.split('\n').map((one: string): string => one.replace(/^[^\p{L}\d(]+/u, '').trim())) {
    if (!/^(?:(?:and|with|it|has|an?|actions|hull) ?){0,4}[ ,.;:(-]{0,9}$/i.test(line))
      draft.ignored.push(quoted(line));
  }
}

/** Takes in the figures of one stat block, and returns the words that are left. */
export function readFigures(draft: Draft, text: string): string {
  const [head = '', ...sections] = text
    .replace(
      SCORES,
      (...found: string[]): string =>
        `\n${ABILITIES.map((one: string, index: number): string => `${one} ${found[index + 1]}`).join(' ')}\n`,
    )
    .replace(TYPE_LINE, (whole: string, size: string, sort: string, sides?: string): string => {
      // "A small boat" in a description is not a size.
      if (/\bdescription\b/i.test(text.slice(0, text.indexOf(whole)))) return whole;
      readField(draft, 'size', size);
      readField(draft, 'dimensions', sides);
      draft.clues.push(sort);
      return '\n';
    })
    .replace(
      COMPONENT,
      (whole: string, hull?: string, role?: string, name?: string, at?: number, all?: string): string =>
        hull || /\b(?:armou?r class|AC)\b/i.test(all?.slice(0, at) ?? '')
          ? `\t${hull ?? role}\v${name ?? ''}\v`
          : whole,
    )
    .split('\t');
  const parts = sections.map((section: string): string[] => section.split('\v'));
  const hull = parts.flatMap(([role, , body]: string[]): string | [] | undefined =>
    /hull/i.test(role ?? '') ? body : [],
  );
  const unarmed = [head, ...hull].join('\n').replace(ATTACK, (_whole: string, name: string, attack: string): string => {
    readComponent(draft, 'weapon', name.replace(/^Actions /, ''), attack);
    return '\n';
  });
  const left = scan(draft, unarmed);
  for (const [role = '', name = '', body = ''] of parts) {
    if (!/hull/i.test(role)) readComponent(draft, role, name.trim(), body);
  }
  return left;
}

function readBlock(text: string): Draft {
  const draft = newDraft();
  if (text.length > IMPORT_LIMITS.text)
    draft.faults.push('One stat block can be 20,000 characters at most. Put each vehicle under its own heading.');
  const [first = '', ...others] = readFigures(draft, text.slice(0, IMPORT_LIMITS.text)).split('\n');
  const [, group = '', title = ''] = /^(?:(Ship|Vehicle|Mount) [-–—] )?(.*)$/s.exec(first) ?? [];
  const name = title.replace(/(?:[ ,.:;(–—-]|\b(?:is an?|with|has|an?)\b){1,12}$/, '');
  // In "Gull 300 HP 15 AC", each label has been given the number that belongs to the next.
  if (/\d ?$/.test(title) && others.some((rest: string): unknown => termFor(rest)?.pattern))
    draft.faults.push(
      'Its numbers could belong to the labels before them or after them. Put commas between its figures.',
    );
  const named = name !== '' && draft.values.name === undefined;
  if (named) draft.values.name = name;
  draft.clues.push(group);
  ignore(draft, (named ? others : [first, ...others]).join('\n'));
  return draft;
}

export function readProse(text: string): Reading {
  const blocks = split(linesOf(text).flatMap(unflattened));
  const hasFigures = (block: string): boolean => /\d/.test(block) && block.search(LABEL) >= 0;
  const drafts = blocks
    .filter(hasFigures)
    .slice(0, IMPORT_LIMITS.vehicles + 1)
    .map(readBlock);
  const ignored = blocks
    .filter((block: string): boolean => !hasFigures(block))
    .map((block: string): string => quoted(block.replaceAll('\n', ' ')));
  return { format: 'stat block', drafts, ignored };
}
