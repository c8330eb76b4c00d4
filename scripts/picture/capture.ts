import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { run } from '../../src/cli/run.ts';
import { drawSvg } from './svg.ts';

/** Plays the real program on an 80-column terminal, and gives its last round, up to the open prompt. */
async function lastRound(args: string, answers: readonly string[], opening: string): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  let output = '';
  const sink = new Writable({
    write(chunk: Buffer, _encoding: string, done: () => void): void {
      output += chunk;
      done();
    },
  });
  await run({
    args: args.split(' '),
    stdin: Readable.from([Buffer.from(answers.join('\n'))]),
    stdout: Object.assign(sink, { isTTY: true, columns: 80 }),
    stderr: process.stderr,
    env: { LANG: 'C.UTF-8', XDG_STATE_HOME: folder },
    cwd: folder,
    typedIn: folder,
    command: 'gridgames',
    now: () => new Date(),
    interrupt: () => {},
    suspend: () => {},
    cleanUps: new Set(),
  });
  rmSync(folder, { recursive: true });
  const lines = output.slice(output.lastIndexOf(opening)).split('\n');
  return lines.slice(0, lines.findLastIndex((line) => line.endsWith(': ')) + 1);
}

export async function drawPicture(): Promise<string> {
  const quarto = await lastRound(
    'quarto --new --seed picture',
    ['BTSH', '1 1', 'WSRS', '0 3', 'WTSS'],
    'The computer places',
  );
  const shift = await lastRound('shift --par 4 --seed picture', ['c'], 'Par ');
  return drawSvg(
    [
      { column: 0, lines: quarto },
      { column: 84, lines: shift },
    ],
    124,
  );
}
