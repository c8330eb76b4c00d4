/** Finds the board among the lines of a file, and refuses where that would be a guess. */

import { fail, ok, type Result } from '../../result.ts';
import { counted, quote } from '../../text.ts';
import type { PieceBoard } from '../board.ts';
import { cellTokens, isCellToken, parseRow, wordsOf } from '../notation.ts';
import type { Piece } from '../piece.ts';
import type { FileLine } from './lines.ts';

export interface FoundBoard {
  readonly board: PieceBoard;
  /** The line that each row came from. */
  readonly lineNumbers: readonly number[];
}

interface Candidate extends FileLine {
  /** A number before the cells, as in a table with numbered rows. */
  readonly label: string | undefined;
  readonly tokens: readonly string[];
}

/** What people write for an empty cell when they do not know of E. Elsewhere these only separate. */
const OTHER_BLANK = /(?:^|[ ,;|])([._*-]+)(?=$|[ ,;|])/;

/** A line is one would-be row, or four where it holds a whole board. */
function candidatesOf(line: FileLine): Candidate[] {
  const all = cellTokens(line.text);
  if (all.length === 16 && all.every(isCellToken)) {
    return [0, 4, 8, 12].map((start) => ({ ...line, label: undefined, tokens: all.slice(start, start + 4) }));
  }
  const isLabelled = all.length === 5 && /^\d$/.test(all[0]);
  return [{ ...line, label: isLabelled ? all[0] : undefined, tokens: isLabelled ? all.slice(1) : all }];
}

function cellCount({ tokens }: Candidate): number {
  return tokens.filter(isCellToken).length;
}

function isRow(candidate: Candidate): boolean {
  return candidate.tokens.length === 4 && cellCount(candidate) === 4;
}

/** A row, or one with a slip in it: a cell too few or too many, or one piece misspelt. */
function resemblesRow({ tokens }: Candidate): boolean {
  const strays = tokens.filter((token) => !isCellToken(token));
  return Math.abs(tokens.length - 4) <= 1 && strays.length <= 1 && strays.every((stray) => stray.length === 4);
}

/** How sure it is that a line was meant as a row. The E in a title's word is no cell. */
function likenessOf(candidate: Candidate): number {
  if (cellCount(candidate) === 0) return 0;
  if (resemblesRow(candidate)) return 2;
  const hasCellWord = wordsOf(candidate.text).some((word) => cellTokens(word).every(isCellToken));
  return hasCellWord || cellCount(candidate) >= 3 ? 1 : 0;
}

/** With no four good rows, the lines that were most likely meant, so that a message can blame one. */
function likeliestRows(candidates: readonly Candidate[]): Candidate[] {
  const likeness = candidates.map(likenessOf);
  const scores = likeness.map(
    (first, start) => first && likeness.slice(start, start + 4).reduce((sum, next) => sum + next),
  );
  const best = scores.reduce((top, score, start) => (score > scores[top] ? start : top), 0);
  return scores[best] > 0 ? candidates.slice(best, best + 4) : [];
}

export function findBoard(lines: readonly FileLine[]): Result<FoundBoard> {
  const candidates = lines.flatMap(candidatesOf);
  const good = candidates.filter(isRow);
  const similar = candidates.filter(resemblesRow);
  if (good.length >= 4 && similar.length > 4) {
    const numbers = similar.slice(0, 8).map(({ number }) => number);
    const which = `lines ${numbers.join(', ')}${similar.length > numbers.length ? ' and more' : ''}`;
    return fail(`${which} all look like rows, so it is unclear which four are the board; remove the others`);
  }

  const rows = good.length === 4 ? good : likeliestRows(candidates);
  const board: (Piece | null)[][] = [];
  for (const { tokens, number, text } of rows) {
    const row = parseRow(tokens, `line ${number}`);
    const blank = tokens.length < 4 && OTHER_BLANK.exec(text);
    if (blank) return fail(`line ${number}: ${quote(blank[1])} is not a cell; write E for an empty one`);
    if (!row.ok) return row;
    board.push(row.value);
  }
  if (rows.length === 0) {
    const first = lines.length > 0 ? `line ${lines[0].number}: ${quote(lines[0].text)} is not a row, and ` : '';
    return fail(`${first}no board was found; write four rows such as "BTSH E E E"`);
  }
  if (rows.length < 4) {
    return fail(
      `line ${rows[rows.length - 1].number}: the board ends after ${counted(rows.length, 'row')}; it needs 4`,
    );
  }
  if (!['', '0123', '1234'].includes(rows.map(({ label }) => label ?? '').join(''))) {
    const first = rows.find(({ label }) => label !== undefined) ?? rows[0];
    return fail(`line ${first.number}: numbers before the rows must count them in order, from 0 or from 1`);
  }
  return ok({ board, lineNumbers: rows.map(({ number }) => number) });
}
