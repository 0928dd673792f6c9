import { once } from 'node:events';
import { expect, test } from 'vitest';
import { bareBot, codeOf, newClient } from './bare-bot.ts';

const statuses = (discord, route) => discord.requests.filter((each) => each.route === route).map((each) => each.status);

test('the next requests fail with a chosen code, and then all is well', async () => {
  const { discord, room } = await bareBot();
  const fault = discord.failNext(/^POST .*messages$/, { code: 200000, times: 2 });
  const codes = [await codeOf(room.send('x')), await codeOf(room.send('x')), await codeOf(room.send('x'))];
  expect([codes, fault.hits, discord.mistakes]).toEqual([[200000, 200000, 'accepted'], 2, []]);
});

test.each([{ status: 502 }, { hangUp: true }])(
  '%o after taking effect doubles a message that has no nonce',
  async (how) => {
    const { discord, room, channel } = await bareBot();
    discord.failNext('send', { ...how, after: true });
    await room.send('doubled').catch(() => room.send('doubled'));
    discord.failNext('send', { ...how, after: true });
    const once = { content: 'once', nonce: 'n', enforceNonce: true };
    await room.send(once).catch(() => room.send(once));
    expect(channel.messages.map((each) => each.text)).toEqual(['doubled', 'doubled', 'once']);
  },
);

test('a callback that is retried after a lost answer is no mistake', async () => {
  const { discord, mira, next } = await bareBot();
  discord.failNext('callback', { after: true });
  const replied = next((it) => codeOf(it.reply('Aye')));
  expect([(await mira.type('/go')).text, await replied, discord.mistakes]).toEqual(['Aye', 40060, []]);
});

test('a rate limit tells the client how long to wait', async () => {
  const { discord, room, client } = await bareBot();
  const sent = await room.send('Round 1');
  discord.failNext('edit', { code: 30046, retryAfter: 0.01 });
  await sent.edit('Round 2');
  expect(statuses(discord, 'edit')).toEqual([429, 200]);
  client.rest.options.rejectOnRateLimit = () => true;
  discord.failNext('edit', { retryAfter: 7 });
  await expect(sent.edit('Round 3')).rejects.toMatchObject({ retryAfter: 7000 + client.rest.options.offset });
});

test('an interaction can arrive twice', async () => {
  const { discord, mira, client } = await bareBot();
  const replies = [];
  client.on('interactionCreate', (it) => replies.push(codeOf(it.reply('Aye'))));
  discord.deliverTwice();
  await mira.type('/go');
  await mira.type('/go');
  expect((await Promise.all(replies)).sort()).toEqual([40060, 'accepted', 'accepted']);
});

test('what happens while the gateway is down is replayed on resume', async () => {
  const { discord, mira, next } = await bareBot({ deadlineMs: 30_000 });
  next((it) => it.reply('Back'));
  discord.dropGateway();
  expect([discord.isReady, (await mira.type('/go')).text, discord.world.gateway.identifies]).toEqual([
    false,
    'Back',
    1,
  ]);
});

test('an outage fails every request, and the bot comes back after it', async () => {
  const { discord, room } = await bareBot();
  const end = discord.outage();
  await expect(room.send('x')).rejects.toMatchObject({ status: 503 });
  end();
  await discord.ready();
  expect(await codeOf(room.send('x'))).toBe('accepted');
});

test('a wrong token cannot log in', async () => {
  const { discord } = await bareBot();
  await expect(newClient(discord.apiUrl).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
});

test('a revoked token closes the gateway for good and fails requests', async () => {
  const { discord, client, room } = await bareBot();
  const closed = once(client, 'shardDisconnect');
  discord.revokeToken();
  expect((await closed)[0].code).toBe(4004);
  await expect(room.send('x')).rejects.toMatchObject({ status: 401 });
});

test("a server's outage differs from the bot's removal", async () => {
  const { server, client, room } = await bareBot();
  const end = server.outage();
  await once(client, 'guildUnavailable');
  end();
  await once(client, 'guildAvailable');
  server.removeBot();
  await once(client, 'guildDelete');
  expect(await codeOf(room.send('x'))).toBe(50001);
  server.inviteBot();
  expect((await once(client, 'guildCreate'))[0].id).toBe(server.id);
});

test('a deleted channel and a member who left are unknown', async () => {
  const { channel, room, mira } = await bareBot();
  mira.member.leave();
  await expect(mira.type('/go')).rejects.toThrow('not in this server');
  channel.delete();
  expect(await codeOf(room.send('x'))).toBe(10003);
});

test("a server's own commands are typed only there, and keep their ids", async () => {
  const { discord, room, mira, next } = await bareBot();
  const register = async () => (await room.guild.commands.set([{ name: 'here', description: 'x' }])).first().id;
  expect(await register()).toBe(await register());
  next((it) => it.reply(it.commandName));
  expect((await mira.type('/here')).text).toBe('here');
  const other = discord.addServer();
  await expect(other.addMember('Kit').in(other.addChannel()).type('/here')).rejects.toThrow('no command');
});
