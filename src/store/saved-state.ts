import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { State } from '../engine/state.ts';
import { refuse } from '../refusal.ts';

const VERSION: State['version'] = 1;

/** A state that holds a non-finite number is a bug in a rule, and must not be saved: JSON would make it null. */
export function packState(state: State): Buffer {
  const json = JSON.stringify(state);
  if (json.includes(':null') && /"(?!own")\w+":null/.test(json))
    throw new RangeError('The state holds a number that is not finite.');
  return deflateRawSync(json, { level: 1, memLevel: 5 });
}

/** When the shape changes, `version` rises and each older one is upgraded here. */
export function unpackState(saved: Buffer): State {
  const state: State = JSON.parse(inflateRawSync(saved).toString());
  if (state.version > VERSION) refuse('This encounter was saved by a newer release. Ask the bot’s host to upgrade.');
  return state;
}
