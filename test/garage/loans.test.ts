import { expect, test, vi } from 'vitest';
import { garageWith } from './support.ts';

const HIT = '/gm damage target:Gull amount:40';
const ship = () => garageWith('sailing ship', 'Gull');

async function secondTable(t, who = t.gm) {
  const there = t.elsewhere(who);
  await t.play(there, '/encounter open name:Blockade');
  return there;
}

test('one ship goes through import, the garage, a fight, a repair and a second fight', async () => {
  const t = await garageWith('rowboat', 'Dinghy');
  const { gm, mira, play } = t;
  const block = 'Sea Hawk, Gargantuan water vehicle, AC 15, HP 300, speed 50 ft, crew 20';
  await gm.press(await gm.type(`/homebrew import ruleset:a5e text:${block}`), 'Save');
  await play(mira, '/garage add type:Sea Hawk name:Gull shared:true', '/garage load name:Gull what:supply amount:100');

  await play(gm, '/encounter open name:Ambush', '/add vehicle type:Gull', '/add vehicle type:warship at:0,400');
  await play(gm, '/gm initiative target:Warship value:19', '/gm initiative target:Gull value:2', '/encounter start');
  await play(gm, '/gm dice faces:d20=19 d10=10x8', '/fire target:Gull');
  expect((await play(gm, '/encounter close')).text).toContain('Gull is back in the garage, at 220/300 HP.');

  expect((await play(gm, '/encounter reopen')).text).toContain('Gull is lent from the garage again.');
  expect((await mira.type('/garage repair name:Gull')).text).toContain('Gull is lent to Ambush');
  await play(gm, '/gm dice faces:d20=19 d10=10x8 d6=3', '/fire target:Gull', '/encounter close');
  await t.restart();
  const { text } = await mira.type('/garage show name:Gull');
  expect(text).toMatch(/140\/300 HP.*Supply 100.*Trouble: \*\*brakes/s);
  expect(text.match(/Back from Ambush.*/g)).toEqual(['Back from Ambush, at 140/300 HP. Trouble: brakes.']);

  await play(mira, '/garage repair name:Gull method:hire');
  await play(gm, '/encounter open name:Return', '/add vehicle type:Gull', '/add vehicle type:warship at:0,400');
  expect((await t.view()).get('Gull')).toMatchObject({
    type: 'Sea Hawk',
    hp: 300,
    conditions: [],
    resources: { supply: 100 },
  });
  await play(gm, '/gm initiative target:Warship value:19', '/gm initiative target:Gull value:2', '/encounter start');
  await play(gm, '/gm dice faces:d20=19 d10=1x8', '/fire target:Gull', '/encounter close');
  expect((await mira.type('/garage show name:Gull')).text).toMatch(
    /Back from Return, at 292\/300.*Hired workers.*Back from Ambush.*100 Supply.*Joined the garage as a new Sea Hawk/s,
  );
});

test('damage, broken parts and malfunctions come back; momentum, patches, fire and empty guns do not', async () => {
  const t = await ship();
  await t.lend('moving:true');
  await t.play(t.gm, '/add vehicle type:galley at:0,400', '/gm initiative target:Gull value:19');
  await t.play(t.gm, '/gm initiative target:Galley value:1', '/encounter start', '/gm dice faces:d6=4 d20=1,20');
  await t.play(t.gm, '/gm damage target:Gull amount:150', '/gm damage target:Gull amount:50 part:Ballista 2');
  await t.play(t.gm, '/fire target:Galley', '/repair', '/gm condition target:Gull name:burning', '/encounter close');
  await t.lend();
  const gull = (await t.view()).get('Gull');
  expect(gull).toMatchObject({ hp: 150, conditions: ['steering'], parts: [{ hp: 50 }, { hp: 0 }] });
  expect((await t.gm.type('/status name:Gull')).text).toContain('loaded');
});

test('a vehicle is lent to one encounter at a time, and only once to that', async () => {
  const t = await ship();
  await t.lend();
  const there = await secondTable(t);
  expect((await there.type('/add vehicle type:Gull')).text).toContain('Gull is lent to Ambush');
  expect((await t.gm.type('/add vehicle type:Gull')).text).toContain('Gull is lent to Ambush');
  expect((await t.mira.type('/garage list')).text).toContain(`lent to Ambush in <#${t.channel.id}>`);
});

