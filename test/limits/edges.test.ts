// Each stated limit: at its edge it works, and past it the refusal names it and changes nothing.

import { describe, expect, test } from 'vitest';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { ClientError } from '../../src/table/errors.ts';
import { skirmish } from '../faults/skirmish.ts';
import { table } from '../support/bot.ts';

/** Discord's app stops what is past an option's declared bounds, and the bot stops the rest. */
async function expectRefused(t, line, limit) {
  const { revision } = await t.view();
  const answer = await t.gm.type(line).catch((error) => error);
  const byApp = answer instanceof ClientError;
  expect(byApp || answer.private, line.slice(0, 80)).toBe(true);
  expect((byApp ? answer.message : answer.text).replaceAll(',', ''), line.slice(0, 80)).toMatch(
    new RegExp(`\\b${limit}\\b`),
  );
  expect((await t.view()).revision).toBe(revision);
}

const legs = (count) => Array(count).fill('1').join(' ');
const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;

test.each([
  ['a name', 64, (n) => `/gm set target:Raider field:name value:${'x'.repeat(n)}`, 500],
  ['a name in emoji', 64, (n) => `/gm set target:Raider field:name value:${'🚂'.repeat(n)}`, 250],
  ['narration', 1000, (n) => `/gm narrate text:${'*'.repeat(n)}`, 6000],
  ['speech', 1000, (n) => `/drive vehicle:Kestrel as:Mira say:${'_'.repeat(n)} distance:25`, 6000],
  ['a coordinate', 1_000_000, (n) => `/gm place target:Raider at:${-n},${n},${n}`, 1e15],
  ['HP by /gm set', 100_000, (n) => `/gm set target:Raider field:max-hp value:${n}`, 1e20],
  ['HP by /add', 100_000, (n) => `/add creature name:Titan hp:${n}`, 1e15],
  ['a path', 50, (n) => `/drive vehicle:Kestrel as:Mira path:${legs(n)}`, 1000],
  ['dice notation', 500, (n) => `/roll dice:1d6 ${'x'.repeat(n - 4)}`, 6000],
  ['brackets', 20, (n) => `/roll dice:${nested(n)}`, 249],
  ['a die', 10_000, (n) => `/roll dice:1d${n}`, 999_999_999],
  ['dice', 1000, (n) => `/roll dice:${n}d6`, 9_999_999],
])('%s, at %i', async (_, limit, line, far) => {
  const t = await skirmish();
  await expectRefused(t, line(limit + 1), limit);
  await expectRefused(t, line(far), `(${limit}|at most \\d+)`);
  await t.play(t.gm, line(limit));
});

test('rerolls count towards the 1,000 dice', async () => {
  const t = await skirmish();
  for (const dice of ['1d1e1', '1000d1ro1', '1d1rr1']) await expectRefused(t, `/roll dice:${dice}`, 1000);
  await t.play(t.gm, '/roll dice:500d1ro1');
});

test('a rest of 10,000 hours', async () => {
  const t = await skirmish();
  await t.play(t.gm, '/encounter pause', '/gm rest hours:10000');
  await expectRefused(t, '/gm rest hours:10001', 10_000);
});

test('a name needs something visible', async () => {
  const t = await skirmish();
  for (const name of ['\u200B', '\u2800\u3164', '\u0301'])
    await expectRefused(t, `/add creature name:${name}`, 'visible');
});

describe('an encounter', () => {
  test('holds 200 vehicles, 500 creatures and 500 obstacles at once, and still plays', async () => {
    const t = await table();
    await t.play(t.gm, '/encounter open');
    for (let count = 0; count < 500; count++)
      await t.play(t.gm, `/add obstacle name:Rock ${count} at:${5000 + count * 20},0`);
    await t.play(
      t.gm,
      '/add vehicle type:Warship count:100',
      '/add vehicle type:Warship count:100 side:enemy',
      '/add creature name:Goblin count:500',
    );
    await expectRefused(t, '/add vehicle type:Wagon', 200);
    await expectRefused(t, '/add vehicle type:Wagon count:200 secret:all', 200);
    await expectRefused(t, '/add creature name:Imp count:500', 500);
    await expectRefused(t, '/add obstacle name:Tree at:0,-9000', 500);
    expect((await t.mira.type('/board vehicle:Warship 1')).text).toContain('500');
    await t.play(t.gm, '/encounter start', '/end-turn', '/status', '/undo');
    const { vehicles, creatures, obstacles } = await t.view();
    expect([vehicles.length, creatures.length, obstacles.length]).toEqual([200, 500, 500]);
  }, 180_000);

  test('undoes 500 steps, and says so when it can go no further', async () => {
    const t = await table();
    await t.play(
      t.gm,
      '/encounter open',
      ...Array.from({ length: 599 }, (_, step) => `/gm narrate text:Step ${step + 1}`),
    );
    await t.play(t.gm, ...Array(500).fill('/undo'));
    expect((await t.view()).log.at(-1).text).toBe('Step 99');
    await expectRefused(t, '/undo', 500);
  });
});

