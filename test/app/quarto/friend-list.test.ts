/** Your games with friends: the list, and how a code finds its game. */

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newFriendRound } from '../../../src/app/quarto/friend/new-game.ts';
import { roundAt } from '../../../src/core/play/round.ts';
import { formatCode } from '../../../src/core/quarto/friend/code.ts';
import { formatStep } from '../../../src/core/quarto/rules/notation.ts';
import { STANDARD } from '../../../src/core/quarto/rules/pieces.ts';
import { pickOne, seededRandom } from '../../../src/core/random.ts';
import { codeOf } from '../../stored/peer.ts';
import { converse, count, tempFolder } from '../../support/dialogue.ts';
import { friendGame } from '../../support/friend.ts';
import { AS_TEXT, boardOn, DOWN, openLive } from '../../support/live.ts';
import { fixturePath } from '../../support/positions.ts';

const [DELETE, CTRL_Y] = ['\x1b[3~', '\x19'];
/** Its reader wins at 0 3. */
const LATE = codeOf('standard', 7, 'BTSH 00 BTSS 01 BTRH 02 BTRS');
const opening = (number, steps = 'BTSH') => codeOf('standard', number, steps);
const codeIn = (text) => /^ ?Send: (\w+)$/m.exec(text)[1];
const turn = (code, lines, folder) => converse(['quarto', 'message', code], lines, { folder });
const filesIn = (folder) => readdirSync(`${folder.state}/friends`);
const keptIn = (folder) =>
  filesIn(folder).map((name) => JSON.parse(readFileSync(`${folder.state}/friends/${name}`, 'utf8')));

async function listIn(folder, options = {}) {
  const window = openLive('', { folder, ...AS_TEXT, ...options });
  await window.press('friend\r', 'A new game');
  return window;
}

async function threeGames() {
  const folder = tempFolder();
  await turn(opening(1), ['0 0 WSRS'], folder);
  await turn(LATE, ['0 3'], folder);
  await turn(opening(2, 'BTSH 11 WTSS'), [], folder);
  return folder;
}

async function close(window) {
  window.stdin.end();
  await window.ended;
}

