/** Records a release's answers as fixtures: `npx tsx test/release/record.ts CHECKOUT FOLDER`. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DEALS, DIALOGUES, dealtIn, libraryAnswers, NOW } from './scenarios.ts';

const [checkout, fixtures] = process.argv.slice(2).map((path) => resolve(path));
const write = (name, value) => writeFileSync(join(fixtures, `${name}.json`), `${JSON.stringify(value, null, 1)}\n`);

function run(folder, args, answers, now) {
  const clock = `data:text/javascript,globalThis.Date=class extends Date{constructor(){super('${now}')}}`;
  const { stdout, status } = spawnSync('node', ['--import', clock, `${checkout}/dist/main.js`, ...args.split(' ')], {
    cwd: folder,
    env: { PATH: process.env.PATH, XDG_STATE_HOME: folder },
    input: answers && `${answers.replaceAll(';', '\n')}\n`,
    encoding: 'utf8',
  });
  const [file, state] = [join(folder, 'input.txt'), join(folder, 'gridgames')];
  return {
    status,
    out: stdout.split('\n'),
    file: existsSync(file) ? readFileSync(file, 'utf8') : null,
    copies: existsSync(state) ? readdirSync(state).map((name) => readFileSync(join(state, name), 'utf8')) : [],
  };
}

function inFolder(file, runs, now = NOW) {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  if (file) writeFileSync(join(folder, 'input.txt'), file);
  const results = runs.map(([args, answers]) => run(folder, args, answers, now));
  rmSync(folder, { recursive: true });
  return results;
}

write(
  'dialogues',
  Object.fromEntries(Object.entries(DIALOGUES).map(([name, [file, ...runs]]) => [name, inFolder(file, runs)])),
);
write(
  'deals',
  DEALS.map(([args, now]) => dealtIn(inFolder(null, [[args, '']], now)[0].out.join('\n'))),
);
write('library', libraryAnswers(await import(pathToFileURL(`${checkout}/dist/index.js`).href)));
