// A long file takes seconds to parse, so it gets a thread that holds up no game and can be stopped.

import { once } from 'node:events';
import { HOME } from '../../home.ts';
import { IMPORT_LIMITS } from '../../import/limits.ts';
import type { Source, Survey } from '../../import/survey.ts';
import { type Refusal, refuse } from '../../refusal.ts';

/** Anything that can be pasted is read in less time than a thread takes to start. */
const SHORT = 6000;
const MOST_THREADS = 2;
const MOST_MB = 384;
const SPLIT = 'Split the file, and import each part.';

let threads = 0;

async function inThread(source: Source, deadline: AbortSignal): Promise<Survey | Refusal> {
  const { Worker } = await import('node:worker_threads');
  if (threads >= MOST_THREADS) refuse('The bot is busy with other imports. Try again in a few seconds.');
  const worker = new Worker(new URL('dist/import-worker.js', HOME), {
    workerData: source,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MOST_MB },
  });
  threads++;
  try {
    const [result] = await once(worker, 'message', { signal: deadline });
    return result;
  } catch (error) {
    if (deadline.aborted) refuse(`An import can take ${IMPORT_LIMITS.seconds} seconds at most. ${SPLIT}`);
    if (error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY')
      refuse(`That file has too many entries to read at once. ${SPLIT}`);
    throw error;
  } finally {
    threads--;
    // Whatever it throws as it is stopped has nobody left to hear it.
    await worker.on('error', () => {}).terminate();
  }
}

export async function read(source: Source, deadline: AbortSignal): Promise<Survey> {
  if (source.text.length <= SHORT) return (await import('../../import/survey.ts')).survey(source);
  const result = await inThread(source, deadline);
  return 'message' in result ? refuse(result.message) : result;
}
