/** The real program in a process of its own. Not through npx, which would not pass signals on. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { CODES } from './reference.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const UNDER_TSX = ['--import', import.meta.resolve('tsx'), `${ROOT}src/main.ts`];
export const BUILT = [`${ROOT}dist/main.cjs`];

/** Makes pipes pass for a terminal, so that live play and all that it loads are timed. */
export const AS_TERMINAL = ['--require', `${ROOT}test/support/as-terminal.cjs`];

const CELLS = Array.from({ length: 16 }, (_, cell) => `${cell >> 2} ${cell & 3}`);
/** Plays any piece game to its end, because wrong answers are only asked again. */
export const ANY_GAME = Array.from({ length: 16 }, () => [...CODES, ...CELLS]).flat();

export function start(args, folder, program = UNDER_TSX) {
  const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, XDG_STATE_HOME: `${folder}/state` };
  const child = spawn(process.execPath, [...program, ...args], { cwd: folder, env });
  const seen = { out: '', err: '' };
  child.stdin.on('error', () => {});
  child.stdout.on('data', (chunk) => {
    seen.out += chunk;
  });
  child.stderr.on('data', (chunk) => {
    seen.err += chunk;
  });
  const ended = once(child, 'close').then(([status]) => ({ status, ...seen }));
  const until = async (text, times = 1) => {
    while (seen.out.split(text).length <= times) await once(child.stdout, 'data');
  };
  return { child, ended, until };
}

export function runProcess(args, lines, folder, program = UNDER_TSX) {
  const { child, ended } = start(args, folder, program);
  child.stdin.end(lines.map((line) => `${line}\n`).join(''));
  return ended;
}

const REPORT = "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))";

/** The most memory that a run holds, in MB. */
export async function peakMemory(args, lines, folder, program = UNDER_TSX) {
  const { err } = await runProcess(args, lines, folder, ['--import', `data:text/javascript,${REPORT}`, ...program]);
  return Math.round(Number(/peak (\d+)/.exec(err)[1]) / 1024);
}
