// JSON and YAML, in and out.

import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import type * as Yaml from 'yaml';
import { fold } from '../engine/names.ts';
import { refuse } from '../refusal.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { isRecord, type Values } from './values.ts';
import { quoted } from './wording.ts';

export const FORMAT = 'ahead-full/homebrew';
export const VERSION = 1;

interface Exported {
  ruleset: string;
  block: Values;
}

interface Run {
  item: Values;
  count: number;
}

const TOO_DEEP = `An import can be ${IMPORT_LIMITS.depth} levels deep at most.`;

/** Loaded when first used. It cannot be awaited, since a form must be the first answer to its command. */
function yaml(): typeof Yaml {
  return createRequire(import.meta.url)('yaml');
}

function requirePlain(value: unknown, depth: number = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > IMPORT_LIMITS.depth) refuse(TOO_DEEP);
  for (const [key, inner] of Object.entries(value)) {
    // With one of these, an object could no longer be shown as text.
    if (/^(?:tostring|valueof|proto)$/.test(fold(key)))
      refuse(`No vehicle has a figure called ${quoted(key)}. Take it out.`);
    requirePlain(inner, depth + 1);
  }
}

/** The library's own check takes time by the square of the keys. */
function requireUniqueKeys(document: Yaml.Document): void {
  yaml().visit(document, {
    Map(_key: unknown, { items }: Yaml.YAMLMap, path: readonly unknown[]): void {
      if (path.length > 2 * IMPORT_LIMITS.depth) refuse(TOO_DEEP);
      const seen = new Set<string>();
      for (const key of items.map((pair: Yaml.Pair): string => String(pair.key))) {
        if (seen.has(key)) refuse(`${quoted(key)} is given twice. Keep one, or start each vehicle with a dash.`);
        seen.add(key);
      }
    },
  });
}

function parseYaml(text: string): unknown[] {
  // The parser would take seconds to find this out.
  if (/[[{]{256}/.test(text)) refuse(TOO_DEEP);
  const spaced = text.replace(/^\t+/gm, (tabs: string): string => '  '.repeat(tabs.length)).replaceAll('\u00a0', ' ');
  const lineCounter = new (yaml().LineCounter)();
  const options = { uniqueKeys: false, merge: true, prettyErrors: false, logLevel: 'error', lineCounter } as const;
  return yaml()
    .parseAllDocuments(spaced, options)
    .map((document: Yaml.Document): unknown => {
      const [error] = document.errors;
      if (error?.code === 'RESOURCE_EXHAUSTION') refuse(TOO_DEEP);
      if (error) {
        const { line } = lineCounter.linePos(error.pos[0]);
        refuse(`Line ${line} cannot be read. Check its indent, colons, commas, brackets and quotation marks.`);
      }
      requireUniqueKeys(document);
      // As a number, 1.800 would lose the zeros that make it ambiguous.
      yaml().visit(document, {
        Scalar(_key: unknown, scalar: Yaml.Scalar): void {
          if (typeof scalar.value === 'number' && /^[1-9]\d{0,2}\.\d\d0$/.test(scalar.source ?? ''))
            scalar.value = scalar.source;
        },
      });
      try {
        return document.toJS();
      } catch (thrown) {
        if (!(thrown instanceof ReferenceError)) throw thrown;
        return refuse(
          'A value that starts with * stands for another, and cannot be followed here. Write it out in full.',
        );
      }
    });
}

/** Every document in the text. YAML also reads the JSON that people type, with its stray commas and bare keys. */
export function parseDocuments(text: string): unknown[] {
  let documents: unknown[];
  try {
    documents = [JSON.parse(text)];
  } catch {
    documents = parseYaml(text.includes('"') || !/[{[] ?\s*“/.test(text) ? text : text.replace(/[“”]/g, '"'));
  }
  for (const document of documents) requirePlain(document);
  return documents.filter((document: unknown): boolean => document !== null);
}

function withCounts(value: unknown): unknown {
  if (!Array.isArray(value) || !value.every(isRecord)) return value;
  const runs: Run[] = [];
  for (const item of value) {
    const last = runs.at(-1);
    if (last && isDeepStrictEqual(last.item, item)) last.count++;
    else runs.push({ item, count: 1 });
  }
  return runs.map(({ item, count }: Run): Values => (count > 1 ? { name: item.name, count, ...item } : item));
}

/** Twins in a list become one item with a `count`. */
export function compact(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]: [string, unknown]): [string, unknown] => [key, withCounts(value)]),
  );
}

/** A list of plain words goes on one line. */
export function writeYaml(value: Values): string {
  const { Document, isScalar, visit } = yaml();
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key: unknown, list: Yaml.YAMLSeq): void {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, nullStr: '', flowCollectionPadding: false });
}

export function writeHomebrew(vehicles: readonly Exported[], as: 'json' | 'yaml'): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    vehicles: vehicles.map(
      ({ ruleset, block }: Exported): Values => ({
        name: block.name,
        ruleset,
        ...(as === 'yaml' ? compact(block) : block),
      }),
    ),
  };
  return as === 'json' ? `${JSON.stringify(file, null, 2)}\n` : writeYaml(file);
}
