// The tracker, turn cards and reminders, when Discord or the channel gets in the way.

import { expect, test } from 'vitest';
import { table } from '../support/bot.ts';
import { eventually, HOUR, isTracker, slowGame, stamp } from './game.ts';

const sends = (t, route) => t.discord.requests.filter((request) => request.route === route);
const showing = (t, text) => t.channel.until((one) => isTracker(one) && one.text.includes(text), 20_000);
const pinned = (t) => t.channel.until((one) => isTracker(one) && one.pinnedAt);
const inThread = (t) => t.channel.addThread();

/** A running game whose tracker is up. */
async function tracked(finished, options) {
  const t = await slowGame(finished, options);
  await showing(t, 'Up now: Kestrel');
  await pinned(t);
  return t;
}

/** Plays until a reply names a missing permission, and a little longer. Returns all that was named. */
async function named(t) {
  const warnings = () => t.channel.messages.flatMap((one) => one.text.match(/(?<=lacks the ).*(?= permission)/g) ?? []);
  const narrate = () => t.play(t.gm, '/gm narrate text:Wind.');
  await eventually(async () => {
    await narrate();
    expect(warnings()).not.toEqual([]);
  });
  await t.lull();
  await narrate();
  return warnings();
}

test.concurrent('driving, firing and ending a turn make one ping, to the next player only', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: ['/gm place target:Raider at:0,150,100'] });
  const from = t.channel.messages.length;
  await t.play(t.mira, '/drive distance:25', '/end-turn');
  await t.play(t.bram, '/fire target:Raider', '/end-turn');
  await t.lull();
  expect(t.channel.messages.slice(from).flatMap(({ pings }) => pings)).toEqual(['Gale']);
});

test.concurrent('names that look like mentions or markup ping nobody in an automatic turn, a reminder or the tracker', async ({
  onTestFinished,
}) => {
  const names = { Kestrel: '@everyone', Raider: '```<@&123>' };
  const t = await slowGame(onTestFinished, {
    before: [
      '/gm autopilot vehicle:Raider tactic:hold',
      ...Object.entries(names).map(([old, name]) => `/gm set target:${old} field:name value:${name}`),
    ],
  });
  await t.crewEnds();
  await t.told('\\`\\`\\`\\<@&123> is on autopilot');
  t.pass(12);
  expect((await t.told('a reminder')).text).toContain('Round 2: @everyone');
  await showing(t, 'Autopilot (hold): \\`\\`\\`\\<@&123>.');
  expect(new Set(t.channel.messages.flatMap(({ pings }) => pings))).toEqual(new Set(['Mira', 'Bram']));
});

test.concurrent('a deleted tracker comes back, pinned, and the action counts once', async ({ onTestFinished }) => {
  const t = await tracked(onTestFinished);
  t.trackers()[0].delete();
  await t.play(t.gm, '/gm damage target:Raider amount:10 raw:true');
  expect((await pinned(t)).text).toContain('8990/9000');
  expect(t.trackers()).toHaveLength(1);
});

test.concurrent.for([
  ['View Channel', 'ViewChannel'],
  ['Send Messages', 'SendMessages'],
  ['Send Messages in Threads', 'SendMessagesInThreads', inThread],
  ['Embed Links', 'EmbedLinks'],
  ['Attach Files', 'AttachFiles'],
  ['Pin Messages', 'PinMessages'],
])(
  '%s is named once, and the whole tracker comes when it is granted',
  async ([name, permission, where], { onTestFinished }) => {
    const t = await table({ finished: onTestFinished });
    t.channel = where?.(t) ?? t.channel;
    Object.assign(t, { gm: t.gm.member.in(t.channel), lull: () => new Promise((done) => setTimeout(done, 300)) });
    t.channel.deny(permission);
    await t.play(t.gm, '/encounter open', '/add vehicle type:wagon');
    expect(await named(t)).toEqual([name]);
    const partial = t.channel.messages
      .filter(isTracker)
      .map(({ files, pinnedAt }) => [files.length, pinnedAt !== null]);
    expect(partial).toEqual({ AttachFiles: [[0, true]], PinMessages: [[1, false]] }[permission] ?? []);
    t.channel.allow(permission);
    await t.channel.until((one) => isTracker(one) && one.pinnedAt && one.files.length === 1);
    expect(t.channel.messages.filter(isTracker)).toHaveLength(1);
  },
);

