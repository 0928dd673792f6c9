// npm run bench [-- part ...] [--match text] [--samples n] [--show n] [--quick]

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureImports } from './imports.ts';
import { measureLatency, unprobed } from './latency.ts';
import { measureOdds } from './odds.ts';
import { type Row, report } from './report.ts';
import { buildFloor, FLOOR, startRig } from './rig.ts';
import { measureCrowd, measureDisk, measureMemory, measureStart } from './scale.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    match: { type: 'string', default: '' },
    samples: { type: 'string', default: '21' },
    quick: { type: 'boolean', default: false },
    show: { type: 'string', default: '5' },
  },
});

buildFloor();
const floor = await startRig(FLOOR);
const server = floor.discord.addServer();
const floorSeat = server.addMember('Anyone').in(server.addChannel());
for (let warm = 0; warm < 2000; warm++) await floorSeat.type('/save');

const PARTS: Readonly<Record<string, () => Promise<Row[]>>> = {
  latency: () =>
    measureLatency(floorSeat, {
      samples: Number(values.samples),
      match: new RegExp(values.match),
      quick: values.quick,
    }),
  start: measureStart,
  disk: measureDisk,
  odds: measureOdds,
  crowd: () => measureCrowd(floor),
  imports: () => measureImports(floorSeat),
  memory: () => measureMemory(200_000),
};

const rows: Row[] = [];
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    const part = PARTS[name];
    if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
    console.error(`Measuring ${name}…`);
    rows.push(...(await part()));
  }
} finally {
  await floor.stop();
}
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Ratios are to the floor unless a heading says otherwise.\n`,
);
console.log(report(rows, Number(values.show)));
if (unprobed().length > 0) console.log(`\nThese have no probe: ${unprobed().join(', ')}.`);
