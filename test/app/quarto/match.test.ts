import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { processName } from '../../../src/storage/owner.ts';
import { converse, count, tempFolder } from '../../support/dialogue.ts';
import { posixTest } from '../../support/platform.ts';
import { ROOT, start } from '../../support/process.ts';

const DOCS_BOT = /```js\n(.*?)```/s.exec(readFileSync(`${ROOT}docs/bots.md`, 'utf8'))[1];
const NODE = `"${process.execPath}" bot.mjs`;
const onEachLine = (code) => `process.stdin.on('data', () => { ${code} });`;

async function match(code, flags = [], other = 'easy') {
  const folder = tempFolder({ 'bot.mjs': code });
  const run = await converse(['quarto', 'match', NODE, other, '--seed', 's', ...flags], [], {
    folder,
    env: process.env,
  });
  return { ...run, folder };
}

const jsonOf = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test("the docs' bot plays a match without a forfeit, and each game opens in a review", async () => {
  const played = await match(DOCS_BOT, ['--games', '4', '--json'], 'hard');
  const games = jsonOf(played);
  const { wins, draws } = games.pop();
  expect(games.map(({ game, first, forfeit }) => [game, first, forfeit])).toEqual(
    [1, 2, 3, 4].map((game) => [game, game % 2 ? 'a' : 'b', null]),
  );
  expect([wins.a + wins.b + draws, wins.b]).toEqual([4, games.filter(({ winner }) => winner === 'b').length]);
  for (const { moves, first, winner, mistakes } of games) {
    played.folder.write('game.txt', `moves: ${moves}`);
    const steps = jsonOf(await converse('quarto review game.txt --json', [], { folder: played.folder }));
    expect(steps.filter(({ mistake, side }) => mistake && side === 'you')).toHaveLength(mistakes[first]);
    expect(steps.at(-1).outcome.value === 'win' ? steps.at(-1).side === 'you' : null).toBe(winner && winner === first);
  }
});

test.each([
  ['text', []],
  ['JSON', ['--json']],
])("each game of a match's %s opens in a review, with its rules and the sides A and B", async (_, flags) => {
  const args = 'quarto match easy medium --games 4 --opening 2 --seed s --rules squares'.split(' ');
  const games = jsonOf(await converse([...args, '--json'])).slice(0, -1);
  const folder = tempFolder({ 'match.txt': (await converse([...args, ...flags])).out.replaceAll('\n', '\r\n') });
  for (const { game, winner, mistakeSteps } of games) {
    const review = `quarto review match.txt --game ${game}`;
    const steps = jsonOf(await converse(`${review} --json`, [], { folder }));
    const wrong = steps.flatMap(({ mistake }, index) => (mistake ? index + 1 : []));
    expect(wrong).toEqual([...mistakeSteps.a, ...mistakeSteps.b].sort((one, other) => one - other));
    const { out } = await converse(review, Array(32).fill('next'), { folder });
    expect(out).toContain(`is a win in 1 for ${winner.toUpperCase()}.`);
    expect(out).not.toMatch(/Player|computer|[Yy]ou (win|lose|were)/);
  }
  expect((await converse('quarto review match.txt', [], { folder })).err).toContain('as with --game 1');
  const missing = await converse('quarto review match.txt --game 5', [], { folder });
  expect([missing.status, missing.err]).toEqual([1, expect.stringContaining('there is no game 5; it has 4 games')]);
});

posixTest('a program whose name is near to a level is still run', async () => {
  const folder = tempFolder({ herd: '#!/bin/sh\nexit 3\n' });
  chmodSync(`${folder.path}/herd`, 0o755);
  const env = { PATH: `${folder.path}:${process.env.PATH}` };
  expect((await converse('quarto match easy herd --games 1', [], { folder, env })).out).toContain('status 3');
  expect((await converse('quarto match easy herd --games 1')).err).toContain('did you mean hard?');
});

