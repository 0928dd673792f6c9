// Every probe, in every ruleset, under each condition. A condition has a bot to itself, so that all are equally warm.

import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS } from '../commands/index.ts';
import { flatten } from '../src/discord/command.ts';
import type { Seat } from '../src/table/seat.ts';
import { AUTOCOMPLETE_PROBES } from './autocomplete-probes.ts';
import { FLEETS, seatTable, settleIn, storeEncounters } from './encounters.ts';
import { inFloors, type Timing } from './in-floors.ts';
import { type Probe, TARGETS } from './probe.ts';
import { PROBES } from './probes.ts';
import type { Row } from './report.ts';
import { BOT, type Rig, repeat, startRig } from './rig.ts';
import { Script } from './script.ts';
import type { Table } from './table.ts';

interface Condition {
  name: string;
  vehicles: number;
  step: number;
  stored: number;
  /** The most that it may take, against the usual encounter. With none, it has the probe's own target. */
  most?: number;
}

const USUAL: Condition = { name: '8 vehicles', vehicles: 8, step: 100, stored: 10 };
const OTHERS: readonly Condition[] = [
  { ...USUAL, name: '2 vehicles', vehicles: 2 },
  { ...USUAL, name: '80 vehicles against 8', vehicles: 80, most: 10 },
  { ...USUAL, name: 'step 10,000 against step 100', step: 10_000, most: 1.2 },
  { ...USUAL, name: '10,000 stored encounters against 10', stored: 10_000, most: 1.2 },
];

/** Probes leave undone steps and closed encounters behind, so the usual table is replaced before it grows old. */
const MOST_LINES = 1000;
const PRACTICE_ROUNDS = 8;

function probesFor(ruleset: string, probes: readonly Probe[]): Probe[] {
  return probes.filter(({ only }) => only?.includes(ruleset) ?? true);
}

class Venue {
  #table: Table | undefined;

  constructor(
    readonly condition: Condition,
    readonly bot: Rig,
  ) {}

  static async open(condition: Condition): Promise<Venue> {
    const bot = await startRig(BOT);
    await storeEncounters(bot.discord, condition.stored);
    // The floor is warmed up too, so that neither is timed before it is compiled.
    const practice = await settleIn(await seatTable(bot.discord, 'a5e', USUAL.vehicles), USUAL.step);
    await repeat(PRACTICE_ROUNDS, async () => {
      for (const probe of probesFor('a5e', [...PROBES, ...AUTOCOMPLETE_PROBES])) await probe.run(practice);
    });
    await erase(practice);
    return new Venue(condition, bot);
  }

  async tableFor(ruleset: string): Promise<Table> {
    const { vehicles, step } = this.condition;
    const old = this.#table;
    if (old?.ruleset === ruleset && (this.condition !== USUAL || old.linesPlayed < MOST_LINES)) return old;
    if (old) await erase(old);
    this.#table = await settleIn(await seatTable(this.bot.discord, ruleset, vehicles), step);
    return this.#table;
  }
}

async function erase(table: Table): Promise<void> {
  const script = new Script(table);
  for (const line of ['/server forget', '[Erase everything]']) await script.play(line);
  // That empties the write-ahead log. Until it has grown back, as the floor's has, each commit also extends the file.
  await repeat(1000, () => script.play('/server settings'));
}

function rowOf({ name, most }: Condition, probe: Probe, ruleset: string, own: Timing, usual: Timing): Row {
  const row = { what: `${probe.name} (${ruleset})`, detail: `${own.ms.toFixed(2)} ms` };
  return most
    ? { ...row, group: name, ratio: own.floors / usual.floors, most }
    : { ...row, group: `${probe.sort}, ${name}`, ratio: own.floors, most: TARGETS[probe.sort] };
}

async function rowsOf(probe: Probe, ruleset: string, venues: Venue[], floor: Seat, samples: number): Promise<Row[]> {
  const rows: Row[] = [];
  let usual: Timing | undefined;
  for (const venue of venues) {
    const table = await venue.tableFor(ruleset);
    const slow = probe.sort === 'map' || venue.condition.vehicles > USUAL.vehicles;
    const timing = await inFloors(floor, slow ? Math.ceil(samples / 3) : samples, () => probe.run(table));
    usual ??= timing;
    if (timing && usual) rows.push(rowOf(venue.condition, probe, ruleset, timing, usual));
  }
  return rows;
}

export interface Sampling {
  samples: number;
  match: RegExp;
  /** Only the usual encounter. */
  quick: boolean;
}

export async function measureLatency(floor: Seat, { samples, match, quick }: Sampling): Promise<Row[]> {
  const probes = [...AUTOCOMPLETE_PROBES, ...PROBES].filter(({ name }) => match.test(name));
  const venues: Venue[] = [];
  const rows: Row[] = [];
  const answered = new Set<Probe>();
  try {
    for (const condition of quick ? [USUAL] : [USUAL, ...OTHERS]) venues.push(await Venue.open(condition));
    // The trackers of all that set-up are still being posted.
    await sleep(3000);
    for (const ruleset of Object.keys(FLEETS)) {
      for (const probe of probesFor(ruleset, probes)) {
        const made = await rowsOf(probe, ruleset, venues, floor, samples).catch((error: Error): Row[] => {
          console.error(`${probe.name} failed in ${ruleset}: ${error.message}`);
          process.exitCode = 1;
          return [];
        });
        if (made.length > 0) answered.add(probe);
        rows.push(...made);
      }
    }
  } finally {
    for (const { bot } of venues) await bot.stop();
  }
  const silent = probes.filter((probe) => !answered.has(probe)).map(({ name }) => name);
  if (silent.length > 0) throw new Error(`These offered nothing in any ruleset: ${silent.join('; ')}.`);
  return rows;
}

/** So that a gap in the benchmark is not mistaken for a pass. A simulation has a part of its own. */
export function unprobed(): string[] {
  const probed = new Set([...PROBES.map(({ command }) => command), 'encounter simulate']);
  return flatten(COMMANDS).flatMap(({ name }) => (probed.has(name) ? [] : `/${name}`));
}
