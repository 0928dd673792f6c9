import { expect, test } from 'vitest';
import { evening } from './evening.ts';

const heist = () =>
  evening('train-heist', ['Bay', 'Grey', 'Roan', 'Engine'], ['vehicle:Bay', 'vehicle:Grey', 'vehicle:Roan']);

test('riders jump the train, fight forward, uncouple the Pay car and brake it', async () => {
  const t = await heist();
  const { gm, mira, bram, cass, does, rolls } = t;
  const shoot = async (who, guard) => {
    await rolls('d20=20 d8=8,8');
    expect(await does(who, `/fire target:${guard}`)).toContain(`${guard} is down`);
  };
  const jump = async (who, car) => {
    await does(who, `/drive alongside:${car}`);
    await rolls('d20=12');
    expect(await does(who, `/board vehicle:${car} station:passenger`)).toContain(`boards ${car}`);
  };

  await jump(mira, 'Caboose');
  await shoot(mira, 'Lookout');
  await does(mira, '/end-turn');
  await jump(bram, 'Caboose');
  await does(bram, '/end-turn');
  await does(cass, '/drive toward:course done:true');
  await rolls('d20=15 d8=5');
  expect(await does(gm, '/fire target:Mira')).toContain('Mira takes 5 damage');
  expect(await does(gm, '/end-turn')).toContain('Engine runs on: 40 ft, right 45°, 10 ft.');

  await does(mira, '/board vehicle:Coach station:passenger');
  await shoot(mira, 'Sergeant');
  await does(mira, '/board vehicle:Pay car', '/end-turn');
  await shoot(bram, 'Paymaster');
  await does(bram, '/end-turn');
  await does(cass, '/drive toward:Pay car done:true');
  await does(gm, '/end-turn');

  await does(mira, '/board vehicle:Pay car station:brakeman');
  await rolls('d20=17');
  expect(await does(mira, '/act action:uncouple done:true')).toContain('Pay car comes loose, rolling at 50 ft');
  await does(bram, '/board vehicle:Caboose station:brakeman', '/act action:brake done:true');

  let told = '';
  for (let turn = 0; turn < 30 && !told.includes('has won'); turn++) told += await t.next();
  expect(told).toContain('Pay car comes to a stop.');
  expect(told).toContain('Pay car has been stopped and caught. The party side has won.');
  expect(await t.close()).toMatch(/Closed after ([5-9]|10) rounds/);
});

test('a train that nobody stops keeps to its railway, and gets away at the end of it', async () => {
  const t = await heist();
  let told = '';
  for (let turn = 0; turn < 50 && !told.includes('has won'); turn++) told += await t.next();
  expect(told).toContain('Pay car has reached the end of the railway, and escaped. The enemy side has won.');
  const view = await t.view();
  expect(view.get('Engine').x).toBeCloseTo(39.598, 2);
  expect(view.get('Pay car').x).toBeCloseTo(39.598, 2);
});