describe('the list', () => {
  test('has your turns, the games that wait and those that have ended, with the board that is pointed at', async () => {
    const folder = await threeGames();
    await openLive('', { folder }).press('', /1 game waits for you/);
    const window = await listIn(folder);
    expect(window.text).toMatch(/Your turn.*❯ Game 002.*Waiting for your friend.*Game 001.*Ended.*Game 007 +you won/s);
    expect(window.text).toMatch(/1 \| +E +\|.BTSH/);
    expect(await window.press(DOWN, '❯ Game 001')).toMatch(/0 \|.BTSH/);
    expect(codeIn(await window.press('\r', "friend's code"))).toBe(opening(1, 'BTSH 00 WSRS'));
  });

  test('keeps a name on this machine, through a rematch, and shows the score under it', async () => {
    const folder = tempFolder();
    await turn(LATE, [], folder);
    const window = await listIn(folder);
    await window.press('name\rMum\r', '❯ Mum');
    expect(await window.press('\r', /^ Mum \(007\) .*Place/s)).not.toContain('won 0');
    const end = await window.press('0 3\r', 'What next?');
    expect([end.includes('In "Mum" you have won 1, drawn 0 and lost 0.'), codeIn(end)]).toEqual([
      true,
      codeOf('standard', 7, 'BTSH 00 BTSS 01 BTRH 02 BTRS 03'),
    ]);
    await window.press('again\r', /^ Mum .*move 1/);
    await window.press('resign\ryes\r', 'won 1, drawn 0 and lost 1');
  });

  test('removes a game only when that is confirmed, and its copy with it', async () => {
    const folder = await threeGames();
    const window = await listIn(folder);
    await window.press(DELETE, 'Remove');
    await window.press('\r', '❯ Game 002');
    expect(await window.press(`${DELETE}yes\r`, '❯ Game 001')).toContain('Removed Game 002.');
    expect((await listIn(folder)).text).not.toContain('Game 002');
  });

  test('drops an ended game after a week, and no unfinished one ever', async () => {
    const folder = await threeGames();
    const { text } = await listIn(folder, { now: new Date('2029-01-01') });
    expect([text.match(/Game \d+/g), filesIn(folder).length]).toEqual([['Game 002', 'Game 001'], 2]);
  });

  test('shows an ended game for all of that week, and then leaves it to the history', async () => {
    const folder = await threeGames();
    const plain = async (day, ...lines) =>
      (await converse('', ['friend', ...lines], { folder, now: new Date(`${day}T12:00Z`) })).out;
    expect(await plain('2027-02-07', 'name 007', 'Bo')).toMatch(/Ended:\n {2}Bo/);
    expect([(await plain('2027-02-08')).includes('Bo '), filesIn(folder).length]).toEqual([false, 2]);
  });

  test('passes a name on only from a game that has ended', async () => {
    const folder = tempFolder();
    await turn(opening(1), [], folder);
    await converse('', ['friend', 'name 001', 'Bo'], { folder });
    await turn(opening(2), [], folder);
    expect(keptIn(folder).map(({ name }) => name)).toEqual(['Bo', undefined]);
  });

  test('gives a new game no number that a kept game or its rematch has', async () => {
    const numberBeside = async (...ids) => {
      const ports = { freshSeed: () => 's', friendFiles: { ids: () => ids }, history: { read: async () => [] } };
      return Number((await newFriendRound(ports, STANDARD, 'you')).settings.seed);
    };
    const usual = await numberBeside();
    const numbers = await Promise.all([usual, usual - 1, usual + 1].map((kept) => numberBeside(`standard-${kept}`)));
    expect(numbers.map((number) => number === usual)).toEqual([false, false, true]);
  });

  test('records a live game that had ended when the program was killed, once', async () => {
    const folder = tempFolder();
    await turn(LATE, [], folder);
    const ended = {
      ...keptIn(folder)[0],
      code: codeOf('standard', 7, 'BTSH 00 BTSS 01 BTRH 02 BTRS 03'),
      isUnrecorded: true,
    };
    writeFileSync(`${folder.state}/friends/standard-7.json`, JSON.stringify(ended));
    for (const _ of [1, 2]) await converse('', ['friend'], { folder });
    expect(folder.rounds()).toMatchObject([{ kind: 'friend', result: 'win' }]);
  });

  test('refuses a new game at once when 10,000 are kept, and still plays those', async () => {
    const folder = tempFolder();
    await turn(opening(1), [], folder);
    for (let number = 2; number <= 10_000; number++)
      writeFileSync(`${folder.state}/friends/squares-${number}.json`, '');
    for (const args of [`quarto message ${opening(999)}`, 'quarto message', 'quarto host --listen 127.0.0.1:0']) {
      expect(await converse(args, [], { folder })).toEqual({
        status: 1,
        out: '',
        err: expect.stringContaining('10,000'),
      });
    }
    expect(codeIn((await turn(opening(1), ['0 0 WSRS'], folder)).out)).toBe(opening(1, 'BTSH 00 WSRS'));
  });

  test('lets a game be opened, named and removed by its name in plain play', async () => {
    const folder = await threeGames();
    const plain = async (...lines) => (await converse('', ['friend', ...lines], { folder })).out;
    expect(await plain()).toMatch(/Your turn:\n {2}Game 002.*\[game 002\].*Game 001.*Game 007.*By message/s);
    expect(codeIn(await plain('game 001'))).toBe(opening(1, 'BTSH 00 WSRS'));
    await plain('name game 002', 'Bo', 'remove 001');
    expect(keptIn(folder).map(({ name }) => name)).toEqual(['Bo', undefined]);
  });

  test('has the copy that 1.3.0 left, and a file of format 1', async () => {
    const folder = tempFolder();
    mkdirSync(folder.state, { recursive: true });
    cpSync(fixturePath('stored-1.3.0/state/friend-1.json'), `${folder.state}/friend-1.json`);
    cpSync(fixturePath('friend-format-1.json'), `${folder.state}/friends/standard-1.json`);
    const { text } = await listIn(folder);
    expect([count(text, ' move '), text.includes('Mum')]).toEqual([2, true]);
  });

  test.each(['{"format":2}', '{"format":1'])('leaves the file %s alone, and says so', async (text) => {
    const folder = await threeGames();
    writeFileSync(`${folder.state}/friends/standard-9.json`, text);
    const { out, err } = await converse('', ['friend'], { folder });
    expect([
      out.includes('Game 002'),
      err.includes('standard-9'),
      folder.read('state/gridgames/friends/standard-9.json'),
    ]).toEqual([true, true, text]);
  });

  test('shows an escape in a stored name as text', async () => {
    const folder = await threeGames();
    writeFileSync(`${folder.state}/friends/standard-1.json`, JSON.stringify({ ...keptIn(folder)[0], name: '\x1b[2J' }));
    const { out } = await converse('', ['friend'], { folder });
    expect([out.includes('\\x1b[2J'), out.includes('\x1b')]).toEqual([true, false]);
  });

  test("never writes over a later version's file of the same game", async () => {
    const folder = await threeGames();
    writeFileSync(`${folder.state}/friends/standard-9.json`, '{"format":2}');
    await turn(opening(9), ['0 0 WSRS'], folder);
    expect(folder.read('state/gridgames/friends/standard-9.json')).toBe('{"format":2}');
  });
});

