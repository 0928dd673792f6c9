// Every probe, in every ruleset, on small, usual and large encounters.

import { COMMANDS } from '../commands/index.ts';
import { flatten } from '../src/discord/command.ts';
import type { Seat } from '../src/table/seat.ts';
import { FLEETS, seatTable, type Table } from './encounters.ts';
import { PROBES, type Probe, suggested, TARGETS } from './probes.ts';
import type { Row } from './report.ts';
import { median, type Rig } from './rig.ts';

const USUAL = 8;
const SIZES = [2, USUAL, 80];
const WARM_UP = 2;

/** A probe for each option that has autocomplete, with the options that it depends on filled in. */
function autocompleteProbes(): Probe[] {
  const seen = new Set<unknown>();
  return flatten(COMMANDS)
    .filter(({ hidden }) => !hidden)
    .flatMap(({ name, access, options }) =>
      Object.entries(options).flatMap(([option, { suggest }]) => {
        if (!suggest || seen.has(suggest)) return [];
        seen.add(suggest);
        const context = ['target', 'aboard', ...(name === 'board' ? ['vehicle'] : [])].filter(
          (other) => other in options && other !== option,
        );
        return suggested(
          access === 'gm' ? 'gm' : 'driver',
          [`/${name}`, ...context.map((other) => `${other}:Foe`), `${option}:`].join(' '),
        );
      }),
    );
}

/** The floor is timed between the samples, so that whatever slows the machine slows both. */
export async function inFloors(
  floor: Seat,
  samples: number,
  sample: () => Promise<number>,
): Promise<{ ms: number; floors: number }> {
  const own: number[] = [];
  const bare: number[] = [];
  for (let index = -WARM_UP; index < samples; index++) {
    const taken = await sample();
    // The first wakes a process that has been idle.
    await floor.type('/save');
    await floor.type('/save');
    if (index < 0) continue;
    own.push(taken);
    bare.push(floor.latency);
  }
  return { ms: median(own), floors: median(own) / median(bare) };
}

/** The commands that no probe times, so that a gap in the benchmark is not mistaken for a pass. */
export function unprobed(): string[] {
  const names = flatten(COMMANDS).flatMap(({ name, hidden }) => (hidden ? [] : `/${name}`));
  return names.filter((name) => !PROBES.some((probe) => `${probe.name} `.startsWith(`${name} `)));
}

export async function measureLatency(bot: Rig, floor: Seat, samples: number, filter: RegExp): Promise<Row[]> {
  const probes = [...PROBES, ...autocompleteProbes()].filter(({ name }) => filter.test(name));
  const rows: Row[] = [];
  // The floor is warmed up too, so that neither is timed before it is compiled.
  const practice = await seatTable(bot.discord, 'a5e', USUAL);
  for (let round = 0; round < 8; round++)
    for (const probe of PROBES.filter(({ only }) => !only || only.includes('a5e'))) await probe.run(practice);
  for (const ruleset of Object.keys(FLEETS)) {
    const tables: Table[] = [];
    for (const size of SIZES) tables.push(await seatTable(bot.discord, ruleset, size));
    for (const probe of probes.filter(({ only }) => !only || only.includes(ruleset))) {
      const [small, usual, large] = await timeOnEach(probe, tables, floor, samples).catch((error: Error): [] => {
        console.error(`${probe.name} failed in ${ruleset}: ${error.message}`);
        process.exitCode = 1;
        return [];
      });
      const what = `${probe.name} (${ruleset})`;
      if (!small || !usual || !large) continue;
      rows.push(
        {
          group: `${probe.sort}, 2 vehicles`,
          what,
          ratio: small.floors,
          most: TARGETS[probe.sort],
          detail: `${small.ms.toFixed(2)} ms`,
        },
        {
          group: `${probe.sort}, 8 vehicles`,
          what,
          ratio: usual.floors,
          most: TARGETS[probe.sort],
          detail: `${usual.ms.toFixed(2)} ms`,
        },
        {
          group: '80 vehicles against 8',
          what,
          ratio: large.floors / usual.floors,
          most: 10,
          detail: `${large.ms.toFixed(2)} ms`,
        },
      );
    }
  }
  return rows;
}

async function timeOnEach(
  probe: Probe,
  tables: Table[],
  floor: Seat,
  samples: number,
): Promise<{ ms: number; floors: number }[]> {
  const results = [];
  for (const [index, table] of tables.entries()) {
    const count = SIZES[index] === USUAL && probe.sort !== 'map' ? samples : Math.ceil(samples / 4);
    results.push(await inFloors(floor, count, () => probe.run(table)));
  }
  return results;
}
