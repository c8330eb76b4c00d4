/** The would-be cells of a line, and how much it looks like a row. */

import { fail, ok, type Result } from '../../result.ts';
import { cellTokens, isCellToken, ORDINALS, wordsOf } from '../rules/notation.ts';
import { PIECES } from '../rules/pieces.ts';
import { type FileLine, withoutComment } from './lines.ts';

export interface Candidate extends FileLine {
  /** What a message calls it, such as `line 2`. */
  readonly name: string;
  /** A number before the cells, as in a table with numbered rows. */
  readonly label?: string;
  readonly tokens: readonly string[];
  /** What follows the last row of a POSITION. */
  readonly piece?: string;
  /** It comes from a line that holds a board and a little more or less, which may be only a note. */
  readonly isLoose?: boolean;
}

/** Rewrites a line so that its empty cells are E. */
export type Spelling = (text: string) => string;

const ORDINAL_ROWS = ORDINALS.map((ordinal) => `the ${ordinal} row`);
const LABEL = /^([^\p{L}\d]*\d)[.)]/u;
const TABLE_RULE = /^(?=.*[|+])(?=.*--)[-|+: ]+$/;
/** A line with this many cells is a whole board, perhaps with a typo. */
const WHOLE_BOARD = 13;
const ROW_JOINS = ['/', ';', '|', ']', ')', ','];

function marking(pattern: RegExp): Spelling {
  return (text) => (TABLE_RULE.test(text) ? text : text.replace(LABEL, '$1 ').replace(pattern, ' E '));
}

/** One E, or four of them to match the width of a code. */
export const WITH_E: readonly Spelling[] = [(text) => text, (text) => text.replace(/\bE{4}\b/gi, 'E')];
export const WITH_MARKS: readonly Spelling[] = [/\./g, /\.+/g, /-/g, /-+/g, /_/g, /_+/g].map(marking);

/** The cells between the marks that join rows. Where none does, they go four by four. */
function rowsInLine(text: string, all: readonly string[]): string[][] {
  const parts = ROW_JOINS.map((join) => text.split(join).map(cellTokens));
  const splits = parts.map((rows) => rows.filter(({ length }) => length > 0));
  const joined = splits.find(({ length }) => length === 4) ?? (splits[0].length === all.length ? [all] : splits[0]);
  return joined.flatMap((cells) =>
    cells.length % 4 === 0 ? cells.flatMap((_, at) => (at % 4 ? [] : [cells.slice(at, at + 4)])) : [[...cells]],
  );
}

/** A line is one would-be row, or several where it holds a whole board. */
export function candidatesOf(line: FileLine, spelling: Spelling): Candidate[] {
  const text = spelling(line.text);
  const all = cellTokens(text);
  const name = `line ${line.number}`;
  const cells = all.filter(isCellToken).length;
  const rows = cells >= WHOLE_BOARD && all.length - cells <= 1 && all.length < 20 ? rowsInLine(text, all) : [];
  if (rows.length > 1) {
    const piece =
      rows.length === 4 && all.length === 17 && rows[3].length === 5 && rows[3][4] !== 'E' ? rows[3].pop() : undefined;
    const whole = { ...line, piece, isLoose: cells !== 16 || all.length !== 16 };
    return rows.map((tokens, row) => ({ ...whole, name: `${name}: ${ORDINAL_ROWS[row] ?? 'a row'}`, tokens }));
  }
  const isLabelled = all.length === 5 && /^\d$/.test(all[0]);
  return [{ ...line, name, label: isLabelled ? all[0] : undefined, tokens: isLabelled ? all.slice(1) : all }];
}

