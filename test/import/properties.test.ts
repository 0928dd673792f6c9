import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kindOf } from '../../src/engine/ruleset.ts';
import { writeHomebrew } from '../../src/import/document.ts';
import { draftOf, fit } from '../../src/import/fit.ts';
import { draftOfSheet, sheetOf } from '../../src/import/form.ts';
import { findRuleset, RULESETS } from '../../src/rulesets/index.ts';
import { bring, bringAll } from './bring.ts';
import { ACTOR, CSV, FIVE_ETOOLS, MARKDOWN, PROSE } from './samples.ts';

const RUNS = { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) };
const IDS = RULESETS.map(({ id }) => id);
const TYPES = RULESETS.flatMap(({ id, catalogue }) => catalogue.map((block) => ({ ruleset: id, block })));
const stored = (block) => JSON.parse(JSON.stringify(block));

const name = fc.oneof(
  fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 12 })
    .map((text) => `${text}x`.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
  fc.constantFrom(
    'null',
    'None',
    '?',
    '1.800',
    '007',
    'yes',
    '@everyone',
    '```',
    'a: b',
    '# 1',
    '“Gull”',
    'AC 15',
    '½',
  ),
);
const changes = fc.record(
  {
    name,
    hp: fc.integer({ min: 1, max: 100_000 }),
    ac: fc.integer({ min: 1, max: 50 }),
    speed: fc.integer({ min: 5600, max: 80_000 }).map((eighths) => eighths / 8),
    mph: fc.integer({ min: 0, max: 500 }),
    threshold: fc.nat(100),
    crew: fc.nat(500),
    length: fc.integer({ min: 1, max: 800 }).map((eighths) => eighths / 8),
    handling: fc.integer({ min: -5, max: 10 }),
  },
  { requiredKeys: [] },
);
const homebrew = fc.tuple(fc.constantFrom(...TYPES), changes).map(([{ ruleset, block }, changed]) => ({
  ruleset,
  block: stored(kindOf(findRuleset(ruleset), block).schema.parse({ ...block, ...changed })),
}));

test('export and then import gives the same vehicle, with nothing assumed or ignored', () => {
  const roundTrip = ({ ruleset, block }, format) => {
    const back = bring(writeHomebrew([{ ruleset, block }], format));
    expect({ ...back, block: stored(back.block) }).toMatchObject({
      rules: { id: ruleset },
      assumed: [],
      ignored: [],
    });
    expect(stored(back.block)).toEqual(stored(block));
  };
  const examples = TYPES.map((type) => [type, 'yaml']);
  fc.assert(fc.property(homebrew, fc.constantFrom('json', 'yaml'), roundTrip), { ...RUNS, examples });
});

test('a form that is sent back untouched changes nothing', () => {
  const untouched = ({ ruleset: id, block }) => {
    const ruleset = findRuleset(id);
    expect(stored(fit(draftOfSheet(sheetOf(block, ruleset), block, ruleset), ruleset).block)).toEqual(stored(block));
  };
  fc.assert(fc.property(homebrew, untouched), { ...RUNS, examples: TYPES.map((type) => [type]) });
});

test('every built-in can be copied into every ruleset, with its AC, HP, speed and threshold', () => {
  for (const { ruleset, block } of TYPES) {
    const { ac, hp, speed, threshold } = block;
    for (const other of RULESETS)
      expect(fit(draftOf(block, findRuleset(ruleset)), other).block, `${block.name} in ${other.id}`).toMatchObject({
        ac,
        hp,
        speed,
        threshold,
      });
  }
});

/** Anything thrown but a refusal fails the test. */
function refusedOrSound(text, ruleset) {
  for (const { block, rules, cause } of bringAll(text, ruleset)) {
    if (cause) expect(cause).not.toMatch(/\[object|NaN/);
    else {
      const kind = kindOf(rules, block);
      expect(kind.schema.parse(stored(block))).toEqual(block);
      expect(JSON.stringify([kind.facts(block), kind.outfit(block).parts])).not.toMatch(/NaN|Infinity|undefined/);
    }
  }
}

const OURS = TYPES.filter((_, index) => index % 6 === 0).map((type) => [type]);
const DOCUMENTS = [ACTOR, FIVE_ETOOLS, ...OURS.map((types) => writeHomebrew(types, 'json'))];
const TEXTS = [PROSE, MARKDOWN, CSV, ...OURS.map((types) => writeHomebrew(types, 'yaml'))];

test('no mangled text makes an importer throw or keep nonsense', () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(...'\n " , : - | ( 0 -1 1e999 1/0 *a &a !!set AC __proto__'.split(' ')),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), scrap), { maxLength: 5 });
  const mangled = fc
    .tuple(fc.constantFrom(...TEXTS, ...DOCUMENTS), edits)
    .map(([text, list]) =>
      list.reduce(
        (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
        text,
      ),
    );
  fc.assert(fc.property(mangled, fc.constantFrom(...IDS), refusedOrSound), RUNS);
});

test('no value of the wrong sort, anywhere in a document, does either', () => {
  const slots = (value) =>
    value && typeof value === 'object' ? Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]) : [];
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom({ toString: 1 }, [[]], [null], 'constructor', 1e300, -1),
  );
  const swapped = fc.tuple(fc.constantFrom(...DOCUMENTS), fc.nat(), odd).map(([text, at, value]) => {
    const document = JSON.parse(text);
    const all = slots(document);
    const [holder, key] = all[at % all.length];
    holder[key] = value;
    return JSON.stringify(document);
  });
  fc.assert(fc.property(swapped, fc.constantFrom(...IDS), refusedOrSound), RUNS);
});
