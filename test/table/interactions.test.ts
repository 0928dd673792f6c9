import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { bareBot, button, codeOf, field, menu, row } from './bare-bot.ts';

const PRIVATE = MessageFlags.Ephemeral;
const callback = (interaction, body) =>
  interaction.client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, { body, auth: false });

test('a typed line reaches the bot as typed options', async () => {
  const { mira, next, discord } = await bareBot();
  next((it) => it.reply(JSON.stringify([it.member.displayName, ...it.options.data.map((each) => each.value)])));
  const reply = await mira.type('/Fire  Sea Raider attacks: 2 roll:with advantage done:True say:all done: go');
  expect(JSON.parse(reply.text)).toEqual(['Mira', 'Sea Raider', 2, 'advantage', true, 'all done: go']);
  expect(discord.mistakes).toEqual([]);
});

test.each([
  ['/fly', 'no command “/fly”'],
  ['/gm', 'needs another word: import, crew add.'],
  ['/fire', 'needs target'],
  ['/fire targt:Gull', 'no option “targt”'],
  ['/fire target:Gull attacks:1.5', 'whole number'],
  ['/fire target:Gull attacks:5', 'at most 4'],
  ['/fire target:Gull roll:lucky', 'one of: advantage'],
  ['/fire target:Gull done:maybe', 'true or false'],
  [`/fire target:${'x'.repeat(65)}`, 'at most 64'],
  ['/gm crew add who:Nobody', 'no “Nobody”'],
  ['/gm import file:ship.json', 'takes a file'],
])('the app would not send %s', async (line, reason) => {
  const { mira } = await bareBot();
  await expect(mira.type(line)).rejects.toThrow(reason);
});

test('a subcommand in a group resolves people and roles', async () => {
  const { mira, next, server } = await bareBot();
  server.addRole('Pilots');
  next((it) => {
    const { options } = it;
    const names = [options.getUser('who').displayName, options.getRole('role').name];
    return it.reply([options.getSubcommandGroup(), options.getSubcommand(), ...names].join());
  });
  expect((await mira.type('/gm crew add who:@Bo role:pilots')).text).toBe('crew,add,Bo,Pilots');
});

test("a person's upload can be fetched from its address", async () => {
  const { mira, next } = await bareBot();
  next(async (it) => it.reply(await (await fetch(it.options.getAttachment('file').url)).text()));
  expect((await mira.type('/gm import', { file: { name: 'my ship.json', data: '{"hp":5}' } })).text).toBe('{"hp":5}');
});

test('autocomplete focuses the last option and leaves out those that are not valid yet', async () => {
  const { mira, next } = await bareBot();
  next((it) =>
    it.respond([{ name: `${it.options.getFocused()}ider`, value: it.options.data.map((o) => o.name).join() }]),
  );
  expect(await mira.suggest('/fire attacks:x done:true target:Ra')).toEqual([{ name: 'Raider', value: 'done,target' }]);
});

test('a private reply is seen and pressed by its own person only', async () => {
  const { mira, bo, next, channel } = await bareBot();
  next((it) => it.reply({ content: 'Helm', components: [row(button('Ahead'))], flags: PRIVATE }));
  const panel = await mira.type('/go');
  expect([mira.messages.length, bo.messages.length, channel.messages.length]).toEqual([1, 0, 0]);
  await expect(bo.press(panel, 'Ahead')).rejects.toThrow('cannot see');
  next((it) => it.update({ content: `Pressed ${it.customId}`, components: [row(menu('Port', 'Starboard'))] }));
  expect(await mira.press(panel, 'Ahead')).toMatchObject({ text: 'Pressed ahead', private: true, buttons: [] });
  next((it) => it.deferUpdate().then(() => it.editReply(it.values.join())));
  expect((await mira.choose(panel, 'Port')).text).toBe('port');
});

