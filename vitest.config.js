import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Most whole-program tests only wait, so no core is kept free.
    maxWorkers: '100%',
    // Only a guard against hanging: speed is the benchmark's business.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
