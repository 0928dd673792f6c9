import { Refusal } from '../refusal.ts';

/** As in sysexits.h, so that a supervisor can tell whether starting again would help. */
export const EXIT = { done: 0, failed: 1, usage: 64, tryLater: 75, needsHost: 78 } as const;

/** A refusal whose cause may pass by itself. */
export class Outage extends Refusal {}

export function exitStatusOf(refusal: Refusal): number {
  return refusal instanceof Outage ? EXIT.tryLater : EXIT.needsHost;
}
