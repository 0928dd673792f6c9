import { afterEach, expect, test, vi } from 'vitest';
import { garageWith } from './support.ts';

const faces = vi.hoisted(() => []);
vi.mock('../../src/dice/source.ts', async (original) => ({
  ...(await original()),
  seededDice: () => () => faces.shift() ?? expect.fail('The script has no die left.'),
}));
afterEach(() => expect(faces.splice(0), 'dice left over').toEqual([]));

async function damaged(type, name, ...lines) {
  const t = await garageWith(type, name);
  await t.lend();
  await t.play(t.gm, ...lines, '/encounter close');
  return { ...t, say: async (line, who = t.gm) => (await who.type(line)).text };
}

test('a warship is mended by a tool check each long rest, or by hire for a fifth of its price', async () => {
  const t = await damaged('warship', 'Gull', '/gm dice faces:d6=4', '/gm damage target:Gull amount:320');
  await t.play(t.gm, '/character set name:Odo int:16 proficiencies:carpenter’s tools');
  expect(await t.say('/garage travel name:Gull miles:10')).toContain('has lost its steering');
  faces.push(6, 16);
  expect(await t.say('/garage repair name:Gull')).toMatch(
    /Odo spends a long rest.*280\/600.*steering.*8 hours logged/s,
  );
  const mended = await t.say('/garage repair name:Gull');
  expect(mended).toContain('301/600');
  expect(mended).not.toContain('Trouble');
  expect(await t.say('/garage repair name:Gull method:hire')).toMatch(/5,000 gold pieces.*600\/600/s);
  expect(await t.say('/garage repair name:Gull')).toContain('needs no repair');
  expect(await t.shown()).toContain('16 hours of downtime in all');
});

test('a ship is loaded against each of its four allowances, and carries it all into a fight', async () => {
  const t = await garageWith('sky skiff', 'Wren');
  for (const [what, most, words] of [
    ['supply', 80, '80 Supply'],
    ['bulky', 20, '20 bulky items'],
    ['cargo', 4000, '4,000 pounds of cargo'],
    ['passengers', 5, '5 passengers'],
  ]) {
    const over = await t.gm.type(`/garage load name:Wren what:${what} amount:${most + 1}`);
    expect(over.text).toBe(`Wren has room for ${words} at most.`);
    await t.play(t.gm, `/garage load name:Wren what:${what} amount:${most - 1}`);
  }
  await t.lend();
  await t.play(t.gm, '/act action:load target:passengers amount:5');
  expect((await t.view()).get('Wren').resources).toEqual({ supply: 79, bulky: 19, cargo: 3999, passengers: 5 });
  await t.play(t.mira, '/board vehicle:Wren');
  await t.play(t.bram, '/board vehicle:Wren');
  expect((await t.seat('Cass').type('/board vehicle:Wren')).private).toBe(true);
});

test.each([
  ['sailing ship', 'miles:62', /62 miles in 12 hours 24 minutes.*is a haven.*13 hours logged/s],
  ['wagon', 'hours:8', /32 miles in 8 hours.*no haven/s],
  ['light chariot', 'miles:1', /1 mile in 12 minutes/],
  ['speeder bike', 'miles:0.5', /0.5 miles in 3 minutes/],
  ['train car', 'miles:5', /cannot move by itself/],
  ['rowboat', 'miles:1000000', /10,000 hours at most: 20,000 miles/],
  ['rowboat', 'miles:5 hours:2', /either miles or hours/],
])('a %s travels with %s', async (type, trip, told) => {
  const t = await garageWith(type, 'Gull');
  expect((await t.gm.type(`/garage travel name:Gull ${trip}`)).text).toMatch(told);
});

test('a booster is fitted over several sittings, with a fight between, and taken out again', async () => {
  const t = await garageWith('sports coupe', 'Vixen');
  const modify = async (more) => (await t.gm.type(`/garage modify name:Vixen modification:turbo ${more}`.trim())).text;
  expect(await modify('action:tinker')).toContain('Begin one with /garage modify action:install');
  expect(await modify('amount:5')).toMatch(/\$5,000.*5 of 8 hours/s);
  await t.lend();
  await t.play(t.gm, '/encounter close');
  expect(await modify('action:tinker amount:7')).toContain('12 hours installing');
  faces.push(10);
  expect(await modify('amount:0')).toMatch(/Extra care adds \+4.*is fitted to Vixen/s);
  faces.push(9);
  expect(await modify('action:remove')).toContain('comes out of Vixen');
  const hired = await modify('action:hire-install');
  expect(hired).toContain('charges $800');
  expect(hired).not.toContain('$5,000');
});

