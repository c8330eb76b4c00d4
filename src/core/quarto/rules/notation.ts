import { GAME_OVER } from '../../play/round.ts';
import { allOf, type Failure, fail, ok, type Result } from '../../result.ts';
import { counted, listed, quote, squeezed, tidy } from '../../text.ts';
import { cellsHolding, hasPiece, isOver, type Layout, type PieceBoard, type Position, type Step } from './board.ts';
import { type Cell, isPiece, PIECES, type Piece, type Rules, TRAITS } from './pieces.ts';

const EMPTY = 'E';
export const ORDINALS = ['first', 'second', 'third', 'fourth'];
/** Spaces, punctuation, quotes, brackets and table rules. A question mark stands for a lost letter. */
const SEPARATORS = /(?:(?!\?)[\s\p{P}|+=`\u2500-\u257f])+/u;
/** What is left of the quotes, dashes and spaces of older encodings, and of UTF-16 without a byte order mark. */
export const LOST_MARKS = /[\ufffd\p{Cc}]+/gu;

/** A long text is cut after a whole word, if it has more than one. */
export function quoteWords(text: string): string {
  const quoted = quote(text);
  return quoted === quote(text, quoted.length)
    ? quoted
    : quoted.replace(/^(.*[\p{L}\p{M}\w}])[^\p{L}\p{M}\w\\{}'[].*\.{3}"$/u, '$1..."');
}

export function notAPiece(code: string, typed: string, verb = 'is'): Failure {
  const wrong = TRAITS.findIndex(({ letters }, place) => !letters.includes(code[place]));
  const cause =
    code.length === TRAITS.length
      ? `the ${ORDINALS[wrong]} letter must be ${listed([...TRAITS[wrong].letters], 'or')}`
      : 'a piece has four letters, such as BTSH';
  return fail(`${quoteWords(typed)} ${verb} not a piece: ${cause}`);
}

export function parsePiece(text: string): Result<Piece> {
  const code = tidy(text).toUpperCase();
  return isPiece(code) ? ok(code) : notAPiece(code, text);
}

export function notACell(typed: string): Failure {
  return fail(`${quoteWords(typed)} is not a cell: give its row and column, each 0 to 3, such as 1 2`);
}

/** `1 2`, `1,2`, `(1, 2)` or `12`. */
export function parseCell(text: string): Result<Cell> {
  const match = /^[([]? ?(\d) ?[,;]? ?(\d) ?[)\]]?$/.exec(tidy(text));
  if (!match) return notACell(text);
  const cell: Cell = [Number(match[1]), Number(match[2])];
  return Math.max(...cell) > 3
    ? fail(`${formatCell(cell)} is off the board: rows and columns go from 0 to 3`)
    : ok(cell);
}

export function formatCell([row, col]: Cell): string {
  return `${row} ${col}`;
}

/** A code is a pick, and two digits are a placement. */
export function parseStep(word: string): Result<Step> {
  return /^\d/.test(word) ? parseCell(word) : parsePiece(word);
}

export function formatStep(step: Step): string {
  return typeof step === 'string' ? step : step.join('');
}

export function wordsOf(line: string): string[] {
  return line.split(SEPARATORS).filter((word) => word !== '');
}

/** A line's would-be cells, glued or apart. No piece has an E in it, so gluing loses nothing. */
export function cellTokens(line: string): string[] {
  return wordsOf(line.toUpperCase()).flatMap((word) =>
    (word.match(/E|[^E]+/g) ?? []).flatMap((run) => (run.length % 4 === 0 ? (run.match(/.{4}/g) ?? []) : run)),
  );
}

export function isCellToken(token: string): boolean {
  return token === EMPTY || isPiece(token);
}

/** Whether these lines are meant as a board, though one may have a slip in it. */
export function hasRows(lines: readonly string[]): boolean {
  return lines.map(cellTokens).filter((tokens) => tokens.length > 2 && tokens.every(isCellToken)).length >= 2;
}

/** Blames the whole word that a token was cut from. */
function strayIn(typed: string, token: string): Failure {
  const tokensOf = (word: string): string[] => cellTokens(tidy(word).replace(LOST_MARKS, ' '));
  const word = wordsOf(typed).find((one) => tokensOf(one).includes(token)) ?? squeezed(typed);
  const isGlued = word.length > 5 && tokensOf(word).some(isCellToken);
  return isGlued ? notAPiece(token, word, 'has a part that is') : notAPiece(tidy(word).toUpperCase(), word);
}

/** `name` is what a message calls the row, such as `line 2`, and `typed` is the text that it came from. */
export function parseRow(tokens: readonly string[], name: string, typed: string): Result<(Piece | null)[]> {
  const stray = tokens.find((token) => !isCellToken(token));
  if (stray) return fail(`${name}: ${strayIn(typed, stray).error}`);
  const cells = tokens.map((token) => (isPiece(token) ? token : null));
  if (cells.length === 4) return ok(cells);
  if (cells.length < 4 && /[,;][ "]*[,;]/.test(typed)) {
    return fail(`${name} has blank fields that cannot be counted as cells here; write four, with E for an empty one`);
  }
  return fail(`${name} has ${counted(cells.length, 'cell')}; a row needs 4, with E for an empty one`);
}

export function formatRows(board: PieceBoard): string[] {
  return board.map((row) => row.map((piece) => piece ?? EMPTY).join(' '));
}

/** Each piece that stands on the board more than once, with the row of its last appearance. */
export function repeatsOn(board: PieceBoard): { row: number; message: string }[] {
  return PIECES.flatMap((piece) => {
    const cells = cellsHolding(board, piece);
    if (cells.length < 2) return [];
    const where = listed(cells.map((cell) => `at ${formatCell(cell)}`));
    const times = cells.length === 2 ? 'twice' : `${cells.length} times`;
    return [{ row: cells[cells.length - 1][0], message: `${piece} is ${where}, so it stands ${times}` }];
  });
}

/** Why nobody can move here, if that is so. */
export function faultOf(layout: Layout): string | undefined {
  const { board, piece } = layout;
  const [repeat] = repeatsOn(board);
  if (repeat) return repeat.message;
  if (isOver(layout)) return GAME_OVER;
  const [cell] = piece ? cellsHolding(board, piece) : [];
  return cell && `${piece} is already on the board, at ${formatCell(cell)}`;
}

/** Four rows joined by `/`, then the piece to place if there is one. Legality is not checked. */
export function parseLayout(text: string, rules: Rules): Result<Layout> {
  const rows = tidy(text).split('/').map(cellTokens);
  if (rows.length !== 4) {
    const found = rows.flat().length === 0 ? 'is empty' : `has ${counted(rows.length, 'row')}`;
    return fail(`the position ${found}; write four rows joined by /, then the piece to place`);
  }
  const [hand] = rows[3].length === 5 ? rows[3].splice(4) : [];
  const board = allOf(rows.map((tokens, index) => parseRow(tokens, `row ${index}`, text)));
  if (!board.ok) return board;
  if (hand && !isPiece(hand)) return strayIn(text, hand);
  return ok({ board: board.value, rules, piece: isPiece(hand) ? hand : null });
}

export function formatLayout({ board, piece }: Layout): string {
  return formatRows(board).join('/') + (piece ? ` ${piece}` : '');
}

/** A layout that is legal and unfinished. */
export function parsePlayable(text: string, rules: Rules): Result<Layout> {
  const layout = parseLayout(text, rules);
  const fault = layout.ok && faultOf(layout.value);
  return fault ? fail(fault) : layout;
}

export function parsePosition(text: string, rules: Rules): Result<Position> {
  const layout = parsePlayable(text, rules);
  if (!layout.ok) return layout;
  return hasPiece(layout.value) ? ok(layout.value) : fail('the piece to place is missing; write it after the last row');
}

/** A seed is any text. Escaped like this, it survives a change of encoding or of letter case. */
export function escapeSeed(seed: string): string {
  return seed.replace(/[^a-z0-9-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function unescapeSeed(text: string): string {
  return text.replace(/%([0-9a-f]{4})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
