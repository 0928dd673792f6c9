import type { Seat } from '../src/table/seat.ts';

/**
 * The driver and the mate are aboard Hero, whose turn it is.
 * `annex` is the GM in an empty channel, and the outsider manages another server.
 */
export type Who = 'gm' | 'annex' | 'driver' | 'mate' | 'newcomer' | 'outsider';

export interface Table extends Record<Who, Seat> {
  ruleset: string;
  type: string;
  linesPlayed: number;
}
