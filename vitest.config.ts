import { defineConfig } from 'vitest/config';

// The limit only catches a hang. Speed is measured by the benchmark, never by a test.
// Readline reads TERM from the process itself, and edits no line under `dumb`, so the emulated terminal names its own.
const common = { testTimeout: 120_000, maxWorkers: '100%', env: { TERM: 'xterm' } };
// Files share their modules, so that the books are decoded once. One that mocks a module needs its own.
const MOCKING = ['test/storage/saving.test.ts', 'test/cli/bot-process.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false } },
      { test: { ...common, name: 'isolated', include: MOCKING } },
    ],
  },
});
