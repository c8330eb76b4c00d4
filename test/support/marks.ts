/** Holds the letters at the board's edge, and the marks that go with a sentence, against the board itself. */

import assert from 'node:assert/strict';
import { cardsOfMiss, exampleOf } from '../../src/app/quarto/course/examples.ts';
import { hintOf, stagesOf } from '../../src/app/quarto/help/advice.ts';
import { edgeFor, guideFor } from '../../src/app/quarto/help/guide.ts';
import { bareBoard, layoutShown } from '../../src/app/quarto/view/board.ts';
import { quartoDrawings } from '../../src/cli/live/quarto/drawings.ts';
import { COLORS } from '../../src/cli/palette.ts';
import { formatLayout } from '../../src/core/quarto/rules/notation.ts';
import { PIECES } from '../../src/core/quarto/rules/pieces.ts';
import { legalSteps } from '../../src/core/quarto/rules/state.ts';
import { puzzleRound } from '../../src/core/quarto/teaching/puzzle.ts';
import { taskGame } from '../../src/core/quarto/teaching/tasks.ts';
import { CODES } from './reference.ts';

const DISPLAY = { width: 80, height: 24, colors: 'all', unicode: true, hasFineBlocks: true };
/** Where the letters of the rows, the columns and the two diagonals start in a picture of that size. */
const PLACES = [...[2, 6, 10, 14].map((y) => [36, y]), ...[5, 13, 21, 29].map((x) => [x, 17]), [36, 17], [36, 0]];
const nameOf = (step) => (Array.isArray(step) ? step.join(' ') : step);
const piecesOn = ({ board }, { cells }) => cells.flatMap(([row, col]) => board[row][col] ?? []);

/** A letter is small where `piece` would spoil it. */
function lettersOf(state, line, piece) {
  const codes = piecesOn(state, line);
  const supply = [...codes, ...CODES.filter((code) => !state.board.flat().includes(code))];
  const letterAt = (at) => {
    const letter = codes[0]?.[at];
    const isShared =
      codes.every((code) => code[at] === letter) && supply.filter((code) => code[at] === letter).length >= 4;
    if (!isShared) return '·';
    return piece && piece[at] !== letter ? letter.toLowerCase() : letter;
  };
  return [0, 1, 2, 3].map(letterAt).join('');
}

/** Draws the board with each cell or piece pointed at, and reads the letters back. */
export function checkLetters(state) {
  const board = { ...bareBoard(state, ''), ...edgeFor(state) };
  for (const step of [undefined, ...legalSteps(state)]) {
    const pointed = nameOf(step);
    const [{ picture }] = quartoDrawings(board, { display: DISPLAY, rows: 21, isOpen: true, pointed });
    const rows = picture.rows.map((cells) => cells.map(({ glyph }) => glyph).join(''));
    const piece = step && (state.piece ?? step);
    const isMarked = (line) =>
      state.piece
        ? line.cells.some((cell) => nameOf(cell) === pointed)
        : piece && piecesOn(state, line).length === 2 && /[A-Z]/.test(lettersOf(state, line, piece));
    const expected = (line) => lettersOf(state, line, isMarked(line) && piece);
    const lines = state.rules.lines.slice(0, 10);
    const sizeOf = (line) => (lettersOf(state, line) === '····' ? 0 : piecesOn(state, line).length);
    const all = state.rules.lines.slice(10);
    const blocks = step ? all.filter(isMarked) : [3, 2].flatMap((size) => all.filter((line) => sizeOf(line) === size));
    const where = `${formatLayout(state)} at ${pointed}`;
    assert.deepEqual(
      PLACES.map(([x, y]) => rows[y].slice(x, x + 4)),
      lines.map(expected),
      where,
    );
    assert.deepEqual(
      rows
        .slice(13, 17)
        .map((row) => row.slice(42, 50).trim())
        .filter(Boolean),
      blocks.slice(0, 4).map((block) => `${nameOf(block.cells[0])} ${expected(block)}`),
      where,
    );
  }
}

const hasLine = ({ rules }, board) =>
  rules.lines.some((line) => {
    const codes = piecesOn({ board }, line);
    return codes.length === 4 && [0, 1, 2, 3].some((at) => codes.every((code) => code[at] === codes[0][at]));
  });

const withPiece = (board, [row, col], piece) => board.with(row, board[row].with(col, piece));
const ALL_CELLS = Array.from({ length: 16 }, (_, index) => [index >> 2, index & 3]);
const emptyIn = (board) => ALL_CELLS.filter(([row, col]) => !board[row][col]);
const unusedIn = (board) => CODES.filter((code) => !board.flat().includes(code));
const isSafeOn = (state, board, piece) =>
  emptyIn(board).every((cell) => !hasLine(state, withPiece(board, cell, piece)));

/** What a cell must say, found by putting every piece into every cell. */
function countIn(state, cell, piece) {
  const board = withPiece(state.board, cell, piece);
  if (hasLine(state, board)) return 'wins';
  if (unusedIn(board).length === 0) return 'fills';
  const safe = unusedIn(board).filter((other) => isSafeOn(state, board, other)).length;
  const before = unusedIn(state.board).filter((other) => other !== piece && isSafeOn(state, state.board, other)).length;
  if (safe === before && safe > 2) return '';
  return safe === 0 ? '×' : `${safe}safe`;
}

