import { defineConfig } from 'vitest/config';

// The limit only catches a hang. Speed is measured by the benchmark, never by a test.
export default defineConfig({ test: { testTimeout: 120_000, maxWorkers: '100%' } });
