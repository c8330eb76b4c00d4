/** The board for trying moves, and the guide in words. */

import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../src/app/progress/courses.ts';
import { exampleOfFork } from '../../../src/app/quarto/course/examples.ts';
import { trainQuarto } from '../../../src/app/quarto/course/train.ts';
import { PIECE_LESSON_WORDS } from '../../../src/app/quarto/course/words.ts';
import { startQuarto } from '../../../src/app/quarto/game/start.ts';
import { guideFor } from '../../../src/app/quarto/help/guide.ts';
import { playPuzzles } from '../../../src/app/quarto/puzzle/start.ts';
import { withTrying } from '../../../src/app/quarto/round/presenter.ts';
import { Canvas } from '../../../src/cli/live/model/canvas.ts';
import { drawRows, rowsOf } from '../../../src/cli/live/paint/text.ts';
import { cellSlots, MARKS } from '../../../src/cli/live/quarto/marks.ts';
import { current } from '../../../src/core/play/round.ts';
import { verdictsOf } from '../../../src/core/quarto/analysis/judge.ts';
import { keeps } from '../../../src/core/quarto/analysis/proof.ts';
import { solver } from '../../../src/core/quarto/engine/solver.ts';
import { parseSave } from '../../../src/core/quarto/file/parse.ts';
import { decideWithTries, forcedWin, TRIES_A_TURN } from '../../../src/core/quarto/method/follow.ts';
import { decide } from '../../../src/core/quarto/method/method.ts';
import { afterGiving } from '../../../src/core/quarto/rules/board.ts';
import { formatLayout, formatStep } from '../../../src/core/quarto/rules/notation.ts';
import { SQUARES, STANDARD } from '../../../src/core/quarto/rules/pieces.ts';
import { legalSteps } from '../../../src/core/quarto/rules/state.ts';
import { brokenRule } from '../../../src/core/quarto/teaching/mistakes.ts';
import { randomPlayout } from '../../../src/core/quarto/teaching/puzzle.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { unwrap } from '../../../src/core/result.ts';
import { finish } from '../../../src/core/work.ts';
import { codeOf } from '../../stored/peer.ts';
import { inMemory } from '../../support/app.ts';
import { atKeyboard, converse, interact, tempFolder } from '../../support/dialogue.ts';
import { HOST, invitationIn } from '../../support/friend.ts';
import { AS_TEXT, boardOn, DOWN, ESC, LEFT, openLive, RIGHT } from '../../support/live.ts';
import { checkImagined } from '../../support/marks.ts';
import { careful, level, match } from '../../support/matches.ts';
import { piecePupil, tryingPupil } from '../../support/piece-pupil.ts';
import { ALMOST_WON } from '../../support/positions.ts';

const FIXED =
  /You win|You lose|The computer (wins|places|gives)|It's a draw|Player \d wins|already over|Hint:|Your friend (places|gives)/;
/** It is the player's pick. BTRS passes for safe, and loses in 2. */
const SHARP = 'start-turn: computer\nmoves: WSRS 00 WTRH 13 BTSS 11 BSSH 20 WTRS 32 BSRS 03 BTRH 30 WSSS 10 WTSS 21';

async function continuing(file, lines) {
  const folder = tempFolder({ 'input.txt': file });
  return { folder, ...(await converse('quarto --continue', lines, { folder })) };
}

const lastBoardIn = (out) => boardOn(out.slice(out.lastIndexOf('\n0 |')));

