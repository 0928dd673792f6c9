// Runs a job for each encounter that needs it: one at a time for each, with calls that come meanwhile merged into one.

/** Long enough for a reply to land above what follows it. */
const SETTLE_MS = 200;
/** The waits are 1 s, 4 s, 16 s and so on: an hour and a half in all. After that, the next call tries again. */
const RETRIES = 7;

export interface Job {
  /** True if there may be more to do. `retrying` means that an earlier try may have taken effect unseen. */
  run(id: number, retrying: boolean): Promise<boolean>;
  /** The least time from the end of one run to the next. */
  restMs: number;
  onError(id: number, error: unknown): void;
}

interface Errand {
  wanted: boolean;
  failures: number;
  timer?: NodeJS.Timeout;
  /** It is waiting out a failure, which a new call cuts short. */
  backingOff?: boolean;
  running?: Promise<void>;
}

export class Errands {
  readonly #errands = new Map<number, Errand>();
  #stopped = false;

  constructor(private readonly job: Job) {}

  call(id: number): void {
    const known = this.#errands.get(id);
    const errand = known ?? { wanted: true, failures: 0 };
    errand.wanted = true;
    this.#errands.set(id, errand);
    if (!known || errand.backingOff) this.#wait(id, errand, SETTLE_MS);
  }

  /** Starts no more runs, and waits for those under way. */
  async stop(): Promise<void> {
    this.#stopped = true;
    const errands = [...this.#errands.values()];
    for (const { timer } of errands) clearTimeout(timer);
    await Promise.all(errands.map(({ running }) => running));
  }

  #wait(id: number, errand: Errand, ms: number, backingOff = false): void {
    if (this.#stopped) return;
    clearTimeout(errand.timer);
    errand.backingOff = backingOff;
    errand.timer = setTimeout(() => {
      errand.backingOff = false;
      if (errand.wanted) errand.running = this.#run(id, errand);
      else this.#errands.delete(id);
    }, ms).unref();
  }

  async #run(id: number, errand: Errand): Promise<void> {
    errand.wanted = false;
    try {
      if (await this.job.run(id, errand.failures > 0)) errand.wanted = true;
      errand.failures = 0;
    } catch (error) {
      if (!this.#stopped) this.job.onError(id, error);
      if (errand.failures++ < RETRIES && !errand.wanted) {
        errand.wanted = true;
        return this.#wait(id, errand, 1000 * 4 ** (errand.failures - 1), true);
      }
    }
    this.#wait(id, errand, this.job.restMs);
  }
}