test('a hot booster is still cooling in the next fight, unless time passes in the garage', async () => {
  const t = await garageWith('sports coupe', 'Vixen');
  await t.play(t.gm, '/garage modify name:Vixen modification:turbo action:hire-install');
  await t.lend();
  await t.play(t.gm, '/gm rest hours:100', '/gm initiative target:Vixen value:5', '/encounter start');
  await t.play(t.gm, '/drive move:turbo', '/encounter close');
  await t.play(t.gm, '/encounter open ruleset:modern', '/gm rest hours:200', '/add vehicle type:Vixen');
  expect((await t.view()).get('Vixen').conditions).toEqual(['turbo cooling']);
  await t.play(t.gm, '/gm rest hours:1');
  expect((await t.view()).get('Vixen').conditions).toEqual([]);
  await t.play(t.gm, '/undo', '/encounter close');
  expect(await t.shown()).toContain('turbo cooling');
  expect((await t.gm.type('/garage travel name:Vixen hours:1')).text).not.toContain('turbo cooling');
});

test('a car burns fuel only under the optional rule, and short trips add up', async () => {
  const t = await garageWith('moped', 'Wasp');
  const say = async (line) => (await t.gm.type(line)).text;
  expect(await say('/garage travel name:Wasp hours:60')).not.toContain('fuel');
  await t.play(t.gm, '/garage settings name:Wasp rule:fuel');
  expect(await say('/garage travel name:Wasp miles:20')).toMatch(/30 minutes.*50 of 50 fuel/s);
  expect(await say('/garage travel name:Wasp miles:20')).toContain('49 of 50 fuel');
  expect(await say('/garage travel name:Wasp miles:2000')).toContain('fuel for 49 hours, or 1,960 miles');
  expect(await say('/garage travel name:Wasp hours:49')).toContain('out of fuel');
  expect(await say('/garage travel name:Wasp hours:1')).toContain('/garage load what:fuel');
  expect(await say('/garage load name:Wasp what:fuel')).toContain('fuel 50/50');
});

test('a car that fought under the fuel rule keeps it, and its tank', async () => {
  const t = await damaged('moped', 'Wasp', '/encounter settings rule:fuel', '/gm set target:Wasp field:fuel value:7');
  expect(await t.say('/garage travel name:Wasp hours:2')).toContain('5 of 50 fuel');
});

test('a coupe trades cargo for passengers, both ways', async () => {
  const t = await garageWith('economy coupe', 'Tin');
  const load = async (more) => (await t.gm.type(`/garage load name:Tin what:${more}`)).text;
  expect(await load('passengers amount:6')).toContain('room for 5 passengers');
  expect(await load('passengers amount:5')).toContain('now carries 5 passengers');
  expect(await load('cargo amount:1')).toContain('0 pounds at most');
  await load('passengers amount:0');
  expect(await load('cargo amount:650')).toContain('now carries 650 pounds');
  expect(await load('passengers amount:1')).toContain('room for 0 passengers');
});

test('a car’s engine is repaired by name, an hour at a time', async () => {
  const t = await damaged('moped', 'Wasp', '/gm damage target:Wasp amount:50 part:Engine raw:true');
  expect(await t.say('/garage travel name:Wasp miles:1')).toContain('/garage repair can get it going');
  expect((await t.gm.suggest('/garage repair name:Wasp part:')).map(({ value }) => value)).toEqual(['hull', 'Engine']);
  faces.push(15);
  expect(await t.say('/garage repair name:Wasp part:engine')).toMatch(/Engine 10\/50 HP.*1 hour logged/s);
});

test('an engine keeps its Hit Dice and temporary HP, and gets them back by resting', async () => {
  const t = await damaged(
    'battle train',
    'Duke',
    '/gm damage target:Duke amount:60 raw:true',
    '/gm set target:Duke field:hit-dice value:3',
  );
  expect(await t.say('/garage repair name:Duke')).toContain('Gale needs proficiency');
  await t.play(t.gm, '/character set proficiencies:smith’s tools');
  faces.push(14, 10, 4);
  expect(await t.say('/garage repair name:Duke')).toContain('68/128 HP +14');
  expect(await t.say('/garage repair name:Duke method:short amount:2')).toMatch(
    /88\/128 HP \+14.*Hit Dice 1\/.*24 hours/s,
  );
  expect(await t.say('/garage repair name:Duke method:long-rest')).toMatch(/128\/128 HP ·.*Hit Dice 6\/.*168 hours/s);
});

test('a speeder gets the Engineer’s check, and is told what its rules lack', async () => {
  const t = await damaged('speeder bike', 'Zip', '/gm set target:Zip field:hp value:10');
  faces.push(15, 6);
  expect(await t.say('/garage repair name:Zip')).toContain('16/25');
  expect(await t.say('/garage repair name:Zip method:hire')).toContain('Choose full');
  expect(await t.say('/garage modify name:Zip modification:turbo')).toBe(
    'The swurpg rules have no modifications for Zip.',
  );
});