test.concurrent('without Embed Links a reminder still pings', async ({ onTestFinished }) => {
  const t = await slowGame(onTestFinished);
  t.channel.deny('EmbedLinks');
  t.pass(12);
  expect(await t.told('a reminder')).toMatchObject({ pings: ['Mira', 'Bram'], embeds: [] });
});

test.concurrent.for([
  ['thread', inThread],
  ['forum post', (t) => t.server.addForumPost()],
])('a reminder and the tracker both reach an archived %s', async ([_kind, where], { onTestFinished }) => {
  const t = await tracked(onTestFinished, { where });
  await t.play(t.mira, '/end-turn');
  await t.play(t.bram, '/end-turn');
  t.channel.archive();
  await showing(t, 'Up now: Raider');
  t.channel.archive();
  t.channel.deny('PinMessages');
  await t.restart();
  t.pass(12);
  expect((await t.told('a reminder')).pings).toEqual(['Gale']);
  expect(await named(t)).toEqual(['Pin Messages']);
  expect([t.channel.archived, t.trackers().length]).toEqual([false, 1]);
});

test.concurrent('in a locked thread the bot stops trying and skips nobody unwarned, and unlocking brings the card', async ({
  onTestFinished,
}) => {
  const t = await tracked(onTestFinished, { where: inThread });
  t.channel.lock();
  t.pass(24);
  await eventually(() => expect(sends(t, 'send').filter(({ status }) => status === 403).length).toBe(2));
  t.pass(200);
  await t.lull();
  expect(sends(t, 'send').filter(({ status }) => status === 403)).toHaveLength(2);
  t.channel.lock(false);
  const card = await t.told('Round 1: Raider');
  expect([card.pings, card.text]).toEqual([['Gale'], expect.stringContaining(stamp(t.now() + 24 * HOUR))]);
  await showing(t, 'Up now: Raider');
});

test.concurrent.for([
  ['deleted', (t) => t.channel.delete()],
  [
    'deleted while the bot is down',
    (t) =>
      t
        .stop()
        .then(() => t.channel.delete())
        .then(t.start),
  ],
  ['in a server that is gone', (t) => t.discord.failNext('send', { code: 10004 })],
])('an encounter closes when its channel is %s', async ([_how, lose], { onTestFinished }) => {
  const t = await tracked(onTestFinished);
  const elsewhere = t.gm.member.in(t.server.addChannel('other'));
  await lose(t);
  t.pass(12);
  await eventually(async () => expect((await elsewhere.type('/encounter list')).text).toContain('None.'));
});

test.concurrent('a turn card that a failed reply swallowed is posted once', async ({ onTestFinished }) => {
  const t = await slowGame(onTestFinished);
  await t.play(t.mira, '/end-turn');
  t.discord.failNext('callback', { code: 10062 });
  t.bram.type('/end-turn').catch(() => {});
  expect((await t.told('Round 1: Raider')).pings).toEqual(['Gale']);
  await t.restart();
  await t.lull();
  expect(t.unasked()).toHaveLength(1);
});

test.concurrent('a turn card that the bot died before posting is posted by the next run', async ({
  onTestFinished,
}) => {
  const t = await tracked(onTestFinished);
  await t.play(t.mira, '/end-turn');
  const reply = t.discord.failNext('callback', { code: 10062 });
  const outage = t.discord.failNext('send', { status: 502, times: Infinity });
  t.bram.type('/end-turn').catch(() => {});
  await eventually(() => expect(reply.hits && outage.hits).toBeGreaterThan(0));
  await t.stop();
  outage.clear();
  await t.start();
  expect((await t.told('Round 1: Raider')).pings).toEqual(['Gale']);
});

