import { expect, test } from 'vitest';
import { table } from '../support/bot.ts';

async function wagon() {
  const it = await table();
  await it.play(it.gm, '/encounter open', '/add vehicle type:Wagon at:0,0');
  await it.play(it.mira, '/board vehicle:Wagon');
  await it.play(it.bram, '/board vehicle:Wagon');
  return it;
}

test('undo brings back a wreck, crew and all', async () => {
  const { gm, play, view } = await wagon();
  await play(gm, '/gm set target:Wagon field:hp value:30', '/gm damage target:Wagon amount:50');
  expect((await play(gm, '/undo')).text).toMatch('Undone: The GM deals damage to Wagon');
  expect((await view()).get('Wagon')).toMatchObject({ hp: 30, destroyed: false, stations: [{ occupant: 'Mira' }] });
});

test('an undone malfunction can happen again, on the next die and not the same one', async () => {
  const { gm, play, view } = await wagon();
  await play(gm, '/gm dice faces:d6=2,4', '/gm damage target:Wagon amount:40', '/undo');
  expect((await view()).get('Wagon').hp).toBe(80);
  expect((await play(gm, '/gm damage target:Wagon amount:40')).text).toMatch('(entered)');
  expect((await view()).get('Wagon')).toMatchObject({ hp: 40, conditions: ['steering'] });
});

test('redo brings a step back with the dice that it rolled, once', async () => {
  const { gm, play, view } = await wagon();
  await play(gm, '/gm damage target:Wagon amount:3d6');
  const { hp } = (await view()).get('Wagon');
  const undone = await play(gm, '/undo');
  expect((await view()).log.map(({ text }) => text).join()).not.toMatch('deals damage');
  await gm.press(undone, 'Redo');
  expect((await view()).get('Wagon').hp).toBe(hp);
  expect((await gm.press(undone, 'Redo')).text).toMatch('cannot be redone');
});

test('a player undoes only their own latest step, if it rolled nothing and opened no turn', async () => {
  const { gm, mira, bram, play, view } = await wagon();
  await play(gm, '/encounter start');
  await play(mira, '/drive move:maneuver');
  expect((await bram.type('/undo')).text).toMatch('not yours');
  await play(mira, '/undo');
  expect((await view()).get('Wagon').y).toBe(0);
  await play(mira, '/stunt');
  expect((await mira.type('/undo')).text).toMatch('rolled dice');
  await play(bram, '/end-turn');
  await play(mira, '/end-turn');
  expect((await mira.type('/undo')).text).toMatch('began the next turn');
});

test('a renamed vehicle keeps its crew and its malfunction, through undo too', async () => {
  const { gm, play, view } = await wagon();
  await play(gm, '/gm condition target:Wagon name:steering', '/gm set target:Wagon field:name value:Bess');
  const same = { conditions: ['steering'], stations: [{ occupant: 'Mira' }] };
  expect((await view()).get('Bess')).toMatchObject(same);
  await play(gm, '/undo');
  expect((await view()).get('Wagon')).toMatchObject(same);
});

test('undo goes back 500 steps, and older states are let go', async () => {
  const { gm, play, view } = await table();
  await play(gm, '/encounter open');
  for (let step = 0; step < 599; step++) await gm.type(`/gm narrate text:Step ${step}`);
  for (let step = 0; step < 500; step++) await play(gm, '/undo');
  expect((await gm.type('/undo')).text).toMatch('Undo goes back 500 steps');
  expect((await view()).log).toHaveLength(100);
});

test('an encounter left for 45 days is just as it was', async () => {
  let now = Date.UTC(2027, 0, 1);
  const { gm, play, view, restart } = await table({ now: () => now });
  await play(gm, '/encounter open', '/add vehicle type:Galley', '/encounter start', '/drive move:drive');
  const before = JSON.stringify(await view());
  now += 45 * 86_400_000;
  await restart();
  expect(JSON.stringify(await view())).toBe(before);
});
