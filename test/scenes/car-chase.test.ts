import { expect, test } from 'vitest';
import { evening } from './evening.ts';

const chase = () => evening('car-chase', ['Getaway', 'Cruiser'], Array(3).fill('vehicle:Cruiser'));

test('the slower car gains on the bends, and the party stops the Getaway', async () => {
  const t = await chase();
  const { gm, mira, bram, cass, does, rolls, next } = t;
  const flee = () => does(gm, '/drive toward:course done:true');

  await flee();
  await does(mira, '/drive toward:course');
  expect(await next()).toMatch(/The gap is \d+ ft, opened by \d+ ft\./);
  await flee();
  await does(mira, '/drive toward:Getaway');
  expect(await next()).toMatch(/Gap \d+ ft by road, closed by \d+ ft last round\nEscape at 2,500 ft/);
  await flee();
  await does(mira, '/drive toward:course');
  await next();
  await flee();

  await rolls('d20=15');
  await does(mira, '/stunt kind:sharp-turn', '/drive toward:Getaway');
  await rolls('d20=19,19,8 d10=10,10');
  expect(await does(bram, '/fire target:Getaway part:tire')).toContain('Getaway spins');
  await rolls('d20=19,19 d10=10,10');
  expect(await does(cass, '/fire target:Gunman')).toContain('Gunman is down');
  await next();
  await does(gm, '/end-turn');
  await does(mira, '/drive alongside:Getaway');
  expect(await next()).toContain('Getaway has been stopped and caught. The party side has won.');
  await t.close();
});

test('a stunt that ends in a spin lets the quarry break clear', async () => {
  const t = await chase();
  await t.does(t.gm, '/drive toward:course done:true');
  await t.rolls('d20=2,5');
  expect(await t.does(t.mira, '/stunt kind:sharp-turn')).toContain('Cruiser spins');
  await t.does(t.gm, '/encounter settings escape-at:2000');
  expect(await t.next()).not.toContain('escaped');
  await t.does(t.gm, '/drive toward:course done:true');
  expect(await t.next()).toContain('Getaway has escaped. The enemy side has won.');
  await t.close();
});
