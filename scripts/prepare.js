/** Builds `dist/` for a package. An install that leaves the dev packages out gets no build, and stays without them. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
// npm prepares an install from a git URL in a temporary clone of this name.
const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '') || basename(root).startsWith('git-clone');
const hasCompiler = existsSync(new URL('../node_modules/typescript', import.meta.url));
const steps = [
  ...(isPacking ? ['scripts/install-missing.js'] : []),
  ...(isPacking || hasCompiler ? ['scripts/dist.js', 'scripts/mend-global-link.js'] : []),
];

for (const step of steps) {
  const { status } = spawnSync(process.execPath, [step], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
