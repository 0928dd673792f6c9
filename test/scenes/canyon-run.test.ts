import { expect, test } from 'vitest';
import { evening } from './evening.ts';

test('the speeders take a hazard together, unseat a scout, and run past the walker', async () => {
  const order = ['Dart', 'Skipper', 'Scout 1', 'Scout 2', 'Walker'];
  const t = await evening('canyon-run', order, ['vehicle:Dart', 'vehicle:Skipper', 'vehicle:Skipper']);
  const { gm, mira, bram, cass, does, rolls, next } = t;
  expect(t.last.text).toMatch(
    /Scout 2\*\* · \d+ ft behind \(Close\).*Walker\*\* · \d+ ft ahead to the right \(Medium\)/s,
  );

  await rolls('d20=2,18 d6=4,4,4');
  const hazard = await does(gm, '/gm hazard target:party kind:narrow-passage');
  expect(hazard).toContain('Skipper takes 9 damage');
  expect(hazard).toContain('Mira, DC 14 Pilot check');
  expect(await does(mira, '/drive toward:course move:full-throttle done:true')).toContain('Dart goes Full Throttle');
  await rolls('d20=15,15,2 d8=2,2');
  expect(await does(cass, '/fire target:Sergeant Kell')).toContain('Sergeant Kell falls from Scout 1.');

  let told = '';
  for (let turn = 0; turn < 60 && !told.includes('has won'); turn++) {
    const view = await t.view();
    const [up] = view.turn;
    if (up === 'Dart' || up === 'Skipper') told += await does(up === 'Dart' ? mira : bram, '/drive toward:course');
    if (up === 'Scout 2') await does(gm, '/drive toward:Skipper');
    if (up === 'Walker' && view.round === 6) {
      await rolls('d20=15,15 d10=5,5,5');
      told += await does(gm, '/fire target:Skipper');
    }
    if (!told.includes('has won')) await next();
  }
  expect(told).toContain('Walker fires Heavy Blaster Cannon at Skipper');
  expect(told).toContain('Skipper and Dart have reached the end of the track, and escaped. The party side has won.');
  expect(await t.close()).toMatch(/Closed after ([5-9]|10) rounds/);
});
