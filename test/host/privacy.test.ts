import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getTableName } from 'drizzle-orm';
import { pino } from 'pino';
import { describe, expect, test, vi } from 'vitest';
import { startUpkeep } from '../../src/host/upkeep.ts';
import { dropOldPages, erasePerson, personalColumns } from '../../src/store/erasure.ts';
import { openStore } from '../../src/store/store.ts';
import { table } from '../support/bot.ts';
import { emptyFolder } from '../support/host.ts';

const DAY = 86_400_000;

function bytesOf(path) {
  return Buffer.concat([path, `${path}-wal`].filter(existsSync).map((file) => readFileSync(file)));
}

function traces(path, ...words) {
  const bytes = bytesOf(path);
  return words.filter((word) => bytes.includes(word));
}

/** It is Gull's turn, with Perpetua alone at its helm. */
async function fight(options) {
  const it = await table(options);
  const perpetua = it.seat('Perpetua');
  await it.play(it.gm, '/encounter open', '/add vehicle type:Galley name:Gull', '/add vehicle type:Galley name:Heron');
  await it.play(perpetua, '/character set hp:31', '/board vehicle:Gull say:Ahoy');
  await it.play(
    it.gm,
    '/gm initiative target:Gull value:15',
    '/gm initiative target:Heron value:5',
    '/encounter start',
  );
  return Object.assign(it, { perpetua });
}

describe('/privacy', () => {
  test('says in private what is kept, and erases nothing', async () => {
    const { perpetua, path } = await fight();
    expect(await perpetua.type('/privacy')).toMatchObject({ private: true, text: expect.stringContaining('30 days') });
    expect(traces(path, perpetua.id, 'Perpetua')).toHaveLength(2);
  });

  test('delete leaves neither id nor name in the file, from any game on any server', async () => {
    const { perpetua, discord, play, path, mira } = await fight();
    const elsewhere = discord.addServer();
    const abroad = elsewhere.addMember('Petronella', { id: perpetua.id }).in(elsewhere.addChannel());
    await play(abroad, '/encounter open', '/add vehicle type:Galley', '/character set name:Petronella');
    await play(abroad, '/board vehicle:Galley', '/encounter close');
    await abroad.press(
      await abroad.type('/homebrew import text:Sea Hawk, Huge water vehicle, AC 15, HP 300, speed 50 ft'),
      'Save',
    );
    await play(mira, '/board vehicle:Gull');

    await play(perpetua, '/privacy delete:true');
    expect(traces(path, perpetua.id, 'Perpetua', 'Petronella', mira.id, 'Mira', 'Sea Hawk')).toEqual([
      mira.id,
      'Mira',
      'Sea Hawk',
    ]);
    expect((await mira.type('/encounter export')).files[0].data.toString()).not.toContain('Perpetua');
  });

  test('the GM takes over the character and its turn, and undo does not hand them back', async () => {
    const { perpetua, gm, play, view } = await fight();
    await play(perpetua, '/privacy delete:true');
    expect((await view()).get('Former player 2')).toBeDefined();
    expect((await play(gm, '/end-turn')).text).toContain('Heron');
    await play(gm, '/undo', '/undo');
    expect((await play(gm, '/end-turn')).text).toContain('Heron');
  });

  test('someone who was erased can join again', async () => {
    const { perpetua, play, view } = await fight();
    await play(perpetua, '/privacy delete:true', '/board vehicle:Gull');
    expect((await view()).get('Perpetua')).toBeDefined();
  });

  test('a GM who goes is told how the game gets another', async () => {
    const { gm, seat, perpetua, play } = await fight();
    expect((await gm.type('/privacy delete:true')).text).toContain('Now without a GM: Encounter');
    await play(perpetua, '/end-turn');
    const manager = seat('Morgan', { manageServer: true });
    await manager.type('/encounter take-over');
    expect((await play(manager, '/end-turn')).pings).toEqual(['Perpetua']);
  });

  test('nothing lingers in a file whose pages have been split and shuffled', () => {
    const path = join(emptyFolder(), 'game.sqlite');
    const { db, servers, encounters, transaction, close } = openStore(path);
    const users = Array.from({ length: 400 }, (_, n) => `7${String((n * 7919) % 10007).padStart(5, '0')}000000000007`);
    transaction(() => {
      for (let n = 0; n < 6000; n++) {
        const userId = users[(n * 31) % users.length];
        servers.saveCharacters(String(n % 7), userId, [{ name: `Name${userId}`, notes: 'x'.repeat((n * 13) % 700) }]);
        const row = { serverId: String(n % 7), channelId: String(n), name: '', seed: '', revision: 0, head: 0 };
        if (n < 500) encounters.insert({ ...row, entered: {}, missing: {} });
        const encounterId = 1 + ((n * 17) % Math.min(n + 1, 500));
        encounters.savePerson({ encounterId, number: n, userId, name: `Name${userId}`, gm: false });
      }
    });
    // With secure_delete alone, both of these are left behind.
    const gone = ['706004000000000007', '705927000000000007'];
    expect(traces(path, ...gone)).toEqual(gone);
    transaction(() => {
      for (const userId of gone) erasePerson(db, userId);
    });
    dropOldPages(db);
    expect(traces(path, ...gone, users[1])).toEqual([users[1]]);
    close();
  });

  test('every table goes with its server, and none refers to a table that erasure rewrites', () => {
    const { db, close } = openStore(':memory:');
    const names = db.$client.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
    const keysOf = (name) => db.$client.pragma(`foreign_key_list(${name})`);
    const rewritten = personalColumns().map(({ table }) => getTableName(table));
    expect(rewritten).toEqual(expect.arrayContaining(['people', 'characters', 'homebrew']));
    expect(names.flatMap(keysOf).filter((key) => rewritten.includes(key.table))).toEqual([]);
    const unowned = names.filter((name) => !keysOf(name).some((key) => key.on_delete === 'CASCADE'));
    expect(unowned.sort()).toEqual(['__drizzle_migrations', 'receipts', 'servers', 'sqlite_sequence']);
    close();
  });
});