describe('a code', () => {
  test.each([
    [opening(1, 'BTSH 00 WSRS'), 'your own code'],
    [opening(1), 'an old code'],
    [opening(1, 'BTSH 01 WSRS 22 WTSS'), 'earlier move changed'],
    [LATE, 'has ended.*You win'],
  ])('%s is named at the main menu after a restart: %s', async (code, words) => {
    const folder = await threeGames();
    const before = keptIn(folder);
    await openLive('', { folder, rows: 30 }).press(`${code}\r`, new RegExp(words, 's'));
    expect(keptIn(folder)).toEqual(before);
  });

  test.each([
    ['another game with a friend', `quarto message ${opening(3)}`, '2 2\r', opening(3, 'BTSH 22')],
    ['a game against the computer', 'quarto --new --seed s', 'WSRH\r', 'WSRH'],
    ['a shift puzzle', 'shift --par 5 --seed s', 'c\r', '"moves": "c"'],
    ['a lesson', 'quarto train', ''],
    ['a menu', 'quarto', ''],
  ])('that is pasted in %s goes to its game, and keeps the other', async (_, args, keys, kept) => {
    const folder = await threeGames();

    const window = openLive(args, { folder, ...AS_TEXT });
    const text = await window.press(`${keys}${opening(1, 'BTSH 00 WSRS 33 WTSS')}\r`, 'Place WTSS');
    expect(boardOn(text)).toBe('BTSH E E E/E E E E/E E E E/E E E WSRS');
    if (kept)
      expect(
        [
          ...folder.copies().map((name) => folder.read(`state/gridgames/${name}`)),
          ...keptIn(folder).map(({ code }) => code),
        ].join(),
      ).toContain(kept);
  });

  test("that is your own gives you your friend's seat no more in a pipe than on a screen", async () => {
    const folder = tempFolder();
    const own = codeIn((await turn(opening(1), ['0 0 WSRS'], folder)).out);
    const { out } = await turn(own, ['1 1 WTSS'], folder);
    expect([out.includes('your own code'), out.includes('Place WSRS'), codeIn(out)]).toEqual([true, false, own]);
    expect(keptIn(folder)).toMatchObject([{ seat: 'second', code: own }]);
  });

  test('is made only once the turn is complete, and until then the placement can be taken back', async () => {
    const window = openLive(`quarto message ${opening(1)}`);
    await window.press('undo\r', 'only your own placement');
    const text = await window.press('0 0\rundo\r1 1 WSRS\r', "friend's code");
    expect(codeIn(text)).toBe(opening(1, 'BTSH 11 WSRS'));
    expect(codeIn(await window.press('undo\r', 'only your own placement'))).toBe(codeIn(text));
  });

  test('cannot take back a placement that the friend has seen in a live game', async () => {
    const folder = tempFolder();
    await turn(opening(1), ['0 0'], folder);
    writeFileSync(`${folder.state}/friends/standard-1.json`, JSON.stringify({ ...keptIn(folder)[0], shared: 2 }));
    await (await listIn(folder)).press('\rundo\r', 'only your own placement');
  });

  test('of a rematch that the friend has begun is not lost by asking for one', async () => {
    const folder = tempFolder();
    await turn(LATE, ['resign'], folder);
    await turn(opening(8, 'WTRH'), [], folder);
    await openLive('', { folder }).press(`${LATE}\ragain\r`, 'Place WTRH');
  });

  test('stays in sight after a win, however often Enter is pressed, and one key copies it', async () => {
    const window = openLive(`quarto message ${LATE}`);
    const code = codeIn(await window.press('0 3\r', 'What next?'));
    const copying = `\x1b]52;c;${btoa(code)}\x07`;
    await window.press(CTRL_Y, 'asked to copy');
    expect(count(window.output, copying)).toBe(1);
    expect(codeIn(await window.press('\r\r\rx', '? x'))).toBe(code);
  });

  test('of a whole game is on one line in a window that can just hold it', async () => {
    const game = friendGame(27, 'long');
    const { steps } = game;
    const window = openLive(`quarto message ${formatCode(roundAt(game, steps.length - 1))}`, {
      columns: 40,
      ...AS_TEXT,
    });
    expect(await window.press(`${formatStep(steps.at(-1))}\r`, 'Send')).toContain(formatCode(game));
  });
});

