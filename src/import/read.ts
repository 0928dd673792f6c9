// Tells which format a text is in, and hands it to that format's reader.

import { attempt, Refusal, refuse } from '../refusal.ts';
import { FORMAT, parseDocuments, VERSION } from './document.ts';
import { type Draft, type Reading, SHORTEST } from './draft.ts';
import { isFiveEtools, readFiveEtools } from './five-etools.ts';
import { isActor, readActor } from './foundry.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { readProse } from './prose.ts';
import { readRecord } from './record.ts';
import { readTable } from './spreadsheet.ts';
import { dig, isRecord, listed } from './values.ts';
import { quoted, shown } from './wording.ts';

const JSON_START = /^(?:\{|\[\s*[{\]["])/;
const OUR_KEYS = /^(?:- )?(?:format|vehicles|system|kind) ?:/m;
const OTHER_TOOLS = [
  { format: 'Foundry actor', wrote: isActor, read: readActor },
  { format: '5etools file', wrote: isFiveEtools, read: readFiveEtools },
];

type OtherTool = (typeof OTHER_TOOLS)[number];

function recordsIn(document: unknown, ignored: string[]): unknown[] {
  if (!isRecord(document)) return listed(document);
  const { format = FORMAT, version, vehicles, vehicle, _meta, ruleset, ...others } = document;
  if (format !== FORMAT)
    refuse(
      `The format ${quoted(shown(format))} cannot be read. Send a stat block, a table, or a homebrew, Foundry or 5etools file.`,
    );
  if (Number(shown(version)) > VERSION)
    refuse('That file is from a later version of this bot. Ask the host to update it.');
  const list = vehicles ?? vehicle;
  if (typeof list !== 'object') return [document];
  for (const key of Object.keys(others)) ignored.push(shown(key));
  return listed(list).map((record: unknown): unknown =>
    ruleset && isRecord(record) ? { ruleset, ...record } : record,
  );
}

function readDocuments(documents: readonly unknown[]): Reading {
  const ignored: string[] = [];
  const records = documents
    .flatMap((document: unknown): unknown[] => recordsIn(document, ignored))
    .slice(0, IMPORT_LIMITS.vehicles + 1);
  const read = (record: unknown): Draft =>
    (OTHER_TOOLS.find(({ wrote }: OtherTool): boolean => wrote(record))?.read ?? readRecord)(record);
  const format = OTHER_TOOLS.find(({ wrote }: OtherTool): boolean => records.some(wrote))?.format ?? 'homebrew file';
  return { format, drafts: records.map(read), ignored };
}

function readAny(text: string): Reading {
  if (JSON_START.test(text)) return readDocuments(parseDocuments(text));
  if (OUR_KEYS.test(text)) {
    if (!text.includes('\n'))
      refuse(
        'Discord has joined that YAML’s lines. Attach it as a file, or run /homebrew import with no options and paste it there.',
      );
    return readDocuments(parseDocuments(text));
  }
  const table = readTable(text);
  if (table) return table;
  // "Name: Wagon" on one line and "AC: 12" on the next is YAML too, but a stat block need not be.
  const documents = /^(?:- )?name ?:.*\n/im.test(text) ? attempt((): unknown[] => parseDocuments(text)) : [];
  const named = (record: unknown): boolean =>
    ['name', 'Name', 'NAME'].some((key: string): boolean => dig(record, key) !== undefined);
  if (documents instanceof Refusal && /^(?:- name| {2,9}\w{1,20}) ?:/m.test(text)) throw documents;
  return documents instanceof Refusal || !documents.flatMap(listed).some(named)
    ? readProse(text)
    : readDocuments(documents);
}

export function readText(given: string): Reading {
  if (/[\0\ufffd]/.test(given))
    refuse('That is not UTF-8 text. Save it as UTF-8 (in Excel, “CSV UTF-8”), and try again.');
  const text = given
    .replace(/\r\n?/g, '\n')
    .replace(/^\s*```(?:json|ya?ml|csv|md|markdown|text)?|```\s{0,9}$/g, '')
    .replace(/^(?:[^\S\n]*\n|\/\/.*\n)+/, '');
  const reading = readAny(text.includes('\n') && !JSON_START.test(text.trimStart()) ? text : text.trim());
  if (reading.drafts.length === 0) refuse(`There is no vehicle in that. ${SHORTEST}`);
  if (reading.drafts.length > IMPORT_LIMITS.vehicles) refuse('An import can hold 1,000 vehicles at most.');
  return reading;
}
