// The package's index loads six more generators, and its typings describe only the index.
declare module 'seedrandom/seedrandom.js' {
  import type { PRNG } from 'seedrandom';
  export default function arc4(seed: string): PRNG;
}
