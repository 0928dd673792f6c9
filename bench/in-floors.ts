import type { Seat } from '../src/table/seat.ts';
import { median } from './rig.ts';

const WARM_UP = 3;

export interface Timing {
  ms: number;
  floors: number;
}

/** The floor is timed between the samples, so that whatever slows the machine slows both. */
export async function inFloors(
  floor: Seat,
  samples: number,
  sample: () => Promise<number | undefined>,
): Promise<Timing | undefined> {
  const own: number[] = [];
  const bare: number[] = [];
  for (let index = -WARM_UP; index < samples; index++) {
    const taken = await sample();
    if (taken === undefined) return undefined;
    // The first wakes a process that has been idle.
    await floor.type('/save');
    await floor.type('/save');
    if (index < 0) continue;
    own.push(taken);
    bare.push(floor.latency);
  }
  return { ms: median(own), floors: median(own) / median(bare) };
}
