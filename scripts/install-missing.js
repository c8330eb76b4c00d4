/** Installs the project's packages if any is missing. Plain JavaScript, because it runs before tsx is there. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (!names.every((name) => existsSync(join(root, 'node_modules', name, 'package.json')))) {
  console.error('Installing the packages that gridgames needs...');
  // These undo what an outer `npm install -g`, `npm pack --dry-run` or NODE_ENV would hand down.
  const local = '--global=false --location=project --dry-run=false --include=dev';
  const { status } = spawnSync(`npm ci ${local} --ignore-scripts --no-audit --no-fund`, {
    cwd: root,
    shell: true,
    // No input, so that what is piped in is left for the game; and its output stays the game's alone.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
