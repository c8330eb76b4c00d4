/** Finds the board among the lines of a file, and refuses where that would be a guess. */

import { allOf, type Failure, fail, ok, type Result } from '../../result.ts';
import { counted } from '../../text.ts';
import type { PieceBoard } from '../board.ts';
import { INDEXES } from '../cell.ts';
import { parseRow } from '../notation.ts';
import { isRow, likeliestRows, lostRows, resemblesRow, showsBoard } from './likeness.ts';
import { byNumber, type FileLine, type KeyLine, saysSomething, withoutComment } from './lines.ts';
import { spelledOut } from './spelled-out.ts';
import {
  type Candidate,
  candidatesOf,
  foldedColumn,
  type Spelling,
  screenRowOf,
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

/** The spelling of an empty cell under which most lines are rows. Marks only separate where the rows use E. */
function bestReading(lines: readonly FileLine[]): Candidate[] {
  const read = (spelling: Spelling): Candidate[] => lines.flatMap((line) => candidatesOf(line, spelling));
  const linesIn = (rows: readonly Candidate[]): number => new Set(rows.map(({ number }) => number)).size;
  const score = (reading: readonly Candidate[]): number =>
    linesIn(reading.filter(isRow)) + Number(reading.filter(isRow).length === 4) / 2 || columnOf(reading).length / 16;
  const withE = WITH_E.map(read);
  const usesE = withE.flat().some((row) => resemblesRow(row) && row.tokens.includes('E'));
  // Beside four whole rows, a solid line of dashes is a rule.
  const isRule = ({ text }: Candidate): boolean => /^(-+|_+)$/.test(text) && withE[0].filter(isRow).length === 4;
  const marked = usesE ? [] : WITH_MARKS.map((spelling) => read(spelling).filter((row) => !isRule(row)));
  return [...withE, ...marked].reduce((best, next) => (score(next) > score(best) ? next : best));
}

function columnOf(reading: readonly Candidate[]): Candidate[] {
  const column = foldedColumn(reading);
  return column.ok ? column.value : [];
}

function unclear(similar: readonly FileLine[]): Failure {
  const all = [...new Set(similar.map(({ number }) => number))].sort((one, other) => one - other);
  const which = `${all.length > 1 ? 'lines' : 'the cells of line'} ${all.slice(0, 8).join(', ')}${all.length > 8 ? ' and more' : ''}`;
  return fail(`${which} all look like rows, so it is unclear which four are the board; remove the others`);
}

function boardOf(rows: readonly Candidate[]): Result<FoundBoard> {
  // The number before a row of the wrong length is not its fault.
  const cellsOf = ({ tokens }: Candidate): readonly string[] => tokens.slice(Number(/^\d$/.test(tokens[0])));
  const board = allOf(rows.map((row) => parseRow(cellsOf(row), row.name, row.typed)));
  if (!board.ok) return board;
  if (rows.length < 4) {
    return fail(
      `line ${rows[rows.length - 1].number}: the board ends after ${counted(rows.length, 'row')}; it needs 4`,
    );
  }
  if (!['', '0123', '1234'].includes(rows.map(({ label }) => label ?? '').join(''))) {
    const first = rows.find(({ label }) => label !== undefined) ?? rows[0];
    return fail(`line ${first.number}: numbers before the rows must count them in order, from 0 or from 1`);
  }
  const value = rows[3].piece?.toLowerCase();
  const piece: KeyLine | undefined = value ? { ...rows[3], key: 'piece', value } : undefined;
  return ok({ board: board.value, lineNumbers: rows.map(({ number }) => number), piece });
}

/** Undefined where no line looks like a row. */
function boardAmong(all: readonly Candidate[]): Result<FoundBoard | undefined> {
  const firm = all.filter(({ isLoose }) => !isLoose);
  const candidates = firm.some(isRow) ? firm : all;
  const good = candidates.filter(isRow);
  const column = good.length === 0 ? foldedColumn(candidates) : ok([]);
  if (!column.ok) return column;
  if (column.value.length > 0) {
    const cells = column.value.flatMap(({ tokens }) => tokens);
    const found = boardOf(
      INDEXES.map((row) => ({ ...column.value[4 * row], tokens: cells.slice(4 * row, 4 * row + 4) })),
    );
    return found.ok ? ok({ ...found.value, lineNumbers: column.value.map(({ number }) => number) }) : found;
  }
  const similar = good.length < 4 ? [] : [...candidates.filter(resemblesRow), ...lostRows(candidates, good)];
  if (similar.length > 4) return unclear(similar);
  const rows = good.length === 4 ? good : likeliestRows(candidates);
  return rows.length > 0 ? boardOf(rows) : ok(undefined);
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
  if (found.ok && (found.value || hasMoves)) return found;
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
  if (found.ok && (found.value || hasMoves)) return found;
  const spelled = spelledOut(untidied);
  const others = lines.filter((line) => !spelled.some(({ number }) => number === line.number));
  const again = spelled.length > 0 ? boardIn(byNumber(others, spelled), false) : found;
  if (!again.ok || !again.value) return again.ok ? found : again;
  // A blank row may not take the place of one with a typo.
  const { lineNumbers } = again.value;
  return spelled.every(({ number }) => lineNumbers.includes(number)) ? again : unclear(spelled);
}
