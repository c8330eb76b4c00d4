/** With words on: what is said, what can be asked, and where it pauses. */

import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/app/progress/courses.ts';
import { nameOf } from '../../src/app/quarto/view/words.ts';
import { current } from '../../src/core/play/round.ts';
import { update } from '../../src/core/play/update.ts';
import { isOver } from '../../src/core/quarto/rules/board.ts';
import { SQUARES, STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';
import { deal } from '../../src/core/shift/deal.ts';
import { newShiftRound } from '../../src/core/shift/game.ts';
import { rowsOf, SHIFT_MOVES, SOLVED } from '../../src/core/shift/grid.ts';
import { shortestSolution } from '../../src/core/shift/solver.ts';
import { codeOf } from '../stored/peer.ts';
import { atKeyboard, converse, count, interact, tempFolder } from '../support/dialogue.ts';
import { countWords, HeardGrid, HeardLayout, listen, quietStep, withWordsOn } from '../support/listener.ts';
import { openLive } from '../support/live.ts';
import { ALMOST_WON } from '../support/positions.ts';

const THREE = 'BTSH E E E\nE BSRH E E\nE E BTRS E\nE E WSRS E\nlevel: easy\npiece: WTSS';

async function heardIn(args, lines, file = THREE) {
  const game = await listen(args, await withWordsOn(tempFolder({ 'input.txt': file })));
  const replies = [];
  for (const line of lines) replies.push(await game.type(line));
  await game.close();
  return { ...game, replies: replies.map((text) => text.trim()) };
}

describe('a listener has the true board after every step', () => {
  const JUMPS = {
    game: ['undo', 'redo', 'try', 'why', 'guide on'],
    trying: ['', '', 'back', 'next', 'game', 'play'],
    review: ['back', 'next', 'next', 'goto 2', 'goto 5', 'game', ''],
  };

  test.each(['--level easy', '--two-player', '--level medium --rules squares --first computer'])(
    'of a piece game with %s, of its tries and of its review',
    async (flags) => {
      const random = seededRandom(flags);
      const game = await listen(`quarto --new --seed heard ${flags}`, await withWordsOn());
      const heard = new HeardLayout();
      const rules = flags.includes('squares') ? SQUARES : STANDARD;
      const places = new Set();
      let text = heard.hear(game.opening);
      for (let lines = 0; lines < 150; lines++) {
        const place = { Try: 'trying', Rev: 'review' }[text.split('\n').at(-1).slice(0, 3)] ?? 'game';
        const layout = { ...heard, rules };
        let line = isOver(layout) || random() < 0.3 ? pickOne(JUMPS[place], random) : nameOf(quietStep(layout, random));
        if (text.includes('What next?')) line = 'review';
        text = heard.hear(await game.type(line));
        if (text.includes('What next?')) continue;
        const truth = new HeardLayout();
        truth.hear((await game.type('board words')).replace(/(?<=^Row .*) \(.*?\)/gm, ''));
        expect({ ...heard }, `${line}: ${text}`).toEqual({ ...truth });
        places.add(place);
      }
      await game.close();
      expect(places.size).toBe(3);
    },
  );

  test('of a shift puzzle, and of its solution', async () => {
    const random = seededRandom('heard');
    const game = await listen('shift --par 12 --seed heard', await withWordsOn());
    const heard = new HeardGrid();
    let round = newShiftRound(deal({ by: 'par', number: 12 }, 'heard'));
    heard.hear(game.opening);
    for (let lines = 0; lines < 80; lines++) {
      const steps = Array.from({ length: 1 + Math.floor(8 * random() ** 3) }, () => pickOne(SHIFT_MOVES, random));
      const isUndo = random() < 0.2 && round.steps.length > 0;
      const next = update(round, isUndo ? { kind: 'undo' } : { kind: 'play', steps }).round;
      if (next.ending) continue;
      round = next;
      heard.hear(await game.type(isUndo ? 'undo' : steps.join(' ')));
      expect(heard.rows).toEqual(rowsOf(current(round)));
    }
    heard.hear(await game.type('solve'));
    expect(heard.rows).toEqual(rowsOf(SOLVED));
    await game.close();
  });
});

describe('what is said', () => {
  test('when a round opens starts with the piece to place, which alone is spelled out', async () => {
    const { opening } = await heardIn('quarto --continue', []);
    expect(opening).toMatch(
      /gives you WTSS \(white, tall, square, solid\)\.\nLevel.*\nRow 0: BTSH; empty; empty; empty\./,
    );
    expect(count(opening, '(white')).toBe(1);
  });

  test('after a step is what happened, and then what to do', async () => {
    const { replies } = await heardIn('quarto --new --level hard --seed a', ['BTSH', '1 1']);
    expect(replies).toEqual([
      'The computer places BTSH at 3 0.\nThe computer gives you BSRS (black, short, round, solid).\nPlace BSRS (row column):',
      'You place BSRS at 1 1.\nPick a piece for the computer:',
    ]);
  });

  test('after a shift move is its line, and how the ring stands', async () => {
    const { replies } = await heardIn('shift --par 3 --seed a', ['c']);
    expect(replies[0]).toBe(
      'Move 1 slides row c left.\nRow c: empty, empty, empty, star, star.\n13 of 16 stars are on the ring.\nEnter a letter for your move:',
    );
  });

  test("after a friend's code is only their move", async () => {
    const code = (moves) => codeOf('standard', 1, moves);
    const { replies } = await heardIn(`quarto message ${code('BTSH')}`, ['0 0 WSRS', code('BTSH 00 WSRS 11 BSSS')]);
    expect(replies[0]).toMatch(/^You place BTSH at 0 0\.\nYou give WSRS \(white.*\nSend: /);
    expect(replies[1]).toMatch(/^Your friend places WSRS at 1 1\.\nYour friend gives you BSSS \(.*\)\.\nPlace BSSS/);
  });

  test('by the guide has the dangers first, no line of one, and nothing twice', async () => {
    const { replies } = await heardIn('quarto --continue', ['guide on', '0 3', 'board']);
    expect(replies[0].split('\n').slice(1, -1)).toEqual([
      'The diagonal has three black pieces, so any black piece wins there.',
      expect.stringMatching(/^Safe pieces to give: .*every other cell leaves 6\.$/),
      'Column 2 has 2 round, solid pieces.',
    ]);
    expect(replies[1]).toMatch(
      /^You place WTSS at 0 3\.\nGiving .* loses at once\.\nRow 0 has 2 tall, square pieces\.\nPick/,
    );
    expect(replies[2]).toMatch(/Row 3: .*three black pieces.*Column 2 has 2/s);
  });

  test('by the guide has a count that all cells share only once, and names each forcing cell', async () => {
    expect((await heardIn('quarto --new', ['guide on', 'BTSH'])).replies[1]).toMatch(
      /\.\nEvery cell leaves 14 safe pieces\.\nPlace/,
    );
    const sharp =
      'start-turn: computer\nmoves: WSRS 00 WTRH 13 BTSS 11 BSSH 20 WTRS 32 BSRS 03 BTRH 30 WSSS 10 WTSS 21';
    expect((await heardIn('quarto --continue', ['guide on', 'try', 'BTRS'], sharp)).replies[2]).toContain(
      '0 1 leaves 1, 3 1 leaves 1, 3 3 leaves 1.',
    );
  });

  test('by a review has no legend of marks', async () => {
    const { opening, replies } = await heardIn(
      'quarto review input.txt',
      ['help'],
      'moves: BTSH 00 BSRS 01 BTRH 02 BSSS 03',
    );
    expect(opening + replies[0]).not.toMatch(/\([+=-]\)|\bbar\b|raised/);
  });
});

describe('a question', () => {
  test('says one line, and what it shares only where the board shows that', async () => {
    const { replies } = await heardIn('quarto --continue', [
      'column 2',
      'diagonal',
      'anti-diagonal',
      'guide on',
      'Column 2',
      'row 4',
    ]);
    expect(replies.with(3, '').map((text) => text.split('\n')[0])).toEqual([
      'Column 2: empty; empty; BTRS; WSRS.',
      'Diagonal: BTSH; BSRH; BTRS; empty.',
      'Anti-diagonal: empty; empty; empty; empty.',
      '',
      'Column 2: empty; empty; BTRS; WSRS. It shares round and solid.',
      '"4" cannot follow row; type row and then 0, 1, 2 or 3.',
    ]);
  });

  test.each([
    ['quarto --continue', ['try', 'row 0'], 'Row 0: BTSH'],
    ['quarto review input.txt', ['row 0'], 'Row 0: BTSH'],
    ['quarto setup input.txt', ['row 0'], 'Row 0: BTSH'],
    ['quarto train --lesson 2', ['row 1'], 'It shares round'],
    ['quarto message', ['BTSH', 'diagonal'], 'Diagonal: empty'],
    ['shift --par 3 --seed a', ['column x'], 'Column x: empty, star, empty, empty, empty.'],
    ['shift train', ['row C'], 'Row c: '],
    ['quarto --continue', ['row 1 column 2', 'row 1'], 'Row 1: empty; BSRH; WTSS; empty.'],
  ])('works in %s after %j', async (args, lines, said) => {
    expect((await heardIn(args, lines)).replies.at(-1)).toContain(said);
  });

  test('is no help', async () => {
    const folder = tempFolder();
    await converse('shift --board X.XXX/X...X/X...X/XX..X/XXXXX', ['row c', 'column x', 'w'], { folder });
    expect(folder.rounds()).toMatchObject([{ result: 'win', helped: false }]);
  });

  test('for help gets the words first, and the method only if it is asked again', async () => {
    const { replies } = await heardIn('quarto message', ['help', 'help']);
    expect(replies[0]).toMatch(/^You can type these words:.* resign .*One side picks.*help again for the method/s);
    expect([replies[0].includes('short method'), replies[1].includes('short method')]).toEqual([false, true]);
  });
});

describe('a lesson', () => {
  test.each([
    ...LESSONS.shift.map((_, index) => ['shift', index + 1]),
    ...LESSONS.quarto.map((_, index) => ['quarto', index + 1]),
  ])('%s %i needs no eyes, and pauses within 150 words', async (game, number) => {
    const { stretches } = await heardIn(`${game} train --lesson ${number} --seed b`, ['start', 'hint']);
    expect(Math.max(...stretches.map(countWords))).toBeLessThanOrEqual(150);
    expect(stretches.join()).not.toMatch(/click|point at|edge of the|at the edge|toward itself|a cross\b|stands at/i);
  });

  test('shows its example a step at a time, and says its board once', async () => {
    const { stretches, opening } = await heardIn('shift train --lesson 7', []);
    expect(stretches.map((text) => count(text, 'The move '))).toEqual([0, 0, 1, 1, 1]);
    expect(count(opening, 'Row a:')).toBe(1);
  });

  test('can be asked about at a pause, and any other line goes past its example', async () => {
    const { out } = await atKeyboard('shift train --lesson 7', ['', 'column w', 'board', 'start'], {
      folder: await withWordsOn(),
    });
    expect(out).toMatch(/more: \nColumn w: .*\nPress Enter for more: \nPar .*Row e: .*more: \nPar .*Task 1 of 3/s);
    expect(out).not.toContain('The move ');
  });

  test('skips only the example, and not the result that follows it', async () => {
    const { out } = await atKeyboard('quarto puzzle --win-in 2 --seed q', ['solve', 'menu'], {
      folder: await withWordsOn(),
    });
    expect(out).toMatch(/for more: \nYou gave up\./);
  });

  test('names each move of a solution as it is made', async () => {
    const { out } = await atKeyboard('shift --par 3 --seed a', ['solve', '', ''], { folder: await withWordsOn() });
    expect(out.match(/^\w slides (row|column) \w \w+\.\n(Row|Column) /gm)).toHaveLength(3);
  });

  test('does not pause in a pipe', async () => {
    const { out } = await converse('shift train', ['words on', 'lessons', '7']);
    expect([out.includes('The move w'), out.includes('for more')]).toEqual([true, false]);
  });
});

describe('the setting', () => {
  test('changes between the screen and a transcript at once, with the keys that were typed ahead', async () => {
    const window = openLive('quarto --continue', { folder: tempFolder({ 'input.txt': THREE }) });
    await window.press('', 'Place WTSS');
    expect(await window.press('words on\rdiagonal\r', 'Diagonal: BTSH')).not.toMatch(/[▀▄█|]/);
    expect([window.terminal.buffer.active.type, window.stdin.isRaw]).toEqual(['normal', false]);
    await window.press('words off\n0 3\n', /Piece game.*▄.*Pick a piece/s);
    expect(window.terminal.buffer.active.type).toBe('alternate');
  });

  test('makes the next start a transcript, whose menu is a screen again after words off', async () => {
    const window = openLive('', { folder: await withWordsOn() });
    await window.press('', /1\. Shift puzzle \[shift\]\n.*to play\?/s);
    expect(window.output).not.toContain('\x1b');
    await window.press('words off\n', /gridgames.*❯/s);
  });

  test("does not touch a puzzle's clock", async () => {
    let ms = 1_000_000;
    const folder = tempFolder();
    const window = openLive('shift --par 1 --seed a', { folder, ticks: () => ms });
    await window.press('', 'Enter a letter');
    ms += 3000;
    await window.press('words on\r', 'Row e:');
    ms += 4000;
    await window.press(`${shortestSolution(deal({ by: 'par', number: 1 }, 'a'))}\n`, 'Your time was 0:07.0');
  });

  test.each(['quarto analyze', 'stats', 'daily', 'quarto setup input.txt'])(
    'holds for %s on a terminal',
    async (args) => {
      const folder = await withWordsOn(tempFolder({ 'input.txt': ALMOST_WON }));
      await converse('quarto --continue', ['3 0'], { folder });
      const window = openLive(args, { folder, rows: 100 });
      window.stdin.end();
      await window.ended;
      expect(window.output).toMatch(/Row 0: |1 won|no daily/);
      expect(window.output).not.toMatch(/[▀▄█|]/);
    },
  );
});

describe('a paste in plain play', () => {
  const code = (moves) => codeOf('standard', 1, moves);

  test.each(['\n0 0 WSRS\n', '\n0 0 WSRS', '\r\nsee you\r\n'])(
    'gives only its code, and not the %j after it',
    async (rest) => {
      const window = interact('--plain', { hasPerson: true });
      await window.until('to play?');
      window.type(`Ann: your turn\nSend: ${code('BTSH')}${rest}`);
      await window.until('Place BTSH');
      window.type('1 1\n');
      expect(await window.until('Pick a piece')).toContain('1 |  E   | BTSH |');
      window.stdin.end();
      expect((await window.ended).out).not.toMatch(/Send:|is not/);
    },
  );

  test('loses the marks that a terminal has put around it', async () => {
    const window = interact('shift --par 9 --seed s --plain', { hasPerson: true });
    window.stdin.end('\x1b[200~b x\x1b[201~\nmoves\n');
    expect((await window.ended).out).toContain('Moves so far: b x\n');
  });

  test('stops at a line that is refused', async () => {
    const window = interact('shift --par 9 --seed s --plain', { hasPerson: true });
    window.type('b\nsee you\nx\nd');
    await window.until('is not a move');
    window.stdin.end('moves\n');
    expect((await window.ended).out).toContain('Moves so far: b\n');
  });
});
