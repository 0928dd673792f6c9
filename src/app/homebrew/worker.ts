// The thread that a long import is read in. It has a bundle of its own.

import { parentPort, workerData } from 'node:worker_threads';
import { survey } from '../../import/survey.ts';
import { attempt } from '../../refusal.ts';

parentPort?.postMessage(attempt(() => survey(workerData)));
