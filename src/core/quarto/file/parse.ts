/** Reads a saved or typed board file: its lines are sorted, its board is found, and its keys are applied. */

import { current, roundAt } from '../../play/round.ts';
import { type Failure, fail, ok, type Result } from '../../result.ts';
import { counted } from '../../text.ts';
import { afterGiving, isOver, type RuledBoard } from '../rules/board.ts';
import { ownSeat, type QuartoRound, type StoredSettings, sideToAct, storedRound } from '../rules/game.ts';
import { faultOf, formatLayout, hasRows, notAPiece, repeatsOn } from '../rules/notation.ts';
import { isPiece, type Piece, type Rules } from '../rules/pieces.ts';
import { formatSave } from './format.ts';
import { indexKeys, isOurs, type Keys, readRules, readSettings, readSide, withPast } from './keys.ts';
import {
  asTyped,
  byNumber,
  type FileLine,
  isBinary,
  type KeyLine,
  quoteTyped,
  saysSomething,
  sortLines,
} from './lines.ts';
import { type FoundBoard, findBoard } from './rows.ts';
import { isPastedPicture, screenPiece, screenRules } from './screen.ts';
import { withCodes } from './spelled-out.ts';
import { beginsAsGame, readPastMoves } from './written-game.ts';

export interface Loaded {
  readonly round: QuartoRound;
  /** What was left out or looks wrong, each naming its line. */
  readonly warnings: readonly string[];
}

const MOST_LINES_NAMED = 10;
const NO_PIECE = ['', 'e', 'none', '-'];

/** The lines that may hold steps. Beside a board, only those from `moves:` to the next key or row do. */
function linesOfMoves(loose: readonly FileLine[], keys: Keys, found: FoundBoard | undefined): readonly FileLine[] {
  if (!keys.moves) return found ? [] : loose;
  const { number: first, text } = keys.moves;
  const stops = found ? [...found.lineNumbers, ...Object.values(keys).map(({ number }) => number)] : [];
  const end = Math.min(...stops.filter((number) => number > first));
  const below = loose.filter(({ number }) => number > first && number < end);
  return [{ ...keys.moves, text: text.replace(/^.*?[:=]/, '') }, ...below];
}

function warnOfUnread(lines: readonly FileLine[], unlisted: number[], found: FoundBoard | undefined): string[] {
  const named = lines.slice(0, found?.isScreen ? 1 : MOST_LINES_NAMED);
  const cause = found ? 'is not understood' : 'is not a move';
  const warnings = named.map((line) => `line ${line.number}: ${quoteTyped(line)} ${cause}, and is skipped`);
  const numbers = lines.slice(named.length).map(({ number }) => number);
  const more = numbers.concat(unlisted);
  if (more.length === 0) return warnings;
  if (found?.isScreen) {
    return warnings.map((first) => `${first}, with ${counted(more.length, 'more line')} around the board`);
  }
  return [...warnings, `line ${more[0]}: skipped too, the first of ${more.length} more that are not understood`];
}

/** What stands outside a key of its own: the piece of a POSITION, and the rules in the heading of a screen. */
function impliedKeys(found: FoundBoard | undefined, unread: readonly FileLine[]): KeyLine[] {
  if (found?.piece) return [found.piece];
  return found?.isScreen ? screenRules(unread, found.lineNumbers[0]) : [];
}

function readPiece(keys: Keys, ruled: RuledBoard, warnings: string[]): Result<Piece | null> {
  const keyLine = keys.piece;
  if (!keyLine || NO_PIECE.includes(keyLine.value)) return ok(null);
  const piece = withCodes(keyLine.value).toUpperCase();
  if (!isPiece(piece)) {
    return fail(`line ${keyLine.number}: ${notAPiece(piece, asTyped(keyLine, keyLine.value)).error}`);
  }
  const fault = faultOf(afterGiving(ruled, piece));
  if (!fault) return ok(piece);
  // In a file that we saved, someone has placed the piece by editing the rows.
  if (!keys.format && !keys.moves && !isOver(ruled)) return fail(`line ${keyLine.number}: ${fault}`);
  const cause = isOver(ruled) ? `${piece} has no move left` : fault;
  warnings.push(`line ${keyLine.number}: ${cause}, so the piece in hand is dropped`);
  return ok(null);
}

/** Whether the past moves lead to what the file shows. Without a `turn` line, the turn and the piece follow too. */
function leadsTo(played: QuartoRound, shown: QuartoRound, keys: Keys): boolean {
  const reached = current(played);
  const wanted = current(shown);
  const piece = keys.turn || keys.piece ? wanted.piece : reached.piece;
  const isSameTurn = !keys.turn || sideToAct(played) === sideToAct(shown);
  return isSameTurn && formatLayout(reached) === formatLayout({ ...wanted, piece });
}

function noBoard([first]: readonly FileLine[]): Failure {
  const blamed = first ? `line ${first.number}: ${quoteTyped(first)} is not a row, and ` : '';
  return fail(`${blamed}no board was found; write four rows such as "BTSH E E E"`);
}

