import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/rulesets/index.ts';
import { bring, bringAll, causeOf, flattened } from './bring.ts';
import { ACTOR, CSV, FIVE_ETOOLS, MARKDOWN, PROSE } from './samples.ts';

const blocks = (text, ruleset) => bringAll(text, ruleset).map(({ block, cause }) => block ?? cause);

describe('a stat block', () => {
  test('gives its hull, components and weapons their own figures', () => {
    const gun = { name: 'Deck Gun', damage: '2d8+2', range: 100, longRange: 400, bonus: 5, ac: 15, hp: 30 };
    expect(bring(PROSE, 'modern').block).toMatchObject({
      name: 'Harbor Launch',
      terrain: 'water',
      ac: 16,
      hp: 140,
      threshold: 5,
      speed: 300,
      crew: 2,
      passengers: 6,
      cargo: 1200,
      dex: 8,
      control: { name: 'Tiller', ac: 13, hp: 25, turns: 2 },
      movement: [{ name: 'Outboard', ac: 12, hp: 40 }],
      weapons: [gun, gun],
    });
  });

  test.each([PROSE, MARKDOWN, PROSE + MARKDOWN])('reads the same on one line, or as Windows saves it (%#)', (text) => {
    const clean = blocks(text, 'modern');
    expect(clean.every(({ hp }) => hp > 0)).toBe(true);
    expect(blocks(flattened(text), 'modern')).toEqual(clean);
    expect(blocks(text.replaceAll('\n', ' \r\n').replaceAll(' ', '\u00a0'), 'modern')).toEqual(clean);
  });

  test.each([
    'Ox wagon, AC 12, HP 95, speed 45',
    'Ox wagon with speed 45 and 95 HP, AC 12',
    'Ox wagon: ac=12; hit points=95; speed=45ft',
    'Ox wagon - AC12 HP95 Speed 4,5 mph',
    'Name: Ox wagon\nArmour class: 12 (wood)\nHP: 95\nSpeed: 45 feet',
    'Name: Ox wagon AC: 12 HP: 95 Speed: 45',
    '```\nOx wagon\nAC 12\nHP 95\nSpeed 45\n```',
    '{name: Ox wagon, AC: "12", HP: 95, speed: 45,}',
    '{“name”: “Ox wagon”, “ac”: 12, “hp”: 95, “speed”: 45}',
    'Weapons,Speed（mph）,HP,AC,Name\n,4.5E+00,95,12,Ox wagon',
    '// saved today\n{"name": "Ox wagon", "ac": 12, "hp": 95, "speed": 45}',
    'vehicles:\n\t- name:\u00a0Ox wagon\n\t\tac: 12\n\t\thp: 95\n\t\tspeed: 45 ft',
    '| Name | AC | HP | Speed | |---|---|---|---| | Ox wagon | 12 | 95 | 45 |',
  ])('can be typed as %j', (text) => {
    expect(bring(text).block).toMatchObject({ name: 'Ox wagon', ac: 12, hp: 95, speed: 45 });
  });

  test('can be laid out as a monster is, with a table of scores and its attacks as actions', () => {
    const text = `### Rain Cover Hauler
*Huge vehicle (30 ft. by 10 ft.)*
___
- **Armor Class** 18 (plating)
- **Hit Points** 200 (16d12 + 96)
- **Speed** 30 ft., swim 40 ft.

|STR|DEX|CON|INT|WIS|CHA|
|:---:|:---:|:---:|:---:|:---:|:---:|
|20 (+5)|8 (−1)|18 (+4)|0|0|0|

- **Damage Resistances** fire; piercing from nonmagical attacks
### Actions
***Harpoon.*** *Ranged Weapon Attack:* +7 to hit, range 120/480 ft. *Hit:* 9 (2d8) piercing damage plus 3 (1d6) fire damage.
***Prow.*** *Melee Weapon Attack:* +7 to hit, reach 5 ft., one target. *Hit:* 18 (4d8) bludgeoning damage.`;
    for (const pasted of [text, flattened(text)]) {
      expect(bring(pasted, 'modern').block).toMatchObject({
        name: 'Rain Cover Hauler',
        hp: 200,
        speed: 40,
        dex: 8,
        resists: ['fire'],
        weapons: [
          { name: 'Harpoon', damage: '2d8[piercing]+1d6[fire]', bonus: 7 },
          { name: 'Prow', kind: 'melee', range: 5 },
        ],
      });
    }
  });

  test('can give a weapon’s type with its damage, and both ranges at once', () => {
    const { block } = bring('{name: Gull, ac: 9, hp: 9, weapons: [{name: Gun, damage: 2d6 fire, range: 100/400 ft}]}');
    expect(block.weapons).toMatchObject([{ damage: '2d6', damageType: 'fire', range: 100, longRange: 400 }]);
  });

  test.each([
    ['2d6 – 1 fire, range 30 m', { damage: '2d6-1', damageType: 'fire', range: 100 }],
    ['2d6, range 30/120 m', { range: 100, longRange: 400 }],
    ['2d6, 20 yards', { range: 60 }],
  ])('can give a weapon as “%s”', (figures, weapon) => {
    expect(bring(`Gull, AC 9, HP 9, speed 5, weapons: Gun (${figures})`).block.weapons).toMatchObject([weapon]);
  });

  test('is told where its speed came from, and not of figures that it never gave', () => {
    expect(bring(PROSE).assumed).toContain('speed 300 ft, from its Outboard');
    const { assumed, ignored } = bring('Iron tank, AC 15, HP 30, speed 20, weapons: Ballista', 'crewed');
    expect(assumed).toEqual(expect.arrayContaining(['Ballista has its usual figures', 'door HP 40']));
    expect(ignored).toEqual([]);
  });

  test('can be one of several, a line or a paragraph to each', () => {
    const names = (text) => blocks(text).map(({ name, hp }) => `${name} ${hp}`);
    expect(names('Gull, AC 15, HP 300, speed 50\nTern, AC 12, HP 60, speed 40')).toEqual(['Gull 300', 'Tern 60']);
    expect(names('Gull\nAC 15\nHP 300\nSpeed 5\n\nTern\nAC 12\nHP 60\nSpeed 4')).toEqual(['Gull 300', 'Tern 60']);
  });

  test.each([
    ['Wreck, AC 0, HP 0, speed 5', 'AC is 0, and must be at least 1; HP is 0, and must be at least 1.'],
    ['Gull, speed 50', 'It has no AC or HP.'],
    ['Gull, AC 12, HP: lots, speed 50', 'HP “lots” cannot be read'],
    ['Gull, AC 12, HP 1.800, speed 50', '“1.800” could be a decimal or thousands'],
    ['Gull, AC 12, HP 30, AC 14, speed 50', 'both AC 12 and AC 14'],
    ['Gull, AC 12, HP 3d10, speed 50', 'It has no HP.'],
    ['Gull, AC 12, HP 30, speed 50, weapons: Ballista x500', 'from 1 to 100'],
    ['{name: Gull, weapons: [Ballista x99, Cannon x99]}', '100 parts at most'],
    ['{name: Gull, team: [{count: 99, a: [{count: 99, a: [{count: 99}]}]}]}', 'has a list inside it'],
    ['{name: Gull, ac: 1, hp: 1, passengers: {to string: 1}}', 'No vehicle has a figure called'],
    ['Gull, AC 12, HP 1 200, speed 50', '“HP 1 200” could be one number or two'],
    ['Gull, AC 12, HP 30-40, speed 50', '“HP 30-40” could be one number or two'],
    ['Name,AC,HP\n\nGull,12,"30\nTern,12,30', 'Row 3 has a stray quotation mark'],
    ['vehicles:\n  - name: a: b', 'Line 2 cannot be read. Check its indent'],
    ['{name: Gull, ac: 1, hp: 1, weapons: [{name: Gun, damage: d6, range: 5, longRange: far}]}', 'long range is “far”'],
    ['Gull 300 HP 15 AC 20 crew', 'Put commas between'],
    ['Gull AC 15 300 HP 50 ft', 'It has no HP'],
    ['hello there', 'There is no vehicle in that'],
    ['N\0a\0m\0e\0', 'Save it as UTF-8'],
    ['format: ahead-full/homebrew vehicles: - name: Gull', 'Attach it as a file'],
    ['{"format": "ahead-full/homebrew", "version": 2, "vehicles": []}', 'later version'],
    ['vehicles:\n  - name: Gull\n    hp: 1\n    hp: 2', '“hp” is given twice'],
    [`${'['.repeat(33)}${']'.repeat(33)}`, '32 levels'],
    [`vehicles:\n  ${'['.repeat(20_000)}`, '32 levels'],
    ['vehicles: &a\n  - *a', '32 levels'],
  ])('is refused with its cause (%#)', (text, cause) => {
    expect(causeOf(text)).toContain(cause);
  });

  test('accounts for what it could not use', () => {
    const { assumed, ignored, queries } = bring(
      'Gull, AC 12, HP 30, speed 2 mph, passengers 9, morale 4, weapons: Zapper',
    );
    expect(assumed).toContain('speed 20 ft, from 2 mph');
    expect(ignored.join()).toMatch(/passengers 9.*morale 4/);
    expect(queries.join()).toContain('Zapper has no damage');
  });
});

