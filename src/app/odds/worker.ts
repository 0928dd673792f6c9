// The thread that a simulation runs in. It has a bundle of its own.

import { randomUUID } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { seededDice } from '../../dice/source.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { simulate } from '../../tactics/simulation.ts';
import type { Job } from './threads.ts';

const REPORT_MS = 250;

const { state, runs }: Job = workerData;
const game = { state, ruleset: findRuleset(state.ruleset), spell: (text: string): string => text };
let reported = 0;
// The encounter's own seed never comes here, so no run can show a die that is still to be rolled.
for (const tally of simulate(game, seededDice(randomUUID()), runs)) {
  if (tally.runs < runs && Date.now() - reported < REPORT_MS) continue;
  parentPort?.postMessage(tally);
  reported = Date.now();
}
