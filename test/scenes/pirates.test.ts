import { expect, test } from 'vitest';
import { evening } from './evening.ts';

test('the party comes alongside, grapples, boards and takes the Black Gull', async () => {
  const passenger = 'vehicle:Resolute station:passenger';
  const t = await evening('pirates', ['Resolute', 'Black Gull'], ['vehicle:Resolute', passenger, passenger]);
  const { gm, mira, bram, cass, does, rolls, next } = t;

  await does(mira, '/drive alongside:Black Gull say:Ready the hooks!');
  await rolls('d20=20x9 d6=3x8');
  const fireball = await does(cass, '/cast target:Black Gull name:Fireball damage:8d6[fire] radius:20 save:dex dc:15');
  expect(fireball).toContain('Captain Vane takes 12 damage: 33/45');
  await rolls('d20=15,15 d8=4 d6=3,3');
  expect(await does(bram, '/fire target:Helmsman damage:2d6')).toContain('Helmsman is down');
  await next();
  await does(gm, '/drive alongside:Resolute', '/gm narrate text:Vane laughs through the smoke.', '/end-turn');

  await does(mira, '/drive alongside:Black Gull');
  await rolls('d20=15');
  expect(await does(mira, '/act action:grapple')).toContain('are lashed together');
  await does(bram, '/board vehicle:Black Gull');
  await rolls('d20=15,15 d8=5,5');
  expect(await does(bram, '/fire target:Bosun attacks:2')).toMatch(/6\/26.*Bosun is down/s);
  await does(cass, '/board vehicle:Black Gull');
  await next();
  await rolls('d20=18 d6=6');
  expect(await does(gm, '/fire target:Bram as:Captain', '/end-turn')).toContain('Bram takes 8 damage: 12/20');

  const dov = t.seat('Dov');
  await does(dov, '/board vehicle:Resolute station:passenger');
  await does(bram, '/hp change:+7');
  expect((await t.view()).get('Bram').hp).toBe(19);
  await rolls('d20=15,15 d8=8,8 d6=6x5');
  expect(await does(bram, '/fire target:Captain damage:5d6')).toContain('Captain Vane is down');
  const held = await cass.type('/board vehicle:Black Gull station:helm');
  expect(held.text).toContain('put them down first: /fire target:Black Gull helm');
  await rolls('d20=20 d8=8,8');
  await does(cass, '/fire target:Black Gull helm');
  const taken = await does(cass, '/board vehicle:Black Gull station:helm');
  expect(taken).toContain('Cass has captured Black Gull.\nThe party side has won.');
  expect(await t.close()).toContain('Closed after 3 rounds');

  const story = (await mira.type('/encounter export')).files[0].data.toString();
  expect(story).toContain('\n\n> The Black Gull has robbed her last merchantman');
  expect(story).toContain('\n\n> Mira: “Ready the hooks!”\n\n');
  expect(story).toContain('\n\n> Vane laughs through the smoke.\n\n');
  expect(story).toContain('## How it ended\n\nThe party side has won.\n');
  expect(story).toContain('- Captain Vane (enemy): down');
  expect(story).not.toMatch(/End of turn|is at \(/);
});
