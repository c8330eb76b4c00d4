/** Finds the board among the lines of a file, and refuses where that would be a guess. */

import { allOf, type Failure, fail, ok, type Result } from '../../result.ts';
import { counted } from '../../text.ts';
import type { PieceBoard } from '../rules/board.ts';
import { parseRow } from '../rules/notation.ts';
import { CELLS, INDEXES } from '../rules/pieces.ts';
import { byNumber, type FileLine, type KeyLine, saysSomething, withoutComment } from './lines.ts';
import { spelledOut } from './spelled-out.ts';
import {
  type Candidate,
  candidatesOf,
  foldedColumn,
  isRow,
  likeliestRows,
  lostRows,
  resemblesRow,
  type Spelling,
  screenRowOf,
  showsBoard,
  WITH_E,
  WITH_MARKS,
} from './tokens.ts';

export interface FoundBoard {
  readonly board: PieceBoard;
  /** The lines that it came from, in order: one for each row, or for each cell. */
  readonly lineNumbers: readonly number[];
  /** The piece after the last row, as in a POSITION. */
  readonly piece?: KeyLine;
  /** Whether the program drew it, so that the other lines are the rest of its screen. */
  readonly isScreen?: boolean;
}

const MOST_LINES_NAMED = 8;
/** What the numbers before the four rows may spell. */
const NUMBERINGS = ['', '0123', '1234'];

/** A reading is as good as the number of lines that it makes rows of. Four rows, or else a column of cells, break a tie. */
function scoreOf(reading: readonly Candidate[]): number {
  const rows = reading.filter(isRow);
  const column = rows.length === 0 ? foldedColumn(reading) : ok([]);
  const lineCount = new Set(rows.map(({ number }) => number)).size;
  const wholeBoardBonus = rows.length === 4 ? 0.5 : 0;
  return lineCount + wholeBoardBonus + (column.ok ? column.value.length / CELLS.length : 0);
}

/** The spelling of an empty cell under which most lines are rows. Marks only separate where the rows use E. */
function bestReading(lines: readonly FileLine[]): Candidate[] {
  const read = (spelling: Spelling): Candidate[] => lines.flatMap((line) => candidatesOf(line, spelling));
  const withE = WITH_E.map(read);
  const usesE = withE.flat().some((row) => resemblesRow(row) && row.tokens.includes('E'));
  const hasFourRows = withE[0].filter(isRow).length === 4;
  const isTableRule = ({ text }: Candidate): boolean => hasFourRows && /^(-+|_+)$/.test(text);
  const withMarks = usesE ? [] : WITH_MARKS.map((spelling) => read(spelling).filter((row) => !isTableRule(row)));
  return [...withE, ...withMarks].reduce((best, next) => (scoreOf(next) > scoreOf(best) ? next : best));
}

function unclear(similar: readonly FileLine[]): Failure {
  const numbers = [...new Set(similar.map(({ number }) => number))].sort((one, other) => one - other);
  const subject = numbers.length > 1 ? 'lines' : 'the cells of line';
  const named = numbers.slice(0, MOST_LINES_NAMED).join(', ') + (numbers.length > MOST_LINES_NAMED ? ' and more' : '');
  return fail(`${subject} ${named} all look like rows, so it is unclear which four are the board; remove the others`);
}

function boardOf(rows: readonly Candidate[]): Result<FoundBoard> {
  // The number before a row of the wrong length is not its fault.
  const cellsOf = ({ tokens }: Candidate): readonly string[] => (/^\d$/.test(tokens[0]) ? tokens.slice(1) : tokens);
  const board = allOf(rows.map((row) => parseRow(cellsOf(row), row.name, row.typed)));
  if (!board.ok) return board;
  const last = rows[rows.length - 1].number;
  if (rows.length < 4) return fail(`line ${last}: the board ends after ${counted(rows.length, 'row')}; it needs 4`);
  const numbering = rows.map(({ label }) => label ?? '').join('');
  if (!NUMBERINGS.includes(numbering)) {
    const first = rows.find(({ label }) => label !== undefined) ?? rows[0];
    return fail(`line ${first.number}: numbers before the rows must count them in order, from 0 or from 1`);
  }
  const value = rows[3].piece?.toLowerCase();
  const piece: KeyLine | undefined = value ? { ...rows[3], key: 'piece', value } : undefined;
  return ok({ board: board.value, lineNumbers: rows.map(({ number }) => number), piece });
}

