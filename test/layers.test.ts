/** Each layering rule of the architecture page, tried against the linter with a file that breaks it. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './support/dialogue.ts';
import { ROOT } from './support/process.ts';

const importing = (path) => `export { it } from '${path}';\n`;
const using = (name) => `export const it = ${name};\n`;
const FORBIDDEN = [
  ...['core', 'core/progress', 'app', 'app/progress', 'app/shift', 'app/quarto', 'library'].flatMap((folder) => [
    ...['node:fs', 'chalk', '../cli/run.ts', '../storage/owner.ts', '../main.ts'].map((path) => [
      folder,
      importing(path),
    ]),
    ...['process.env', 'console.log', 'Date.now()', 'performance.now()'].map((name) => [folder, using(name)]),
  ]),
  ['core', importing('../library/shift.ts')],
  ['core', importing('../index.ts')],
  ['core/play', importing('../shift/game.ts')],
  ['core/play', importing('../quarto/game.ts')],
  ['core/shift', importing('../quarto/game.ts')],
  ['core/quarto', importing('../shift/game.ts')],
  ['core/progress', importing('../quarto/game.ts')],
  ...['engine/solver', 'analysis/judge', 'teaching/nudge'].map((path) => [
    'core/quarto/method',
    importing(`../${path}.ts`),
  ]),
  ['core/quarto/rules', importing('../engine/solver.ts')],
  ['core/quarto/analysis', importing('../teaching/nudge.ts')],
  ['core', importing('../app/ui/ports.ts')],
  ['library', importing('../app/ui/ports.ts')],
  ['app/round', importing('../shift/words.ts')],
  ['app/shift', importing('../../core/quarto/game.ts')],
  ['app/quarto', importing('../shift/words.ts')],
  ['storage', importing('../core/quarto/game.ts')],
  ['storage', importing('../app/ui/talk.ts')],
  ['storage', importing('../cli/host.ts')],
  ['cli', importing('../main.ts')],
  ['cli', importing('../library/shift.ts')],
  ['cli', importing('prompts')],
  ['cli/plain', importing('../live/screen.ts')],
];
const ALLOWED = [
  ['core/shift', importing('../play/game.ts')],
  ['app/progress', importing('../quarto/puzzle.ts')],
  ['app/shift', importing('../../core/shift/game.ts')],
  ['storage', importing('../app/ui/ports.ts')],
  ['cli/live', importing('prompts')],
];

test('the linter refuses each forbidden import, and no allowed one', () => {
  const config = { ...JSON.parse(readFileSync(`${ROOT}biome.json`, 'utf8')), vcs: { enabled: false } };
  const folder = tempFolder({ 'biome.json': JSON.stringify(config) });
  const files = [...FORBIDDEN, ...ALLOWED].map(([place, code], index) => {
    const path = `src/${place}/try-${index}.ts`;
    mkdirSync(dirname(folder.at(path)), { recursive: true });
    folder.write(path, code);
    return [place, code];
  });
  folder.write('src/core/one.ts', importing('./other.ts'));
  folder.write('src/core/other.ts', importing('./one.ts'));
  const biome = [`${ROOT}node_modules/@biomejs/biome/bin/biome`, 'lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [...biome, 'src'], { cwd: folder.path, encoding: 'utf8' });
  const isRefused = (_, index) => new RegExp(`no(Restricted|Nodejs).*try-${index}\\.ts`).test(stdout);
  expect(files.filter(isRefused)).toEqual(FORBIDDEN);
  expect(stdout).toMatch(/noImportCycles.*one\.ts/);
});

function reachedFrom(path, reached = new Set()) {
  if (reached.has(path)) return reached;
  reached.add(path);
  for (const [, target] of readFileSync(path, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)) {
    reachedFrom(join(dirname(path), target), reached);
  }
  return reached;
}

test.each([
  ['shift', 'quarto'],
  ['quarto', 'shift'],
])('no file of %s reaches one of %s, even by way of a third', (game, other) => {
  const isIn = (folder) => (path) => path.slice(ROOT.length).split(/[\\/]/).includes(folder);
  const files = readdirSync(`${ROOT}src`, { recursive: true }).map((name) => join(ROOT, 'src', name));
  const own = files.filter((path) => path.endsWith('.ts')).filter(isIn(game));
  const reached = own.reduce((all, path) => reachedFrom(path, all), new Set());
  expect(reached.size).toBeGreaterThan(own.length);
  expect([...reached].filter(isIn(other))).toEqual([]);
});

/** From the bottom up. A file imports only from its own folder, and from those before it. */
const APP_ORDER = [
  'ui',
  'round',
  'recording',
  'course',
  'shift',
  ...['view', 'help', 'round', 'puzzle', 'course', 'study', 'friend', 'bots', 'game'].map((name) => `quarto/${name}`),
  'board-view.ts',
  'speech.ts',
  'progress',
  'settings.ts',
  'main-menu.ts',
];

const LIVE_ORDER = [
  'model',
  'input',
  'paint',
  'update',
  'shift',
  'quarto',
  'drawings.ts',
  'awake-clock.ts',
  'background.ts',
  'screen.ts',
];

const QUARTO_ORDER = ['limits.ts', 'rules', 'engine', 'method', 'analysis', 'teaching', 'file', 'friend', 'match'];

test.each([
  ['app', APP_ORDER],
  ['core/quarto', QUARTO_ORDER],
  ['cli/live', LIVE_ORDER],
])('within %s, no import runs back up', (folder, order) => {
  const top = join(ROOT, 'src', folder);
  const placeOf = (path) => order.findIndex((name) => path.startsWith(join(top, name)));
  const wrong = readdirSync(top, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(top, name))
    .filter((path) => placeOf(path) < 0 || [...reachedFrom(path)].some((target) => placeOf(target) > placeOf(path)));
  expect(wrong).toEqual([]);
});

test("the library's types reach no other package's", () => {
  const folder = tempFolder();
  const tsc = [`${ROOT}node_modules/typescript/bin/tsc`, '--emitDeclarationOnly', '--noCheck', '--outDir', folder.path];
  spawnSync(process.execPath, tsc, { cwd: ROOT });
  const reached = new Set([folder.at('index.d.ts')]);
  for (const path of reached) {
    for (const [, target] of readFileSync(path, 'utf8').matchAll(/(?:from |import\()['"](.+?)['"]/g)) {
      expect(target, path).toMatch(/^\./);
      reached.add(join(dirname(path), target.replace(/\.[jt]s$/, '.d.ts')));
    }
  }
  expect(reached.size).toBeGreaterThan(5);
});
