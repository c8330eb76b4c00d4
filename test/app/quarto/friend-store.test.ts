/** A game with a friend has one seat, and only grows, whatever the windows and the codes do. */

import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { update } from '../../../src/core/play/update.ts';
import { stepsAsPlayed } from '../../../src/core/quarto/analysis/review.ts';
import { formatCode, parseCode } from '../../../src/core/quarto/friend/code.ts';
import { isOneLine } from '../../../src/core/quarto/friend/kept.ts';
import { unwrap } from '../../../src/core/result.ts';
import { codeOf } from '../../stored/peer.ts';
import { atKeyboard, converse, count, interact, tempFolder } from '../../support/dialogue.ts';
import { callWithSecret, HOST, invitationIn } from '../../support/friend.ts';
import { openLive } from '../../support/live.ts';
import { ROOT, start, UNDER_TSX } from '../../support/process.ts';

const game = (moves, number = 1, resigner = undefined) => codeOf('standard', number, moves, resigner);
const sentIn = (out) => out.match(/(?<=^Send: )\w+/gm)?.at(-1);

/** Whoever reads this code wins at 0 3. */
const WINNABLE = 'BTSH 00 BTSS 01 BTRH 02 BTRS';

function player() {
  const folder = tempFolder();
  const run = async (args, lines = [], now = undefined) => (await converse(args, lines, { folder, now })).out;
  const files = () => readdirSync(`${folder.state}/friends`).sort();
  const kept = () => files().map((name) => JSON.parse(readFileSync(`${folder.state}/friends/${name}`, 'utf8')));
  const results = async () => (await run('history --json')).match(/(?<="result":")\w+/g) ?? [];
  return { folder, run, files, kept, results, open: (code, ...lines) => run(`quarto message ${code}`, lines) };
}

test('your own last code does not tell you that you have lost', async () => {
  const { open, results } = player();
  const out = await open(sentIn(await open(game(WINNABLE), '0 3')));
  expect([/your own code.*You win/s.test(out), out.includes('You lose'), await results()]).toEqual([
    true,
    false,
    ['win'],
  ]);
});

describe('another window', () => {
  test('has moved while a name is being typed, and the name does not erase that move', async () => {
    const { folder, open, kept } = player();
    await open(game('BTSH'));
    const window = interact('', { folder });
    window.type('friend\nname 001\n');
    await window.until('A name for');
    const sent = sentIn(await open(game('BTSH'), '0 0 WSRS'));
    window.stdin.end('Mum\n');
    await window.ended;
    expect(kept()).toMatchObject([{ code: sent, name: 'Mum' }]);
  });

  test('has moved since the list was shown, and the game opens as it stands', async () => {
    const { folder, open } = player();
    await open(game('BTSH'));
    const window = interact('', { folder });
    window.type('friend\n');
    await window.until('paste a code:');
    const sent = sentIn(await open(game('BTSH'), '0 0 WSRS'));
    window.stdin.end('game 001\n');
    const { out } = await window.ended;
    expect([sentIn(out), out.includes('Place BTSH')]).toEqual([sent, false]);
  });

  test.each([['1 1 WTSS'], ['resign']])(
    'has moved in the open game, and %s does not replace its move',
    async (line) => {
      const { folder, open, kept } = player();
      const window = interact(`quarto message ${game('BTSH')}`, { folder });
      await window.until('Place BTSH');
      const sent = sentIn(await open(game('BTSH'), '0 0 WSRS'));
      window.stdin.end(`${line}\n`);
      const { out } = await window.ended;
      expect([out.includes('gone on in another window'), out.match(/Send: \w+/g)]).toEqual([true, [`Send: ${sent}`]]);
      expect(kept()).toMatchObject([{ code: sent }]);
    },
  );
});

describe('two friends who answer one first code', () => {
  async function answered() {
    const one = player();
    await one.open(game(''), 'BTSH');
    await one.open(game('BTSH 00 WSRS'), '1 1 WTSS');
    return one;
  }

  test('have a game each, after the warning, and each later code finds its own', async () => {
    const { open, kept, run } = await answered();
    expect(await open(game('BTSH 33 WSSS'), '2 2 WTRH')).toMatch(/earlier move changed.*Place WSSS/s);
    expect(await open(game('BTSH 00 WSRS 11 WTSS 22 BSRH'))).not.toContain('changed');
    expect(await open(game('BTSH 33 WSSS 22 WTRH 00 BSSS'))).not.toContain('changed');
    expect(kept().map(({ seat }) => seat)).toEqual(['first', 'first']);
    expect(await run('', ['friend', 'game 001 2', 'back'])).toMatch(/\[game 001 2\].*Place BSSS/s);
  });

  test('stay one game if the player says no', async () => {
    const { folder, files } = await answered();
    await atKeyboard(`quarto message ${game('BTSH 33 WSSS')}`, ['no'], { folder });
    expect(files()).toHaveLength(1);
  });

  test('have a game and a result each, if the first has resigned', async () => {
    const { open, results } = player();
    await open(game(''), 'BTSH');
    await open(game('BTSH', 1, 'second'));
    expect(await open(game('BTSH 00 BTSS'), '0 1 BTRH')).toMatch(/earlier move changed.*Place BTSS/s);
    await open(game(WINNABLE), '0 3');
    expect(await results()).toEqual(['win', 'win']);
  });

  test("cannot end each other's game", async () => {
    const { open, kept, results } = await answered();
    await open(game('BTSH', 1, 'second'));
    expect([kept(), await results()]).toMatchObject([[{ code: game('BTSH 00 WSRS 11 WTSS') }], []]);
  });
});

test('a game that a kill has left in the list goes into the history, once', async () => {
  const { folder, open, results } = player();
  await open(game(WINNABLE), '0 3');
  rmSync(`${folder.state}/history.jsonl`);
  expect([await results(), await results()]).toEqual([['win'], ['win']]);
});

test('a game that is first seen at its end is shown, and is not recorded', async () => {
  const { open, results } = player();
  expect([await open(game(`${WINNABLE} 03`)), await results()]).toEqual([expect.stringContaining('You lose'), []]);
});

test('a score stands when its row is removed, and when its week is over', async () => {
  const { open, run } = player();
  await open(game(WINNABLE, 10), '0 3');
  await open(game(WINNABLE, 20), '0 3');
  await open(game('BTSH', 30));
  await run('', ['friend', ...['00a', '00m', '00y'].flatMap((tag) => [`name ${tag}`, 'Bo']), 'remove 00a']);
  expect(await run('', ['friend'], new Date('2027-06-01T12:00Z'))).toContain(
    'In "Bo" you have won 2, drawn 0 and lost 0.',
  );
});

test('a rematch shows the last code of the game before until the friend has moved', async () => {
  const { folder, open, run } = player();
  const last = game(`${WINNABLE} 03`);
  await atKeyboard(`quarto message ${game(WINNABLE)}`, ['0 3', 'again', 'BTSH'], { folder });
  expect(await run('quarto --recover')).toContain(`also needs the last code of the game before, ${last}`);
  expect(await open(game('BTSH 00 WSRS', 2))).not.toContain(last);
});

test('a rematch takes another number if the next one is in use', async () => {
  const { folder, open, kept } = player();
  await open(game('WSRS', 2));
  await atKeyboard(`quarto message ${game(WINNABLE)}`, ['0 3', 'again', 'BTSH'], { folder });
  expect(
    kept()
      .map(({ code }) => unwrap(parseCode(code)).settings.seed)
      .filter((seed) => seed === '2'),
  ).toHaveLength(1);
  expect(kept()).toHaveLength(3);
});

test('the loser is told the deciding mistake on the screen', async () => {
  const { folder, open } = player();
  await open(game('BTSH 00 BTSS 01 BTRH'), '0 2 BTRS');
  await openLive(`quarto message ${game(`${WINNABLE} 03`)}`, { folder }).press(
    '',
    /You lose.*turned at move 3: you could/s,
  );
});

describe("a sync tool's copy", () => {
  const COPY = 'standard-1 (conflicted copy 2027-01-31).json';

  async function copied() {
    const one = player();
    await one.open(game('BTSH'));
    copyFileSync(`${one.folder.state}/friends/standard-1.json`, `${one.folder.state}/friends/${COPY}`);
    return one;
  }

  test('is listed with its game as one row', async () => {
    expect(count(await (await copied()).run('', ['friend']), '[game 001')).toBe(1);
  });

  test('with other moves is a row of its own, whose removal leaves the real file', async () => {
    const { folder, open, run, files } = await copied();
    await open(game('BTSH'), '0 0 WSRS');
    folder.write(
      `state/gridgames/friends/${COPY}`,
      folder.read('state/gridgames/friends/standard-1.json').replace(/Q1\w+/, game('BTSH 11 WSRS')),
    );
    await run('', ['friend', 'remove game 001 2']);
    expect(files()).toEqual(['standard-1.json']);
  });
});

describe('in a live game', () => {
  test("a guest who shares the host's state folder leaves the record to the host", async () => {
    const { folder, results, kept } = player();
    const host = interact(HOST, { folder });
    const guest = interact(`quarto join ${invitationIn(await host.until('Waiting')).invitation}`, { folder });
    host.type('BTSH\n');
    await guest.until('Place BTSH');
    guest.type('resign\n');
    await Promise.all([host.ended, guest.ended]);
    expect([await results(), kept()]).toMatchObject([['win'], [{ seat: 'first' }]]);
  });

  test('a fresh guest does not record a game that had ended', async () => {
    const { folder, results } = player();
    const host = interact(HOST, { hasPerson: true });
    const { port, secret, invitation } = invitationIn(await host.until('Waiting'));
    const { socket, note } = await callWithSecret({ port, secret });
    const ended = update(unwrap(parseCode(note.code)), { kind: 'resign', seat: 'second' }).round;
    socket.write(`${JSON.stringify({ protocol: 1, state: 'playing', code: formatCode(ended), seat: 'second' })}\n`);
    await host.until('You win');
    socket.destroy();
    await host.until('is cut');
    const { out } = await converse(`quarto join ${invitation}`, [], { folder });
    host.stdin.end();
    await host.ended;
    expect([out.includes('had ended before you joined'), await results()]).toEqual([true, []]);
  });
});

test('two processes on one state folder, with codes in any order, lose no sent step and change no seat', async () => {
  const { folder, kept } = player();
  folder.write('codes', `${game('BTSH')}\n`);
  const program = [...UNDER_TSX.slice(0, -1), `${ROOT}test/support/friend-window.ts`];
  const windows = ['a', 'b'].map((seed) => start([folder.path, seed], folder.path, program));
  await Promise.all(windows.map(({ until }) => until('ready')));
  for (const { child } of windows) child.stdin.write('go\n');
  const ends = await Promise.all(windows.map(({ ended }) => ended));
  expect(ends.map(({ status, err }) => status + err)).toEqual(['0', '0']);

  const sent = [...new Set(ends.flatMap(({ out }) => out.match(/^Q1\w+/gm)))].map((code) => unwrap(parseCode(code)));
  const games = kept().map(({ code }) => unwrap(parseCode(code)));
  // How many turns get through depends on how the two processes meet.
  expect(sent.length).toBeGreaterThan(3);
  expect(new Set(kept().map(({ seat }) => seat))).toEqual(new Set(['second']));
  for (const round of sent) {
    expect(games.some((one) => stepsAsPlayed(round, one) === round.steps.length)).toBe(true);
    // Two codes that were sent part only at a step of a friend's, so no position was answered in two ways.
    for (const other of sent.filter((one) => !isOneLine(one, round))) {
      expect(round.states[stepsAsPlayed(round, other)].seat).toBe('first');
    }
  }
});