/** Draws the guide with each cell or piece pointed at, and reads its counts, its tray, its lines and its edge back. */
export function checkGuide(state) {
  const view = { ...bareBoard(state, ''), ...guideFor(state) };
  for (const step of [undefined, ...legalSteps(state)]) {
    const pointed = nameOf(step);
    const [{ picture }] = quartoDrawings(view, { display: DISPLAY, rows: 21, isOpen: true, pointed });
    const textAt = (x, y, width) =>
      picture.rows[y]
        .slice(x, x + width)
        .map(({ glyph }) => glyph)
        .join('');
    const where = `${formatLayout(state)} at ${pointed}`;
    const board = Array.isArray(step) ? withPiece(state.board, step, state.piece) : state.board;
    const inHand = state.piece ?? step;
    for (const cell of emptyIn(board)) {
      const shown = textAt(3 + 8 * cell[1], 3 + 4 * cell[0], 8).replaceAll(' ', '');
      assert.equal(shown, inHand ? countIn(state, cell, inHand) : '', `${cell} of ${where}`);
      const standsOut = picture.rows[3 + 4 * cell[0]][7 + 8 * cell[1]].lower === COLORS.star;
      assert.equal(standsOut, /^[12]s/.test(shown), `${cell} of ${where}`);
    }
    if (hasLine(state, board)) continue;
    const left = unusedIn(board).filter((piece) => piece !== inHand);
    for (const piece of left) {
      const place = PIECES.indexOf(piece);
      const isRed = picture.rows[4 + 4 * (place >> 2)][52 + 7 * (place % 4)].lower === COLORS.danger;
      assert.equal(isRed, !isSafeOn(state, board, piece), `${piece} of ${where}`);
    }
    const after = { ...state, board };
    const letters = state.rules.lines.map((line) => lettersOf(after, line));
    const open = state.rules.lines.filter(
      (line, index) => piecesOn(after, line).length === 3 && letters[index] !== '····',
    );
    for (const [index, [x, y]] of PLACES.entries()) {
      assert.equal(textAt(x, y, 4), letters[index], where);
      assert.equal(picture.rows[y][x].lower === COLORS.danger, open.includes(state.rules.lines[index]), where);
    }
    for (const cell of ALL_CELLS.filter((one) => nameOf(one) !== pointed)) {
      const isMarked = [COLORS.line, COLORS.danger].includes(picture.rows[1 + 4 * cell[0]][3 + 8 * cell[1]].lower);
      assert.equal(
        isMarked,
        open.some(({ cells }) => cells.map(nameOf).includes(nameOf(cell))),
        `${cell} of ${where}`,
      );
    }
  }
}

/** Whatever the text names is marked, and nothing is marked but that, what `earlier` has named, and lines of three. */
function checkMarks(layout, text, { marked = [], threatened = [], tried = [], pointed, fits }, earlier) {
  const namedIn = (words) => ({
    lines: layout.rules.lines.filter(({ name }) => words.toLowerCase().includes(name)),
    steps: words.match(/(?<!block at )\b\d \d\b|\b[BW][TS][SR][HS]\b/g) ?? [],
  });
  // A piece that an imagined move has placed is shown by its cell.
  const placed = tried.flatMap(([row, col]) => [`${row} ${col}`, layout.board[row][col]]);
  const shown = [...marked, ...threatened.map(nameOf), pointed, layout.piece, ...placed];
  const where = `"${text}" on ${formatLayout(layout)}`;
  const { lines, steps } = namedIn(text);
  for (const step of steps) assert(shown.includes(step), `${step} is marked for ${where}`);
  for (const { name, cells } of lines) {
    const hasLetters = fits?.[pointed]?.some((line) => line.name === name);
    assert(hasLetters || cells.every((cell) => shown.includes(nameOf(cell))), `${name} is marked for ${where}`);
  }
  if (earlier === undefined) return;
  const threes = layout.rules.lines.filter((line) => piecesOn(layout, line).length === 3);
  const known = namedIn(`${earlier} ${text}`);
  const allowed = [...known.steps, ...[...known.lines, ...threes].flatMap(({ cells }) => cells.map(nameOf))];
  for (const cell of marked.filter((name) => name.includes(' ')))
    assert(allowed.includes(cell), `${cell} is named in ${where}`);
}

export function checkAdviceMarks(state, nudge) {
  const stages = stagesOf(nudge);
  for (const { text, marks = {} } of stages) checkMarks(state, text, marks, stages[1].text);
  const { text, marks } = hintOf(state, { step: nudge.facts.step, outcome: nudge.outcome });
  checkMarks(state, text, marks, '');
}

export function checkTaskMarks(task) {
  const round = puzzleRound(task.start, 's', taskGame(task.rule));
  const cards = [...exampleOf([task]).steps, ...cardsOfMiss(task.rule, round, task.obvious)];
  for (const card of cards) {
    checkMarks(card.board.layout, card.lines.join(' '), card.board);
    checkImagined(card);
  }
}

/** A sentence that puts a piece on a cell stands with a board that has it there, and marks the pieces that then lose. */
export function checkImagined({ board, lines }) {
  const text = lines.join(' ');
  const layout = layoutShown(board);
  const where = `"${text}" on ${formatLayout(layout)}`;
  for (const [, row, col] of text.matchAll(/(?<!block )\b[Aa]t (\d) (\d)/g)) assert(layout.board[row][col], where);
  if (hasLine(layout, layout.board)) return;
  const losing = unusedIn(layout.board).filter(
    (piece) => piece !== layout.piece && !isSafeOn(layout, layout.board, piece),
  );
  assert.deepEqual(board.guide.now.dangerous.toSorted(), losing.toSorted(), where);
}
