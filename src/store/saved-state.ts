// A step's state is saved whole, or as a JSON Patch on one that was. Patches never build on each other, so reading any
// step takes two rows at most.

import { deflateRawSync, inflateRawSync } from 'node:zlib';
import jsonPatch from 'fast-json-patch';
import type { State } from '../engine/state.ts';
import { refuse } from '../refusal.ts';
import { differences } from './differences.ts';

const VERSION: State['version'] = 1;

/** A state that was saved whole, exactly as it was saved. */
export class Snapshot {
  #parsed: object | undefined;

  private constructor(
    readonly revision: number,
    readonly packed: Buffer,
    private readonly json: string,
  ) {}

  /** A number that is not finite is a bug in a rule, and must not be saved: JSON would make it null. */
  static of(revision: number, state: State): Snapshot {
    const json = JSON.stringify(state);
    if (/"(?!own")\w+":null/.test(json)) throw new RangeError('The state holds a number that is not finite.');
    return new Snapshot(revision, deflateRawSync(json, { level: 1, memLevel: 5 }), json);
  }

  static read(revision: number, packed: Buffer): Snapshot {
    return new Snapshot(revision, packed, inflateRawSync(packed).toString());
  }

  /** Nothing, once a new snapshot would be smaller, or if there is a null for `of` to judge. */
  patchTo(state: State): string | undefined {
    this.#parsed ??= JSON.parse(this.json) as object;
    const patch = JSON.stringify(differences(this.#parsed, state));
    return patch.length < this.packed.length && !patch.includes(':null') ? patch : undefined;
  }

  /** A copy to play on. When the shape changes, `version` rises and each older one is upgraded here, after its patch. */
  restore(patch: string | null): State {
    const state: State = JSON.parse(this.json);
    if (patch !== null) jsonPatch.applyPatch(state, JSON.parse(patch));
    if (state.version > VERSION) refuse('This encounter was saved by a newer release. Ask the bot’s host to upgrade.');
    return state;
  }
}