test('a seed repeats a match of levels, whose games differ, and the score has its margin', async () => {
  const args = 'quarto match easy hard --games 6 --seed s --rules squares';
  const { out } = await converse(args);
  expect(out).toBe((await converse(args)).out);
  expect(new Set(out.match(/moves: .*/g)).size).toBe(6);
  expect(out).toMatch(
    /A scored \d+% of the points, with a margin of error of \d+.*\nMistakes by the solver: A \d+, B \d+/,
  );
  expect(out).not.toMatch(/differ|--opening|Forfeited/);
});

test.each([
  ['is late', 'setInterval(() => {}, 1000);', 'no answer within 0.3 s', ['--time-limit', '0.3']],
  ['crashes', onEachLine("throw new Error('oops \\x1b[2J')"), '\n  stderr: Error: oops \\x1b[2J\n'],
  ['writes no JSON', onEachLine("console.log('\\x1b]0;hi\\x07')"), '"\\x1b]0;hi\\x07" is not a JSON object'],
  ['is off the board', onEachLine('console.log(\'{"place":[4,0],"give":"BTSH"}\')'), 'place is not'],
  ['gives nothing', DOCS_BOT.replace('place, give }', 'place }'), 'give is not a piece'],
  ['gives a used piece', DOCS_BOT.replace('place, give }', 'place, give: piece }'), 'is already on the board'],
  ['answers twice', DOCS_BOT.replace('give }))', "give }) + '\\nmore')"), 'more than one line'],
  ['floods', "const more = () => process.stdout.write('x'.repeat(1e5), more); more();", 'over 64 KB'],
])('a bot that %s forfeits each game with the cause, which steers no terminal', async (_, code, cause, flags = []) => {
  const { out, err, status } = await match(code, ['--games', '2', ...flags]);
  expect([count(out, 'A forfeited'), count(out, cause)]).toEqual([2, 2]);
  expect([status, err]).toEqual(out.includes('never made a move') ? [1, 'Error: A never made a move.\n'] : [0, '']);
  expect(out).toMatch(/^[ -~\n]*$/);
  expect(count(out, 'flush the output')).toBe(cause.includes('no answer') ? 2 : 0);
});

posixTest('a bot that ends while its child holds the output is known to have ended', async () => {
  const { out } = await converse(['quarto', 'match', 'sleep 30 & exit 3', 'easy', '--games', '1'], [], {
    env: process.env,
  });
  expect(out).toContain('it ended with status 3');
});

test('a bot is started afresh after a forfeit, and only then', async () => {
  const failingOnce = `import * as fs from 'node:fs';
    fs.appendFileSync('starts', 'x');
    if (fs.readFileSync('starts').length === 1) process.exit(3);
    ${DOCS_BOT}`;
  const played = await match(failingOnce, ['--games', '3', '--json']);
  expect(jsonOf(played).map(({ forfeit }) => forfeit)).toEqual(['it ended with status 3', null, null, undefined]);
  expect(played.folder.read('starts')).toBe('xx');
  expect(jsonOf(played).at(-1)).toMatchObject({ forfeits: { a: 1, b: 0 }, distinct: 3 });
});

test('a bot can save after its input is closed', async () => {
  const learner = `import { writeFileSync } from 'node:fs';
    ${DOCS_BOT}
    setTimeout(() => writeFileSync('learned', 'all'), 50);`;
  const { folder } = await match(learner, ['--games', '1', '--opening', '5']);
  expect(folder.read('learned')).toBe('all');
});

test('any forfeit shows the last lines of standard error, also in JSON', async () => {
  const noting = onEachLine("for (let n = 1; n <= 12; n++) console.error('note', n); console.log('{}')");
  const [{ forfeit }] = jsonOf(await match(noting, ['--games', '1', '--json']));
  const notes = Array.from({ length: 10 }, (_, index) => `stderr: note ${index + 3}`);
  expect(forfeit.split('\n')).toEqual([expect.stringContaining('place is not'), ...notes]);
});

test('forfeits are counted apart from games lost on the board', async () => {
  const failingOnce = `import * as fs from 'node:fs';
    if (!fs.existsSync('started')) process.exit(fs.writeFileSync('started', ''));
    ${DOCS_BOT}`;
  const { out } = await match(failingOnce, ['--games', '2', '--opening', '5'], 'hard');
  expect(out).toContain('A won 0, B won 2, drawn 0.\nForfeited: A 1, B 0. Lost on the board: A 1, B 0.\nA scored 0%');
});