describe('try', () => {
  test('moves for both sides, says what wins, prints no fixed phrase, and leaves the game as it was', async () => {
    const { out, folder } = await continuing(ALMOST_WON, ['try', '0 0 BTSS', '3 0', '1 1', 'game', 'moves']);
    const tried = out.slice(out.indexOf('Trying moves'), out.lastIndexOf('Level: easy'));
    expect(tried).toMatch(
      /1\. You put BSSS at 0 0, and hand over BTSS.\nBTSS is not safe.*That would win for the computer/s,
    );
    expect(tried).not.toMatch(FIXED);
    expect([lastBoardIn(out), folder.copies()]).toEqual(['E E E BTSH/E E BSRH E/E BTRS E E/E E E E', []]);
  });

  test('says whose turn it is in one whole row, at 40 columns', async () => {
    const window = openLive('quarto --new', { columns: 40 });
    expect(await window.press('try\rBTSH\r', /^ Try BTSH/m)).toMatch(/^ ?In hand: BTSH\.$/m);
    expect(await window.press('0 0\r', 'Try a piece')).toMatch(/^ ?The computer's turn\.$/m);
  });

  test('plays only the pick, where the game waits for one', async () => {
    const { out } = await continuing(`${SHARP}\nplayers: 2`, ['try', 'BTRS', '0 1', 'play', 'moves']);
    expect(out.slice(out.lastIndexOf('Moves: '))).toMatch(/^Moves: 9\..*gave BTRS\.?\n/s);
  });

  test("gives the game no step of the other side's", async () => {
    const { round } = unwrap(parseSave(SHARP, 's'));
    const { ports } = inMemory(['BTRS', '0 1', 'play']);
    const played = await withTrying().tryMoves(ports, round, { board: { facts: [] }, guide: 'off' });
    expect(played).toEqual({ kind: 'answer', value: ['BTRS'] });
  });

  test("shows a puzzle's clock running on", async () => {
    const anyStep = ({ boards }) => formatStep(legalSteps(boards().at(-1).layout)[0]);
    const app = inMemory(['try', anyStep], { msPerAnswer: 1000 });
    await playPuzzles(app.ports, { winIn: 2, seed: 's' });
    expect(app.boards().flatMap(({ tried, clock }) => (tried ? clock.ms : []))).toEqual([1000, 2000]);
  });

  test('steps back and on, branches, and never goes behind the game', async () => {
    const boardAfter = async (...lines) =>
      lastBoardIn((await continuing(ALMOST_WON, ['try', ...lines])).out).split('/')[0];
    expect(await boardAfter('0 0 WTSS', '0 1', 'back', 'back', 'back', 'back', 'back')).toBe('E E E BTSH');
    expect(await boardAfter('0 0 WTSS', '0 1', 'back', 'back', 'next', 'next')).toBe('BSSS WTSS E BTSH');
    expect(await boardAfter('0 0 WTSS', '0 1', 'back', '0 2', 'next')).toBe('BSSS E WTSS BTSH');
  });

  test('plays only the first move that was tried, and is no help', async () => {
    const { out } = await continuing(ALMOST_WON, ['try', '0 0 WTSS', '0 1 WSSS', 'play', 'moves']);
    expect(out).toMatch(/you put BSSS at 0 0, gave WTSS\n 5: the computer put WTSS at \d \d, gave \w+\nPlace/);
    const { folder } = await continuing(ALMOST_WON, ['try', '0 0', 'back', 'hint', 'guide on', '3 0', 'play']);
    expect(folder.rounds()).toMatchObject([{ result: 'win', helped: false, moves: 'BTSH 03 BSRH 12 BTRS 21 BSSS 30' }]);
  });

  test('says when no safe piece is left, and has counts only where the guide is on', async () => {
    const line = ['try', 'BTRS', '0 1 WTSH', '0 2'];
    const [plain, guided] = [await continuing(SHARP, line), await continuing(SHARP, ['guide on', ...line])];
    expect([/leaves \d/.test(plain.out), /leaves \d/.test(guided.out)]).toEqual([false, true]);
    const { out } = await continuing('BTSH BTSS BTRS E/EEEE/WSSH E WSRS E/E WSRH E E WSSS', ['try', '1 3']);
    expect(out).toContain('That leaves no safe piece to give.');
  });

  test('saves the game and not the tried moves on quit', async () => {
    const { folder } = await continuing(ALMOST_WON, ['try', '0 0 WTSS', 'save', 'quit', 'yes']);
    expect(folder.read('input.txt')).toContain('moves: BTSH 03 BSRH 12 BTRS 21 BSSS\n');
  });

  test("lets a puzzle's clock run on, and a tried move is no wrong try", async () => {
    const app = inMemory(['try', '0 0', '0 1', 'game', 'solve'], { msPerAnswer: 1000 });
    await playPuzzles(app.ports, { seed: 's' });
    expect(app.entries.at(-1)).toMatchObject({ time: 5000, mistakes: 0, helped: false });
    expect(app.boards().findLast(({ tried }) => tried).clock).toMatchObject({
      isRunning: true,
      ms: expect.any(Number),
    });
  });

  test('sends nothing to a friend, whose code still arrives', async () => {
    const folder = tempFolder();
    const code = (moves) => codeOf('standard', 1, moves);
    const lines = ['try', '3 3 WTSS', 'game', '0 0 WSRS', 'try', '1 1 BSSS', 'play', code('BTSH 00 WSRS 22 WTRH')];
    const { out } = await atKeyboard(`quarto message ${code('BTSH')}`, lines, { folder });
    expect([...new Set(out.match(/Send: \w+/g))]).toEqual([`Send: ${code('BTSH 00 WSRS')}`]);
    expect(out).toMatch(/not your turn in the game.*Your friend places WSRS at 2 2/s);
  });

  test("tells of a live friend's move, which is there on the way back", async () => {
    const host = interact(HOST, { hasPerson: true });
    const guest = interact(`quarto join ${invitationIn(await host.until('Waiting')).invitation}`);
    await host.until('Pick a piece');
    host.type('BTSH\ntry\n3 3\n');
    await Promise.all([host.until('puts BTSH at 3 3'), guest.until('Place BTSH')]);
    guest.type('0 0 WSRS\n');
    await host.until('news from your friend');
    host.type('game\n');
    expect(await host.until('Place WSRS')).toContain('Your friend places BTSH at 0 0');
    for (const { stdin } of [host, guest]) stdin.end('quit\n');
    await Promise.all([host.ended, guest.ended]);
  });

  test.each([
    ['quarto --continue', 'try\r'],
    ['quarto review input.txt', ''],
  ])('has the same look and keys in %s', async (args, opening) => {
    const window = openLive(args, { folder: tempFolder({ 'input.txt': SHARP }), ...AS_TEXT });
    const before = boardOn(await window.press(args.includes('review') ? 'goto 9\r' : '', 'WTSS'));
    const tried = await window.press(`${opening}BTRS\r0 1\r`, /Trying moves: nothing is played.*\+~~~.*Esc returns/s);
    expect(boardOn(tried)).toMatch(/^WSRS BTRS/);
    await window.press(LEFT, /0 \|[^|]*\| +E/);
    await window.press(RIGHT, /0 \|[^|]*\| .BTRS/);
    expect(boardOn(await window.press(ESC, /^ (Piece game|Review)/))).toBe(before);
  });
});

describe('the guide', () => {
  test('names each cell that leaves a safe piece, in plain play', async () => {
    const { out } = await continuing(`${SHARP} BTRS\nplayers: 2`, ['guide on']);
    expect(out).toContain(
      '0 1 leaves 1, 3 1 leaves 1, 3 3 leaves 1; 0 2 leaves 3; 2 3 leaves 4; 2 2 leaves 5; 1 2 leaves 6.',
    );
    expect((await continuing(SHARP, ['guide on'])).out).toContain(
      'After BTRS, few safe pieces can be left: one at 0 1, 3 1 and 3 3.',
    );
  });

  test('speaks of spoiling only after its lesson, and where the count does not decide', () => {
    const state = current(unwrap(parseSave(`${SHARP} BTRS`, '')).round);
    const spoils = (cell, taught) => guideFor(state, taught).previews[cell].short.includes('spoils');
    expect([spoils('1 2', []), spoils('1 2', ['spoil']), spoils('0 1', ['spoil'])]).toEqual([false, true, false]);
  });

  test('needs no second page on an ordinary turn at 80x24', async () => {
    const window = openLive('quarto --new --level hard --seed s');
    await window.press('guide on\r', 'guide is on');
    for (let turn = 1; turn <= 3; turn++) {
      expect(await window.press(`${DOWN}\r${DOWN}`, /column\): \d \d/)).not.toContain('PgDn');
      expect(await window.press('\r', 'Pick a piece')).not.toContain('PgDn');
    }
  });

  test.each([
    [80, 24],
    [40, 24],
  ])('on a pasted screen of %ix%i is never taken for pieces', async (columns, rows) => {
    const window = openLive('quarto --continue', {
      folder: tempFolder({ 'input.txt': `${SHARP} BTRS\nplayers: 2` }),
      columns,
      rows,
      ...AS_TEXT,
    });
    const pasted = parseSave(await window.press('guide on\r', /\*1/), '');
    expect(formatLayout(current(unwrap(pasted).round))).toBe(
      'WSRS E E BSRS/WSSS BTSS E WTRH/BSSH WTSS E E/BTRH E WTRS E BTRS',
    );
  });
});

