// How the bot holds up: over a long game, a full file, many channels, and a great many commands.

import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { FLEETS, revisionOf, STEP, seatTable } from './encounters.ts';
import { simulate } from './odds.ts';
import type { Row } from './report.ts';
import { BOT, FLOOR, median, percentile, type Rig, repeat, say, startRig } from './rig.ts';
import type { Table } from './table.ts';

const CHANNELS = 50;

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

export async function measureDisk(): Promise<Row[]> {
  const bot = await startRig(BOT);
  const rows: Row[] = [];
  for (const ruleset of Object.keys(FLEETS)) {
    const table = await seatTable(bot.discord, ruleset, 8);
    const before = bytesStored(bot);
    const first = await revisionOf(table);
    await repeat(100, () => playRound(table, []));
    const bytes = (bytesStored(bot) - before) / ((await revisionOf(table)) - first);
    rows.push({
      group: 'disk, in KB a step',
      what: ruleset,
      ratio: bytes / 1000,
      most: 4,
      detail: '8 vehicles driving and firing, within reach of undo',
    });
  }
  await bot.stop();
  return rows;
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
  const bareActs = bareSeats.map((seat) => () => seat.type('/save'));
  const ownActs = tables.map(
    ({ gm }) =>
      () =>
        say(gm, STEP),
  );
  const rates: [number[], number[]] = [[], []];
  await repeat(5, async () => {
    rates[0].push(await perSecond(bareActs, 100));
    rates[1].push(await perSecond(ownActs, 100));
  });
  const [bare, own] = [median(rates[0]), median(rates[1])];

  const duel = await seatTable(bot.discord, 'a5e', 4);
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
      group: '50 fights and a simulation, p99 in seconds',
      what: `${latencies.length} commands, typed with no pause`,
      ratio: p99 / 1000,
      most: 1,
      detail: `p50 ${median(latencies).toFixed(0)} ms`,
    },
  ];
}

/** Resident memory after each tenth of a long run. The first is left out, since the heap is still finding its size. */
export async function measureMemory(commands: number): Promise<Row[]> {
  const bot = await startRig(BOT);
  const tables: Table[] = [];
  await repeat(10, async () => tables.push(await seatTable(bot.discord, 'a5e', 8)));
  let moves = 0;
  const tenth = async (): Promise<number> => {
    const lines = [STEP, '/status', '/roll dice:1d20', '/undo', '/lookup vehicle name:Galley'];
    // One in twenty draws a map that has not been drawn before.
    const lineAt = (index: number): string =>
      index % 20 === 0
        ? `/gm place target:Hero at:0,-${(++moves / 100).toFixed(2)}`
        : (lines[index % lines.length] ?? STEP);
    await Promise.all(tables.map(({ gm }) => repeat(commands / 100, (index) => say(gm, lineAt(index)))));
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
