import { expect, test } from 'vitest';
import { evening } from './evening.ts';

test('Blue dashes, cuts a corner and wins, while Green crowds White into Red', async () => {
  const seats = ['vehicle:Blue', 'vehicle:Green', 'vehicle:Blue'];
  const t = await evening('chariot-race', ['Blue', 'Red', 'White', 'Green'], seats);
  const { gm, mira, bram, cass, does, rolls, next } = t;
  const rival = () => does(gm, '/drive toward:course done:true');

  expect((await mira.suggest('/drive toward:'))[0].value).toBe('course');
  await rolls('d20=18 d6=6');
  expect(await does(cass, '/fire target:Red part:horse')).toContain('7/13');
  expect(await does(mira, '/drive toward:course move:dash')).toContain('Blue dashes');
  await next();
  await rival();
  await rival();
  await does(bram, '/drive alongside:White');
  await rolls('d20=15,3 d6=3x4');
  expect(await does(bram, '/act action:crowd target:White')).toContain(
    'White is run into Red, and loses its next move',
  );
  expect(await next()).toMatch(/1st Blue · lap 1 of 2 · \d+ ft to go\n2nd Green · lap 1 of 2 · \d+ ft behind Blue/);

  let told = '';
  for (let turn = 0; turn < 40 && !told.includes('first over the line'); turn++) {
    const view = await t.view();
    const [up] = view.turn;
    if (up === 'Blue') {
      // The helm lists the free way along the track first, and then any that gain more at a price.
      const helm = await mira.type('/drive');
      const [, letter = 'A'] =
        /\*\*([B-Z])\*\* [^\n]*gains[^\n]*overturn/.exec(helm.text) ??
        /your action\*\n\*\*([B-Z])\*\* [^\n]*gains/.exec(helm.text) ??
        [];
      await rolls('d20=15');
      t.last = await mira.press(helm, letter);
      told += t.last.text;
    } else if (!view.get(up).conditions.includes('halted'))
      await does(up === 'Green' ? bram : gm, '/drive toward:course');
    if (!told.includes('first over the line')) await next();
  }
  expect(told).toContain('Mira, DC 15 Str check');
  expect(told).toContain('Blue begins the last lap.');
  expect(told).toContain('Blue is first over the line, and wins for the party side.');
  expect(await t.close()).toMatch(/Closed after ([5-9]|10) rounds.*1st Blue · finished/s);
});