describe('a table', () => {
  test('has a vehicle for each row, in the units of its header', () => {
    const [barge, runner] = blocks(CSV);
    expect(barge).toMatchObject({ name: 'River barge', speed: 25, price: 1500, weapons: [] });
    expect(runner.weapons.map(({ name, damage }) => `${name} ${damage}`)).toEqual([
      'Ballista 3d10',
      'Ballista 3d10',
      'Harpoon 2d8',
    ]);
  });

  test.each([
    ['km/hr', 100],
    ['miles/hour', 160],
    ['kn', 184],
    ['m/s', 320],
    ['yards', 48],
    ['ft/round', 16],
  ])('reads a speed of 16 %s as %i ft', (unit, speed) => {
    expect(bring(`Name,AC,HP,Speed (${unit})\nGull,12,30,16`)).toMatchObject({ block: { speed }, queries: [] });
  });

  test('queries a unit that it does not know', () => {
    expect(bring('Name,AC,HP,Speed (leagues)\nGull,12,30,16').queries).toEqual([
      'The unit of “Speed (leagues)” is unknown, so it is not converted.',
    ]);
  });

  test('reads the same from a European spreadsheet, with a title and empty rows', () => {
    const saved = [
      'sep=;',
      'Our fleet;;;;;;;',
      ' NAME ;size;Armor Class;Hit_Points;Speed (mph);Crew;Price;Weapons;',
      'River barge;HUGE;13;120,00;2,5;4;1 500 GP;-;',
      ';;;;;;;',
      'Reef runner;gargantuan;15;1\u00a0220;6;12;9.000,00;Ballista x2, Harpoon (2d8 piercing, range 60/120);',
    ];
    expect(blocks(saved.join('\r\n'))).toEqual(blocks(CSV));
  });

  test('keeps its good rows, and names the others with their causes', () => {
    const rows = bringAll('Name,AC,HP,Speed\nGull,12,30,40\nTern,0,30,40\nSkua,12,1,200,40\nAuk,12,30-40,40');
    expect(rows.map(({ block, name, cause }) => block?.name ?? `${name}: ${cause}`)).toEqual([
      'Gull',
      'Tern: AC is 0, and must be at least 1.',
      expect.stringContaining('Skua: Its row has more cells than the header'),
      expect.stringContaining('Auk: HP “30-40” cannot be read'),
    ]);
  });
});