test('a modal is filled in by its labels, and keeps what it showed elsewhere', async () => {
  const { mira, next } = await bareBot();
  const side = { type: 18, label: 'Side', component: menu('Party', 'Enemy') };
  const sheet = { type: 18, label: 'Sheet', component: { type: 19, custom_id: 'sheet' } };
  const components = [field('Name'), field('HP', { value: '50' }), side, sheet];
  next((it) => it.showModal({ custom_id: 'ship', title: 'New ship', components }));
  const modal = await mira.type('/go');
  await expect(mira.submit(modal)).rejects.toThrow('Name is required');
  next((it) => {
    const texts = ['name', 'hp'].map((id) => it.fields.getTextInputValue(id));
    return it.reply(
      [...texts, it.fields.getStringSelectValues('menu'), it.fields.getUploadedFiles('sheet').first().name].join(),
    );
  });
  const reply = await mira.submit(modal, { Name: 'Gull', Side: 'Enemy', Sheet: { name: 'gull.yml', data: 'hp: 5' } });
  expect(reply.text).toBe('Gull,50,enemy,gull.yml');
});

test('a private follow-up straight after a public defer is public, and pings nobody', async () => {
  const { mira, next } = await bareBot();
  next((it) => it.deferReply().then(() => it.followUp({ content: `<@${mira.id}> secret`, flags: PRIVATE })));
  expect(await mira.type('/go')).toMatchObject({ private: false, thinking: false, pings: [], mentions: ['Mira'] });
});

test('a reply can be fetched, followed up and deleted until its token expires', async () => {
  const { mira, next, channel, discord } = await bareBot();
  const handled = next(async (it) => {
    const { resource } = await it.reply({ content: 'one', withResponse: true });
    expect((await it.fetchReply()).id).toBe(resource.message.id);
    await it.editReply({ message: await it.followUp('two'), content: 'three' });
    await it.deleteReply();
    discord.expireInteractions();
    return codeOf(it.followUp('four'));
  });
  await mira.type('/go');
  expect(await handled).toBe(50027);
  expect(channel.messages.map((each) => each.text)).toEqual(['three']);
});

test('a second first response is a mistake', async () => {
  const { mira, next, discord } = await bareBot();
  const second = next((it) => it.reply('one').then(() => codeOf(callback(it, { type: 4, data: { content: 'two' } }))));
  await mira.type('/go');
  expect(await second).toBe(40060);
  expect(discord.mistakes).toEqual([expect.stringContaining('40060')]);
});

test('a response after the deadline is a mistake', async () => {
  const { mira, next, discord } = await bareBot({ deadlineMs: 20 });
  const received = next((it) => it);
  await expect(mira.type('/go')).rejects.toThrow('did not respond');
  expect(await codeOf((await received).reply('late'))).toBe(10062);
  expect(discord.mistakes).toEqual([expect.stringContaining('10062')]);
});

const modal = (...components) => ({ type: 9, data: { custom_id: 'm', title: 'Title', components } });

test.each([
  ['an update', { type: 7, data: { content: 'x' } }],
  ['a deferred update', { type: 6 }],
  ['choices', { type: 8, data: { choices: [] } }],
  ['a silent defer', { type: 5, data: { flags: 4096 } }],
  ['an empty modal', modal()],
  ['a modal of six fields', modal(...[...'abcdef'].map((name) => field(name)))],
  ['a modal with one id twice', modal(field('a'), field('a'))],
  ['an input with two labels', modal(field('a', { label: 'a' }))],
  ['a label of 46 characters', modal(field('x'.repeat(46)))],
])('a command cannot be answered with %s, but can be answered afterwards', async (_, body) => {
  const { mira, next } = await bareBot({ inspect: undefined });
  next(async (it) => it.reply(String(await codeOf(callback(it, body)))));
  expect((await mira.type('/go')).text).toBe('50035');
});

test.each([
  ['a message', { type: 4, data: { content: 'x' } }],
  ['26 choices', { type: 8, data: { choices: Array(26).fill({ name: 'x', value: 'x' }) } }],
  ['a long name', { type: 8, data: { choices: [{ name: 'x'.repeat(101), value: 'x' }] } }],
  ['a number for a text option', { type: 8, data: { choices: [{ name: 'x', value: 1 }] } }],
])('autocomplete cannot be answered with %s', async (_, body) => {
  const { mira, next } = await bareBot({ inspect: undefined });
  next(async (it) => it.respond([{ name: String(await codeOf(callback(it, body))), value: 'x' }]));
  expect((await mira.suggest('/fire target:'))[0].name).toBe('50035');
});
