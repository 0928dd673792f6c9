// Runs simulations off the main thread: one for each server, and few enough in all to leave a core for play.

import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import type { State } from '../../engine/state.ts';
import { HOME } from '../../home.ts';
import { refuse } from '../../refusal.ts';
import type { Tally } from '../../tactics/simulation.ts';

export interface Job {
  state: State;
  runs: number;
}

/** Together these keep the last in line within the 15 minutes for which Discord lets an answer be edited. */
const MOST_WAITING = 5;
const MOST_MS = 120_000;

export class Threads {
  readonly #servers = new Set<string>();
  readonly #inTurn: LimitFunction;

  constructor(
    most: number = Math.min(4, Math.max(1, availableParallelism() - 1)),
    private readonly mostMs: number = MOST_MS,
  ) {
    this.#inTurn = pLimit(most);
  }

  requireRoom(serverId: string): void {
    if (this.#servers.has(serverId))
      refuse('This server already has a simulation running. Try again when it has finished.');
    if (this.#servers.size >= this.#inTurn.concurrency + MOST_WAITING)
      refuse('The bot is busy with other servers’ simulations. Try again in a minute.');
  }

  /** A job that runs out of time gives the fights that it has finished, if any. */
  async run(serverId: string, job: Job, onTally: (tally: Tally) => void): Promise<Tally | undefined> {
    this.requireRoom(serverId);
    this.#servers.add(serverId);
    return this.#inTurn(() => this.#inThread(job, onTally)).finally(() => this.#servers.delete(serverId));
  }

  async #inThread(job: Job, onTally: (tally: Tally) => void): Promise<Tally | undefined> {
    const { Worker } = await import('node:worker_threads');
    const worker = new Worker(new URL('dist/odds-worker.js', HOME), { workerData: job, execArgv: [] });
    const timer = setTimeout(() => worker.terminate(), this.mostMs).unref();
    let latest: Tally | undefined;
    worker.on('message', (tally: Tally) => {
      latest = tally;
      onTally(tally);
    });
    // It changes nothing, so it need not hold up a shutdown.
    worker.unref();
    await new Promise((resolve, reject) => worker.on('exit', resolve).on('error', reject)).finally(() =>
      clearTimeout(timer),
    );
    return latest;
  }
}