test('a Foundry actor keeps its full HP and its weapons, and a crowded one is queried', () => {
  const { block, ignored, queries } = bring(ACTOR);
  const thrower = { name: 'Bolt thrower', damage: '3d8', damageType: 'piercing', range: 100, longRange: 300, hp: 35 };
  expect(block).toMatchObject({
    hp: 210,
    threshold: 12,
    speed: 35,
    crew: 40,
    price: 8000,
    weapons: [thrower, thrower],
  });
  expect(ignored.join()).toMatch(/cargo 6,000 lb.*eels.*mishap threshold 30.*Figurehead/);
  expect(queries).toEqual([expect.stringContaining('It is Large, yet has 50 aboard')]);
});

test('a 5etools file gives its ships, war machines and spelljammers', () => {
  const [wren, hog, moth] = bringAll(FIVE_ETOOLS, 'modern');
  const scorpion = { name: 'Scorpion', damage: '3d8', bonus: 5, range: 90, hp: 45 };
  expect(wren.block).toMatchObject({
    length: 60,
    hp: 160,
    threshold: 10,
    speed: 40,
    cargo: 1000,
    weapons: [scorpion, scorpion],
  });
  expect(wren.ignored).toContain('Shallow Draft');
  expect(hog.block).toMatchObject({ size: 'Huge', ac: 21, hp: 70, speed: 90, cargo: 400, passengers: 3 });
  expect(moth.block).toMatchObject({ terrain: 'air', speed: 50, mph: 5.5 });
});

test('a 5etools file whose numbers are in quotation marks keeps its tons and copper pieces', () => {
  expect(blocks(FIVE_ETOOLS.replace(/(?<=":)[\d.]+/g, '"$&"'), 'modern')).toEqual(blocks(FIVE_ETOOLS, 'modern'));
  expect(blocks(FIVE_ETOOLS.replace('2000000', '"2000000"'))[2].price).toBe(20_000);
});

describe('in any ruleset', () => {
  test.each(RULESETS.map(({ id }) => id))('%s keeps the AC, HP, speed and threshold that were stated', (id) => {
    expect(bring(PROSE, id).block).toMatchObject({ ac: 16, hp: 140, speed: 300, threshold: 5 });
  });

  test('a chassis that gives only an AC has its armor worked out, and said', () => {
    const { block, assumed } = bring('Crawler, Huge land vehicle, AC 15, HP 90, speed 30', 'swurpg');
    expect(block).toMatchObject({ ac: 15, armor: 7, handling: 0 });
    expect(assumed).toContain('armor 7, to make AC 15');
  });

  test('an AC that contradicts its armor is queried', () => {
    const { block, queries } = bring('Crawler, Huge land vehicle, AC 15, armor 2, HP 90, speed 30', 'swurpg');
    expect(block.ac).toBe(10);
    expect(queries[0]).toBe('It gives AC 15, but these rules work out 10 from its other figures.');
  });
});

test('every example in the manual imports with nothing to check or ignore, and each ruleset has one', () => {
  const manual = readFileSync(new URL('../../docs/homebrew.md', import.meta.url), 'utf8');
  const made = [...manual.matchAll(/```\w+\n([^`]+)```/g)].flatMap(([, example]) => bringAll(example));
  expect(made.flatMap(({ cause, queries, ignored }) => cause ?? [...queries, ...ignored])).toEqual([]);
  expect(new Set(made.map(({ rules }) => rules))).toEqual(new Set(RULESETS));
});
