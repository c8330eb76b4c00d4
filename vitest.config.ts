import { defineConfig } from 'vitest/config';

// The limit only catches a hang. Speed is measured by the benchmark, never by a test.
// Readline reads TERM from the process itself, and edits no line under `dumb`, so the emulated terminal names its own.
export default defineConfig({ test: { testTimeout: 120_000, maxWorkers: '100%', env: { TERM: 'xterm' } } });
