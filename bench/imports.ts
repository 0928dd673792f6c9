import type { Seat } from '../src/table/seat.ts';
import { inFloors } from './in-floors.ts';
import type { Row } from './report.ts';
import { BOT, startRig, success } from './rig.ts';

function spreadsheet(count: number): Buffer {
  const rows = Array.from(
    { length: count },
    (_, index) => `Barge ${index},water,Huge,${12 + (index % 5)},${80 + index},30,2`,
  );
  return Buffer.from(['Name,Terrain,Size,AC,HP,Speed,Crew', ...rows].join('\n'));
}

/** From the command to its preview, download included. */
export async function measureImports(floor: Seat): Promise<Row[]> {
  const bot = await startRig(BOT);
  const server = bot.discord.addServer();
  const gm = server.addMember('GM').in(server.addChannel());
  const rows: Row[] = [];
  for (const count of [1, 500]) {
    const file = { name: 'barges.csv', data: spreadsheet(count) };
    const timing = await inFloors(floor, 10, async () => {
      success(await gm.type('/homebrew import ruleset:a5e', { file }), 'import', /Barge 0/);
      return gm.latency;
    });
    const what = `${count} from a CSV file`;
    if (timing) rows.push({ group: 'import', what, ratio: timing.floors, detail: `${timing.ms.toFixed(1)} ms` });
  }
  await bot.stop();
  return rows;
}
