import { afterAll, describe, expect, test } from 'vitest';
import { inspect } from '../support/openapi.ts';
import { bareBot, button, codeOf, menu, row } from './bare-bot.ts';

// With no second opinion, every refusal here is the local Discord's own.
const { discord, channel, client } = await bareBot({ inspect: undefined }, afterAll);
client.rest.globalRemaining = client.rest.options.globalRequestsPerSecond = Infinity;

const x = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, at) => make(`n${at}`));
const embed = (fields) => ({ embeds: [fields] });
const controls = (...components) => ({ components: [row(...components)] });
const send = (body) => codeOf(client.rest.post(`/channels/${channel.id}/messages`, { body }));
const register = (body) => codeOf(client.rest.put(`/applications/${discord.applicationId}/commands`, { body }));

const option = (name, more = {}) => ({ type: 3, name, description: 'x', ...more });
const command = (...options) => [{ name: 'go', description: 'x', options }];
const choice = (name) => ({ name, value: name });

describe.each([
  ['content', 2000, (n) => send({ content: x(n) })],
  ['content, in emoji', 2000, (n) => send({ content: '🚢'.repeat(n) })],
  ['a title', 256, (n) => send(embed({ title: x(n) }))],
  ['a description', 4096, (n) => send(embed({ description: x(n) }))],
  ["a field's name", 256, (n) => send(embed({ fields: [{ name: x(n), value: 'x' }] }))],
  ["a field's value", 1024, (n) => send(embed({ fields: [{ name: 'x', value: x(n) }] }))],
  ['a footer', 2048, (n) => send(embed({ footer: { text: x(n) } }))],
  ['an author', 256, (n) => send(embed({ author: { name: x(n) } }))],
  ['fields', 25, (n) => send(embed({ fields: many(n, choice) }))],
  ['embeds', 10, (n) => send({ embeds: many(n, (title) => ({ title })) })],
  ['all embeds together', 6000, (n) => send({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
  ['a colour', 0xffffff, (color) => send(embed({ title: 'x', color }))],
  ['a nonce', 25, (n) => send({ content: 'x', nonce: x(n) })],
  ['rows', 5, (n) => send({ components: many(n, (name) => row(button(name))) })],
  ['buttons in a row', 5, (n) => send(controls(...many(n, button)))],
  ["a button's label", 80, (n) => send(controls(button(x(n))))],
  ['a custom id', 100, (n) => send(controls(button('x', { custom_id: x(n) })))],
  ["a menu's options", 25, (n) => send(controls(menu(...many(n, String))))],
  ["a menu's label", 100, (n) => send(controls(menu(x(n))))],
  ['a placeholder', 150, (n) => send(controls({ ...menu('x'), placeholder: x(n) }))],
  ['commands', 100, (n) => register(many(n, (name) => ({ name, description: 'x' })))],
  ["a command's name", 32, (n) => register([{ name: x(n), description: 'x' }])],
  ["a command's description", 100, (n) => register([{ name: 'go', description: x(n) }])],
  ['options', 25, (n) => register(command(...many(n, option)))],
  ['choices', 25, (n) => register(command(option('a', { choices: many(n, choice) })))],
  ["a choice's value", 100, (n) => register(command(option('a', { choices: [{ name: 'x', value: x(n) }] })))],
  ['max_length', 6000, (max_length) => register(command(option('a', { max_length })))],
])('%s', (_, limit, attempt) => {
  test(`may reach ${limit} and no more`, async () => {
    expect([await attempt(limit), await attempt(limit + 1)]).toEqual(['accepted', 50035]);
  });
});

test.each([
  ['nothing', {}, 50006],
  ['only spaces', { content: '  ' }, 50006],
  ['half an emoji', { content: '🚢'.slice(0, 1) }],
  ['an empty embed', embed({})],
  ['an empty field', embed({ fields: [{ name: 'x', value: ' ' }] })],
  ['a picture that is not attached', embed({ image: { url: 'attachment://map.png' } })],
  ['an attachment that is not uploaded', { content: 'x', attachments: [{ id: 0 }] }],
  ['a key in camel case', { content: 'x', allowedMentions: {} }],
  ['the private flag', { content: 'x', flags: 64 }],
  ['the flag for newer components', { content: 'x', flags: 1 << 15 }],
  ['users both parsed and listed', { content: 'x', allowed_mentions: { parse: ['users'], users: [channel.id] } }],
  ['an empty row', controls()],
  ['one custom id twice', { components: [row(button('a')), row(button('a'))] }],
  ['a blank button', controls(button('a', { label: undefined }))],
  ['an emoji that is a word', controls(button('a', { emoji: { name: 'ship' } }))],
  ['a link button with a custom id', controls(button('a', { style: 5, url: 'https://example.com' }))],
  ['a plain button with a url', controls(button('a', { url: 'https://example.com' }))],
  ['a menu beside a button', controls(menu('a'), button('b'))],
  ['an empty menu', controls(menu())],
  ['a menu with one value twice', controls(menu('a', 'A'))],
  ['a menu that allows more picks than it has', controls({ ...menu('a'), max_values: 2 })],
])('a message with %s is refused and recorded', async (_, body, code = 50035) => {
  const before = [channel.messages.length, discord.mistakes.length + 1];
  expect(await send(body)).toBe(code);
  expect([channel.messages.length, discord.mistakes.length]).toEqual(before);
});

const wordy = (name) => option(name, { choices: many(25, (each) => choice(each + x(90))) });

test.each([
  ['a capital', [{ name: 'Go', description: 'x' }]],
  ['a space', [{ name: 'end turn', description: 'x' }]],
  ['no description', [{ name: 'go' }]],
  ['one name twice', [...command(), ...command()]],
  ['one option twice', command(option('a'), option('a'))],
  ['a required option after an optional one', command(option('a'), option('b', { required: true }))],
  ['choices and autocomplete', command(option('a', { autocomplete: true, choices: [choice('x')] }))],
  ['autocomplete on a boolean', command(option('a', { type: 5, autocomplete: true }))],
  ['a text choice for a number', command(option('a', { type: 4, choices: [choice('x')] }))],
  ['a subcommand beside an option', command(option('a', { type: 1 }), option('b'))],
  ['a group in a group', command(option('a', { type: 2, options: [option('b', { type: 2 })] }))],
  ['permissions as a number', [{ name: 'go', description: 'x', default_member_permissions: 32 }]],
  ['over 8000 characters', command(wordy('a'), wordy('b'))],
])('commands with %s are refused', async (_, body) => {
  expect(await register(body)).toBe(50035);
});

test('the old route for pins is a mistake', async () => {
  await expect(client.rest.get(`/channels/${channel.id}/pins`)).rejects.toMatchObject({ status: 404 });
  expect(discord.mistakes.at(-1)).toContain('no such route');
});

test('a second opinion can refuse a request', async () => {
  const { room, discord } = await bareBot({ inspect: ({ route }) => (route === 'send' ? ['not today'] : []) });
  expect(await codeOf(room.send('x'))).toBe(50035);
  expect(discord.mistakes).toEqual(['send: 50035 Invalid Form Body: not today']);
});

test.skipIf(!inspect)("Discord's OpenAPI file tells a good body from a bad one", () => {
  const problems = (title) =>
    inspect({ method: 'POST', path: '/channels/1/messages', route: 'send', body: embed({ title }) });
  expect(problems(x(256))).toEqual([]);
  expect(problems(x(257))).toEqual([expect.stringContaining('256 characters')]);
});
