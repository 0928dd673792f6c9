import { expect, test } from 'vitest';
import { HOUR, slowGame, stamp } from './game.ts';

test.concurrent('two weeks of play, with restarts across deadlines, lose nothing and double nothing', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, {
    before: [
      '/encounter settings remind-after:1 day skip-after:48h',
      '/gm place target:Raider at:0,5000,100',
      '/gm autopilot vehicle:enemy tactic:hold',
    ],
  });
  const began = t.now();
  const asleep = async (hours) => {
    await t.stop();
    t.pass(hours);
    await t.start();
  };
  await t.play(t.bram, '/orders tactic:hold');
  for (let round = 1; round <= 7; round++) {
    const wait = round % 2 ? asleep : t.pass;
    await t.play(t.mira, '/end-turn');
    await wait(24);
    expect((await t.told('a reminder', round)).pings).toEqual(['Bram']);
    await wait(24);
    expect((await t.told('Time is up', round)).text).toContain('Bram follows standing orders: hold.');
    if (round === 4) await t.restart();
    expect((await t.told('Raider is on autopilot', round)).text).toContain(stamp(t.now() + 48 * HOUR));
  }
  await t.restart();
  await t.lull();
  expect(t.now() - began).toBe(14 * 24 * HOUR);
  const round = [['Bram'], [], ['Mira', 'Bram']];
  expect(t.unasked().map(({ pings }) => pings)).toEqual(Array(7).fill(round).flat());
  expect(await t.view()).toMatchObject({ phase: 'running', round: 8, turn: ['Kestrel'] });
  expect(t.trackers()).toHaveLength(1);
});

test.concurrent('the card shows the deadline, and a skip with no orders passes the turn and spends nothing', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished);
  expect(t.card.text).toContain(stamp(t.now() + 24 * HOUR));
  const { vehicles } = await t.view();
  t.pass(24);
  const skip = await t.told('Time is up for Mira and Bram, and the turn passes.');
  expect([skip.pings, t.unasked('reminder')]).toEqual([['Gale'], []]);
  expect(await t.view()).toMatchObject({ turn: ['Raider'], vehicles });
  t.pass(12);
  expect((await t.told('a reminder')).pings).toEqual(['Gale']);
});

test.concurrent('a month offline skips one turn, and the next gets its whole day', async ({ onTestFinished }) => {
  const t = await slowGame(onTestFinished);
  await t.stop();
  t.pass(30 * 24);
  await t.start();
  expect((await t.told('Time is up')).text).toContain(stamp(t.now() + 24 * HOUR));
  await t.lull();
  expect(t.unasked()).toHaveLength(1);
});

test.concurrent('pausing and closing stop the clock, and it runs on from where it was', async ({ onTestFinished }) => {
  const t = await slowGame(onTestFinished);
  t.pass(5);
  await t.play(t.gm, '/encounter pause');
  t.pass(100);
  await t.lull();
  expect((await t.play(t.gm, '/encounter resume')).text).toContain(stamp(t.now() + 19 * HOUR));
  t.pass(4);
  await t.play(t.gm, '/encounter close');
  t.pass(100);
  await t.play(t.gm, '/encounter reopen');
  expect((await t.told('you’re up')).text).toContain(stamp(t.now() + 15 * HOUR));
  expect(t.unasked()).toHaveLength(1);
});

test.concurrent('a table that has not answered for three rounds pauses itself, and tells the GM', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished);
  for (let skips = 1; skips <= 6; skips++) {
    t.pass(24);
    await t.told('Time is up', skips);
  }
  const [last] = t.unasked('Nobody has answered for 3 rounds');
  expect([last, last.pings]).toEqual([t.unasked()[5], ['Gale']]);
  expect(await t.view()).toMatchObject({ phase: 'paused', round: 4 });
  t.pass(1000);
  expect((await t.gm.press(last, 'Resume')).text).toContain(stamp(t.now() + 24 * HOUR));
});

test.concurrent('a live game has no timers until the GM sets one, which gives the open turn a fresh card', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { pace: 'live' });
  expect(t.card.text).not.toContain('<t:');
  expect((await t.gm.type('/encounter settings skip-after:12')).text).toContain('Give each number a unit');
  t.pass(1000);
  expect((await t.play(t.gm, '/encounter settings skip-after:90 min')).text).toContain('after 1 hour 30 minutes');
  expect((await t.told('you’re up')).text).toContain(stamp(t.now() + 1.5 * HOUR));
  expect(t.unasked()).toHaveLength(1);
});

test.concurrent('undoing a skip gives the turn back with a full clock', async ({ onTestFinished }) => {
  const t = await slowGame(onTestFinished);
  t.pass(24);
  const undone = await t.gm.press(await t.told('Time is up'), 'Undo');
  expect(undone.text).toContain(stamp(t.now() + 24 * HOUR));
  expect(undone.pings).toEqual(['Mira', 'Bram']);
});

test.concurrent('a recap covers what happened since one’s own turn, skipped turns included, and no secret', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished);
  await t.play(t.gm, '/gm narrate text:Old news');
  expect((await t.crewEnds()).text).toContain('End of turn: Kestrel.');
  await t.play(
    t.gm,
    '/add vehicle type:wind raider name:Ghost side:enemy secret:all',
    '/gm autopilot vehicle:Ghost tactic:ram',
    '/gm damage target:Kestrel amount:19 raw:true',
    '/end-turn',
  );
  t.pass(24);
  await t.told('Time is up');
  await t.play(t.mira, '/orders tactic:hold');
  const recap = await t.mira.type('/recap');
  expect([recap.private, recap.files.length]).toEqual([true, 1]);
  for (const part of ['Since your turn in round 1', 'Time is up', '**Kestrel** 9000 → 8981/9000 HP', 'Up now: Raider'])
    expect(recap.text).toContain(part);
  expect(recap.text).not.toMatch(/Old news|Ghost/);
  expect((await t.channel.until((one) => one.text.includes('Standing orders (hold'))).text).not.toContain('Ghost');
});