/** Sixteen lines of one cell each, as four rows. Only the unused pieces may follow them. */
export function foldedColumn(candidates: readonly Candidate[]): Result<Candidate[]> {
  const column = candidates.filter(({ tokens }) => tokens.length === 1 && isCellToken(tokens[0]));
  if (column.length < WHOLE_BOARD) return ok([]);
  const cells = column.map(({ tokens }) => tokens[0]);
  const spare = PIECES.filter((piece) => !cells.slice(0, 16).includes(piece));
  if (cells.length < 16 || (cells.length > 16 && String(cells.slice(16).sort()) !== String(spare.sort()))) {
    return fail(`line ${column[0].number}: ${cells.length} lines from here hold one cell each, and a board needs 16`);
  }
  return ok(column.slice(0, 16));
}

const SCREEN_ROW = /^([0-3]) ?[│|]((?:[^│|]*[│|]){4})(.*)$/;

/** A numbered row as the program draws it, without the pictures in it and whatever stands beside it. */
export function screenRowOf(line: FileLine): Candidate | undefined {
  const [, label, inside, beside] = SCREEN_ROW.exec(line.text) ?? [];
  const cells = inside?.split(/[│|]/, 4).map((cell) => cell.toUpperCase().match(/\p{L}+/gu) ?? []);
  if (!cells?.every((words) => words.length === 1 && isCellToken(words[0]))) return undefined;
  // A fifth cell is a typo, and no side panel.
  if (/^\P{L}*(E|[bw][ts][sr][hs])\P{L}*[│|]$|^ ?E$/iu.test(withoutComment(beside).trimEnd())) return undefined;
  return { ...line, name: `line ${line.number}`, label, tokens: cells.flat() };
}

function cellCount({ tokens }: Candidate): number {
  return tokens.filter(isCellToken).length;
}

export function isRow(candidate: Candidate): boolean {
  return candidate.tokens.length === 4 && cellCount(candidate) === 4;
}

/** A row, or one with a typo in it: a cell too few or too many, or one piece misspelt. */
export function resemblesRow({ tokens }: Candidate): boolean {
  const strays = tokens.filter((token) => !isCellToken(token));
  return Math.abs(tokens.length - 4) <= 1 && strays.length <= 1 && strays.every((stray) => stray.length === 4);
}

/** Whether a file of steps has a board too. A lone piece is then a pick, and a line of marks only divides. */
export function showsBoard(candidates: readonly Candidate[]): boolean {
  const isPartOfBoard = (line: Candidate): boolean =>
    String(line.tokens) === 'E' || (resemblesRow(line) && /[a-z]/i.test(line.text));
  return candidates.some(isPartOfBoard) || candidates.filter(isRow).length === 4;
}

/** How sure it is that a line was meant as a row. The E in a title's word is no cell. */
function likenessOf(candidate: Candidate): number {
  if (cellCount(candidate) === 0) return 0;
  if (resemblesRow(candidate)) return 2;
  const hasCellWord = wordsOf(candidate.text).some((word) => cellTokens(word).every(isCellToken));
  return hasCellWord || cellCount(candidate) >= 3 ? 1 : 0;
}

/** With no four good rows, the lines that were most likely meant, so that a message can blame one. */
export function likeliestRows(all: readonly Candidate[]): Candidate[] {
  const candidates = all.filter(({ tokens }) => tokens.length > 0);
  const likeness = candidates.map(likenessOf);
  const scores = likeness.map(
    (first, start) => first && likeness.slice(start, start + 4).reduce((sum, next) => sum + next),
  );
  const best = scores.reduce((top, score, start) => (score > scores[top] ? start : top), 0);
  return scores[best] > 0 ? candidates.slice(best, best + 4) : [];
}

/** Among rows that use E, a row of dots is no row. But then a list of spare pieces could take its place. */
export function lostRows(candidates: readonly Candidate[], rows: readonly Candidate[]): Candidate[] {
  const isBlankRow = ({ text, tokens }: Candidate): boolean => tokens.length === 0 && /^(\. ?){4}$/.test(text);
  const lost = candidates.filter((line) => isBlankRow(line) && line.number < rows[3].number);
  const mayBeSpare = !rows[3].tokens.includes('E');
  return mayBeSpare && lost.length < 3 ? lost : [];
}
