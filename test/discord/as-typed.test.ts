// Things said as the books print them, or as people say them, mean what the bot's own spelling means.

import { expect, test } from 'vitest';
import { table } from '../support/bot.ts';

async function opened(ruleset, ...lines) {
  const it = await table();
  await it.play(it.gm, `/encounter open ruleset:${ruleset}`, ...lines);
  return it;
}

test('a damage type can be a plain word', async () => {
  const { gm, play, view } = await opened('swurpg', '/add vehicle type:Heavy walker name:Ox');
  await play(gm, '/gm damage target:Ox amount:10 energy + 6 ion');
  expect((await view()).get('Ox').hp).toBe(344);
  await play(gm, '/gm damage target:Ox amount:10 Ion damage');
  expect((await view()).get('Ox').hp).toBe(334);
});

test('a proficiency can be written as Vehicles (Land), and a javelin is thrown', async () => {
  const { gm, mira, play } = await opened('chariot', '/add vehicle type:Light chariot');
  await play(mira, '/character set str:14 proficiencies:Vehicles (Land)', '/board vehicle:Light');
  expect((await play(mira, '/character weapon name:Javelin bonus:4 damage:1d6 range:30/120')).text).toMatch('thrown');
  await play(gm, '/encounter start', '/gm dice faces:d20=12');
  expect((await play(mira, '/drive path:20 R135 20')).text).toMatch('= 16 (entered). Success');
});

test('a train with cars is an engine, which shows no speed while it stands, and has brakes', async () => {
  const { gm, play, view } = await opened('crewed', '/add vehicle type:train name:Express cars:1', '/encounter start');
  expect((await view()).get('Express').speed).toBe(0);
  await play(gm, '/drive move:start done:true', '/act action:brakes vehicle:Express car 1 done:true');
  expect((await view()).get('Express').speed).toBe(40);
});

test('a shot can go by its full name', async () => {
  const { gm, play } = await opened(
    'crewed',
    '/add vehicle type:Tank count:2 side:party',
    '/gm initiative target:Tank 1 value:30',
  );
  await play(
    gm,
    '/gm set target:Tank 1 part:Cannon field:loaded value:yes',
    '/encounter start',
    '/gm dice faces:d20=1',
  );
  expect((await play(gm, '/fire target:Tank 2 shot:cannon ball')).text).toMatch('Miss');
});

test('a spell or a ruling can name a sort of part, and means the one that is worst off', async () => {
  const { gm, mira, play, view } = await opened(
    'chariot',
    '/add vehicle type:Light chariot name:Red',
    '/add vehicle type:Light chariot name:Blue',
  );
  await play(mira, '/board vehicle:Red station:Passenger');
  await play(gm, '/gm initiative target:Red value:30', '/encounter start', '/gm dice faces:d20=1,10');
  await play(mira, '/cast target:Blue part:horse damage:4 bonus:5 roll:advantage');
  await play(gm, '/gm damage target:Blue part:horses amount:9', '/gm damage target:Blue part:horse amount:1');
  expect((await view()).get('Blue').parts.map(({ hp }) => hp)).toEqual([0, 12]);
  await play(gm, '/gm heal target:Blue part:horse amount:5');
  expect((await view()).get('Blue').parts.map(({ hp }) => hp)).toEqual([5, 12]);
});

test('conditions, saves and hazards go by their everyday names', async () => {
  const { gm, play, view } = await opened('a5e', '/add vehicle type:Cart', '/encounter start');
  await play(gm, '/gm condition target:Cart name:brake', '/gm damage target:Cart part:mule amount:11');
  expect((await view()).get('Cart').conditions).toEqual(['brakes', 'movement']);
  expect((await gm.type('/gm condition target:Cart name:cover')).text).toMatch('Say how much');
  expect((await play(gm, '/gm check target:Cart kind:Dexterity saving throw dc:1')).text).toMatch('Dex save');
  expect((await play(gm, '/gm dice faces:d20=20', '/gm hazard target:Cart kind:Jump / Gap')).text).toMatch('Success');
});

test('a chassis that changes size changes AC', async () => {
  const { view } = await opened(
    'swurpg',
    '/add vehicle type:Light walker name:Strider',
    '/gm set target:Strider field:size value:Large',
  );
  expect((await view()).get('Strider').ac).toBe(14);
});

test('a spare hand does not keep cargo out of a lone driver’s car', async () => {
  const { mira, play } = await opened('modern', '/add vehicle type:Economy coupe');
  expect((await play(mira, '/board vehicle:Economy', '/act action:load amount:650')).text).toMatch('650 pounds');
});