test('a bot that never ran gets no rating and no advice', async () => {
  const { out, status } = await converse('quarto match easy no-such-bot --games 2 --opening 2 --seed s', [], {
    env: process.env,
  });
  expect(status).toBe(1);
  expect(out).toMatch(/Lost on the board: A 0, B 0.\nB never made a move, so there is no rating.\n$/);
});

test('where games repeat, the summary says how many differ and suggests openings', async () => {
  const { out } = await match(DOCS_BOT, ['--games', '3', '--seed', 'n', '--rules', 'squares'], NODE);
  expect(out).toMatch(/Only 2 of the 3 games differ.*\n.*--opening/);
});

test('the summary sorts mistakes by kind, and names a game that has each', async () => {
  const { out } = await converse('quarto match easy medium --games 4 --opening 5 --seed s --rules squares');
  const kinds = [...out.matchAll(/^ {2}A (.*) (\d+) times?; review game (\d+)/gm)];
  expect(kinds.map(([, kind, , game]) => [kind, game])).toEqual([
    ['gave a winning piece', '3'],
    ['lost in two', '1'],
    ['made a deeper mistake', '1'],
  ]);
  expect(out).toContain('gridgames quarto review FILE --game 3');
  expect(out).toContain(`solver: A ${kinds.reduce((sum, [, , times]) => sum + Number(times), 0)},`);
});

posixTest('Ctrl-C gives the score so far as the last JSON line', async () => {
  const args = 'quarto match easy easy --games 100000 --opening 5 --rules squares --seed s --json'.split(' ');
  const { child, ended, until } = start(args, tempFolder().path);
  await until('"game":1,');
  child.kill('SIGINT');
  const run = await ended;
  const games = jsonOf(run);
  const { wins, draws, distinct } = games.pop();
  expect([run.status, wins.a + wins.b + draws, distinct]).toEqual([130, games.length, games.length]);
});

test.runIf(process.platform === 'linux')('the score so far gets through a pipe that was full', async () => {
  // Each of these is printed as four characters, so the heading alone overfills the pipe.
  const seed = '\x01'.repeat(120_000);
  const { child, ended, until } = start(['quarto', 'match', 'sleep 30', 'easy', '--seed', seed], tempFolder().path);
  await until('Seed: ');
  child.stdout.pause();
  child.kill('SIGINT');
  await Promise.race([once(child, 'exit'), setTimeout(100)]);
  child.stdout.resume();
  const { status, out } = await ended;
  expect([status, out.slice(-28)]).toEqual([130, '\nA won 0, B won 0, drawn 0.\n']);
});

async function expectNothingOutlives(ending) {
  const stubborn = `import { spawn } from 'node:child_process'; import { writeFileSync } from 'node:fs';
    const children = [false, true].map((detached) => spawn('sleep', ['30'], { detached, stdio: 'ignore' }).pid);
    writeFileSync('ids', JSON.stringify([process.pid, ...children]));
    process.on('SIGTERM', () => {}).on('SIGINT', () => {});
    ${ending !== 'its end' ? '' : "console.log('no');"}`;
  const folder = tempFolder({ 'bot.mjs': stubborn });
  const { child, ended } = start(['quarto', 'match', NODE, 'easy', '--games', '1'], folder.path);
  while (!folder.names().includes('ids') || folder.read('ids') === '') await setTimeout(20);
  if (ending !== 'its end') child.kill(ending);
  expect((await ended).status).toBe({ SIGINT: 130, SIGQUIT: 131 }[ending] ?? 1);
  await expect.poll(() => JSON.parse(folder.read('ids')).filter(processName), { timeout: 10_000 }).toEqual([]);
}

// Side by side, since at its end the referee waits for a bot that ignores its closed input.
test.runIf(process.platform === 'linux')('no process of a stubborn bot outlives its end or a signal', async () => {
  await Promise.all(['its end', 'SIGINT', 'SIGQUIT'].map(expectNothingOutlives));
});
