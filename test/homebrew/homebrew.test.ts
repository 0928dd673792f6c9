import { expect, test } from 'vitest';
import { read } from '../../src/app/homebrew/reading.ts';
import { CSV, PROSE } from '../import/samples.ts';
import { table } from '../support/bot.ts';

const GULL = 'Gull, Gargantuan water vehicle, AC 15, HP 300, speed 50 ft, crew 20';

const upload = (who, data, more = '') => who.type(`/homebrew import ${more}`, { file: { name: 'fleet.txt', data } });
const keep = async (who, text) => who.press(await who.type('/homebrew import', { text }), 'Save');
const create = async (who, options, entries) => who.submit(await who.type(`/homebrew create ${options}`), entries);
const boxOf = (form, id) => form.fields.find(({ component }) => component.custom_id === id).component.value;

async function exported(who, name) {
  const { files } = await who.type('/homebrew export format:json', name ? { name } : {});
  return JSON.parse(files[0].data.toString()).vehicles;
}

test('a copy of the wagon keeps the speed and HP that the GM names, through an export and a second import', async () => {
  const { gm } = await table();
  const form = await gm.type('/homebrew create from:Wagon name:Ox wagon');
  const figures = boxOf(form, 'figures').replace('speed: 40', 'speed: 45').replace('hp: 80', 'hp: 95');
  expect((await gm.submit(form, { figures })).text).toContain('its team has speed 45 ft');
  const before = await exported(gm);
  expect(before).toMatchObject([{ name: 'Ox wagon', ac: 12, hp: 95, speed: 45 }]);
  const { files } = await gm.type('/homebrew delete name:ox');
  expect((await gm.type('/homebrew export')).text).toContain('no homebrew yet');
  await gm.press(await upload(gm, files[0].data), 'Save');
  expect(await exported(gm)).toEqual(before);
});

test('a chassis works out its AC, and a figure outside its band gets a remark', async () => {
  const { gm } = await table();
  const made = await create(gm, 'from:Speeder bike name:Slab', { figures: 'armor:4' });
  expect(made.text).toContain('Armor +4 is outside the speeder bike band');
  await gm.submit(await gm.press(made, 'Edit'), { figures: 'AC: 14' });
  expect(await exported(gm)).toMatchObject([{ ac: 14, armor: 2, handling: 3, archetype: 'Speeder bike' }]);
});

test('a vehicle of one ruleset is copied into the open encounter’s, with its guns', async () => {
  const { gm, play, view } = await table();
  await play(gm, '/encounter open ruleset:swurpg');
  expect((await gm.type('/add vehicle type:Wind raider')).text).toContain('/homebrew create');
  expect((await create(gm, 'from:Wind raider')).text).toContain('armor 8, to make AC 15');
  await play(gm, '/add vehicle type:Wind raider name:Kestrel');
  expect((await view()).get('Kestrel')).toMatchObject({ ac: 15, hp: 180, speed: 50 });
  expect((await exported(gm))[0].weapons).toHaveLength(2);
});

test('a form that is refused comes back as it was typed', async () => {
  const { gm } = await table();
  const refused = await create(gm, 'from:Galley name:Hulk', { figures: 'ac: 0\nhp: 0', parts: 'weapons: Mangonel x3' });
  expect(refused.text).toMatch(/AC is 0.*HP is 0/);
  const again = await gm.press(refused, 'Fix it');
  expect(boxOf(again, 'figures')).toBe('ac: 0\nhp: 0');
  await gm.submit(again, { figures: 'ac: 9' });
  const mangonel = { name: 'Mangonel', damage: '5d10', range: 200, minRange: 60, hp: 100 };
  expect(await exported(gm)).toMatchObject([{ ac: 9, hp: 500, weapons: [mangonel, mangonel, mangonel] }]);
});

test('nothing is saved until Save, and then only on that server, for good', async () => {
  const { gm, discord, restart } = await table();
  const preview = await upload(gm, `\ufeff${CSV}Sieve,Large,0,10,1,1,,`.replaceAll('\n', '\r\n'));
  expect(preview.text).toMatch(/2 vehicles ready and 1 not imported.*Sieve.*AC is 0/s);
  expect(await gm.suggest('/lookup vehicle name:reef')).toEqual([]);
  await gm.press(preview, 'Save');
  expect(await gm.suggest('/lookup vehicle name:reef')).toMatchObject([{ value: 'Reef runner' }]);
  await restart();
  expect((await gm.type('/lookup vehicle name:reef')).text).toContain('1,220');
  const elsewhere = discord.addServer();
  const stranger = elsewhere.addMember('Sol').in(elsewhere.addChannel());
  expect((await stranger.type('/lookup vehicle name:reef')).text).toContain('There is no vehicle');
});