/** Sixteen lines of one cell each. */
function boardOfColumn(column: readonly Candidate[]): Result<FoundBoard> {
  const cells = column.flatMap(({ tokens }) => tokens);
  const found = boardOf(INDEXES.map((row) => ({ ...column[4 * row], tokens: cells.slice(4 * row, 4 * row + 4) })));
  return found.ok ? ok({ ...found.value, lineNumbers: column.map(({ number }) => number) }) : found;
}

/** Undefined where no line looks like a row. */
function boardAmong(all: readonly Candidate[]): Result<FoundBoard | undefined> {
  const firm = all.filter(({ isLoose }) => !isLoose);
  const candidates = firm.some(isRow) ? firm : all;
  const rows = candidates.filter(isRow);
  if (rows.length >= 4) {
    const similar = [...candidates.filter(resemblesRow), ...lostRows(candidates, rows)];
    return similar.length > 4 ? unclear(similar) : boardOf(rows);
  }
  if (rows.length === 0) {
    const column = foldedColumn(candidates);
    if (!column.ok) return column;
    if (column.value.length > 0) return boardOfColumn(column.value);
  }
  const likeliest = likeliestRows(candidates);
  return likeliest.length > 0 ? boardOf(likeliest) : ok(undefined);
}

/** A search is settled by a board, or by moves, which need none. */
function isSettled(found: Result<FoundBoard | undefined>, hasMoves: boolean): boolean {
  return found.ok && (found.value !== undefined || hasMoves);
}

/** With `hasMoves`, a file needs no rows, so its comments are never searched for any. */
function boardIn(lines: readonly FileLine[], hasMoves: boolean): Result<FoundBoard | undefined> {
  const drawn = lines.flatMap((line) => screenRowOf(line) ?? []);
  if (drawn.length > 4) return unclear(drawn);
  const screen = drawn.length === 4 ? boardOf(drawn) : undefined;
  if (screen?.ok) return ok({ ...screen.value, isScreen: true });

  const candidates = bestReading(lines.map((line) => ({ ...line, text: withoutComment(line.text).trim() })));
  if (hasMoves && !showsBoard(candidates)) return ok(undefined);
  const found = boardAmong(candidates);
  if (isSettled(found, hasMoves)) return found;
  // What looked like comments may be rows numbered `#1` or joined by `//`, or the rest of a row.
  const whole = boardAmong(bestReading(lines));
  if (!whole.ok || !whole.value) return found;
  const { lineNumbers } = whole.value;
  const hasCommentedRow = lines.some(({ number, text }) => lineNumbers.includes(number) && !saysSomething(text));
  // A row that was commented out may not fill a gap among other rows.
  return hasCommentedRow && candidates.some(resemblesRow) ? found : whole;
}

/** Words and blank fields are cells only where no board is found without them, so that a note stays a note. */
export function findBoard(
  lines: readonly FileLine[],
  untidied: readonly FileLine[],
  hasMoves: boolean,
): Result<FoundBoard | undefined> {
  const found = boardIn(lines, hasMoves);
  if (isSettled(found, hasMoves)) return found;
  const spelled = spelledOut(untidied);
  const others = lines.filter((line) => !spelled.some(({ number }) => number === line.number));
  const again = spelled.length > 0 ? boardIn(byNumber(others, spelled), false) : found;
  if (!again.ok) return again;
  if (!again.value) return found;
  // A blank row may not take the place of one with a typo.
  const { lineNumbers } = again.value;
  return spelled.every(({ number }) => lineNumbers.includes(number)) ? again : unclear(spelled);
}