test('undoing the add frees it, and redoing the add takes it again', async () => {
  const t = await ship();
  await t.lend();
  const undone = await t.play(t.gm, '/undo');
  expect(await t.shown()).not.toContain('lent');
  await t.gm.press(undone, 'Redo');
  await t.play(t.gm, HIT, '/encounter close');
  expect(await t.shown()).toContain('260/300');
});

test('an add that is redone after another encounter took the vehicle brings back only a copy', async () => {
  const t = await ship();
  await t.lend();
  const undone = await t.play(t.gm, '/undo');
  const there = await secondTable(t);
  await t.play(there, '/add vehicle type:Gull', '/gm damage target:Gull amount:7', '/encounter close');
  await t.gm.press(undone, 'Redo');
  expect((await t.play(t.gm, HIT, '/encounter close')).text).toContain('only a copy');
  expect(await t.shown()).toContain('293/300');
});

test('a reopened encounter that is undone to before the add leaves no mark', async () => {
  const t = await ship();
  await t.lend();
  await t.play(t.gm, HIT, '/encounter close', '/encounter reopen', '/undo', '/undo', '/encounter close');
  expect(await t.shown()).toContain('300/300');
  expect(await t.shown()).not.toContain('Ambush');
});

test('a vehicle that the GM removes goes home at once, damage and all', async () => {
  const t = await ship();
  await t.lend();
  await t.play(t.gm, HIT, '/gm remove target:Gull');
  expect(await t.shown()).toContain('Back from Ambush, at 260/300');
  await t.play(t.gm, '/undo');
  expect(await t.shown()).toContain('lent to Ambush');
  await t.play(t.gm, '/gm remove target:Gull', '/add vehicle type:Gull', HIT, '/gm remove target:Gull');
  await t.play(t.gm, '/encounter close');
  expect(await t.shown()).toMatch(/220\/300 HP · AC/);
});

test('reopening after work in the garage leaves the encounter a copy, even beside the real one', async () => {
  const t = await ship();
  await t.lend();
  await t.play(t.gm, HIT, '/encounter close', '/garage repair name:Gull method:hire');
  expect((await t.play(t.gm, '/encounter reopen')).text).toContain('only a copy');
  await t.play(t.gm, '/add vehicle type:Gull', HIT, '/gm damage target:Gull 2 amount:1', '/encounter close');
  expect(await t.shown()).toMatch(/299\/300 HP · AC/);
});

test('a wreck stays on the list, past repair, until its encounter is reopened and the blow undone', async () => {
  const t = await ship();
  await t.lend();
  await t.play(t.gm, '/gm damage target:Gull amount:300', '/encounter close');
  expect((await t.gm.type('/garage list')).text).toContain('a wreck');
  expect((await t.gm.type('/garage repair name:Gull method:hire')).text).toContain('past repair');
  expect((await (await secondTable(t)).type('/add vehicle type:Gull')).text).toContain('past repair');
  await t.play(t.gm, '/encounter reopen', '/undo', '/encounter close');
  expect(await t.shown()).toContain('300/300');
});

test('a capture is written in the history', async () => {
  const t = await ship();
  await t.lend();
  await t.play(t.gm, '/gm set target:Gull field:hands value:0');
  await t.play(t.gm, '/add creature name:Pirate side:enemy aboard:Gull station:Helm', '/encounter close');
  expect(await t.shown()).toContain('in the hands of the enemy side');
});

test('a vehicle in reserve seems to be at home to everyone but its GM, and leaves no trace', async () => {
  const t = await ship();
  const manager = t.seat('Mo', { manageServer: true });
  const seen = async (who) => [await t.shown(who), (await who.type('/garage list')).text];
  const before = await seen(t.mira);
  await t.lend('secret:all');
  await t.play(t.gm, '/gm set target:Gull field:hp value:260');
  expect(await seen(t.mira)).toEqual(before);
  expect(await seen(manager)).toEqual(before);
  expect(await t.shown()).toContain('lent to Ambush');
  expect((await t.play(t.gm, '/encounter close')).text).not.toContain('Gull');
  expect(await seen(t.mira)).toEqual(before);
});