test.each(['a', 'b', 'c'])(
  'the codes of three games, pasted in any order (seed %s), change no seat and make one record each',
  async (seed) => {
    const random = seededRandom(seed);
    const folder = tempFolder();
    const games = [1, 2, 3].map((number) => ({ whole: friendGame(32, `${seed} ${number}`), seen: [] }));
    let window = openLive('', { folder, ...AS_TEXT, rows: 40 });
    /** The screen shows the mark only once it has dealt with all before it. */
    const type = async (line) => {
      const text = await window.press(`${line}\r#`, /#$|# /m);
      await window.press('\x7f', '');
      return text;
    };
    for (let open = games; open.length > 0; open = games.filter(({ isOver }) => !isOver)) {
      const game = pickOne(open, random);
      const { whole, seen } = game;
      // The friend picks first, so their codes come after 1, 5, 9 steps, and yours after 3, 7, 11.
      const codeAfter = (steps) => formatCode(steps < whole.steps.length ? roundAt(whole, steps) : whole);
      const at = 2 * seen.length + 1;
      await type(codeAfter(at));
      for (const step of whole.steps.slice(at, at + 2)) await type(formatStep(step));
      seen.push(codeAfter(at), codeAfter(at + 2));
      game.isOver = at + 2 >= whole.steps.length;
      for (let left = 2; left > 0; left--)
        await type(
          pickOne(
            games.flatMap((one) => one.seen),
            random,
          ),
        );
      if (random() < 0.2) {
        await close(window);
        window = openLive('', { folder, ...AS_TEXT, rows: 40 });
      }
      expect(keptIn(folder).map(({ seat }) => seat)).not.toContain('first');
    }
    await close(window);
    expect(
      keptIn(folder)
        .map(({ code }) => code)
        .sort(),
    ).toEqual(games.map(({ whole }) => formatCode(whole)).sort());
    expect(
      folder
        .rounds()
        .map((record) => record.seed)
        .sort(),
    ).toEqual(games.map(({ whole }) => whole.settings.seed).sort());
  },
);

describe('other unfinished games', () => {
  async function withCopies() {
    const folder = tempFolder();
    for (const piece of ['BTSH', 'WSRS', 'WTSS']) await converse('quarto --new --level easy', [piece], { folder });
    return folder;
  }

  test("take one row of the piece game's menu, and can be removed from their list", async () => {
    const folder = await withCopies();
    const window = openLive('quarto', { folder });
    expect((await window.press('', 'Unfinished games')).match(/^ . \d\./gm)).toHaveLength(5);
    await window.press(`5\r${DELETE}yes\r`, /2\. (?!.*3\. )/s);
    await close(window);
    expect(folder.copies()).toHaveLength(2);
  });

  test('can be removed in plain play', async () => {
    const folder = await withCopies();
    await converse('quarto', ['unfinished', 'remove recover 2'], { folder });
    expect(folder.copies()).toHaveLength(2);
  });
});