/** `seed` and `typedRules` serve where the file says nothing. */
export function parseSave(text: string, seed: string, typedRules?: Rules): Result<Loaded> {
  const loaded = parseText(text, seed, typedRules);
  return !loaded.ok && isBinary(text) ? fail('it is a binary file, not text; save it as plain text') : loaded;
}

function parseText(text: string, seed: string, typedRules: Rules | undefined): Result<Loaded> {
  if (!/[^\s\p{Cf}]/u.test(text)) return fail('the file is empty; write four rows such as "BTSH E E E"');
  const lines = sortLines(text);
  if (!lines.ok) return lines;
  const { keyLines, withCells, prose, moreProse, untidied } = lines.value;
  const loose = byNumber(prose, withCells);
  if (isPastedPicture(loose)) {
    return fail('it is a pasted screen, whose pieces were colours and are lost; type save in the game instead');
  }
  const hasMoves = keyLines.some(({ key }) => key === 'moves') || beginsAsGame(loose);
  const withoutKeys = untidied.filter((line) => !keyLines.some(({ number }) => number === line.number));
  const found = findBoard(withCells, withoutKeys, hasMoves);
  const board = found.ok ? found.value : undefined;
  const foreign = keyLines.filter((keyLine) => !isOurs(keyLine));
  const unread = byNumber(loose, foreign).filter(
    ({ number, text }) => !board?.lineNumbers.includes(number) && saysSomething(text),
  );
  const indexed = indexKeys([...impliedKeys(board, unread), ...keyLines.filter(isOurs)]);
  if (!indexed.ok) return indexed;
  if (!found.ok) return found;
  const keys = indexed.value;
  const rules = readRules(keys, typedRules);
  if (!rules.ok) return rules;
  if (!board && !hasMoves) return noBoard(unread);

  const settings = readSettings(keys, seed);
  const written = linesOfMoves(loose, keys, board);
  const { round, notes, doubt } = readPastMoves(written, keys, rules.value, settings);
  const others = unread.filter((line) => !written.includes(line));
  const warnings = warnOfUnread(byNumber(others, notes), moreProse, board);
  if (board?.isScreen && !keys.moves) keys.piece ??= screenPiece(loose, board, rules.value);
  if (board) return withBoard(board, keys, rules.value, settings, round, warnings);
  if (doubt) return fail(doubt);
  if (!round.ok) return round;
  const told = keys.turn ?? keys.piece;
  if (told) warnings.push(`line ${told.number}: without rows, the turn and the piece follow from the moves alone`);
  return ok({ round: withPast(round.value, keys), warnings });
}

/** The rows, `turn` and `piece` win over past moves that do not fit them. */
function withBoard(
  { board, lineNumbers }: FoundBoard,
  keys: Keys,
  rules: Rules,
  settings: Omit<StoredSettings, 'starter'>,
  played: Result<QuartoRound>,
  warnings: string[],
): Result<Loaded> {
  const ruled = { board, rules };
  const lineOfRow = (row: number): number => lineNumbers[(row * lineNumbers.length) / 4];
  const repeats = repeatsOn(ruled.board).map(({ row, message }) => `line ${lineOfRow(row)}: ${message}`);
  if (repeats.length > 0 && !isOver(ruled)) return fail(`${repeats[0]}; each piece exists once`);
  warnings.push(...repeats);
  const turn = readSide(keys.turn);
  if (!turn.ok) return turn;
  const piece = readPiece(keys, ruled, warnings);
  if (!piece.ok) return piece;

  const shown = storedRound({ ...ruled, piece: piece.value }, { ...settings, starter: turn.value });
  const movesLine = keys.moves ?? keys.start ?? keys['start-turn'];
  if (!movesLine) return ok({ round: shown, warnings });
  if (played.ok && leadsTo(played.value, shown, keys)) return ok({ round: withPast(played.value, keys), warnings });
  warnings.push(`line ${movesLine.number}: the history does not lead to this position, and is dropped`);
  return ok({ round: shown, warnings });
}

/** Whether a text is an untouched save of an earlier point in this round, so that it holds nothing more. */
export function isEarlierSave(text: string, round: QuartoRound): boolean {
  const saved = parseSave(text, '');
  if (!saved.ok) return false;
  const { settings, steps, helped } = saved.value.round;
  const earlier = { ...roundAt(round, Math.min(steps.length, round.steps.length)), settings, helped };
  return ownSeat(settings.seats) === ownSeat(round.settings.seats) && formatSave(earlier) === text;
}

/** Whether a save may replace this text: it is empty, a game, or a board with a slip in it. */
export function isGameText(text: string): boolean {
  if (text.trim() === '' || parseSave(text, '').ok) return true;
  const lines = sortLines(text);
  return lines.ok && hasRows(lines.value.withCells.map((line) => line.text));
}
