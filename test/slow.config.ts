import { defineConfig } from 'vitest/config';

/** The tests that `npm test` leaves out, because they need a browser or the registry. */
export default defineConfig({
  test: { include: ['test/browser/*.test.ts', 'test/install/*.spec.ts'], testTimeout: 1_200_000, hookTimeout: 60_000 },
});
