import { expect, test } from 'vitest';
import { MOST_HISTORY } from '../../src/app/garage/kept.ts';
import { MOST_KEPT } from '../../src/app/garage/stock.ts';
import { park, unpark } from '../../src/engine/parking.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { encounter } from '../support/encounter.ts';
import { garageWith } from './support.ts';

const LOAD = '/garage load name:Gull what:cargo amount:5';

test('every catalogue vehicle comes out of the garage as it went in', () => {
  for (const ruleset of RULESETS) {
    for (const block of ruleset.catalogue) {
      const game = encounter(ruleset).add(block);
      const [vehicle] = game.state.vehicles;
      const stored = JSON.parse(JSON.stringify(park(game, vehicle)));
      expect({ ...vehicle, ...unpark(ruleset, stored, 0) }, block.name).toEqual(vehicle);
    }
  }
});

test('others may look; its maker and managers may change it; sharing opens the work but not removal', async () => {
  const t = await garageWith('rowboat', 'Gull');
  expect(await t.shown(t.mira)).toContain('50/50');
  for (const line of [LOAD, '/garage settings name:Gull shared:true', '/garage remove name:Gull']) {
    expect(await t.mira.type(line)).toMatchObject({ private: true, text: expect.stringContaining('Only whoever') });
  }
  await t.play(t.seat('Mo', { manageServer: true }), LOAD, '/garage settings name:Gull shared:true');
  await t.play(t.mira, LOAD);
  expect((await t.mira.type('/garage remove name:Gull')).text).toContain('Only whoever');
});

test('a garage belongs to its server', async () => {
  const t = await garageWith('rowboat', 'Gull');
  const other = t.discord.addServer();
  const stranger = other.addMember('Sam', { manageServer: true }).in(other.addChannel());
  expect((await stranger.type('/garage show name:Gull')).text).toContain('garage is empty');
  await t.play(stranger, '/encounter open');
  expect((await stranger.type('/add vehicle type:Gull')).text).toContain('no vehicle type');
});

test('a name is taken whatever its case, and a type in several rulesets is asked about', async () => {
  const t = await garageWith('rowboat', 'Gull');
  expect((await t.gm.type('/garage add type:cart name:GÜLL')).text).toContain('already has Gull');
  expect((await t.gm.type('/garage add type:riding horse name:Bess')).text).toContain('could be Riding horse (a5e),');
  expect((await t.play(t.gm, '/garage add type:Riding horse (modern) name:Bess')).text).toContain('modern');
});

test('the history keeps its latest entries, and no display name or id', async () => {
  const t = await garageWith('rowboat', 'Gull');
  for (let pounds = 1; pounds <= MOST_HISTORY; pounds++) await t.play(t.gm, LOAD.replace('5', pounds));
  await t.lend();
  await t.play(t.gm, '/gm damage target:Gull amount:5', '/encounter close');
  expect((await t.play(t.gm, '/garage repair name:Gull')).text).toContain('Gale spends a long rest');
  const [{ logbook }] = t.app.store.garage.on(t.server.id);
  expect(logbook.history).toHaveLength(MOST_HISTORY);
  expect(logbook.history.at(0).text).toContain('carries 3 pounds');
  expect(logbook.history.at(-1).text).toContain('One of the crew spends');
  expect(JSON.stringify(logbook)).not.toMatch(new RegExp(`Gale|${t.gm.id}`));
});

test('a vehicle saved by a newer release is refused, and left alone', async () => {
  const t = await garageWith('rowboat', 'Gull');
  const [row] = t.app.store.garage.on(t.server.id);
  t.app.store.garage.update(row, { logbook: { ...row.logbook, version: 2 } });
  expect((await t.gm.type(LOAD)).text).toContain('newer release');
  expect(t.app.store.garage.on(t.server.id)).toEqual([row]);
});

test('a full garage is listed in pages, and takes no more', async () => {
  const t = await garageWith('warship', '@everyone **Gull**');
  const { store } = t.app;
  const [{ id: _id, ...row }] = store.garage.on(t.server.id);
  store.transaction(() => {
    for (let n = 1; n < MOST_KEPT; n++) store.garage.insert({ ...row, key: `ship${n}`, name: `Ship ${n}` });
  });
  const list = await t.gm.type('/garage list');
  expect(list.text).toContain('@everyone \\*\\*Gull\\*\\*');
  expect(list.buttons.length).toBeGreaterThan(0);
  expect(await t.gm.suggest('/garage show name:')).toHaveLength(25);
  expect((await t.gm.type('/garage add type:cart name:Last')).text).toContain('1,000 vehicles at most');
});
