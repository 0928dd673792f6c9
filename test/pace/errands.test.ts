import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Errands } from '../../src/discord/errands.ts';

const DAY = 86_400_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function errandsOf(work) {
  const run = vi.fn(work);
  return { run, errands: new Errands({ run, restMs: 2000, onError: () => {} }) };
}

test('a job that keeps failing is tried eight times, and then only when it is called again', async () => {
  const { run, errands } = errandsOf(() => Promise.reject(new Error('503')));
  errands.call(1);
  await vi.advanceTimersByTimeAsync(30 * DAY);
  expect([run.mock.calls.length, vi.getTimerCount()]).toEqual([8, 0]);
  errands.call(1);
  await vi.advanceTimersByTimeAsync(500);
  expect(run).toHaveBeenCalledTimes(9);
});

test('a new call does not sit out the wait after a failure', async () => {
  const { run, errands } = errandsOf(() => Promise.reject(new Error('503')));
  errands.call(1);
  await vi.advanceTimersByTimeAsync(100_000);
  run.mockClear().mockResolvedValue(false);
  errands.call(1);
  await vi.advanceTimersByTimeAsync(500);
  expect(run.mock.calls).toEqual([[1, true]]);
});

test('twenty calls during a slow run make one more run, and hold up no other encounter', async () => {
  const { run, errands } = errandsOf(() => new Promise((done) => setTimeout(done, 10_000, false)));
  errands.call(1);
  await vi.advanceTimersByTimeAsync(500);
  for (let call = 0; call < 20; call++) errands.call(1);
  errands.call(2);
  await vi.advanceTimersByTimeAsync(DAY);
  expect(run.mock.calls.map(([id]) => id)).toEqual([1, 2, 1]);
});
