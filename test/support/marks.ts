/** Holds the letters at the board's edge, and the marks that go with a sentence, against the board itself. */
import assert from 'node:assert/strict';
import { cardsOfMiss, exampleOf } from '../../src/app/quarto/course/examples.ts';
import { edgeFor, hintOf, stagesOf } from '../../src/app/quarto/help/advice.ts';
import { bareBoard } from '../../src/app/quarto/view/board.ts';
import { quartoDrawings } from '../../src/cli/live/quarto/drawings.ts';
import { formatLayout } from '../../src/core/quarto/rules/notation.ts';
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
    const [lines, blocks] = [state.rules.lines.slice(0, 10), state.rules.lines.slice(10).filter(isMarked)];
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

/** Whatever the text names is marked, and nothing is marked but that, what `earlier` has named, and lines of three. */
function checkMarks(layout, text, { marked = [], threatened = [], pointed, fits }, earlier) {
  const namedIn = (words) => ({
    lines: layout.rules.lines.filter(({ name }) => words.toLowerCase().includes(name)),
    steps: words.match(/(?<!block at )\b\d \d\b|\b[BW][TS][SR][HS]\b/g) ?? [],
  });
  const shown = [...marked, ...threatened.map(nameOf), pointed, layout.piece];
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
  for (const { board, lines } of cards) checkMarks(board.layout, lines.join(' '), board);
}
