/**
 * Builds `dist/`: the types by tsc, and the code by esbuild. The command is one CommonJS file, whose modules still run
 * only when they are needed, with its bytecode beside it. Node starts that far sooner than many ES modules.
 */
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });
const tsc = ['node_modules/typescript/bin/tsc', '--emitDeclarationOnly'];
process.exitCode = spawnSync(process.execPath, tsc, { cwd: root, stdio: 'inherit' }).status ?? 1;

/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  outdir: 'dist',
  logLevel: 'error',
};
/** @type {import('esbuild').BuildOptions} */
const commonJs = { ...common, format: 'cjs', outExtension: { '.js': '.cjs' } };
/** Packages that are slow to load, and the one function that is used of each. */
const LAZY_PACKAGES = new Map([
  ['@exodus/bytes/encoding-lite.js', 'legacyHookDecode'],
  ['fast-string-width', 'default'],
  ['fastest-levenshtein', 'distance'],
]);

/** @param {string} path */
function standInFor(path) {
  const name = LAZY_PACKAGES.get(path);
  if (name) return `const call = (...args) => require('${path}').${name}(...args); export { call as ${name} };`;
  return `module.exports = { get BOOK_TEXT() { return require(__dirname + '/${basename(path, '.ts')}.cjs').BOOK_TEXT; } };`;
}

/**
 * Those packages and the books load when they are first used, and not when they are imported. Each book is a file of its own.
 * @type {import('esbuild').Plugin}
 */
const lazily = {
  name: 'lazily',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ path, namespace }) => {
      const isLazy = LAZY_PACKAGES.has(path) || path.includes('/books/');
      return isLazy && namespace !== 'lazy' ? { path, namespace: 'lazy' } : undefined;
    });
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({ contents: standInFor(path), resolveDir: root }));
  },
};

await build({ ...common, entryPoints: ['src/index.ts'], format: 'esm' });
await build({ ...commonJs, entryPoints: ['src/core/quarto/engine/books/*.ts'] });
const { outputFiles } = await build({
  ...commonJs,
  entryPoints: ['src/main.ts'],
  write: false,
  minify: true,
  plugins: [lazily],
  // The packages that the main menu needs are joined in. Their licences ship with the package.
  external: ['commander'],
  // Its own entry also holds a copy for old versions of Node.
  alias: { prompts: 'prompts/lib/index.js' },
  define: { 'import.meta.url': '__filename' },
});
// Patterns keep their symbols, and a single one would make Node read the whole file as wide characters.
const escaped = (/** @type {string} */ symbol) => `\\u${symbol.charCodeAt(0).toString(16).padStart(4, '0')}`;
const program = outputFiles[0].text.replace(/^#!.*/, '').replace(/[\x80-\uffff]/g, escaped);
writeFileSync(join(dist, 'program.js'), `(function (require, __filename, __dirname) {${program}})`);
copyFileSync(join(root, 'scripts', 'launcher.cjs'), join(dist, 'main.cjs'));

// The bytecode is that of the way to the main menu, after one game. More would take longer to load than it saves.
const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
const options = { cwd: folder, env: { ...process.env, XDG_STATE_HOME: folder, TERM: 'xterm-256color' } };
spawnSync(process.execPath, [join(dist, 'main.cjs'), 'shift', '--par', '1'], { ...options, input: 'resign\n' });
for (const manner of ['piped', 'live']) {
  spawnSync(process.execPath, [join(root, 'scripts', 'warm-up.cjs'), dist, manner], { ...options, input: 'x\r' });
}
rmSync(folder, { recursive: true });
