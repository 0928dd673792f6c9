import type { PageAct, Result } from '../protocol.ts';

/** What the parts of the page need from the whole. */
export interface Stage {
  /** The name of a person, role or channel. */
  nameOf(id: string): string;
  botName(): string;
  seatName(): string;
  /** Does something as the current seat, and shows its answer or its error. */
  act(act: PageAct): Promise<Result>;
  /** Puts a line in the command box. */
  fill(line: string): void;
}
