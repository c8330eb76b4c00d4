/** The clock and sprints, on an emulated terminal whose time the test moves. */
import { describe, expect, test } from 'vitest';
import { nextSeed } from '../../../src/core/random.ts';
import { deal } from '../../../src/core/shift/deal.ts';
import { shortestSolution } from '../../../src/core/shift/solver.ts';
import { dealPuzzle, solve } from '../../../src/index.ts';
import { converse, count, tempFolder } from '../../support/dialogue.ts';
import { ESC, openLive } from '../../support/live.ts';

const WIDE = { columns: 160, rows: 30 };
const DEALT = 'shift --par 3 --seed a';
const solution = (seed, par = 3) => shortestSolution(deal({ by: 'par', number: par }, seed));
const SOLVE = `${solution('a').join(' ')}\r`;

async function timed(args, folder = tempFolder(), awaited = /your move|column\)/) {
  const clock = { ms: 5000, date: new Date('2027-01-31T12:00Z') };
  const window = openLive(args, { ...WIDE, folder, ticks: () => clock.ms, now: clock.date });
  await window.press('', awaited);
  const after = (ms, keys, shown) => {
    clock.ms += ms;
    return window.press(keys, shown);
  };
  const leave = async (keys) => {
    window.stdin.write(keys);
    await window.ended;
  };
  return { window, clock, after, leave, folder };
}

const statsIn = async (folder) => JSON.parse((await converse('stats --json', [], { folder })).out);

describe('the clock', () => {
  test("runs from when the board is shown, whatever the system's time does", async () => {
    const { after, clock, folder } = await timed(DEALT);
    const [first, ...rest] = solution('a');
    await after(8000, `${first}\r`, '0:08');
    clock.date.setHours(3);
    expect(await after(4370, `${rest.join(' ')}\r`, 'What next?')).toContain(
      'Your time was 0:12.3. That is your best yet at par 3.',
    );
    expect(folder.historyLines().at(-1)).toMatchObject({ time: 12_370, timed: true });
    const slower = await timed('shift --par 3 --seed b', folder);
    await slower.after(12_300, `${solution('b').join(' ')}\r`, 'Your best at par 3 is 0:12.3.');
  });

  test.each(['pause\r', `${ESC}\x15`])('stands still after %j, which hides the board', async (keys) => {
    const { after } = await timed(DEALT);
    expect(await after(2000, keys, 'Paused')).not.toContain('*');
    await after(60_000, '\r', 'your move');
    await after(1000, SOLVE, 'Your time was 0:03.0.');
  });

  test('stands still while the program is stopped', async () => {
    const { window, clock, after } = await timed(DEALT);
    window.suspensions.push = () => {
      clock.ms += 60_000;
    };
    await after(2000, '\x1a', 'your move');
    await after(1000, SOLVE, 'Your time was 0:03.0.');
  });

  test('stands still while the machine sleeps', async () => {
    const { after } = await timed(DEALT);
    await after(2000, 'moves\r', 'No move');
    await after(3_600_000, 'board\r', /0:02.*your move/s);
    await after(1000, SOLVE, 'Your time was 0:03.0.');
  });

  test.each(['restart\ryes\r', 'clock off\r', 'help\rboard\r'])('runs on through %j', async (keys) => {
    const { after } = await timed(DEALT);
    await after(5000, `${keys}moves\r`, 'No move');
    await after(1000, SOLVE, 'Your time was 0:06.0.');
  });

  test('loses nothing to Ctrl-C, even before the first move, and gains nothing in a pause', async () => {
    const first = await timed(DEALT);
    first.clock.ms += 7000;
    await first.leave('\x03');
    const second = await timed('shift --recover', first.folder);
    await second.after(1000, 'pause\r', 'Paused');
    second.clock.ms += 60_000;
    await second.leave('\x03');
    await (await timed('shift --recover', first.folder)).after(
      500,
      SOLVE,
      'Your time was 0:08.5. That is your best yet',
    );
  });

  test('can be hidden while it runs, which is remembered', async () => {
    const { after, leave, folder } = await timed(DEALT);
    expect(await after(0, 'clock off\r', 'hidden')).not.toContain('0:00');
    await leave('quit\r');
    const again = await timed('shift --par 3 --seed b', folder);
    expect(again.window.text).not.toContain('0:00');
    await again.after(3000, `${solution('b').join(' ')}\r`, 'Your time was 0:03.0.');
  });

  test('times a piece puzzle too', async () => {
    const { after, folder } = await timed('quarto puzzle --win-in 1 --seed a');
    await after(4200, `${solve(dealPuzzle({ winIn: 1, seed: 'a' })).place.join(' ')}\r`, 'best yet at a win in 1');
    expect((await statsIn(folder)).puzzleTimes).toMatchObject([{ winIn: 1, best: 4200 }]);
  });
});

