import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { converse, tempFolder } from './support/dialogue.ts';
import { posixTest } from './support/platform.ts';
import { AS_TERMINAL, ROOT, runProcess, start, UNDER_TSX } from './support/process.ts';

test('piped input reaches the computer, which places and gives', async () => {
  const { out, err, status } = await runProcess([], ['2', 'new', 'BTSH'], tempFolder().path);
  expect(out).toMatch(/The computer places BTSH at \d \d.*The computer gives you \w{4}/s);
  expect([status, err]).toEqual([0, '']);
});

test('a finished game ends the process while its input is still open', async () => {
  const { child, ended } = start(['shift', '--board', 'X.XXX/X...X/X...X/XX..X/XXXXX'], tempFolder().path);
  child.stdin.write('w\n');
  expect(await ended).toMatchObject({ status: 0, out: expect.stringContaining('You win') });
});

test.each([
  [['quarto', '--continue'], 1],
  [['--nonsense'], 2],
])('%j exits with %i and no stack trace', async (args, status) => {
  const result = await runProcess(args, [], tempFolder().path);
  expect(result.status).toBe(status);
  expect(result.err).not.toContain('    at ');
});

posixTest.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
  ['SIGKILL', null],
])('after %s the status is %s, and the game can be recovered', async (signal, status) => {
  const folder = tempFolder();
  const { child, ended, until } = start(['quarto', '--new', '--level', 'easy'], folder.path);
  child.stdin.write('BTSH\n');
  await until('(row column): ');
  child.kill(signal);
  const interrupted = await ended;
  expect(interrupted.status).toBe(status);
  expect(interrupted.out.includes('quarto --recover')).toBe(signal !== 'SIGKILL');
  const [round] = /Level: easy. Moves: 1.*column\): /s.exec(interrupted.out);
  expect((await converse('quarto --recover', [], { folder })).out).toContain(round);
});

test('an answer comes before the input ends, and a closed output ends the program quietly', async () => {
  const { child, ended, until } = start(['shift', 'solve'], tempFolder().path);
  child.stdin.write('X.XXX/X...X/X...X/XX..X/XXXXX\n');
  await until('w\n');
  child.stdout.destroy();
  child.stdin.write('X.XXX/X...X/X...X/XX..X/XXXXX\n'.repeat(5));
  expect(await ended).toMatchObject({ status: 0, err: '' });
});

test.runIf(process.platform === 'linux')('a state folder that cannot be made never blocks play', async () => {
  const options = ['--import', "data:text/javascript,process.env.XDG_STATE_HOME='/proc/none'", ...UNDER_TSX];
  const { out, err } = await runProcess(
    ['shift', '--board', 'X.XXX/X...X/X...X/XX..X/XXXXX'],
    ['W', 'W W W'],
    tempFolder().path,
    options,
  );
  expect(out).toContain('You win');
  expect(err).toMatch(/^Warning: no recovery copy.*\n$/);
});

test('without its packages, the program says what to run in one line', async () => {
  const folder = tempFolder();
  for (const name of ['src', 'package.json']) cpSync(ROOT + name, folder.at(name), { recursive: true });
  const { err, status } = await runProcess([], [], folder.path, UNDER_TSX.with(-1, folder.at('src/main.ts')));
  expect(err).toMatch(/^.*npm install.*\n$/);
  expect(status).toBe(1);
});

test('the menu and the shift puzzle run without the books of the piece game', async () => {
  const folder = tempFolder();
  for (const name of ['src', 'package.json']) cpSync(ROOT + name, folder.at(name), { recursive: true });
  symlinkSync(`${ROOT}node_modules`, folder.at('node_modules'), 'junction');
  folder.write('src/core/quarto/engine/solver.ts', 'throw new Error("loaded");');
  const program = UNDER_TSX.with(-1, folder.at('src/main.ts'));
  const shift = await runProcess([], ['shift', '3', 'hint'], folder.path, program);
  expect(shift).toMatchObject({ status: 0, out: expect.stringContaining('Hint: ') });
});

test.runIf(process.platform === 'linux')(
  'a game that is stopped by Ctrl-Z is ended by kill, with no handler to wait for',
  async () => {
    // The test's own group must not stop, and the system passes over SIGTSTP in a group without a shell.
    const alone =
      "const { kill } = process; process.kill = (id, signal) => id ? kill(id, signal) : kill(process.pid, 'SIGSTOP')";
    const program = ['--import', `data:text/javascript,${encodeURIComponent(alone)}`, ...AS_TERMINAL, ...UNDER_TSX];
    const { child, ended, until } = start(['shift', '--par', '3'], tempFolder().path, program);
    await until('your move');
    child.stdin.write('\x1a');
    await expect.poll(() => readFileSync(`/proc/${child.pid}/stat`, 'utf8'), { timeout: 20_000 }).toMatch(/\) T /);
    child.kill('SIGTERM');
    child.kill('SIGCONT');
    // Taking the terminal back is what would stop it again.
    expect((await ended).out.match(/\?1049[hl]/g)).toEqual(['?1049h', '?1049l']);
  },
);
