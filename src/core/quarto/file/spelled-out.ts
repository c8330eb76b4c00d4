/** Rewrites rows that are in words, or come from a spreadsheet, with codes and E. */
import { squeezed } from '../../text.ts';
import { cellTokens, isCellToken, LOST_MARKS, wordsOf } from '../rules/notation.ts';
import { FOUR_PROPERTIES, readWords } from '../rules/typing.ts';
import { type FileLine, withoutComment } from './lines.ts';
import { isLikePiece } from './step-words.ts';

const ROW_LABEL = /^\W*(?:row|line) ?(\d)\b/i;
/** As in `"board": [` or `grid = [`. */
const LIST_NAME = /^\W*\p{L}+["' ]*[:=] ?(?=\[)/u;
/** What people and programs write for nothing. */
const EMPTY_WORD = /\b(?:empty|blank|free|none|null|nil|undefined)\b|(?<![\w"'])(?:""|'')(?![\w"'])/gi;
const PIECE_IN_WORDS = new RegExp(FOUR_PROPERTIES, 'gi');

const BAR = /[│┃║¦]/g;
const RULE = /^(?=.*[-=─━═]{2})[^\p{L}\d]*$/u;

export function withCodes(text: string): string {
  return text.replace(PIECE_IN_WORDS, (words) => {
    const piece = readWords(words);
    return piece.ok ? piece.value : words;
  });
}

function mentionsPiece({ text }: FileLine): boolean {
  return wordsOf(text).some(isLikePiece);
}

function tokensOf({ text }: FileLine): string[] {
  return cellTokens(text).filter((token) => !/^\d$/.test(token));
}

function usesE(line: FileLine): boolean {
  return tokensOf(line).includes('E') && tokensOf(line).every(isCellToken);
}

/** False for a note such as "Empty board". */
function mayBeRow(line: FileLine): boolean {
  const cells = tokensOf(line).filter(isCellToken).length;
  return cells > 2 || cells === tokensOf(line).length;
}

interface SheetRow {
  readonly line: FileLine;
  readonly label: string;
  readonly cells: readonly string[];
}

function sheetRowOf(line: FileLine, separator: string): SheetRow {
  const fields = line.text.split(separator).map((field) => field.replace(/["[\]]/g, ' ').trim() || 'E');
  const hasLabel = fields.length > 4 && /^\d\W?$/.test(fields[0]);
  return { line, label: hasLabel ? fields[0] : '', cells: fields.slice(Number(hasLabel)) };
}

/** Blank columns beside the board go, if all its rows have them. The last row may lack a closing separator. */
function withoutSideMargins(rows: readonly SheetRow[]): readonly SheetRow[] {
  const width = rows[0]?.cells.length;
  const isEven = rows.every(
    ({ cells }, index) => cells.length === width || (index === 3 && cells.length === width - 1),
  );
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell === 'E' ? [] : column)));
  const first = Math.max(0, Math.max(...filled) - 3);
  if (!isEven || first > Math.min(...filled)) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.slice(first, first + 4) }));
}

/** A spreadsheet's rows, if at least two have four cells or more. A title has blank fields too, but stands outside them. */
function sheetRows(lines: readonly FileLine[], separator: string): FileLine[] {
  const split = lines.map((line) => sheetRowOf(line, separator)).filter(({ cells }) => cells.length > 2);
  const areRows = split.map(({ cells }) => cells.some(isLikePiece) || cells.every((cell) => cell === 'E'));
  const sheet = withoutSideMargins(split.slice(areRows.indexOf(true), areRows.lastIndexOf(true) + 1));
  const rows = sheet.map(({ line, label, cells }) => ({ ...line, text: [label, ...cells].join(' ') }));
  const isSheet = sheet.filter(({ cells }) => cells.length >= 4).length > 1;
  return isSheet && rows.some(mentionsPiece) === lines.some(mentionsPiece) ? rows : [];
}

/** The lines of a ruled table as those of a spreadsheet, without its rules and its outer bars. */
function withoutRuling(lines: readonly FileLine[]): FileLine[] {
  const barred = lines
    .map((line) => ({ ...line, text: line.text.replace(BAR, '|').trim() }))
    .filter(({ text }) => text.includes('|'));
  const rows = barred.filter(({ text }) => !RULE.test(text));
  // Markdown needs a heading, which may be blank.
  const hasHeading = rows.length === 5 && barred.length === 6 && RULE.test(barred[1].text) && !mentionsPiece(rows[0]);
  const isFramed = rows.every(({ text }) => text.endsWith('|') && text.split('|').length > 5);
  return rows
    .slice(Number(hasHeading))
    .map((line) => (isFramed ? { ...line, text: line.text.replace(/^\||\|$/g, '') } : line));
}

/** Blank rows around the board go, where only one run of four holds every piece. */
function withoutMargins(rows: readonly FileLine[]): readonly FileLine[] {
  const filled = rows.flatMap((row, index) => (/^[\dE ]*$/.test(row.text) ? [] : index));
  const first = Math.max(0, Math.max(...filled) - 3);
  return first === Math.min(...filled, rows.length - 4) ? rows.slice(first, first + 4) : rows;
}

/** Only the lines that change. */
export function spelledOut(untidied: readonly FileLine[]): FileLine[] {
  const worded = untidied.map((line) => ({
    ...line,
    text: withCodes(withoutComment(line.text)).replace(LIST_NAME, '').replace(ROW_LABEL, '$1').replace(EMPTY_WORD, 'E'),
  }));
  const sheets = worded.some(usesE)
    ? []
    : [...[...',;\t'].map((separator) => sheetRows(worded, separator)), sheetRows(withoutRuling(worded), '|')];
  const changed = worded.filter(({ text }, index) => text !== withoutComment(untidied[index].text)).filter(mayBeRow);
  const rows = withoutMargins(sheets.find(({ length }) => length > 0) ?? []);
  return (rows.length > 0 ? rows : changed).map((line) => ({
    ...line,
    text: squeezed(line.text.replace(LOST_MARKS, ' ')),
  }));
}