test.each([40, 60, 80])('no page of %i columns ends within a sentence', (width) => {
  const texts = Object.values(PIECE_LESSON_WORDS).map(({ teaching }) => ({ tone: 'note', text: teaching }));
  const rows = rowsOf(texts, width);
  const pageAt = (page) => {
    const canvas = new Canvas(width, 5);
    const { pages } = drawRows(canvas, { x: 0, y: 0, width, height: 5 }, rows, page);
    return {
      pages,
      text: canvas.rows
        .map((cells) =>
          cells
            .map(({ glyph }) => glyph)
            .join('')
            .trim(),
        )
        .join(' ')
        .trim(),
    };
  };
  const pages = Array.from({ length: pageAt(0).pages }, (_, page) => pageAt(page).text);
  expect(pages.filter((text) => !text.endsWith('.'))).toEqual([]);
  expect(pages.join(' ')).toBe(texts.map(({ text }) => text).join(' '));
});

describe('the lessons', () => {
  test.each(LESSONS.quarto.slice(0, -1).map((name, index) => [name, index + 1]))(
    'never show the marks that answer a task of %s, even with the guide on, or on the board for trying',
    async (name, lesson) => {
      const move = ({ boards }) => formatStep(legalSteps(boards().at(-1).layout)[0]);
      const script = [...(lesson >= 4 ? ['next'] : []), 'try', move, 'back', 'game'];
      const app = inMemory(script, { entries: [{ kind: 'settings-chosen', guide: true, quick: false, mouse: true }] });
      await trainQuarto(app.ports, { seed: 's', lesson });
      const boards = app.views.filter(({ kind }) => kind === 'board').map(({ board }) => board);
      const helps = ({ guide, outcomes, marked, targets, threatened }) =>
        Boolean(guide ?? outcomes ?? marked ?? targets ?? threatened);
      const lendsGuide = ['trap', 'ahead', 'fork', 'follow'].includes(name);
      expect(boards.map(helps)).toEqual([false, false, lendsGuide, false, false]);
    },
  );

  test('tell apart the lines that one sentence names', () => {
    const { board } = exampleOfFork().steps.find(({ board }) => board.named?.length === 2);
    const slots = cellSlots(board, { isOpen: false });
    const marksOn = ({ cells }) => new Set(cells.map(([row, col]) => slots[4 * row + col].mark));
    const [one, other] = board.named.map(marksOn);
    expect([one.has(MARKS.marked), one.has(MARKS.secondLine), other.has(MARKS.secondLine)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('and why put each imagined move on its board', async () => {
    for (const file of [SHARP, `${SHARP} BTRS\nplayers: 2`]) {
      const app = inMemory(['why'], { files: { 'input.txt': file } });
      await startQuarto(app.ports, { continue: true });
      const { cards } = app.views.find(({ kind }) => kind === 'cards');
      for (const card of cards) expect(() => checkImagined(card)).not.toThrow();
      expect(cards.length).toBeGreaterThan(3);
    }
  });

  test('cover giving BTRS, which the check now finds', async () => {
    const state = current(unwrap(parseSave(SHARP, '')).round);
    expect([decide(state).steps, brokenRule(state, 'BTRS')]).toEqual([[expect.not.stringMatching('BTRS')], 'ahead']);
    const folder = tempFolder({ 'input.txt': `${SHARP} BTRS` });
    expect((await converse('quarto review input.txt', [], { folder })).out).toContain(
      'The lesson "Look one reply ahead" helps',
    );
  });

  test('cover every losing mistake that the method with tries avoids', () => {
    const lessons = [];
    for (const game of match(careful(), level('perfect'), 40, STANDARD, 'covered').games) {
      for (const { state, best, played } of finish(verdictsOf(game))) {
        const isAvoided =
          best.outcome.value === 'draw' &&
          played.outcome.value === 'loss' &&
          keeps(state, decideWithTries(state).steps[0], 'draw');
        if (isAvoided) lessons.push(brokenRule(state, played.step));
      }
    }
    expect([lessons.length > 20, lessons.includes('follow'), lessons.includes(undefined)]).toEqual([true, true, false]);
  });
});

describe('the method with tries', () => {
  test('finds only wins that the solver confirms', () => {
    const random = seededRandom('forcing');
    const found = [];
    for (let count = 0; count < 150; count++) {
      const position = randomPlayout(count % 2 ? STANDARD : SQUARES, 7 + (count % 4), random);
      const line = position && forcedWin(position);
      if (line) found.push([line.length, solver.canHold(afterGiving(line[0].placed.giving, line[0].give))]);
    }
    expect([new Set(found.map(([length]) => length)), found.some(([, holds]) => holds)]).toEqual([
      new Set([1, 3, 5]),
      false,
    ]);
  });

  test('holds perfect more often than the method without, and keeps to its tries', () => {
    const tries = [];
    const held = (pupil) => match(pupil, level('perfect'), 40, STANDARD, 'test').draws;
    expect(held(tryingPupil((turn) => tries.push(turn.tries)))).toBeGreaterThan(held(piecePupil()));
    expect(Math.max(...tries)).toBe(TRIES_A_TURN);
  });
});
