// Files that other people wrote. They are not part of this project: OUTSIDE_DATA names their folder.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { findRuleset, RULESETS } from '../../src/rulesets/index.ts';
import { bring, bringAll, flattened } from './bring.ts';

const folder = process.env.OUTSIDE_DATA;
const outside = (name) => readFileSync(join(folder, name), 'utf8');
const good = (text, ruleset) => bringAll(text, ruleset).flatMap(({ block }) => block ?? []);
const builtIn = (ruleset, name) =>
  findRuleset(ruleset).catalogue.find((one) => one.name.toLowerCase() === name.toLowerCase());
const only = (block, keys) => Object.fromEntries(keys.split(' ').map((key) => [key, block[key]]));

describe.skipIf(!folder)('outside files', () => {
  test('the SRD’s seven ships are read, on many lines or one, and its saddles and mounts are named as lacking figures', () => {
    const text = outside('srd-5.2-vehicles.md');
    expect(
      good(text).map((ship) => Object.values(only(ship, 'name terrain ac hp threshold speed crew price'))),
    ).toEqual([
      ['Airship', 'air', 13, 300, 0, 80, 10, 40_000],
      ['Galley', 'water', 15, 500, 20, 40, 80, 30_000],
      ['Keelboat', 'water', 15, 100, 10, 10, 1, 3000],
      ['Longship', 'water', 15, 300, 15, 30, 40, 10_000],
      ['Rowboat', 'water', 11, 50, 0, 15, 1, 50],
      ['Sailing Ship', 'water', 15, 300, 15, 20, 20, 10_000],
      ['Warship', 'water', 15, 500, 20, 25, 60, 25_000],
    ]);
    expect(bringAll(text).flatMap(({ queries = [] }) => queries)).toEqual([]);
    expect(good(flattened(text), 'modern')).toEqual(good(text, 'modern'));
    expect(bringAll(text).filter(({ cause }) => cause?.startsWith('It has no AC'))).toHaveLength(18);
  });

  test('Foundry’s galley is queried for being Large with a crew of 80, as YAML or as JSON', () => {
    const text = outside('foundry-galley.yml');
    const galley = bring(text);
    expect(galley.block).toMatchObject({ ac: 15, hp: 500, threshold: 20, speed: 40, crew: 80, price: 30_000 });
    expect(galley.queries).toEqual([expect.stringContaining('It is Large, yet has a crew of 80')]);
    expect(bring(JSON.stringify(parse(text)))).toEqual(galley);
  });

  test('Foundry’s keelboat gives two cargoes, and its apparatus has a claw', () => {
    expect(bring(outside('foundry-keelboat.yml'), 'modern').queries.join()).toContain('1,000 lb and cargo 2,000 lb');
    expect(bring(outside('foundry-apparatus.yml')).block).toMatchObject({
      ac: 20,
      hp: 200,
      speed: 30,
      length: 10,
      weapons: [{ kind: 'melee', damage: '2d6', damageType: 'bludgeoning', bonus: 8, range: 5 }],
    });
  });

  test.each(RULESETS.map(({ id }) => id))('a stated threshold holds under %s', (id) => {
    expect(bring(outside('foundry-galley.yml'), id).block).toMatchObject({ ac: 15, hp: 500, threshold: 20 });
  });

  test('the tables of the a5e text give the built-in vehicles', () => {
    const keys = 'size terrain shape ac hp speed crew price weight features weapons team';
    const read = good(outside('../rules/sources/a5e.txt'), 'a5e');
    expect(read).toHaveLength(14);
    for (const block of read) expect(only(block, keys)).toEqual(only(builtIn('a5e', block.name), keys));
  });

  test('the blocks of the modern text give the built-in vehicles, and the two bikes’ speeds are queried', () => {
    const keys =
      'size terrain shape length width ac hp threshold passengers cargo str dex con cover windows stall movement';
    const text = outside('../rules/sources/modern.txt');
    const read = bringAll(text, 'modern').filter(({ block }) => block);
    expect(read).toHaveLength(7);
    for (const { block } of read) {
      const ours = builtIn('modern', block.name);
      expect(only(block, keys)).toEqual(only(ours, keys));
      expect(only(block.control, 'ac hp turns')).toEqual(only(ours.control, 'ac hp turns'));
    }
    expect(read.filter(({ queries }) => queries.length > 0).map(({ block }) => block.name)).toEqual([
      'Moped',
      'Motorcycle',
    ]);
    const blocks = text.slice(text.indexOf('Economy Coupe'), text.lastIndexOf('Credits'));
    expect(good(flattened(blocks), 'modern')).toEqual(read.map(({ block }) => block));
  });
});
