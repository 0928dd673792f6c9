import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { bareBot, codeOf } from './bare-bot.ts';

const map = (bytes, name = 'map.png') => ({ attachment: Buffer.from(bytes), name, description: 'The sea' });
const showing = { embeds: [{ title: 'Tracker', image: { url: 'attachment://map.png' } }] };

test('a message is sent, pinned, edited and deleted', async () => {
  const { room, channel } = await bareBot();
  const edited = channel.until((message) => message.text === 'Round 2\nGull\n40 HP');
  const sent = await room.send('Round 1');
  await sent.pin();
  await sent.edit({ embeds: [{ title: 'Round 2', fields: [{ name: 'Gull', value: '40 HP' }] }], content: '' });
  expect(channel.pinned).toEqual([await edited]);
  await sent.delete();
  expect(await codeOf(sent.edit('Round 3'))).toBe(10008);
});

test('waiting in vain shows the last messages', async () => {
  const { room, channel } = await bareBot();
  await room.send('Round 1');
  await expect(channel.until((message) => message.text === 'Round 2', 1)).rejects.toThrow('Round 1');
});

test('an upload is kept by an edit that does not mention files, and replaced by one that does', async () => {
  const { room, channel } = await bareBot();
  const sent = await room.send({ ...showing, files: [map('first')] });
  const first = sent.embeds[0].image.url;
  expect(sent.attachments.size).toBe(0);
  await sent.edit(showing);
  expect(await (await fetch(first)).text()).toBe('first');
  await sent.edit({ ...showing, files: [map('second')] });
  expect(channel.messages[0].files).toMatchObject([{ data: Buffer.from('second'), description: 'The sea' }]);
  expect((await fetch(first)).status).toBe(404);
  expect(await codeOf(sent.edit({ files: [] }))).toBe(50035);
  expect(channel.messages[0].files).toHaveLength(1);
});

test('a file over 10 MiB is refused', async () => {
  const { room } = await bareBot();
  expect(await codeOf(room.send({ files: [map(Buffer.alloc(10 * 2 ** 20 + 1))] }))).toBe(40005);
});

test('an enforced nonce posts once', async () => {
  const { room, channel } = await bareBot();
  for (const enforceNonce of [true, true, false])
    await room.send({ content: 'Your turn', nonce: 'turn-7', enforceNonce });
  expect(channel.messages).toHaveLength(2);
});

test('a channel holds 250 pins', async () => {
  const { room, channel, client } = await bareBot();
  const draft = { body: { content: 'x' }, uploads: new Map(), mentionsByDefault: {} };
  for (let count = 0; count < 250; count++) channel.pin(channel.send(draft), true);
  const { id } = await room.send('One more');
  expect(await codeOf(client.rest.put(`/channels/${channel.id}/messages/pins/${id}`))).toBe(30003);
});

test('a short history drops old messages but not pinned ones', async () => {
  const { room, channel } = await bareBot({ history: 2 });
  await (await room.send('tracker')).pin();
  for (const text of ['one', 'two', 'three']) await room.send(text);
  expect(channel.messages.map((each) => each.text)).toEqual(['tracker', 'two', 'three']);
});

test('who is pinged follows allowed_mentions and its defaults', async () => {
  const { room, channel, server, mira, bo, next } = await bareBot();
  const content = `<@${mira.id}> <@&${server.addRole('Pilots').id}> @everyone`;
  await room.send(content);
  await room.send({ content, allowedMentions: { users: [mira.id, bo.id] } });
  await room.send({ embeds: [{ description: content }] });
  await (await room.send({ content, allowedMentions: { parse: [] } })).edit(content);
  next((it) => it.reply(content));
  await bo.type('/go');
  expect(channel.messages.map((each) => each.pings)).toEqual([
    ['Mira', '@Pilots', '@everyone'],
    ['Mira'],
    [],
    [],
    ['Mira'],
  ]);
});

describe('permissions', () => {
  test.each([
    ['ViewChannel', 50001, (room) => room.send('x')],
    ['SendMessages', 50013, (room) => room.send('x')],
    ['EmbedLinks', 50013, (room) => room.send({ embeds: [{ title: 'x' }] })],
    ['AttachFiles', 50013, (room) => room.send({ files: [map('x')] })],
    ['PinMessages', 50013, async (room) => (await room.send('x')).pin()],
  ])('without %s the answer is %i, which is no mistake', async (permission, code, act) => {
    const { room, channel, discord } = await bareBot();
    channel.deny(permission);
    expect(await codeOf(act(room))).toBe(code);
    channel.allow(permission);
    expect(await codeOf(act(room))).toBe('accepted');
    expect(discord.mistakes).toEqual([]);
  });

  test('an interaction tells the bot what it lacks, and can still be answered', async () => {
    const { channel, mira, next } = await bareBot();
    channel.deny('SendMessages');
    next((it) => it.reply(it.appPermissions.missing(['SendMessages', 'AttachFiles', 'PinMessages']).join()));
    expect((await mira.type('/go')).text).toBe('SendMessages,AttachFiles');
  });
});

describe('threads', () => {
  async function inThread() {
    const bot = await bareBot();
    const created = once(bot.client, 'threadCreate');
    return { ...bot, thread: bot.channel.addThread(), room: (await created)[0] };
  }

  test('a thread needs its own permission to send', async () => {
    const { channel, room } = await inThread();
    channel.deny('SendMessages');
    expect(await codeOf(room.send('x'))).toBe('accepted');
    channel.deny('SendMessagesInThreads');
    expect(await codeOf(room.send('x'))).toBe(50013);
  });

  test('an archived thread takes no edits or pins until a message wakes it', async () => {
    const { thread, room } = await inThread();
    const sent = await room.send('Round 1');
    thread.archive();
    expect([await codeOf(sent.edit('Round 2')), await codeOf(sent.pin())]).toEqual([50083, 50083]);
    await room.send('Wake up');
    expect(await codeOf(sent.edit('Round 2'))).toBe('accepted');
    thread.archive();
    await room.setArchived(false);
    expect(thread.archived).toBe(false);
  });

  test('a locked thread takes nothing', async () => {
    const { thread, room } = await inThread();
    const sent = await room.send('Round 1');
    thread.lock();
    expect([await codeOf(sent.edit('x')), await codeOf(room.send('x'))]).toEqual([160005, 160005]);
  });

  test('a forum’s post takes commands, and the forum itself no messages', async () => {
    const { server, client, next, mira } = await bareBot();
    const post = server.addForumPost();
    next((it) => it.reply(`${it.channel.isThread()} ${it.channel.parent.name}`));
    expect((await mira.member.in(post).type('/go')).text).toBe('true forum');
    expect(await codeOf(client.rest.post(`/channels/${post.parent.id}/messages`, { body: { content: 'x' } }))).toBe(
      40058,
    );
  });
});
