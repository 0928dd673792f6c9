// The worker runs from dist/, which `npm test` builds first.

import { expect, test } from 'vitest';
import { battle } from '../../bench/autopilot/fields.ts';
import { Threads } from '../../src/app/odds/threads.ts';
import { table } from '../support/bot.ts';

const SET_UP = ['/encounter open ruleset:a5e seed:odds', '/add vehicle type:Warship name:Lion side:party'];
const FOE = '/add vehicle type:Wind raider name:Gull side:enemy';
const job = (runs) => ({ state: battle('a5e', ['Warship'], ['Rowboat']).state, runs });

test('the GM is told the odds privately, with a chart and what they leave out', async () => {
  const { gm, play } = await table();
  await play(gm, ...SET_UP, FOE);
  const answer = await gm.type('/encounter simulate runs:40');
  expect(answer.private).toBe(true);
  expect(answer.text).toContain('The odds, from 40 fights');
  expect(answer.text).toMatch(/\*\*Party\*\* wins \d+% ± \d+%/);
  expect(answer.text).toMatch(/A typical fight lasts \d+ rounds?/);
  expect(answer.text).toMatch(/\*\*Lion\*\* loses \d+ of 600 HP/);
  expect(answer.text).toContain('Nobody cast a spell');
  expect(answer.files.map(({ name }) => name)).toEqual(['odds.png']);
});

test('a simulation changes nothing, not even the dice to come', async () => {
  const opening = async (simulated) => {
    const { gm, play, view } = await table();
    await play(gm, ...SET_UP, FOE);
    if (simulated) await gm.type('/encounter simulate runs:5');
    return [(await play(gm, '/encounter start')).text.match(/.*initiative.*/g), (await view()).vehicles];
  };
  expect(await opening(true)).toEqual(await opening(false));
});

test('it is refused to a player, with one side, and once the fight is won', async () => {
  const { gm, mira, play } = await table();
  await play(gm, ...SET_UP);
  expect((await mira.type('/encounter simulate')).text).toContain('Only this encounter’s GM');
  expect((await gm.type('/encounter simulate')).text).toContain('Odds need two sides');
  await play(gm, FOE, '/encounter start', '/gm damage target:Gull amount:1000');
  expect((await gm.type('/encounter simulate')).text).toContain('already decided. The party side has won.');
});

test('a server runs one at a time, others wait their turn, and a long line is turned away', async () => {
  const threads = new Threads(1);
  const finished = [];
  const run = (server) => threads.run(server, job(1), () => {}).then(({ runs }) => finished.push([server, runs]));
  const servers = ['a', 'b', 'c', 'd', 'e', 'f'];
  const line = servers.map(run);
  await expect(run('a')).rejects.toMatchObject({ message: expect.stringContaining('already has a simulation') });
  await expect(run('g')).rejects.toMatchObject({ message: expect.stringContaining('busy with other servers') });
  await Promise.all(line);
  expect(finished).toEqual(servers.map((server) => [server, 1]));
  await run('a');
});

test('a job that outruns its time is stopped, and one that throws frees its server', async () => {
  const threads = new Threads(1, 1);
  expect(await threads.run('a', job(10_000), () => {})).toBeUndefined();
  const patient = new Threads(1);
  await expect(patient.run('a', { state: { ruleset: 'a5e' }, runs: 1 }, () => {})).rejects.toThrow();
  expect(await patient.run('a', job(2), () => {})).toMatchObject({ runs: 2, wins: [2, 0] });
});