describe('no time counts', () => {
  test.each(['solve\rmenu\rquit\r', 'hint\rquit\r', 'quit\r', '\x03'])(
    'on a board that was met and left by %j',
    async (keys) => {
      const { leave, folder } = await timed(DEALT);
      await leave(keys);
      await (await timed(DEALT, folder)).after(
        1000,
        SOLVE,
        /^(hint|solve)/.test(keys) ? 'with help!' : 'It sets no best',
      );
      expect((await statsIn(folder)).times).toEqual([]);
    },
  );

  test('on a typed board, with help, in a pipe, or for a recovered board whose solution was seen meanwhile', async () => {
    const folder = tempFolder();
    await (await timed('shift --board X.XXX/X...X/X...X/XX..X/XXXXX', folder)).after(1000, 'w\r', 'It sets no best');
    await (await timed('shift --par 3 --seed b', folder)).after(
      1000,
      `hint\r${solution('b').join(' ')}\r`,
      'with help',
    );
    await converse('shift --par 3 --seed c', [solution('c').join(' ')], { folder });
    await (await timed(DEALT, folder)).leave('\x03');
    await converse(DEALT, ['solve'], { folder });
    await (await timed('shift --recover', folder)).after(1000, SOLVE, 'with help!');
    expect((await statsIn(folder)).times).toEqual([]);
  });

  test('on an exercise, and a retry is no second attempt', async () => {
    const { after, leave, folder } = await timed(DEALT);
    await after(1000, 'b B\r', 'What next?');
    await after(1000, `retry\r${SOLVE}`, 'You win');
    await leave('menu\rquit\r');
    await (await timed('shift train', folder)).after(0, 'lessons\rpractise\rresign\ryes\r', 'You lose');
    const rounds = folder.rounds();
    expect(rounds.map(({ timed, exercise }) => [timed, exercise !== undefined])).toEqual([
      [true, false],
      [undefined, false],
      [undefined, true],
    ]);
  });

  test('and a practice board that was left after a hint is won with help', async () => {
    const folder = tempFolder();
    const practice = ['lessons', 'practise'];
    const [, move] = /Hint: (\w)/.exec(
      (await converse('shift train --seed a', [...practice, 'hint', 'quit'], { folder })).out,
    );
    expect((await converse('shift train --seed a', [...practice, move], { folder })).out).toContain('par 1, with help');
  });
});

