/** How an encounter keeps moving. It lives on the row, out of undo's reach. Times are in milliseconds. */
export interface Pace {
  remindAfter?: number;
  skipAfter?: number;
  /** The clock of the open slot. `since` moves on by the length of each stop. */
  wait?: { slot: string; since: number; stoppedAt?: number; reminded?: boolean };
  /** The token of the turn that needs a card, and the revision at which it came to. */
  card?: { turn: number; revision: number };
  /** The place in the order that the latest human command left the game at. */
  heard?: { round: number; initiative: number };
  /** Why nothing plays by itself for now. `controls` means that someone is playing the slot by hand. */
  resting?: 'undo' | 'controls' | 'fault';
  /** The automatic step that is saved and not yet posted. No other is taken until it has been. */
  unposted?: number;
  /** By person, the step with which they last ended a turn themselves. */
  ended?: Record<number, number>;
}
