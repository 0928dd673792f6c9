import { expect, test } from 'vitest';
import { table } from '../support/bot.ts';

test('a GM and two players fight to a sinking, across a restart', async () => {
  const { gm, mira, bram, channel, play, view, restart } = await table();
  await play(gm, '/encounter open name:Gull and Shark', '/add vehicle type:Sailing ship name:Gull at:0,0');
  await play(gm, '/add vehicle type:Galley name:Shark at:0,130 facing:S', '/gm set target:Shark field:hp value:120');
  await play(mira, '/board vehicle:Gull');
  expect(mira.messages.at(-1).text + (await mira.type('/status name:Gull')).text).toMatch('Helm: Mira');
  await play(bram, '/character set name:Old Bram dex:16 int:14', '/board vehicle:gull station:ballista 1');

  const opening = await play(gm, '/gm dice faces:d20=15,4', '/encounter start');
  expect(opening.pings).toEqual(['Mira', 'Bram']);
  expect(opening.text).toMatch('110 ft off the bow');
  const drove = await play(mira, '/drive toward:Shark move:drive say:Steady!');
  expect([drove.pings, drove.files.length]).toEqual([[], 1]);
  expect(drove.text).toMatch(/Mira: “Steady!”[\s\S]*momentum/);
  await play(gm, '/gm dice faces:d20=12 d10=5,6,7');
  expect((await play(bram, '/fire target:Shark')).text).toMatch('Shark takes 18 damage: 102/500');
  await play(mira, '/end-turn');
  expect((await play(bram, '/end-turn')).pings).toEqual(['Gale']);

  const before = await view();
  await restart();
  expect(JSON.stringify(await view())).toBe(JSON.stringify(before));

  await play(gm, '/gm dice faces:d20=19 d10=10x3', '/fire target:Gull done:true');
  expect((await view()).get('Gull')).toMatchObject({ hp: 270, y: 75, conditions: ['momentum'] });
  await play(gm, '/gm dice faces:d20=13 d8=4');
  expect((await play(bram, '/repair')).text).toMatch('276/300');
  await play(gm, '/gm dice faces:d6=6x12');
  expect((await play(mira, '/ram target:Shark')).text).toMatch('Shark takes 72 damage: 30/500');
  await play(gm, '/gm dice faces:d20=20 d10=6x6');
  const last = await play(mira, '/fire target:Shark');
  expect(last.text).toMatch(/Critical hit\.[\s\S]*Shark sinks[\s\S]*The party side has won/);

  await channel.until(() => channel.pinned[0]?.text.includes('destroyed'));
  expect((await gm.press(last, 'Close encounter')).text).toMatch('Closed after 2 rounds');
  await channel.until(() => channel.pinned.length === 0);
  await play(gm, '/encounter reopen');
  expect((await view()).get('Gull').hp).toBe(204);
});

test.each([
  ['modern', 'Economy coupe', 'Motorcycle'],
  ['chariot', 'Heavy chariot', 'Light chariot'],
  ['crewed', 'Tank', 'Tank'],
  ['swurpg', 'Light walker', 'Speeder bike'],
])('a short %s fight ends in a wreck', async (ruleset, ours, theirs) => {
  const { gm, mira, bram, play, view } = await table();
  await play(gm, `/encounter open ruleset:${ruleset} seed:short`, `/add vehicle type:${ours} name:Ours at:0,0`);
  await play(gm, `/add vehicle type:${theirs} name:Theirs at:0,45`, '/gm initiative target:Ours value:30');
  await play(gm, '/gm set target:Theirs field:hp value:5');
  await play(mira, '/board vehicle:Ours');
  await play(bram, '/character weapon name:Bow bonus:5 damage:1d8', '/board vehicle:Ours');
  await play(gm, '/encounter start', '/gm dice faces:d20=1');
  expect((await play(bram, ruleset === 'crewed' ? '/reload' : '/fire target:Theirs')).text).toMatch(/Miss|loads/);
  await play(gm, '/gm dice faces:d20=19x3 d6=6x8 d10=10x8');
  await play(gm, '/gm set target:Theirs field:threshold value:0');
  await play(mira, '/ram target:Theirs');
  expect(await view()).toMatchObject({
    outcome: expect.stringMatching(/party/i),
    vehicles: [{ destroyed: false }, { destroyed: true }],
  });
});

test('a thread and a forum post each hold an encounter of their own', async () => {
  const { gm, server, channel, play } = await table();
  for (const [name, place] of [
    ['In a thread', channel.addThread()],
    ['In a post', server.addForumPost()],
  ]) {
    await play(gm.member.in(place), `/encounter open name:${name}`, '/add vehicle type:Cart');
    await place.until(() => place.pinned[0]?.text.includes('Cart'));
    expect(place.pinned[0].text).toMatch(name);
  }
  expect((await gm.type('/status')).text).toMatch('No encounter is open in this channel');
  expect((await gm.type('/encounter list')).text).toMatch(/In a thread[\s\S]*In a post/);
});

test('a drive that would hit something is shown first, and spends nothing until it is confirmed', async () => {
  const { gm, play, view } = await table();
  await play(
    gm,
    '/encounter open',
    '/add vehicle type:Wagon at:0,0',
    '/add obstacle name:Wall at:0,30',
    '/encounter start',
  );
  const { revision } = await view();
  const warning = await gm.type(`/drive move:drive say:${'Faster! '.repeat(20)}`);
  expect([warning.private, (await view()).revision]).toEqual([true, revision]);
  expect(warning.text).toMatch('Wagon would hit Wall');
  await play(gm, '/gm dice faces:d6=1x8');
  expect((await gm.press(warning, 'Do it anyway')).text).toMatch(/Faster![\s\S]*Wagon takes 8 damage/);
  expect((await gm.press(warning, 'Do it anyway')).text).toMatch('You have acted since');
});
