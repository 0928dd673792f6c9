// The slips and first taps of people who have never seen the bot.

import { expect, test } from 'vitest';
import { table } from '../support/bot.ts';

/** Mira and Bram take these places, and the first one's vehicle is up. */
async function scene(scenario, vehicle, ...stations) {
  const t = await table();
  await t.play(t.gm, `/encounter open scenario:${scenario}`, `/gm initiative target:${vehicle} value:50`);
  for (const [index, station] of stations.entries())
    await t.play([t.mira, t.bram][index], `/board vehicle:${vehicle} station:${station}`);
  return { ...t, card: await t.play(t.gm, '/encounter start') };
}

const labels = (panel) => panel.selects[0]?.options.map(({ label }) => label) ?? panel.buttons;

test('the tracker starts the encounter, once there is something to board', async () => {
  const { gm, channel, play, view } = await table();
  await play(gm, '/encounter open');
  expect((await channel.until(({ text }) => text.includes('adds vehicles'))).buttons).toEqual(['Help']);
  await play(gm, '/add vehicle type:Galley', '/add vehicle type:Galley');
  await gm.press(await channel.until(({ text }) => text.includes('Setting up. Players')), 'Start');
  expect((await view()).phase).toBe('running');
});

test('the helm panel closes on the foe at one tap', async () => {
  const { mira, card, view } = await scene('car-chase', 'Cruiser', 'driver');
  await mira.press(await mira.press(card, 'Drive'), 'Alongside');
  const { get } = await view();
  expect(Math.hypot(get('Cruiser').x - get('Getaway').x, get('Cruiser').y - get('Getaway').y)).toBeLessThan(30);
});

test('More names a fall, and keeps stunts behind one entry', async () => {
  const { mira, card } = await scene('sky-raid', 'Kestrel', 'helm');
  const more = await mira.press(card, 'More');
  expect(labels(more).slice(-2)).toEqual(['Try a stunt', 'Jump off, and fall 100 ft']);
  const stunts = await mira.press(more, 'Try a stunt');
  expect((await mira.press(stunts, 'Easy')).text).toMatch('Kestrel tries a stunt: easy');
});

test('on foot, Drive offers walks, and a walk steps round what is in the way', async () => {
  const { gm, mira, card, play, view } = await scene('tank-duel', 'Bulldog', 'driver');
  await play(gm, '/gm place target:Mira at:40,100', '/add obstacle name:Rock at:40,107.5');
  await mira.press(await mira.press(card, 'Drive'), 'Walk toward Ironclad');
  expect((await view()).get('Mira')).toMatchObject({ x: 55, y: 100 });
});

test('a gunner is told of their own unloaded gun, and out of turn of the turn', async () => {
  const { gm, mira, bram, play } = await scene('tank-duel', 'Bulldog', 'gunner', 'driver');
  expect((await mira.type('/fire target:Ironclad')).text).toBe('Medium Cannon is unloaded. Load it with /reload.');
  const card = await play(gm, '/gm next', '/encounter pause', '/encounter resume');
  expect((await bram.type('/fire target:Ironclad')).text).toMatch('It is not Bram’s turn');
  expect((await bram.press(card, 'More')).text).not.toMatch('already there');
});

test('the Fire panel of an engine offers the guards in its cars', async () => {
  const { gm, card } = await scene('train-heist', 'Engine');
  expect(labels(await gm.press(card, 'Fire'))).toContain('Revolver at Bay');
});

test('a number from the map names its vehicle, unless another has it in its name', async () => {
  const { gm, play } = await table();
  await play(gm, '/encounter open', '/add vehicle type:Warship', '/add vehicle type:Galley count:2');
  expect((await play(gm, '/gm damage target:3 amount:30')).text).toMatch('Galley 2 takes 30');
  expect((await gm.type('/gm damage target:2 amount:30')).text).toBe('“2” could be Galley 1 or Galley 2. Which one?');
});

test('a type is looked for in the encounter’s own rules first', async () => {
  const { gm, play } = await table();
  await play(gm, '/encounter open ruleset:chariot');
  expect((await gm.type('/add vehicle type:chariot')).text).toMatch(/could be .*Light chariot/);
});

test('healing tells what was regained', async () => {
  const { gm, play } = await table();
  await play(gm, '/encounter open', '/add vehicle type:Galley', '/gm set target:Galley field:hp value:450');
  expect((await play(gm, '/gm heal target:Galley amount:500')).text).toMatch('Galley regains 50 HP: 500/500');
});

test('with no place left, Board says that the vehicle is full', async () => {
  const { gm, mira, bram, play } = await table();
  await play(gm, '/encounter open ruleset:swurpg', '/add vehicle type:Speeder bike');
  const boarded = await play(mira, '/board vehicle:Speeder bike');
  expect((await bram.press(boarded, 'Board')).text).toMatch(/full|no room/);
});
