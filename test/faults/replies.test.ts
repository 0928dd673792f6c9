import { describe, expect, test, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { command } from '../../src/discord/command.ts';
import { table } from '../support/bot.ts';
import { skirmish } from './skirmish.ts';

const until = (check) => vi.waitFor(check, { timeout: 20_000 });
const extra = (run) => ({ commands: [...COMMANDS, command({ name: 'try', description: 'A test', run })] });
const slow = extra(() => ({ later: async () => ({ content: 'Worked out.' }) }));

/** Types a command whose answer will never be seen, and waits until the bot has given up on it. */
async function unanswered(t, type) {
  const before = t.warnings.length;
  type().catch(() => {});
  await until(() => expect(t.warnings.slice(before).join()).toContain('did not reach Discord'));
}

describe('a reply that meets trouble on the way', () => {
  test.each([
    ['a 500', { status: 500, times: 2 }],
    ['overload', { code: 130000 }],
    ['a 429', { retryAfter: 0.05, times: 2 }],
    ['a global 429', { retryAfter: 0.05, global: true }],
    ['a write limit', { code: 20028, retryAfter: 0.05 }],
    ['a cut connection', { hangUp: true }],
    ['a 502 after it was shown', { status: 502, after: true }],
    ['a connection cut after it was shown', { hangUp: true, after: true }],
  ])('after %s the turn card is shown once, and the step counts once', async (_, failure) => {
    const t = await skirmish();
    const fault = t.discord.failNext('callback', failure);
    await t.play(t.gm, '/gm next');
    await t.channel.until((message) => message.pinnedAt && message.text.includes('Up now: Raider'));
    expect(fault.hits).toBe(failure.times ?? 1);
    expect(t.channel.messages.filter(({ pings }) => pings.includes('Gale'))).toHaveLength(1);
    expect(await t.view()).toMatchObject({ round: 1, turn: ['Raider'] });
  });

  test.each([
    ['endless 500s', { status: 500 }, 4],
    ['endless 429s', { retryAfter: 0.01 }, 4],
    ['a 429 that outlasts the interaction', { retryAfter: 60 }, 1],
    ['an unknown interaction', { code: 10062 }, 1],
    ['an interaction already answered', { code: 40060 }, 1],
    ['an unknown channel', { code: 10003 }, 1],
  ])('after %s the bot gives up, the step counts once, and the turn is still announced', async (_, failure, tries) => {
    const t = await skirmish();
    const fault = t.discord.failNext('callback', { ...failure, times: Infinity });
    await unanswered(t, () => t.gm.type('/gm next'));
    fault.clear();
    expect(fault.hits).toBe(tries);
    expect((await t.channel.until(({ pings }) => pings.includes('Gale'))).text).toContain('Round 1: Raider');
    expect(await t.view()).toMatchObject({ round: 1, turn: ['Raider'] });
    expect(t.warnings.join()).not.toMatch(/Raider|callback\b.*\d{17}/);
  });

  test('a global limit on the tracker holds up no reply', async () => {
    const t = await skirmish(slow);
    const fault = t.discord.failNext(/\/channels\//, { retryAfter: 3600, global: true });
    await t.scratch();
    await until(() => expect(fault.hits).toBe(1));
    expect((await t.mira.type('/try')).text).toBe('Worked out.');
  });
});

describe('a reply that Discord refuses', () => {
  test.each([40005, 50045, 400001])('with %i it is sent without its picture', async (code) => {
    const t = await skirmish();
    t.discord.failNext('callback', { code });
    const card = await t.gm.type('/gm next');
    expect(card).toMatchObject({ files: [], pings: ['Gale'] });
    expect(card.text).toContain('Round 1: Raider');
    t.discord.failNext('callback', { code });
    expect((await t.gm.type('/encounter export')).text).toContain('would not take the file');
  });

  test.each([200000, 200001, 240000])('with %i it keeps its ping and buttons, and loses its words', async (code) => {
    const t = await skirmish();
    t.discord.failNext('callback', { code });
    const card = await t.gm.type('/gm next');
    expect(card.text).toContain('filter blocked');
    expect(card.pings).toEqual(['Gale']);
    expect(card.buttons).toContain('End turn');
  });

  test.each([50001, 50013, 50083, 160005])('with %i its caller is shown it privately', async (code) => {
    const t = await skirmish();
    t.discord.failNext('callback', { code });
    const answer = await t.scratch();
    expect(answer.private).toBe(true);
    expect(answer.text).toContain('Raider');
    expect(await t.scratches()).toBe(1);
  });

  test.each([50035, 50006])('with %i the bot logs its own mistake, and says that the step was done', async (code) => {
    const t = await skirmish();
    t.discord.failNext('callback', { code });
    expect((await t.scratch()).text).toContain('That was done');
    expect(t.errors.splice(0)).toEqual([expect.stringContaining(String(code))]);
    expect(await t.scratches()).toBe(1);
  });
});

describe('what follows a first response', () => {
  test('the result of slow work survives a 500 and a 429', async () => {
    const t = await table(slow);
    t.discord.failNext('editReply', { status: 500 });
    t.discord.failNext('editReply', { retryAfter: 0.05 });
    expect((await t.mira.type('/try')).text).toBe('Worked out.');
  });

  test.each([10015, 50027, 10008])('with %i it is dropped, and the bot keeps its token', async (code) => {
    const t = await table(slow);
    const fault = t.discord.failNext('editReply', { code, times: Infinity });
    await unanswered(t, () => t.mira.type('/try'));
    expect(fault.hits).toBe(1);
    expect(t.bot.isConnected()).toBe(true);
  });

  test('a private word that may have been shown is not sent again', async () => {
    const t = await table(extra(() => ({ content: 'Done.', aside: 'By the way.' })));
    t.discord.failNext('followUp', { status: 502, after: true });
    await unanswered(t, () => t.mira.type('/try'));
    expect(t.mira.messages.map(({ text }) => text)).toEqual(['Done.', 'By the way.']);
  });
});

test('a stop lets an answer on its way finish, and turns new commands away', async () => {
  let finish = null;
  const t = await table(extra(() => ({ later: () => new Promise((resolve) => (finish = resolve)) })));
  const answer = t.mira.type('/try');
  await until(() => expect(finish).not.toBeNull());
  const stopped = t.bot.stop();
  expect((await t.gm.type('/encounter open')).text).toContain('shutting down');
  finish({ content: 'Just in time.' });
  await stopped;
  expect((await answer).text).toBe('Just in time.');
  expect(t.app.store.encounters.openIn(t.channel.id)).toBeUndefined();
});
