import { expect, test, vi } from 'vitest';
import { takeAutomaticStep } from '../../src/app/automatic.ts';
import { FIRST_STEPS } from '../../src/host/first-steps.ts';
import { findRuleset } from '../../src/rulesets/index.ts';
import { table } from '../support/bot.ts';
import { eventually, slowGame } from './game.ts';

const PILOTED = ['/gm autopilot vehicle:Raider tactic:attack target:Kestrel'];

test.concurrent('an automatic slot is one step and one message, and the GM is not pinged for it', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: PILOTED });
  const { revision } = await t.view();
  const ended = await t.crewEnds();
  expect([ended.pings, ended.buttons]).toEqual([[], ['Undo']]);
  const slot = await t.told('Raider is on autopilot: attack Kestrel.');
  expect([slot.pings, slot.files.length]).toEqual([['Mira', 'Bram'], 1]);
  expect(await t.view()).toMatchObject({ round: 2, turn: ['Kestrel'], revision: revision + 3 });
  await t.channel.until((one) => one.pinnedAt && one.text.includes('Autopilot (attack Kestrel): Raider.'));
  expect(t.unasked()).toHaveLength(1);
});

test.concurrent('one undo takes the slot back, and autopilot rests until it is told to play', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: PILOTED });
  const before = await t.view();
  await t.crewEnds();
  const slot = await t.told('on autopilot');
  expect((await t.mira.press(slot, 'Undo')).text).toContain('The GM can undo any step');
  const undone = await t.gm.press(slot, 'Undo');
  expect([undone.pings, undone.text]).toEqual([['Gale'], expect.stringContaining('resting after the undo')]);
  await t.restart();
  await t.lull();
  expect(await t.view()).toMatchObject({ turn: ['Raider'], vehicles: before.vehicles });
  expect((await t.mira.press(undone, 'Let autopilot play')).text).toContain('Only the GM');
  await t.gm.press(undone, 'Let autopilot play');
  await t.told('on autopilot', 2);
});

test.concurrent('a GM who plays the undone slot by hand keeps the controls until it ends', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: PILOTED });
  await t.crewEnds();
  await t.told('on autopilot');
  await t.play(t.gm, '/undo', '/drive distance:25', '/gm narrate text:It turns away.');
  await t.lull();
  expect(t.unasked()).toHaveLength(1);
  await t.play(t.gm, '/end-turn');
  await t.crewEnds();
  await t.told('on autopilot', 2);
});

test.concurrent('off gives the GM the next turn back', async ({ onTestFinished }) => {
  const t = await slowGame(onTestFinished, { before: ['/gm autopilot vehicle:ENEMY tactic:flee'] });
  await t.play(t.gm, '/gm autopilot vehicle:Raider tactic:off');
  expect((await t.crewEnds()).pings).toEqual(['Gale']);
});

test.concurrent('with nobody at the table it plays ten rounds, and then asks', async ({ onTestFinished }) => {
  const t = await table({ finished: onTestFinished });
  await t.play(
    t.gm,
    '/encounter open',
    '/add vehicle type:wagon',
    '/gm autopilot vehicle:all tactic:hold',
    '/encounter start',
  );
  const last = await t.channel.until((one) => one.text.includes('has played 10 rounds'), 30_000);
  expect(last.pings).toEqual(['Gale']);
  expect(t.channel.messages.filter((one) => !one.cause && one.text.includes('is on autopilot'))).toHaveLength(10);
  expect((await t.view()).round).toBe(11);
});

test.concurrent('in a shared slot it plays its own once, and the GM is still asked for the rest', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, {
    before: [
      '/encounter settings turns:side',
      '/add creature name:Ogre side:enemy at:900,900',
      '/gm initiative target:Ogre value:2',
      '/gm autopilot vehicle:Ogre tactic:hold',
    ],
  });
  expect((await t.crewEnds()).pings).toEqual(['Gale']);
  expect((await t.told('Ogre is on autopilot')).pings).toEqual([]);
  await t.play(t.gm, '/gm narrate text:The ogre waits.');
  await t.lull();
  expect([t.unasked().length, (await t.view()).round]).toEqual([1, 1]);
});

test.concurrent('my-turn orders play a station as the slot opens, and only the crewmate is pinged', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, {
    pace: 'live',
    start: false,
    before: ['/gm place target:Raider at:0,100,100'],
  });
  await t.play(t.bram, '/orders tactic:attack target:Raider');
  await eventually(() => expect(t.bram.messages.at(-1).text).toContain('no skip timer'));
  await t.play(t.bram, '/orders when:my-turn');
  expect((await t.bram.type('/orders')).text).toContain('attack Raider, as each turn opens');
  expect((await t.play(t.gm, '/encounter start')).pings).toEqual(['Mira']);
  expect((await t.told('Bram follows standing orders: attack Raider.')).text).toContain('fires');
  expect((await t.bram.type('/end-turn')).text).toContain('You have ended your turn');
  await t.play(t.bram, '/orders tactic:clear');
  await t.play(t.mira, '/end-turn');
  expect((await t.play(t.gm, '/end-turn')).pings).toEqual(['Mira', 'Bram']);
});

