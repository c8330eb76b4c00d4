/**
 * One of several processes that take turns by message on one state folder: `friend-window.ts FOLDER SEED`.
 * Codes pass through a shared list, so each also meets old ones, its own, and those of a second friend.
 */

import { EventEmitter } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { PassThrough, Writable } from 'node:stream';
import { run } from '../../src/cli/run.ts';
import { current, extended } from '../../src/core/play/round.ts';
import { formatCode, parseCode } from '../../src/core/quarto/friend/code.ts';
import { safePieces } from '../../src/core/quarto/rules/board.ts';
import { PIECES } from '../../src/core/quarto/rules/pieces.ts';
import { legalSteps } from '../../src/core/quarto/rules/state.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';

const [folder, seed] = process.argv.slice(2);
const random = seededRandom(seed);

function safeTurn(round) {
  const steps = [];
  for (let now = round; current(now).seat === current(round).seat && !now.ending; ) {
    const legal = legalSteps(current(now));
    const safe = current(now).piece ? [] : safePieces(current(now));
    steps.push(pickOne(safe.length > 0 ? safe : legal, random));
    now = extended(round, steps).round;
  }
  return steps;
}

async function openCode(code) {
  let out = '';
  const stdin = new PassThrough();
  const write = (chunk, _encoding, done) => {
    out += chunk;
    // Any piece and any cell, a moment later, in which the other process may move.
    const answer = out.endsWith('column): ')
      ? `${pickOne('0123', random)} ${pickOne('0123', random)}`
      : pickOne(PIECES, random);
    if (out.endsWith(': ')) setTimeout(() => stdin.write(`${answer}\n`), 6 * random());
    done();
  };
  await run({
    args: ['quarto', 'message', code],
    stdin,
    stdout: new Writable({ write }),
    stderr: process.stderr,
    env: { XDG_STATE_HOME: `${folder}/state` },
    cwd: folder,
    typedIn: folder,
    command: 'gridgames',
    signals: new EventEmitter(),
    now: () => new Date(),
    ticks: () => performance.now(),
    cleanUps: new Set(),
    pasteGapMs: 0,
  });
  return out;
}

console.log('ready');
await new Promise((resolve) => process.stdin.once('data', resolve));
for (let turn = 0; turn < 60; turn++) {
  const codes = readFileSync(`${folder}/codes`, 'utf8').trim().split('\n');
  const out = await openCode(pickOne(codes.slice(random() < 0.8 ? -3 : 0), random));
  if (out.includes('another window')) console.log('overtaken');
  const sent = /^Send: (\w+)/m.exec(out)?.[1];
  if (!sent) continue;
  console.log(sent);
  const theirs = unwrap(parseCode(sent));
  const reply = theirs.ending ? theirs : extended(theirs, safeTurn(theirs)).round;
  if (!codes.includes(sent) || random() < 0.2) appendFileSync(`${folder}/codes`, `${sent}\n${formatCode(reply)}\n`);
}
process.stdin.destroy();
