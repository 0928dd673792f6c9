// Tables with a row for each vehicle: CSV, tab-separated or Markdown. A file may hold several, each under its header.

import { CsvError, parse } from 'csv-parse/sync';
import { fold } from '../engine/names.ts';
import { refuse } from '../refusal.ts';
import { type Draft, newDraft, type Reading } from './draft.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { readEntry } from './record.ts';
import { AC, HP, NAME, type Term, termFor, WEAPONS } from './terms.ts';
import { quoted } from './wording.ts';

const DELIMITERS = ['\t', '|', ';', ','];
const MOST_COLUMNS = 200;

function isHeader(cells: readonly string[]): boolean {
  const terms = cells
    .slice(0, MOST_COLUMNS)
    .map((cell: string): Term | undefined => (/\d/.test(cell) ? undefined : termFor(cell.trim())));
  return terms.filter(Boolean).length >= 3 && (terms.includes(AC) || terms.includes(HP));
}

/** Discord runs pasted lines together. The rule under a Markdown header tells how long a row is. */
function unflattened(text: string): string {
  const rule = text.includes('\n') ? undefined : /(?:\| ?:?-{1,99}:? ?){3,200}\|/.exec(text)?.[0];
  const bars = (rule?.split('|').length ?? 1) - 1;
  let seen = 0;
  return rule ? text.replace(/\|/g, (): string => (++seen % bars === 0 ? '|\n' : '|')) : text;
}

function rowsOf(text: string, delimiter: string): string[][] {
  if (delimiter === '|') {
    return text
      .split('\n')
      .map((line: string): string[] =>
        line
          .trim()
          .replace(/^\||\|$/g, '')
          .split(/(?<!\\)\|/),
      )
      .map((cells: string[]): string[] =>
        cells.map((cell: string): string => cell.replace(/\*|^ ?:?-{2,99}:? ?$/g, '').replaceAll('\\|', '|')),
      );
  }
  try {
    return parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuse(
      `Row ${Number(error.records) + Number(error.empty_lines) + 1} has a stray quotation mark. Close it, or take it out.`,
    );
  }
}

/** A rule book's table of siege weapons has an AC and HP too. */
function listsWeapons(header: readonly string[]): boolean {
  return termFor(header[0] ?? '') === WEAPONS && !header.map(termFor).includes(NAME);
}

function readRow(header: readonly string[], cells: readonly string[], caption: string): Draft {
  const draft = newDraft();
  draft.clues.push(caption);
  if (cells.slice(header.length).some(Boolean))
    draft.faults.push('Its row has more cells than the header. Put quotation marks round a value that holds a comma.');
  const terms = header.map(termFor);
  const named = terms.includes(NAME) ? terms.indexOf(NAME) : header.findIndex((label: string): boolean => label !== '');
  for (const [column, label] of header.entries())
    readEntry(draft, column === named && !terms[column] ? 'name' : label, cells[column]);
  return draft;
}

/** Undefined if the text has no header row. */
export function readTable(pasted: string): Reading | undefined {
  const text = unflattened(pasted.trim().includes('\n') ? pasted : pasted.trim());
  const lines = text.split('\n').filter((line: string): boolean => /hp|hit|\bac\b|class/i.test(line));
  const delimiter = DELIMITERS.find((one: string): boolean =>
    lines.some((line: string): boolean => line.includes(one) && isHeader(line.split(one, MOST_COLUMNS))),
  );
  if (delimiter === undefined) return undefined;
  const reading: Reading = { format: 'table', drafts: [], ignored: [] };
  let header: string[] | undefined;
  let caption = '';
  for (const row of rowsOf(text, delimiter)) {
    const cells = row.slice(0, MOST_COLUMNS + 1).map((cell: string): string => cell.trim());
    const filled = cells.filter(Boolean);
    const [first = ''] = filled;
    if (filled.length === 0 || reading.drafts.length > IMPORT_LIMITS.vehicles) continue;
    if (isHeader(cells)) header = cells.slice(0, cells.findLastIndex(Boolean) + 1);
    else if (header && filled.length > 1 && !/^(?:#|totals?$)/.test(fold(first)) && !listsWeapons(header))
      reading.drafts.push(readRow(header, cells, caption));
    else {
      if (filled.length === 1) caption = first;
      reading.ignored.push(quoted(filled.join(' ')));
    }
  }
  if (reading.drafts.length === 0)
    refuse('That table has a header and no vehicles. Discord joins pasted lines, so attach it as a file.');
  return reading;
}
