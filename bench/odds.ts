import { setTimeout as sleep } from 'node:timers/promises';
import { SCENARIOS } from '../src/scenarios/index.ts';
import type { Seat } from '../src/table/seat.ts';
import { FLEETS, seatTable } from './encounters.ts';
import type { Row } from './report.ts';
import { BOT, say, startRig, success } from './rig.ts';

const LONG_FIGHTS: Readonly<Record<string, [opening: string, type: string, ...rest: string[]]>> = {
  'a battle of galleys': ['ruleset:a5e', 'Galley'],
  'a race of carriages': ['ruleset:a5e layout:race', 'Carriage', '/add course shape:oval'],
  'a chase of tanks in the open': ['ruleset:crewed layout:chase', 'Tank'],
};

export async function simulate(gm: Seat, runs: number): Promise<void> {
  const answer = success(await gm.type(`/encounter simulate runs:${runs}`), 'simulate', /./);
  while (answer.files.length === 0) {
    if (/went wrong/.test(answer.text)) throw new Error(answer.text);
    await sleep(20);
  }
}

/** Four vehicles in each ruleset, the longest fights known, and then each ready scenario. */
export async function measureOdds(): Promise<Row[]> {
  const bot = await startRig(BOT);
  const rows: Row[] = [];
  const time = async (what: string, gm: Seat, most?: number): Promise<void> => {
    const began = performance.now();
    await simulate(gm, 1000);
    const ratio = (performance.now() - began) / 1000;
    rows.push({
      group: '1,000 simulated fights, in seconds',
      what,
      ratio,
      most,
      detail: 'through /encounter simulate',
    });
  };
  for (const ruleset of Object.keys(FLEETS)) await time(ruleset, (await seatTable(bot.discord, ruleset, 4)).gm, 10);
  const server = bot.discord.addServer();
  for (const [name, [opening, type, ...rest]] of Object.entries(LONG_FIGHTS)) {
    const gm = server.addMember('GM').in(server.addChannel());
    const pair = `/add vehicle type:${type} count:2`;
    await say(gm, `/encounter open ${opening}`, pair, pair, ...rest);
    await time(name, gm, 10);
  }
  for (const [name, { vehicles }] of Object.entries(SCENARIOS)) {
    const gm = server.addMember('GM').in(server.addChannel());
    await say(gm, `/encounter open scenario:${name}`);
    await time(name, gm, vehicles.length <= 4 ? 10 : undefined);
  }
  await bot.stop();
  return rows;
}
