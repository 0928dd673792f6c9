import type { PRNG } from 'seedrandom';
import arc4 from 'seedrandom/seedrandom.js';

/** Rolls one die: a whole number from 1 to `sides`. */
export type DiceSource = (sides: number) => number;

const WORDS = 2 ** 32;

/** ARC4 is seedrandom's one cipher. The state of its other generators can be worked out from their output. */
export function seededDice(seed: string): DiceSource {
  let generator: PRNG | undefined;
  return (sides: number): number => {
    // ARC4 repeats a short key, so without a terminator "ab" and "abab" would be the same seed.
    generator ??= arc4(`${seed}\0`);
    // The last, partial run of words would favour the low faces.
    const fair = WORDS - (WORDS % sides);
    let word = generator.int32() >>> 0;
    while (word >= fair) word = generator.int32() >>> 0;
    return (word % sides) + 1;
  };
}