test('a block pasted into the box is read for the ruleset that was named', async () => {
  const { gm } = await table();
  await gm.press(await gm.submit(await gm.type('/homebrew import ruleset:modern'), { text: PROSE }), 'Save');
  expect(await exported(gm)).toMatchObject([{ ruleset: 'modern', control: { name: 'Tiller' } }]);
});

test('editing or deleting a type leaves a game in progress as it was, and the game leaves the type', async () => {
  const { gm, play, view } = await table();
  await keep(gm, GULL);
  await play(gm, '/encounter open', '/add vehicle type:Gull', '/encounter start');
  await gm.type('/gm set target:Gull field:speed value:10');
  expect(await exported(gm)).toMatchObject([{ speed: 50 }]);
  const before = (await view()).vehicles;
  await gm.submit(await gm.type('/homebrew edit name:Gull'), { name: 'Tern', figures: 'hp: 5' });
  expect(await exported(gm)).toMatchObject([{ name: 'Tern', hp: 5 }]);
  await gm.type('/homebrew delete name:Tern');
  expect((await view()).vehicles).toEqual(before);
});

test('only its maker or a manager can change a type, and a manager’s edit leaves it the maker’s', async () => {
  const { mira, bram, seat } = await table();
  await keep(mira, GULL);
  for (const line of ['/homebrew edit name:Gull', '/homebrew delete name:Gull', `/homebrew import text:${GULL}`])
    expect((await bram.type(line)).text).toContain('Gull is someone else’s');
  const admin = seat('Ada', { manageServer: true });
  await admin.submit(await admin.type('/homebrew edit name:Gull'), { figures: 'hp: 7' });
  expect(await exported(bram)).toMatchObject([{ hp: 7 }]);
  expect((await mira.type(`/homebrew import text:${GULL}`)).text).toContain('Saving replaces the Gull');
});

test('a built-in keeps its name', async () => {
  const { gm } = await table();
  expect((await keep(gm, 'Galley, AC 15, HP 1, speed 40')).text).toContain('Galley (homebrew)');
  expect((await create(gm, 'from:Cart name:wagon')).text).toContain('Give this one another name');
  expect((await gm.type('/lookup vehicle name:Galley')).text).toContain('500');
});

test('a server keeps 1,000 types, whose preview fits one message, and no more', async () => {
  const { gm } = await table();
  const rows = Array.from({ length: 1000 }, (_, index) => `Boat ${index},12,30,20`);
  const preview = await upload(gm, ['Name,AC,HP,Speed', ...rows].join('\n'));
  expect(preview.files[0].data.toString()).toContain('Boat 999 (a5e)');
  await gm.press(preview, 'Save');
  expect(await gm.suggest('/homebrew edit name:boat 99')).toHaveLength(11);
  expect((await keep(gm, GULL)).text).toContain('can keep 1,000');
  expect((await gm.submit(await gm.type('/homebrew edit name:Boat 7'), { figures: 'hp: 9' })).text).toContain('saved');
});

test('types go when their server’s data does', async () => {
  const { gm, app } = await table();
  await keep(gm, GULL);
  expect(await gm.suggest('/lookup vehicle name:gull')).toHaveLength(1);
  app.store.db.$client.exec('delete from servers');
  expect(await gm.suggest('/lookup vehicle name:gull')).toEqual([]);
});

test('a long file is read on another thread, which reports its faults and stops at the deadline', async () => {
  const text = `vehicles:\n${'  - { name: Gull, ac: 1, hp: 1 }\n'.repeat(1001)}`;
  const causeOf = (signal) => read({ text, usual: 'a5e' }, signal).catch(({ message }) => message);
  expect(await causeOf(new AbortController().signal)).toBe('An import can hold 1,000 vehicles at most.');
  expect(await causeOf(AbortSignal.abort())).toContain('10 seconds at most');
});