test('work on a vehicle in reserve goes ahead, since a refusal would give it away', async () => {
  const t = await garageWith('sailing ship', 'Gull', 'shared:true');
  await t.lend('secret:all');
  await t.play(t.mira, '/garage load name:Gull what:cargo amount:9');
  expect((await t.play(t.gm, '/gm reveal target:Gull', '/encounter close')).text).toContain('only a copy');
  expect(await t.shown()).toContain('9 pounds of cargo');
});

test('a secret HP stays a secret in the garage, during the fight and after it', async () => {
  const t = await ship();
  await t.lend('secret:hp');
  await t.play(t.gm, HIT);
  expect(await t.shown(t.mira)).not.toMatch(/300|260/);
  const seen = [
    await t.play(t.gm, '/encounter close'),
    await t.mira.type('/garage show name:Gull'),
    await t.mira.type('/garage list'),
    await t.play(t.gm, '/garage load name:Gull what:cargo amount:9'),
  ];
  for (const { text } of seen) expect(text.replace(/<.*?>/g, '')).not.toMatch(/300|260/);
  expect(await t.shown()).toContain('260/300');
});

test('a deleted channel gives its vehicle back', async () => {
  const t = await ship();
  const there = await secondTable(t);
  await t.play(there, '/add vehicle type:Gull', HIT);
  there.channel.delete();
  await vi.waitFor(async () => expect(await t.shown()).toContain('Back from Blockade, at 260/300'), 10_000);
});

test('a vehicle removed while lent plays on, and never overwrites a namesake', async () => {
  const t = await ship();
  await t.lend();
  const asked = await t.gm.type('/garage remove name:Gull');
  expect(asked.text).toContain('Ambush keeps its copy');
  await t.gm.press(asked, 'Remove');
  await t.play(t.gm, '/garage add type:rowboat name:Gull');
  expect((await t.gm.press(asked, 'Remove')).text).toContain('already gone');
  await t.play(t.gm, HIT, '/encounter close');
  expect(await t.shown()).toContain('50/50');
});

test('/add tells garage vehicles from types, and keeps to the encounter’s ruleset', async () => {
  const t = await garageWith('rowboat', 'Galley');
  await t.play(t.gm, '/garage add type:rowboat name:Warbler', '/garage add type:moped name:Wasp', '/encounter open');
  const say = async (line) => (await t.gm.type(line)).text;
  expect((await t.gm.suggest('/add vehicle type:wa')).map(({ name }) => name)).toContain('Warbler · from the garage');
  expect(await say('/add vehicle type:war')).toContain('could be Warbler or Warship');
  expect(await say('/add vehicle type:wasp')).toContain('kept under the modern rules');
  expect(await say('/add vehicle type:warbler count:2')).toContain('only one Warbler');
  await t.play(t.gm, '/add vehicle type:Warbler · from the garage', '/add vehicle type:galley');
  await t.play(t.gm, '/add vehicle type:Galley (a5e)');
  expect((await t.view()).vehicles.map(({ type }) => type)).toEqual(['Rowboat', 'Rowboat', 'Galley']);
});

test('a stranger cannot borrow a vehicle, and so wreck it, unless its keeper joins in or the server trusts them', async () => {
  const t = await ship();
  const { gm: keeper, mira, play } = t;
  await play(mira, '/encounter open', '/add vehicle type:Rowboat');
  expect((await mira.type('/add vehicle type:Gull')).text).toContain('Gull is someone else’s');
  await play(keeper, '/board vehicle:Rowboat');
  await play(mira, '/add vehicle type:Gull', '/encounter close');

  const referee = t.seat('Ref', { roles: [t.server.addRole('Referees')] });
  await play(t.seat('Owner', { manageServer: true }), '/server settings gm-role:@Referees');
  expect((await play(referee, '/encounter open', '/add vehicle type:Gull')).text).toContain('Gull');
});
