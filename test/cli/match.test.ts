import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { shareOf } from '../../src/core/quarto/match.ts';
import { processName } from '../../src/storage/owner.ts';
import { converse, count, tempFolder } from '../support/dialogue.ts';
import { posixTest } from '../support/platform.ts';
import { ROOT, start } from '../support/process.ts';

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

test('a seed repeats a match of levels, whose games differ, and the score has its margin', async () => {
  const args = 'quarto match easy hard --games 6 --seed s --rules squares';
  const { out } = await converse(args);
  expect(out).toBe((await converse(args)).out);
  expect(new Set(out.match(/moves: .*/g)).size).toBe(6);
  expect(out).toMatch(
    /A scored \d+% of the points, with a margin of error of \d+.*\nMistakes by the solver: A \d+, B \d+/,
  );
  expect(shareOf({ wins: { a: 48, b: 48 }, draws: 0 })).toEqual({ share: 0.5, margin: expect.closeTo(0.098) });
  expect(shareOf({ wins: { a: 2, b: 0 }, draws: 0 }).margin).toBeGreaterThan(0.3);
});

test.each([
  ['is late', 'setInterval(() => {}, 1000);', 'no answer within 0.3 s', ['--time-limit', '0.3']],
  ['crashes', onEachLine("throw new Error('oops \\x1b[2J')"), 'status 1, saying "Error: oops \\x1b[2J"'],
  ['writes no JSON', onEachLine("console.log('\\x1b]0;hi\\x07')"), '"\\x1b]0;hi\\x07" is not a JSON object'],
  ['is off the board', onEachLine('console.log(\'{"place":[4,0],"give":"BTSH"}\')'), 'place is not'],
  ['gives nothing', DOCS_BOT.replace('3], give }', '3] }'), 'give is not a piece'],
  ['gives a used piece', DOCS_BOT.replace('3], give }', '3], give: piece }'), 'is already on the board'],
  ['answers twice', DOCS_BOT.replace('give }))', "give }) + '\\nmore')"), 'more than one line'],
  ['floods', "const more = () => process.stdout.write('x'.repeat(1e5), more); more();", 'over 64 KB'],
])('a bot that %s forfeits each game with the cause, which steers no terminal', async (_, code, cause, flags = []) => {
  const { out, err, status } = await match(code, ['--games', '2', ...flags]);
  expect([status, err, count(out, 'A forfeited'), count(out, cause)]).toEqual([0, '', 2, 2]);
  expect(out).toMatch(/^[ -~\n]*$/);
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
});

test.runIf(process.platform === 'linux').each(['its end', 'SIGINT', 'SIGQUIT'])(
  'no process of a bot outlives %s',
  async (ending) => {
    const stubborn = `import { spawn } from 'node:child_process'; import { writeFileSync } from 'node:fs';
    const children = [false, true].map((detached) => spawn('sleep', ['30'], { detached, stdio: 'ignore' }).pid);
    writeFileSync('ids', JSON.stringify([process.pid, ...children]));
    process.on('SIGTERM', () => {}).on('SIGINT', () => {});
    ${ending !== 'its end' ? '' : "console.log('no');"}`;
    const folder = tempFolder({ 'bot.mjs': stubborn });
    const { child, ended } = start(['quarto', 'match', NODE, 'easy', '--games', '1'], folder.path);
    while (!folder.names().includes('ids') || folder.read('ids') === '') await setTimeout(20);
    if (ending !== 'its end') child.kill(ending);
    expect((await ended).status).toBe({ SIGINT: 130, SIGQUIT: 131 }[ending] ?? 0);
    await expect.poll(() => JSON.parse(folder.read('ids')).filter(processName), { timeout: 10_000 }).toEqual([]);
  },
);
