/** Records a release's answers as fixtures: `npx tsx test/release/record.ts BUILT_CHECKOUT`. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { HOST } from '../support/friend.ts';
import { fixturePath } from '../support/positions.ts';
import { AS_TERMINAL } from '../support/process.ts';
import { codeOf, notesOfHost } from './peer.ts';
import { dealtIn } from './scenarios-1.0.0.ts';

const checkout = resolve(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const { ASKED_OF_STORED, DEALS, DIALOGUES, FRIEND_GAMES, libraryAnswers, NOW, STORED } = await import(
  `./scenarios-${version}.ts`
);
const fixtures = fileURLToPath(fixturePath(`release-${version}`));
const write = (name, value) => writeFileSync(join(fixtures, `${name}.json`), `${JSON.stringify(value, null, 1)}\n`);
const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);

function run(folder, args, answers, now) {
  const clock = `globalThis.Date=class extends Date{constructor(time='${now}'){super(time)}}`;
  const [, live, typed] = /^(live )?(.*)/.exec(args);
  const program = [
    '--import',
    `data:text/javascript,${clock}`,
    ...(live ? AS_TERMINAL : []),
    `${checkout}/dist/main.js`,
  ];
  const { stdout, status } = spawnSync('node', [...program, ...typed.split(' ')], {
    cwd: folder,
    env: { PATH: process.env.PATH, XDG_STATE_HOME: folder },
    input: answers && `${answers.replaceAll(';', '\n')}\n`,
    encoding: 'utf8',
  });
  const state = join(folder, 'gridgames');
  const copies = existsSync(state) ? readdirSync(state).filter((name) => name.endsWith('.json')) : [];
  return {
    status,
    out: stdout.replace(/node \S+main\.js/g, 'gridgames').split('\n'),
    file: textOf(join(folder, 'input.txt')),
    copies: copies.map((name) => textOf(join(state, name)).replace(folder, '.')),
    kindsOfCopies: copies.map((name) => name.split('-')[0]),
    history: textOf(join(state, 'history.jsonl')),
  };
}

function inFolder(file, runs, now = NOW) {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  if (file) writeFileSync(join(folder, 'input.txt'), file);
  const results = runs.map(([args, answers]) => run(folder, args, answers, now));
  rmSync(folder, { recursive: true });
  return results;
}

mkdirSync(fixtures, { recursive: true });
write(
  'dialogues',
  Object.fromEntries(Object.entries(DIALOGUES).map(([name, [file, ...runs]]) => [name, inFolder(file, runs)])),
);
write(
  'deals',
  DEALS.map(([args, now]) => dealtIn(inFolder(null, [[args, '']], now)[0].out.join('\n'))),
);
write('library', libraryAnswers(await import(pathToFileURL(`${checkout}/dist/index.js`).href)));
if (STORED) {
  const [file, ...storing] = STORED;
  write('stored', inFolder(file, [...storing, ...ASKED_OF_STORED]).slice(storing.length - 1));
}

if (FRIEND_GAMES) {
  write(
    'codes',
    FRIEND_GAMES.map((game) => inFolder(null, [[`quarto message ${codeOf(...game)}`, 'moves']])[0]),
  );
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  const host = spawn('node', [`${checkout}/dist/main.js`, ...HOST.split(' ')], {
    env: { PATH: process.env.PATH, XDG_STATE_HOME: folder },
  });
  const [invitation] = await once(host.stdout, 'data');
  write('notes', await notesOfHost(String(invitation), (line) => host.stdin.write(line)));
  host.kill();
  await once(host, 'close');
  rmSync(folder, { recursive: true });
}
