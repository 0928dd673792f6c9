import { expect, test } from 'vitest';
import { durationText, parseDuration } from '../../src/app/durations.ts';
import { changedTimers, timersFor } from '../../src/app/timers.ts';
import { attempt } from '../../src/refusal.ts';

const HOUR = 3_600_000;

test.each([
  ['12h', '12 hours'],
  ['1 day', '1 day'],
  ['90 min', '1 hour 30 minutes'],
  [' 1H30M ', '1 hour 30 minutes'],
  ['1.5 hrs', '1 hour 30 minutes'],
  ['1,5h', '1 hour 30 minutes'],
  ['1 day, 6 hours', '1 day 6 hours'],
  ['a day and 2 hours', '1 day 2 hours'],
  ['an hour', '1 hour'],
  ['2 weeks', '2 weeks'],
  ['45 sec.', '45 seconds'],
])('“%s” is %s', (typed, meant) => {
  expect(durationText(parseDuration(typed))).toBe(meant);
});

test.each(['off', 'Never', '0'])('“%s” is no timer', (typed) => {
  expect(parseDuration(typed)).toBeUndefined();
});

test.each(['12', '1h30', '-2h', 'soon', '3 months', '1,000 min', '1e3 h', 'and', '2h or so'])(
  '“%s” is refused, with examples',
  (typed) => {
    expect(attempt(() => parseDuration(typed)).message).toContain('as in 90 min, 12h or 1 day');
  },
);

test.each(['1s', '0h', '31 days', `${'9'.repeat(90)}d`])('“%s” is refused, naming the limits', (typed) => {
  expect(attempt(() => parseDuration(typed)).message).toContain('5 seconds to 30 days');
});

test('a skip brought forward past the reminder moves the reminder to halfway', () => {
  expect(changedTimers(timersFor('post'), { skipAfter: '2h' })).toEqual({ remindAfter: HOUR, skipAfter: 2 * HOUR });
});

test('a reminder that would come after the skip is refused', () => {
  const refusal = attempt(() => changedTimers(timersFor('post'), { remindAfter: '2 days' }));
  expect(refusal.message).toContain('before the skip, which is after 1 day');
});
