// How the bot holds up: over a long game, a full file, many channels, and a great many commands.

import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { Seat } from '../src/table/seat.ts';
import { seatTable, type Table } from './encounters.ts';
import { inFloors } from './latency.ts';
import type { Row } from './report.ts';
import { BOT, FLOOR, median, percentile, type Rig, say, startRig, success } from './rig.ts';

const CHANNELS = 50;
const STEP = '/gm heal target:Foe amount:1d6';

async function repeat(times: number, act: (index: number) => Promise<unknown>): Promise<void> {
  for (let index = 0; index < times; index++) await act(index);
}

async function timedStep({ gm }: Table): Promise<number> {
  await say(gm, STEP);
  return gm.latency;
}

export async function measureStart(): Promise<Row[]> {
  const readings = (): Record<'start' | 'memory', number[]> => ({ start: [], memory: [] });
  const runs = { [BOT]: readings(), [FLOOR]: readings() };
  await repeat(5, async () => {
    for (const script of [BOT, FLOOR] as const) {
      const rig = await startRig(script);
      await sleep(1000);
      runs[script].start.push(rig.startMs);
      runs[script].memory.push(rig.memoryMiB());
      await rig.stop();
    }
  });
  const row = (group: string, key: 'start' | 'memory', most: number, unit: string): Row => {
    const [own, bare] = [median(runs[BOT][key]), median(runs[FLOOR][key])];
    return {
      group,
      what: 'median of 5',
      ratio: own / bare,
      most,
      detail: `${own.toFixed(0)} ${unit} against ${bare.toFixed(0)}`,
    };
  };
  return [row('start to ready', 'start', 2, 'ms'), row('idle memory', 'memory', 1.5, 'MiB')];
}

function bytesStored(bot: Rig): number {
  const db = new Sqlite(bot.databasePath, { readonly: true });
  const pages =
    Number(db.pragma('page_count', { simple: true })) - Number(db.pragma('freelist_count', { simple: true }));
  const bytes = pages * Number(db.pragma('page_size', { simple: true }));
  db.close();
  return bytes;
}

export async function measureGrowth(floor: Seat): Promise<Row[]> {
  const bot = await startRig(BOT);
  const time = (table: Table): ReturnType<typeof inFloors> => inFloors(floor, 200, () => timedStep(table));
  const long = await seatTable(bot.discord, 'a5e', 8);
  const before = bytesStored(bot);
  await repeat(400, () => timedStep(long));
  const perStep = (bytesStored(bot) - before) / 400;
  await repeat(9500, () => timedStep(long));
  const late = await time(long);
  const early = await time(await seatTable(bot.discord, 'a5e', 8));

  const store = (count: number): Promise<void> =>
    repeat(count / 100, async () => {
      const server = bot.discord.addServer();
      const gm = server.addMember('GM');
      await repeat(100, () => say(gm.in(server.addChannel()), '/encounter open', '/encounter close'));
    });
  const few = await time(await seatTable(bot.discord, 'a5e', 8));
  await store(10_000);
  await sleep(3000);
  const many = await time(await seatTable(bot.discord, 'a5e', 8));
  await bot.stop();
  const against = (group: string, a: typeof late, b: typeof late): Row => ({
    group,
    what: STEP,
    ratio: a.floors / b.floors,
    most: 1.2,
    detail: `${a.ms.toFixed(2)} ms against ${b.ms.toFixed(2)}`,
  });
  return [
    against('step 10,000 against step 100', late, early),
    against('10,000 stored encounters against a few', many, few),
    {
      group: 'disk, in KB a step',
      what: '8 vehicles, within reach of undo',
      ratio: perStep / 1000,
      most: 4,
      detail: `${perStep.toFixed(0)} bytes`,
    },
  ];
}

async function perSecond(acts: (() => Promise<unknown>)[], each: number): Promise<number> {
  const began = performance.now();
  await Promise.all(acts.map((act) => repeat(each, act)));
  return (acts.length * each * 1000) / (performance.now() - began);
}

/** Whoever is up closes, fires and ends the turn. A refusal is part of real play, and is timed like the rest. */
async function playRound({ gm }: Table, latencies: number[]): Promise<void> {
  for (const line of ['/drive toward:Foe', '/fire target:Foe', '/drive away:Hero', '/gm next']) {
    await gm.type(line);
    latencies.push(gm.latency);
  }
}

export async function measureCrowd(floor: Rig): Promise<Row[]> {
  const bot = await startRig(BOT);
  const tables: Table[] = [];
  await repeat(CHANNELS, async () => tables.push(await seatTable(bot.discord, 'a5e', 8)));
  const server = floor.discord.addServer();
  const bareSeats = tables.map(() => server.addMember('GM').in(server.addChannel()));
  const bare = await perSecond(
    bareSeats.map((seat) => () => seat.type('/save')),
    100,
  );
  const own = await perSecond(
    tables.map((table) => () => timedStep(table)),
    100,
  );

  const duel = await seatTable(bot.discord, 'a5e', 4);
  const began = performance.now();
  await simulate(duel.gm, 1000);
  const seconds = (performance.now() - began) / 1000;
  const latencies: number[] = [];
  const simulating = simulate(duel.gm, 2000);
  await Promise.all([simulating, ...tables.map((table) => repeat(8, () => playRound(table, latencies)))]);
  await bot.stop();
  const p99 = percentile(latencies, 0.99);
  return [
    {
      group: '50 channels, commands a second',
      what: STEP,
      ratio: own / bare,
      least: 1 / 3,
      detail: `${own.toFixed(0)} against ${bare.toFixed(0)}`,
    },
    {
      group: '1,000 simulated fights, in seconds',
      what: 'four vehicles',
      ratio: seconds,
      most: 10,
      detail: 'through /encounter simulate',
    },
    {
      group: '50 fights and a simulation, p99 in seconds',
      what: `${latencies.length} commands, typed with no pause`,
      ratio: p99 / 1000,
      most: 1,
      detail: `p50 ${median(latencies).toFixed(0)} ms`,
    },
  ];
}

async function simulate(gm: Seat, runs: number): Promise<void> {
  const answer = success(await gm.type(`/encounter simulate runs:${runs}`), 'simulate', /./);
  while (answer.files.length === 0) {
    if (/went wrong/.test(answer.text)) throw new Error(answer.text);
    await sleep(20);
  }
}

/** Resident memory after each tenth of a long run. The first is left out, since the heap is still finding its size. */
export async function measureMemory(commands: number): Promise<Row[]> {
  const bot = await startRig(BOT);
  const tables: Table[] = [];
  await repeat(10, async () => tables.push(await seatTable(bot.discord, 'a5e', 8)));
  const tenth = async (): Promise<number> => {
    const lines = [STEP, '/status', '/roll dice:1d20', '/undo', '/lookup vehicle name:Galley'];
    await Promise.all(
      tables.map(({ gm }) => repeat(commands / 100, (index) => say(gm, lines[index % lines.length] ?? STEP))),
    );
    bot.discord.requests.length = 0;
    return bot.memoryMiB();
  };
  const readings: number[] = [];
  await repeat(10, async () => readings.push(await tenth()));
  await bot.stop();
  const ratio = median(readings.slice(-3)) / median(readings.slice(1, 4));
  return [
    {
      group: 'memory over a long run',
      what: `${commands} commands, late against early`,
      ratio,
      most: 1.1,
      detail: `${readings.map((mib) => mib.toFixed(0)).join(', ')} MiB`,
    },
  ];
}
