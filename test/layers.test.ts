/** Each layering rule of the architecture page, tried against the linter with a file that breaks it. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './support/dialogue.ts';
import { ROOT } from './support/process.ts';

const importing = (path) => `export { it } from '${path}';\n`;
const using = (name) => `export const it = ${name};\n`;
const FORBIDDEN = [
  ...['core', 'core/progress', 'library'].flatMap((folder) => [
    ...['node:fs', 'chalk', '../cli/run.ts', '../main.ts'].map((path) => [folder, importing(path)]),
    ...['process.env', 'console.log', 'Date.now()', 'performance.now()'].map((name) => [folder, using(name)]),
  ]),
  ['core', importing('../library/shift.ts')],
  ['core', importing('../index.ts')],
  ['core/play', importing('../shift/game.ts')],
  ['core/play', importing('../quarto/game.ts')],
  ['core/shift', importing('../quarto/game.ts')],
  ['core/quarto', importing('../shift/game.ts')],
  ['cli', importing('../main.ts')],
  ['cli', importing('../library/shift.ts')],
  ['cli', importing('./shift/words.ts')],
  ['cli/storage', importing('../../core/quarto/game.ts')],
  ['cli/shift', importing('../../core/quarto/game.ts')],
  ['cli/shift', importing('../../index.ts')],
  ['cli/quarto', importing('../shift/words.ts')],
];
const ALLOWED = [
  ['core/progress', importing('../quarto/level.ts')],
  ['core/shift', importing('../play/game.ts')],
  ['cli/shift', importing('../../core/shift/game.ts')],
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
  const biome = [`${ROOT}node_modules/@biomejs/biome/bin/biome`, 'lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [...biome, 'src'], { cwd: folder.path, encoding: 'utf8' });
  const isRefused = (_, index) => new RegExp(`no(Restricted|Nodejs).*try-${index}\\.ts`).test(stdout);
  expect(files.filter(isRefused)).toEqual(FORBIDDEN);
});
