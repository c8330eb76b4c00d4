/**
 * Builds `dist/`: the types by tsc, and the code by esbuild. Joined into a few files, it starts much
 * sooner than as one module a source file. The games still load on demand.
 */
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** The small packages that the main menu needs. Their licences ship with the package. */
const JOINED_IN = ['chalk', 'fast-string-width', 'fastest-levenshtein'];
const root = fileURLToPath(new URL('..', import.meta.url));
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
rmSync(join(root, 'dist'), { recursive: true, force: true });
const tsc = ['node_modules/typescript/bin/tsc', '--emitDeclarationOnly'];
process.exitCode = spawnSync(process.execPath, tsc, { cwd: root, stdio: 'inherit' }).status ?? 1;
await build({
  absWorkingDir: root,
  entryPoints: ['src/main.ts', 'src/index.ts'],
  outdir: 'dist',
  chunkNames: 'parts/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !JOINED_IN.includes(name)),
});