describe('/server forget', () => {
  test('asks first, then erases this server and no other', async () => {
    const { seat, server, discord, play, path, gm, perpetua } = await fight();
    const other = discord.addServer();
    await play(other.addMember('Olive').in(other.addChannel()), '/encounter open');
    const manager = seat('Morgan', { manageServer: true });
    const question = await manager.type('/server forget');
    expect(traces(path, server.id)).toHaveLength(1);

    expect((await manager.press(question, 'Erase everything')).text).toContain('Erased');
    expect(traces(path, server.id, perpetua.id, 'Perpetua', 'Gull', 'Olive')).toEqual(['Olive']);
    expect((await gm.type('/end-turn')).text).toContain('No encounter is open');
  });

  test('is for managers, and its button expires', async () => {
    let time = Date.now();
    const { seat, gm, view } = await fight({ now: () => time });
    expect((await gm.type('/server forget')).text).toContain('Manage Server');
    const manager = seat('Morgan', { manageServer: true });
    const question = await manager.type('/server forget');
    time += DAY;
    expect((await manager.press(question, 'Erase everything')).text).toContain('expired');
    expect((await view()).get('Gull')).toBeDefined();
  });
});

describe('a server that removes the bot', () => {
  async function watched() {
    let time = Date.now();
    const it = await fight({ now: () => time });
    const review = () =>
      startUpkeep(it.app, it.bot, pino({}, { write: (line) => line.includes('error') && it.errors.push(line) }))();
    review();
    return {
      ...it,
      hasLeft: () => it.app.store.servers.get(it.server.id).leftAt !== null,
      isKeptAfter(days) {
        time += days * DAY;
        review();
        return traces(it.path, it.server.id).length > 0;
      },
    };
  }

  test('is erased after 30 days', async () => {
    const { server, hasLeft, isKeptAfter } = await watched();
    server.removeBot();
    await vi.waitUntil(hasLeft, 5000);
    expect([isKeptAfter(29), isKeptAfter(1)]).toEqual([true, false]);
  });

  test('while it is down is erased 30 days after it finds out', async () => {
    const { server, stop, start, isKeptAfter } = await watched();
    await stop();
    server.removeBot();
    await start();
    expect([isKeptAfter(90), isKeptAfter(29), isKeptAfter(1)]).toEqual([true, true, false]);
  });

  test('between two gateway sessions is erased too', async () => {
    const { server, discord, bot, isKeptAfter } = await watched();
    discord.dropGateway();
    server.removeBot();
    // Too much is missed for a resume.
    for (let n = 0; n < 1001; n++) discord.world.gateway.dispatch('TYPING_START', {});
    await vi.waitUntil(() => bot.client.guilds.cache.size === 0 && bot.isConnected(), 20_000);
    expect([isKeptAfter(0), isKeptAfter(30)]).toEqual([true, false]);
  });

  test('and invites it back keeps its games', async () => {
    const { server, hasLeft, isKeptAfter } = await watched();
    server.removeBot();
    await vi.waitUntil(hasLeft, 5000);
    server.inviteBot();
    await vi.waitUntil(() => !hasLeft(), 5000);
    expect(isKeptAfter(90)).toBe(true);
  });

  test('is not confused with one in an outage', async () => {
    const { server, bot, isKeptAfter } = await watched();
    server.outage();
    await vi.waitUntil(() => !bot.client.guilds.cache.get(server.id).available, 5000);
    expect([isKeptAfter(1), isKeptAfter(90)]).toEqual([true, true]);
  });
});