describe('a sprint', () => {
  const boards = [1, 2, 3, 4, 5].map((number) => solution(`s ${number}`, 4).join(' '));

  test('is five boards, each on a key, and ends with the average, the bests and a command', async () => {
    const { after, folder, window } = await timed('shift sprint --par 4 --seed s', undefined, 'any key for board 1');
    for (const [index, seconds] of [10, 12, 1, 9, 14].entries()) {
      await after(10_000, 'x', new RegExp(`board ${index + 1} of 5 · par 4.*your move`, 's'));
      await after(
        1000 * seconds,
        `${index === 2 ? 'hint\r' : ''}${boards[index]}\r`,
        index < 4 ? 'any key' : 'Average',
      );
    }
    expect(window.text).toMatch(
      /Board 1: 0:10.0 +4 moves, par 4.*Board 3: helped.*Average of 5: 0:12.0.*is 0:09.0.*new best average/s,
    );
    expect(window.text).toContain('gridgames shift sprint --par 4 --seed s');
    expect((await statsIn(folder)).times).toEqual([{ par: 4, best: 9000, average5: 12_000, average12: null }]);
    expect((await converse('stats', [], { folder })).out).toMatch(/par 4 +0:09.0 +0:12.0 +-/);
    const again = await converse('shift sprint --par 4 --seed s', boards, { folder });
    expect(again.out).toContain('Your best average of five is 0:12.0.');
  });

  test('marks a board that comes twice, and shows no average that stats does not', async () => {
    const ways = [1, 2, 3, 4, 5].map((number) => solution(`rv ${number}`, 1).join(' '));
    const { after, folder, window } = await timed('shift sprint --par 1 --seed rv', undefined, 'any key for board 1');
    for (const [index, way] of ways.entries()) {
      await after(1000, 'x', 'your move');
      await after(1000, `${way}\r`, index < 4 ? 'any key' : 'Average');
    }
    for (const text of [window.text, (await converse('shift sprint --par 1 --seed rv', ways)).out]) {
      expect([text.match(/Board \d(?=.*a repeat)/g), text.includes('Average of 5: none')]).toEqual([['Board 4'], true]);
    }
    expect((await statsIn(folder)).times).toMatchObject([{ average5: null }]);
  });

  test('gives a friend all the flags that deal its boards, and the next sprint has another seed', async () => {
    const { after } = await timed('quarto sprint --win-in 1 --rules squares --seed s', undefined, 'any key');
    const commands = [];
    for (let sprint = 0; sprint < 2; sprint++) {
      for (let board = 1; board <= 5; board++) {
        await after(1000, 'x', 'row column');
        commands[sprint] = /gridgames .*\n.*/
          .exec(await after(0, 'resign\ryes\r', board < 5 ? 'any key' : 'What next?'))?.[0]
          .replace(/\s+/g, ' ')
          .trim();
      }
      await after(1000, 'again\r', 'any key');
    }
    expect(commands).toEqual(
      ['s', nextSeed('s')].map((seed) => `gridgames quarto sprint --win-in 1 --rules squares --seed ${seed}`),
    );
  });

  test.each(['shift sprint --par 4', 'quarto sprint --win-in 1'])(
    '%s has no word that skips a board',
    async (command) => {
      const { out } = await converse(`${command} --seed s`, ['new', 'skip', 'lessons']);
      expect(out.match(/^(Par|Puzzle:) /gm)).toHaveLength(1);
    },
  );

  test('in plain play goes straight on, and two boards that are lost leave no average', async () => {
    const { out, status } = await converse('shift sprint --par 4 --seed s', boards.with(1, 'resign').with(3, 'solve'));
    expect([status, count(out, 'You win'), out]).toEqual([0, 3, expect.stringContaining('\nAverage of 5: none\n')]);
  });

  test('of piece puzzles counts a wrong try as the worst', async () => {
    const puzzles = [1, 2, 3, 4, 5].map((number) => dealPuzzle({ winIn: 1, seed: `s ${number}` }));
    const wins = puzzles.map((puzzle) => solve(puzzle).place.join(''));
    const cells = puzzles[0].board.flatMap((row, y) => row.flatMap((code, x) => (code ? [] : `${y}${x}`)));
    const { out } = await converse('quarto sprint --win-in 1 --seed s', [
      cells.find((cell) => cell !== wins[0]),
      ...wins,
    ]);
    expect(out).toMatch(/Board 1: missed +1 wrong.*Average of 5: 0:0\d\.\d\n/s);
  });
});