test('a server has 200 encounters open, and its neighbour is not held to that count', async () => {
  const t = await table();
  const open = (member) => member.in(member.server.addChannel()).type('/encounter open');
  for (let count = 0; count < 199; count++) expect((await open(t.gm.member)).private).toBe(false);
  await t.play(t.gm, '/encounter open');
  expect(await open(t.gm.member)).toMatchObject({ private: true, text: expect.stringContaining('200') });
  expect((await open(t.discord.addServer().addMember('Nell'))).private).toBe(false);
  await t.play(t.gm, '/encounter close');
  expect((await open(t.gm.member)).private).toBe(false);
});

test('a server keeps 1,000 scenarios, and one of them can still be replaced', async () => {
  const t = await skirmish();
  await t.gm.type('/encounter save name:Scene 1');
  const rows = t.app.store.scenariosOn(t.server.id);
  t.app.store.transaction(() => {
    for (let count = 2; count < 1000; count++)
      rows.save({ ...rows.get('scene1'), key: `scene${count}`, name: `Scene ${count}` });
  });
  await t.gm.type('/encounter save name:Scene 1000');
  expect(rows.count()).toBe(1000);
  await expectRefused(t, '/encounter save name:One more', 1000);
  expect((await t.gm.type('/encounter save name:Scene 1000')).text).not.toContain('Make room');
  expect(await t.gm.suggest('/encounter open scenario:')).toHaveLength(25);
});

describe('an import', () => {
  const warship = a5e.catalogue.find(({ name }) => name === 'Warship');
  const fileOf = (changes) =>
    JSON.stringify({
      format: 'ahead-full/homebrew',
      version: 1,
      vehicles: [{ ...warship, ruleset: 'a5e', name: 'Ark', ...changes }],
    });
  const bring = (t, text) => t.gm.type('/homebrew import', { file: { name: 'ark.json', data: Buffer.from(text) } });
  const armed = (count) => fileOf({ crew: 200, weapons: Array(count).fill(warship.weapons[0]) });

  test('a vehicle has 100 stations, and plays with them', async () => {
    const t = await table();
    for (const count of [100, 5000]) expect((await bring(t, armed(count))).buttons).not.toContain('Save');
    await t.gm.press(await bring(t, armed(99)), 'Save');
    await t.play(t.gm, '/encounter open', '/add vehicle type:Ark count:2', '/encounter start', '/status name:Ark 1');
    expect((await t.view()).get('Ark 1').stations).toHaveLength(100);
  });

  test('a vehicle has 100 parts', async () => {
    const t = await table();
    const wagon = a5e.catalogue.find(({ name }) => name === 'Wagon');
    const drawn = (weapons) =>
      fileOf({
        ...wagon,
        name: 'Ark',
        weapons: Array(weapons).fill(warship.weapons[0]),
        team: Array(50).fill(wagon.team[0]),
      });
    expect((await bring(t, drawn(51))).text).toContain('100 parts');
    await t.gm.press(await bring(t, drawn(50)), 'Save');
    await t.play(t.gm, '/encounter open', '/add vehicle type:Ark', '/status name:Ark');
    expect((await t.view()).get('Ark').parts).toHaveLength(100);
  });

  test('a file is 2 MiB', async () => {
    const t = await table();
    expect((await bring(t, fileOf().padEnd(2 ** 21))).buttons).toContain('Save');
    for (const bytes of [2 ** 21 + 1, 9 * 2 ** 20])
      expect((await bring(t, fileOf().padEnd(bytes))).text).toContain('2 MiB');
  });

  test('a file is 32 levels deep', async () => {
    const t = await table();
    const deep = (levels) =>
      fileOf({ extra: 0 }).replace('"extra":0', `"extra":${'['.repeat(levels - 3)}${']'.repeat(levels - 3)}`);
    expect((await bring(t, deep(32))).text).not.toContain('32 levels');
    for (const levels of [33, 500_000]) expect((await bring(t, deep(levels))).text).toContain('32 levels');
  });
});

test('a simulation is 10,000 runs', async () => {
  const t = await skirmish();
  await expectRefused(t, '/encounter simulate runs:10001', 10_000);
});