test.concurrent('whatever Discord answers, each skip is announced once, with its ping', async ({ onTestFinished }) => {
  const t = await tracked(onTestFinished);
  const failures = [
    { status: 500, after: true, times: 5 },
    { hangUp: true, after: true },
    { code: 130000 },
    { code: 20028, retryAfter: 0.05 },
    { code: 20029, retryAfter: 0.05, global: true },
    { code: 40005 },
    { code: 50045 },
    { code: 400001 },
    { code: 200000 },
    { code: 240000 },
  ];
  for (const [index, failure] of failures.entries()) {
    await t.play(t.gm, '/gm narrate text:Wind.');
    const fault = t.discord.failNext('send', failure);
    t.pass(24);
    await t.told('<@', index + 1);
    await eventually(() => expect([fault.hits, sends(t, 'send').at(-1).status]).toEqual([failure.times ?? 1, 200]));
  }
  await t.lull();
  expect(t.unasked().map(({ pings, files, embeds }) => [pings.length, files.length, embeds.length > 0])).toEqual(
    failures.map((_, index) => [index % 2 ? 2 : 1, index < 5 ? 1 : 0, index < 8]),
  );
});

test.concurrent('a message that Discord calls invalid is logged as a bug and not sent again', async ({
  onTestFinished,
}) => {
  const t = await tracked(onTestFinished);
  const fault = t.discord.failNext('send', { code: 50035, times: Infinity });
  t.pass(12);
  await eventually(() => expect(t.errors.length).toBe(1));
  await t.lull();
  expect([fault.hits, t.errors.pop()]).toEqual([1, expect.stringContaining('50035')]);
});

test.concurrent('while old edits are rate-limited they are merged, and turns are not held up', async ({
  onTestFinished,
}) => {
  const t = await tracked(onTestFinished, { before: ['/gm autopilot vehicle:Raider tactic:hold'] });
  const limit = t.discord.failNext('edit', { code: 30046, retryAfter: 0.2, times: Infinity });
  await t.play(t.gm, '/gm narrate text:Wind.');
  await eventually(() => expect(limit.hits).toBeGreaterThan(0));
  const edits = () => sends(t, 'edit').filter(({ status }) => status === 200).length;
  const before = edits();
  await t.play(t.gm, ...Array(10).fill('/gm damage target:Raider amount:1 raw:true'));
  await t.crewEnds();
  await t.told('on autopilot');
  limit.clear();
  await showing(t, 'Round 2');
  expect(edits() - before).toBe(2);
});

test.concurrent('a tracker whose post and pin both fail is still posted once, pinned and current', async ({
  onTestFinished,
}) => {
  const t = await table({ finished: onTestFinished });
  const post = t.discord.failNext('send', { status: 502, after: true, times: 4 });
  t.discord.failNext('pin', { status: 500, times: 4 });
  await t.play(t.gm, '/encounter open');
  await eventually(() => expect(post.hits).toBe(4));
  await t.play(t.gm, '/add vehicle type:wagon name:Dray');
  await t.channel.until((one) => one.pinnedAt && one.text.includes('Dray'), 20_000);
  expect(t.channel.messages.filter(isTracker)).toHaveLength(1);
});

test.concurrent('in a channel with 250 pins the tracker carries on unpinned', async ({ onTestFinished }) => {
  const t = await table({ finished: onTestFinished });
  const full = t.discord.failNext('pin', { code: 30003, times: Infinity });
  await t.play(t.gm, '/encounter open');
  await showing(t, 'Setting up');
  await t.play(t.gm, '/add vehicle type:wagon name:Dray');
  expect([(await showing(t, 'Dray')).pinnedAt, full.hits]).toEqual([null, 1]);
});