test.concurrent('autocomplete offers sides, vehicles and the GM’s creatures, and its labels are accepted', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: ['/add creature name:Ogre side:enemy'] });
  const choices = await t.gm.suggest('/gm autopilot vehicle:');
  expect(choices.map(({ value }) => value)).toEqual(['party', 'enemy', 'Kestrel', 'Raider', 'Ogre', 'all']);
  expect(choices[3].name).toBe('Raider · enemy · AC 15 · 9000/9000 HP');
  const set = await t.play(t.gm, `/gm autopilot vehicle:${choices[1].name} tactic:ram`);
  expect(set.text).toContain('puts Raider and Ogre on autopilot: ram.');
});

test.concurrent('orders that cannot be carried out are refused privately, saying what would work', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: ['/add vehicle type:wagon name:Ghost secret:all'] });
  for (const [who, line, words] of [
    [t.mira, '/gm autopilot vehicle:Raider tactic:flee', 'Only this encounter’s GM'],
    [t.gm, '/gm autopilot vehicle:Mira tactic:flee', 'Players leave their own /orders'],
    [t.gm, '/gm autopilot vehicle:Raider tactic:ram target:Raider', 'cannot be set on itself'],
    [t.gm, '/orders tactic:attack', '/gm autopilot'],
    [t.mira, '/orders target:Raider', 'Choose a tactic'],
    [t.mira, '/orders tactic:attack target:Kestrel', 'cannot be set on Kestrel'],
    [t.mira, '/orders tactic:attack target:Ghost', 'There is no target called'],
    [t.mira, '/orders tactic:clear', 'no standing orders'],
  ]) {
    expect(await who.type(line), line).toMatchObject({ private: true, content: expect.stringContaining(words) });
  }
});

test.concurrent('a step that was saved but never posted is posted after the restart, ahead of the next', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: PILOTED });
  await t.bot.stop();
  t.pass(24);
  takeAutomaticStep(t.app, 1);
  expect(t.unasked()).toEqual([]);
  await t.restart();
  const slot = await t.told('on autopilot');
  expect(t.unasked()).toEqual([await t.told('Time is up'), slot]);
  expect((await t.view()).round).toBe(2);
});

test.concurrent('a step that was posted but never recorded as posted is not doubled by the restart', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: PILOTED });
  const lost = t.discord.failNext('send', { status: 502, after: true, times: Infinity });
  await t.crewEnds();
  await t.told('on autopilot');
  await t.stop();
  lost.clear();
  await t.start();
  await t.lull();
  expect([t.unasked().length, (await t.view()).round]).toEqual([1, 2]);
});

test.concurrent('when autopilot decides the fight it stops, the clock with it, and the GM is told', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: [...PILOTED, '/gm place target:Raider at:0,100,100'] });
  await t.play(t.gm, '/gm set target:Kestrel field:hp value:1', '/gm dice faces:d20=19x8');
  await t.crewEnds();
  const slot = await t.told('The enemy side has won.');
  expect([slot.pings, slot.buttons]).toEqual([['Gale'], ['Close encounter', 'Undo']]);
  t.pass(1000);
  await t.lull();
  expect(t.unasked()).toEqual([slot]);
});

test('a rule that throws in an automatic slot changes nothing, and hands the slot to the GM', async ({
  onTestFinished,
}) => {
  const t = await slowGame(onTestFinished, { before: PILOTED });
  const { vehicles } = await t.view();
  const [count] = findRuleset('a5e').counts;
  const broken = vi.spyOn(count, 'resolve').mockImplementation(() => {
    throw new RangeError('A bug');
  });
  onTestFinished(() => broken.mockRestore());
  await t.crewEnds();
  expect((await t.told('Play it yourself')).pings).toEqual(['Gale']);
  expect(await t.view()).toMatchObject({ round: 1, turn: ['Raider'], vehicles });
  expect(t.errors.splice(0)).toEqual([expect.stringContaining('An automatic step failed')]);
});

test.concurrent('the guide to playing alone works as written', async ({ onTestFinished }) => {
  const t = await table({ finished: onTestFinished });
  const { steps } = FIRST_STEPS.find(({ title }) => title === 'Play alone');
  await t.play(t.gm, ...steps.flatMap(({ line }) => line ?? []));
  const { round } = await t.view();
  const card = await t.channel.until((one) => one.pings.includes('Gale'));
  await t.gm.press(card, 'End turn');
  await t.channel.until((one) => one !== card && one.pings.includes('Gale') && one.text.includes(`Round ${round + 1}`));
  expect(t.channel.messages.some((one) => one.text.includes('is on autopilot'))).toBe(true);
});
