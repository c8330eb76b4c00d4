import { test } from 'vitest';

export const IS_WINDOWS = process.platform === 'win32';

/** For tests of links, permissions, signals and shell scripts. Windows lists each as skipped. */
export const posixTest = test.skipIf(IS_WINDOWS);
