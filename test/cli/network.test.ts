/** Live games with a friend, on the loopback address only. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { createServer as createSecureServer } from 'node:tls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SECURITY } from '../../src/cli/network/connection.ts';
import { formatCode, parseCode } from '../../src/core/quarto/friend/code.ts';
import { formatStep } from '../../src/core/quarto/rules/notation.ts';
import { unwrap } from '../../src/core/result.ts';
import { converse, count, interact, tempFolder } from '../support/dialogue.ts';
import { callPlainly, callWithSecret, drawnGame, HOST, invitationIn, listening, relayTo } from '../support/friend.ts';
import { openLive } from '../support/live.ts';
import { play } from '../support/positions.ts';
import { start, UNDER_TSX } from '../support/process.ts';

function side(args, options) {
  const run = interact(args, options);
  onTestFinished(async () => {
    run.stdin.end('quit\n');
    await run.ended;
  });
  return run;
}

async function hosting(flags = '', options = {}) {
  const host = side(`${HOST} ${flags}`, options);
  return { host, ...invitationIn(await host.until('Waiting')) };
}

async function seated(flags, options) {
  const hosted = await hosting(flags, options);
  const guest = side(`quarto join ${hosted.invitation}`, options);
  await Promise.all([hosted.host.until('Unused pieces'), guest.until('Unused pieces')]);
  return { ...hosted, guest };
}

function realProcess(args, folder, program) {
  const run = start(args.split(' '), folder.path, program);
  onTestFinished(() => void run.child.kill('SIGKILL'));
  return run;
}

function fakeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  return () => vi.useRealTimers();
}

test('two processes play a whole game whose line is cut at every step, and whose guest dies once', async () => {
  const folders = [tempFolder(), tempFolder()];
  const host = realProcess(HOST, folders[0]);
  let shown = '';
  host.child.stdout.on('data', (text) => {
    shown += text;
  });
  await host.until('Waiting');
  const { port, secret } = invitationIn(shown);
  const relay = await relayTo(port);
  onTestFinished(relay.close);
  const join = () => realProcess(`quarto join 127.0.0.1:${relay.port}/${secret}`, folders[1]);
  const sides = { first: host, second: join() };
  await Promise.all([host.until('Pick a piece'), sides.second.until('Unused pieces')]);
  const { steps, states } = drawnGame();
  for (const [index, step] of steps.entries()) {
    const { seat, piece } = states[index];
    if (index === 10) {
      sides.second.child.kill('SIGKILL');
      sides.second = join();
      await sides.second.until('Pick a piece');
    }
    const [mover, other] = seat === 'first' ? [sides.first, sides.second] : [sides.second, sides.first];
    relay.isDeaf = true;
    const swallowed = relay.swallowed();
    mover.child.stdin.write(`${formatStep(step)}\n`);
    await swallowed;
    relay.cut();
    await other.until(piece ? `Your friend places ${piece} at ${step.join(' ')}` : `Your friend gives you ${step}`);
  }
  for (const one of Object.values(sides)) one.child.stdin.end();
  const ends = await Promise.all(Object.values(sides).map(({ ended }) => ended));
  expect(ends.map(({ status, out, err }) => [status, err, count(out, "It's a draw")])).toEqual([
    [0, '', 1],
    [0, '', 1],
  ]);
  expect([count(ends[0].out, 'Your friend places'), ends[0].out.includes('is cut')]).toEqual([8, true]);
  for (const folder of folders) {
    expect(readdirSync(folder.state)).toEqual(['friends', 'history.jsonl']);
    const history = folder.read('state/gridgames/history.jsonl');
    expect([JSON.parse(history), history.includes(secret)]).toMatchObject([
      { kind: 'friend', moves: steps.map(formatStep).join(' ') },
      false,
    ]);
  }
});

describe('whoever is busy while the friend acts', () => {
  async function busyHost(line, prompt) {
    const folder = tempFolder();
    const { host, invitation } = await hosting('--first friend', { folder, hasPerson: true });
    const guest = side(`quarto join ${invitation}`);
    await host.until('Unused pieces');
    host.type(`${line}\n`);
    await host.until(prompt);
    return { host, guest, folder };
  }

  test.each([
    ['try', 'Try a piece', 'quit'],
    ['resign', 'Resign?', 'yes\nquit'],
  ])('with %s gets the result', async (line, prompt, after) => {
    const { host, guest, folder } = await busyHost(line, prompt.slice(0, 6));
    guest.type('resign\n');
    await guest.ended;
    host.type(`${after}\n`);
    const { out } = await host.ended;
    expect([count(out, 'You win: your friend resigned'), count(out, 'You lose')]).toEqual([1, 0]);
    expect(folder.rounds()).toMatchObject([{ kind: 'friend', result: 'win' }]);
  });

  test("keeps the friend's move", async () => {
    const { host, guest, folder } = await busyHost('try', 'Try a piece');
    guest.type('BTSH\n');
    await host.until('There is news');
    host.type('quit\n');
    await host.ended;
    expect((await converse('', ['friend'], { folder })).out).toContain('You are to place BTSH');
  });
});

describe('at the table', () => {
  test('resigning reaches the other side out of turn, and a rematch swaps the first pick', async () => {
    const { host, guest } = await seated('--rules squares', { hasPerson: true });
    guest.type('resign\nyes\n');
    await Promise.all([host.until('You win: your friend resigned'), guest.until('You lose')]);
    guest.type('review\nleave\nagain\n');
    await host.until('offers a rematch');
    host.type('again\n');
    expect(await guest.until('Pick a piece for your friend: ')).toContain('Rules: squares');
    guest.type('BTSH\n');
    await host.until('Your friend gives you BTSH');
  });

  test('leaving reaches the other side, each gets the code, and nothing listens after', async () => {
    const { host, guest, port } = await seated('--first friend');
    guest.type('BTSH\n');
    await host.until('Place BTSH');
    guest.type('quit\n');
    const [hosted, joined] = await Promise.all([host.ended, guest.ended]);
    const [, code] = /^Send: (\w+)$/m.exec(joined.out);
    expect([hosted.status, joined.status, hosted.out]).toEqual([
      0,
      0,
      expect.stringMatching(`has left[^]*message ${code}`),
    ]);
    await expect(once(callPlainly(port), 'connect')).rejects.toThrow('ECONNREFUSED');
  });

  test('live play shows each step as it is made, and rings when the turn comes', async () => {
    const window = openLive(HOST);
    const guest = side(`quarto join ${invitationIn(await window.press('', 'Invitation')).invitation}`);
    await window.press('', 'Pick a piece for your friend');
    await window.press('BTSH\r', 'Waiting for your friend');
    const rings = count(window.output, '\x07');
    guest.type('1 2\n');
    await window.press('', 'Your friend places BTSH at 1 2');
    expect(count(window.output, '\x07')).toBe(rings);
    guest.type('WTRS\n');
    await window.press('', 'Place WTRS');
    expect(count(window.output, '\x07')).toBe(rings + 1);
    window.stdin.write('\x03');
    expect((await guest.ended).out).toContain('Your friend has left');
  });

  test('a silent line is noticed within 15 s, and one that stays cut leaves each side the code', async () => {
    const { host, port, secret } = await hosting();
    const relay = await relayTo(port);
    onTestFinished(relay.close);
    onTestFinished(fakeTimers());
    const guest = side(`quarto join 127.0.0.1:${relay.port}/${secret}`);
    host.type('BTSH\n');
    await guest.until('Place BTSH');
    relay.isDeaf = true;
    vi.advanceTimersByTime(15_000);
    await Promise.all([host.until('is cut'), guest.until('is cut')]);
    vi.advanceTimersByTime(120_000);
    for (const { status, err, out } of await Promise.all([host.ended, guest.ended])) {
      expect([status, err]).toEqual([1, expect.stringContaining('could not be mended')]);
      expect(unwrap(parseCode(/(?:Send:|message) (Q1\w+)$/m.exec(out)[1])).steps).toEqual(['BTSH']);
    }
  });
});

describe('at the door', () => {
  test('a browser, a scan, silent callers, a wrong secret and a second guest keep nobody out', async () => {
    const { host, invitation, port } = await hosting();
    const silent = Array.from({ length: 200 }, () => callPlainly(port).resume());
    await once(callPlainly(port).end('GET / HTTP/1.1\r\n\r\n').resume(), 'close');
    await once(callPlainly(port), 'connect').then(() => silent.pop().resetAndDestroy());
    const wrong = await converse(`quarto join 127.0.0.1:${port}/abc`);
    expect([wrong.status, wrong.err]).toEqual([1, expect.stringContaining('the secret is wrong')]);
    const guest = side(`quarto join ${invitation.toUpperCase()}`);
    await guest.until('Unused pieces');
    const second = await converse(`quarto join ${invitation}`);
    expect([second.status, second.err]).toEqual([1, expect.stringContaining('has a guest already')]);
    host.type('BTSH\n');
    await guest.until('Place BTSH');
    expect(silent.filter(({ destroyed }) => destroyed).length).toBeGreaterThan(40);
  });

  test('a guest who comes back is let in once the old line has been silent for long enough', async () => {
    onTestFinished(fakeTimers());
    const { host, ...invited } = await hosting();
    const { socket, note } = await callWithSecret(invited);
    socket.write(noteWith(note));
    await host.until('Pick a piece');
    vi.advanceTimersByTime(9000);
    const back = callWithSecret(invited, () => setImmediate(() => setImmediate(() => vi.advanceTimersByTime(2000))));
    expect((await back).note).toMatchObject({ state: 'playing', code: note.code });
    (await back).socket.destroy();
    socket.destroy();
  });

  const noteWith = (note, ...steps) =>
    `${JSON.stringify({ ...note, seat: 'second', code: formatCode(steps.reduce(play, unwrap(parseCode(note.code)))) })}\n`;

  test.each([
    ['over 4 KB', () => 'x'.repeat(4097)],
    ['a flood', (note) => noteWith(note, 'BTSH').repeat(400)],
    ['against the rules', (note) => noteWith(note, 'BTSH', [0, 0], 'WSRS', [0, 1])],
    ['against the rules', (note) => noteWith(note, 'WSRS')],
    ['no part of a game', () => '{"protocol":1,"state":"\\u001b[2Jevil"}\n'],
    ['newer protocol', () => '{"protocol":2}\n'],
  ])('what is %s ends the game with a sentence, and keeps it (%#)', async (cause, textOf) => {
    const folder = tempFolder();
    const { host, ...invited } = await hosting('', { folder });
    const { socket, note } = await callWithSecret(invited);
    socket.write(noteWith(note));
    host.type('BTSH\n');
    await once(socket, 'data');
    socket.write(textOf(note));
    const { status, out, err } = await host.ended;
    expect([status, err, /evil/.test(out + err)]).toEqual([1, expect.stringContaining(cause), false]);
    expect((await converse('quarto --recover', [], { folder })).out).toContain(/^Send: \w+$/m.exec(out)[0]);
  });

  test('each failure names its cause', async () => {
    const server = createServer((socket) => socket.on('error', () => {}).end('HTTP/1.1 400\r\n\r\n'));
    const port = await listening(server);
    const errorOf = async (args) => Object.values(await converse(args)).join();
    expect(await errorOf(`quarto host --listen 127.0.0.1:${port}`)).toMatch(/^1,.*port is taken/s);
    expect(await errorOf(`quarto join 127.0.0.1:${port}/abc`)).toMatch(/^1,.*not a game of gridgames/s);
    server.removeAllListeners('connection');
    onTestFinished(fakeTimers());
    const unanswered = errorOf(`quarto join 127.0.0.1:${port}/abc`);
    const [socket] = await once(server, 'connection');
    vi.advanceTimersByTime(15_000);
    expect(await unanswered).toMatch(/^1,.*no answer/s);
    socket.destroy();
    server.close();
    expect(await errorOf(`quarto join 127.0.0.1:${port}/abc`)).toMatch(/^1,.*was refused/s);
  });

  test.runIf(spawnSync('openssl', ['version']).status === 0)(
    'a certificate is no secret, even one that is trusted',
    async () => {
      const folder = tempFolder();
      const request =
        'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=x -keyout key -out cert';
      spawnSync('openssl', request.split(' '), { cwd: folder.path });
      let heard = '';
      const server = createSecureServer({ key: folder.read('key'), cert: folder.read('cert') }, (socket) =>
        socket
          .on('error', () => {})
          .on('data', (text) => {
            heard += text;
            socket.write('junk\n');
          }),
      );
      onTestFinished(() => void server.close());
      const trusting = ['--import', 'data:text/javascript,process.env.NODE_TLS_REJECT_UNAUTHORIZED=0', ...UNDER_TSX];
      const { status, err } = await realProcess(
        `quarto join 127.0.0.1:${await listening(server)}/abc`,
        folder,
        trusting,
      ).ended;
      expect([status, err, heard]).toEqual([1, expect.stringContaining('not a game of gridgames'), '']);
    },
  );

  test('each invitation has a new secret of 96 bits', async () => {
    const secrets = [(await hosting()).secret, (await hosting()).secret];
    expect([new Set(secrets).size, secrets[0]]).toEqual([2, expect.stringMatching(/^[0-9a-f]{24}$/)]);
  });

  test('an address that only this machine can reach comes with a warning', async () => {
    expect((await hosting()).host.seen.out).toContain('only this machine can reach');
  });

  test('a host that shakes hands and then says nothing is given up', async () => {
    const server = createSecureServer({ ...SECURITY, pskCallback: () => Buffer.from('abc') });
    onTestFinished(() => void server.close());
    const port = await listening(server);
    onTestFinished(fakeTimers());
    const joined = converse(`quarto join 127.0.0.1:${port}/abc`);
    const [socket] = await once(server, 'secureConnection');
    await once(
      socket.on('error', () => {}),
      'data',
    );
    vi.advanceTimersByTime(15_000);
    expect(await joined).toMatchObject({ status: 1, err: expect.stringContaining('then said nothing') });
  });

  test('an invitation is found in a chat line at the main menu', async () => {
    const { invitation } = await hosting();
    const guest = side('');
    guest.type(`[21:04] join me at http://${invitation} good luck 🎲\n`);
    expect(await guest.until(/Unused pieces|not a choice/)).toContain('With a friend');
  });
});
