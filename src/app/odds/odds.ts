// The odds of the encounter as it stands. It only reads.

import { sidesOf } from '../../engine/outcome.ts';
import { refuse } from '../../refusal.ts';
import type { Visit } from '../app.ts';
import { encounterOf } from '../encounter.ts';
import { type OddsView, oddsView } from '../views/odds.ts';
import { Threads } from './threads.ts';

export const USUAL_RUNS = 1000;
const PROGRESS_MS = 2000;

const threads = new Threads();

/** Refuses at once, or returns the work to be done. That goes by the state as it is now, however play goes on. */
export function reckonOdds(visit: Visit, runs: number): (progress: (done: number) => void) => Promise<OddsView> {
  const { state: live, ruleset, spell } = encounterOf(visit);
  if (live.outcome) refuse(`This encounter is already decided. ${spell(live.outcome.text)}`);
  if (sidesOf(live).length < 2) refuse('Odds need two sides. Add a vehicle on another with /add vehicle.');
  threads.requireRoom(visit.serverId);
  const state = structuredClone(live);
  return async (progress: (done: number) => void): Promise<OddsView> => {
    let told = performance.now();
    const tally = await threads.run(visit.serverId, { state, runs }, ({ runs: done }) => {
      if (done === runs || performance.now() - told < PROGRESS_MS) return;
      told = performance.now();
      progress(done);
    });
    if (!tally) refuse('This encounter is too large to play out in time. Try it with fewer vehicles.');
    return oddsView({ state, ruleset, spell }, tally, runs);
  };
}
