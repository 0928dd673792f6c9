// The two timers that a GM can set.

import { refuse } from '../refusal.ts';
import type { Pace } from '../store/pace.ts';
import { durationText, HOUR, parseDuration } from './durations.ts';
import { plainly, type Suggestion } from './suggest/suggestion.ts';

export const PACES = ['live', 'post'] as const;

export type Timers = Pick<Pace, 'remindAfter' | 'skipAfter'>;

export interface TimerChanges {
  pace?: (typeof PACES)[number];
  remindAfter?: string;
  skipAfter?: string;
}

export function timersFor(pace: TimerChanges['pace']): Timers {
  return pace === 'post' ? { remindAfter: 12 * HOUR, skipAfter: 24 * HOUR } : {};
}

/** A skip that is brought forward past the reminder takes the reminder with it, to halfway. */
export function changedTimers(old: Timers, changes: TimerChanges): Timers {
  const base = changes.pace ? timersFor(changes.pace) : old;
  const remindAfter = changes.remindAfter === undefined ? base.remindAfter : parseDuration(changes.remindAfter);
  const skipAfter = changes.skipAfter === undefined ? base.skipAfter : parseDuration(changes.skipAfter);
  if (!remindAfter || !skipAfter || remindAfter < skipAfter) return { remindAfter, skipAfter };
  if (changes.remindAfter === undefined) return { remindAfter: skipAfter / 2, skipAfter };
  return refuse(
    `The reminder must come before the skip, which is after ${durationText(skipAfter)}. Shorten remind-after, or lengthen skip-after.`,
  );
}

export function describeTimers({ remindAfter, skipAfter }: Timers): [label: string, value: string][] {
  const after = (duration: number | undefined): string => (duration ? `after ${durationText(duration)}` : 'off');
  return [
    ['Reminder', after(remindAfter)],
    ['Skip', after(skipAfter)],
  ];
}

export function durations(): Suggestion[] {
  return plainly(['10 minutes', '1 hour', '6 hours', '12 hours', '1 day', '2 days', '1 week', 'off']);
}
