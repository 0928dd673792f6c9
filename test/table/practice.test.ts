import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MessageFlags } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { openTable } from '../../src/table/practice.ts';
import { button, field, logIn, newClient, row } from './bare-bot.ts';

function newDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'practice-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

async function emptyTable(directory = newDirectory()) {
  const table = await openTable({ directory });
  onTestFinished(table.close);
  return table;
}

async function tableWithBot(directory) {
  const table = await emptyTable(directory);
  const client = newClient(table.apiUrl);
  onTestFinished(() => client.destroy());
  await logIn(client, table.token);
  const close = () => client.destroy().then(table.close);
  return { ...table, client, close, room: client.channels.cache.first() };
}

/** The page's side of the websocket. */
async function visit(table, name) {
  const socket = new WebSocket(`${table.url}/table`, { origin: table.url });
  const received = [];
  socket.on('message', (data) => received.push(JSON.parse(data)));
  await once(socket, 'message');
  let lastId = 0;
  const ask = async (act) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, act }));
    while (!received.some((each) => each.id === id)) await once(socket, 'message');
    return received.find((each) => each.id === id).result;
  };
  const seatId = received[0].table.seats.find((seat) => seat.name === name).id;
  const look = async () => {
    await ask({ kind: 'sit', seatId });
    return received.findLast((each) => each.kind === 'channel').messages;
  };
  await look();
  return { socket, received, seatId, ask, look, type: (line, files = {}) => ask({ kind: 'type', line, files }) };
}

const statusOf = async (url, headers) => (await once(get(url, { headers }), 'response'))[0].resume().statusCode;

test('the tracker, its pin, its picture and every id outlast a restart, and private replies do not', async () => {
  const directory = newDirectory();
  const first = await tableWithBot(directory);
  const picture = (bytes) => ({
    embeds: [{ title: 'Tracker', image: { url: 'attachment://map.png' } }],
    files: [{ name: 'map.png', attachment: Buffer.from(bytes) }],
  });
  const tracker = await first.room.send({ ...picture('round 1'), components: [row(button('Board'))] });
  await tracker.pin();
  first.client.once('interactionCreate', (it) => it.reply({ content: 'Secret', flags: MessageFlags.Ephemeral }));
  const mira = await visit(first, 'Mira');
  await mira.type('/go');
  await first.close();

  const second = await tableWithBot(directory);
  const found = await second.client.channels.cache
    .get(tracker.channelId)
    .messages.edit(tracker.id, { content: 'Round 2' });
  expect([found.pinned, found.guildId]).toEqual([true, tracker.guildId]);
  expect(await (await fetch(found.embeds[0].image.url)).text()).toBe('round 1');
  const again = await visit(second, 'Mira');
  expect(again.seatId).toBe(mira.seatId);
  expect(await again.look()).toMatchObject([{ id: tracker.id, rows: [{ components: [{ label: 'Board' }] }] }]);
  await found.edit(picture('round 2'));
  await second.close();
  expect(readdirSync(join(directory, 'channel', 'uploads'))).toHaveLength(1);
});

test("a private reply never reaches another seat's page, nor can that seat use it", async () => {
  const table = await tableWithBot();
  const [mira, gm] = [await visit(table, 'Mira'), await visit(table, 'GM')];
  const secret = { content: 'Secret', components: [row(button('Go'))], flags: MessageFlags.Ephemeral };
  table.client.once('interactionCreate', (it) => it.reply(secret));
  const { messageId } = await mira.type('/go');
  expect(await gm.ask({ kind: 'use', messageId, customId: 'go', values: [] })).toEqual({
    error: 'That message is gone.',
  });
  await gm.look();
  expect(JSON.stringify(gm.received)).not.toContain('Secret');
  expect(await mira.look()).toMatchObject([{ content: 'Secret', private: true }]);
  await mira.ask({ kind: 'dismiss', messageId });
  expect(await mira.look()).toEqual([]);
});

test('a file and a form go from the page to the bot, and only the GM manages the server', async () => {
  const table = await tableWithBot();
  table.client.on('interactionCreate', async (it) => {
    if (it.isModalSubmit())
      return it.reply(`${it.fields.getTextInputValue('name')} ${it.memberPermissions.has('ManageGuild')}`);
    const title = await (await fetch(it.options.getAttachment('file').url)).text();
    return it.showModal({ custom_id: 'ship', title, components: [field('Name')] });
  });
  for (const name of ['GM', 'Kit']) {
    const page = await visit(table, name);
    const { modal } = await page.type('/gm import file:a.txt', { file: { name: 'a.txt', base64: btoa('Galley') } });
    expect(modal.title).toBe('Galley');
    await page.ask({ kind: 'submit', entries: { name: [name] } });
  }
  expect((await (await visit(table, 'Bram')).look()).map((each) => each.content)).toEqual(['GM true', 'Kit false']);
});

test('a line that cannot be sent is answered with the reason', async () => {
  expect((await (await visit(await emptyTable(), 'GM')).type('/go')).error).toContain('not connected');
  expect((await (await visit(await tableWithBot(), 'GM')).type('/fire')).error).toContain('needs target');
});

test('nonsense on the websocket closes that socket only', async () => {
  const table = await emptyTable();
  const [gm, kit] = [await visit(table, 'GM'), await visit(table, 'Kit')];
  gm.socket.send('{');
  expect((await once(gm.socket, 'close'))[0]).toBe(1008);
  expect(await kit.look()).toEqual([]);
});

test('the page is served under a strict policy, and nothing beside it is', async () => {
  const { url } = await emptyTable();
  const page = await fetch(url);
  expect(await page.text()).toContain('Practice table');
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  expect([await statusOf(`${url}/main.js`), await statusOf(`${url}/..%2Fmain.js`)]).toEqual([404, 404]);
});

test('an upload that is not a picture is only ever a download', async () => {
  const { room } = await tableWithBot();
  const sent = await room.send({ files: [{ name: 'story.html', attachment: Buffer.from('<h1>Hi</h1>') }] });
  const { headers } = await fetch(sent.attachments.first().url);
  expect([headers.get('content-type'), headers.get('content-disposition')]).toEqual([
    'application/octet-stream',
    'attachment',
  ]);
});

test.each([{ host: 'elsewhere.test' }, { origin: 'http://elsewhere.test' }, { origin: 'null' }])(
  'a request with %o is refused at every door',
  async (headers) => {
    const { url } = await emptyTable();
    for (const path of ['/', '/api/v10/users/@me', '/attachments/1/2/map.png']) {
      expect(await statusOf(url + path, headers)).toBe(403);
    }
    for (const path of ['/table', '/gateway']) {
      expect((await once(new WebSocket(url + path, { headers }), 'error'))[0].message).toContain('403');
    }
  },
);

test('localhost is as good as 127.0.0.1', async () => {
  const { url } = await emptyTable();
  const host = `localhost:${new URL(url).port}`;
  expect(await statusOf(url, { host, origin: `http://${host}` })).toBe(200);
});

test('a port in use and a damaged history each say what to do', async () => {
  const directory = newDirectory();
  const port = Number(new URL((await emptyTable(directory)).url).port);
  await expect(openTable({ port, directory })).rejects.toMatchObject({
    message: expect.stringContaining('TABLE_PORT'),
  });
  writeFileSync(join(directory, 'channel', 'messages.json'), '[{');
  await expect(openTable({ directory })).rejects.toMatchObject({ message: expect.stringContaining('Delete') });
});
