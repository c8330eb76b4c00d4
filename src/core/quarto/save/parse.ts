import { current, type History, replay, startAt } from '../../history.ts';
import { fail, ok, type Result } from '../../result.ts';
import { quote, tidy } from '../../text.ts';
import { isOver, type PieceBoard } from '../board.ts';
import type { QuartoGame } from '../game.ts';
import { DEFAULT_LEVEL, isLevel } from '../level.ts';
import { faultOf, parseCell, parseLayout, parsePiece, repeatsOn, wordsOf } from '../notation.ts';
import type { Piece } from '../piece.ts';
import { type Side, type Step, type Turn, turnAfter } from '../turn.ts';
import { formatSave, formatStep, formatTurn, SAVE_FORMAT, unescapeSeed } from './format.ts';
import { type Field, type FileLine, type Key, splitLines } from './lines.ts';
import { findBoard } from './rows.ts';

export interface Loaded {
  readonly game: QuartoGame;
  /** What was left out or looks wrong, each naming its line. */
  readonly warnings: readonly string[];
}

type Fields = Partial<Record<Key, Field>>;

const MOST_LINES_NAMED = 10;
/** A game has 16 picks and 16 placements. */
const MOST_STEPS = 32;
const NO_PIECE = ['', 'e', 'none', '-'];

/** False for a line that only happens to start with a key, such as the title `Level: beginner`. */
function isOurs({ key, value }: Field): boolean {
  if (key === 'level') return isLevel(value);
  if (key === 'players') return value === '1' || value === '2';
  if (key === 'format') return /^[1-9][\d.]*$/.test(value);
  // Other programs count their turns.
  return key !== 'turn' || !/^\d+$/.test(value);
}

function isSide(text: string | undefined): text is Side {
  return text === 'you' || text === 'computer';
}

function indexFields(all: readonly Field[]): Result<Fields> {
  const newer = all.find(({ key, value }) => key === 'format' && Number.parseFloat(value) > SAVE_FORMAT);
  if (newer) {
    const name = `format ${newer.value.slice(0, 20)}`;
    return fail(`line ${newer.number}: ${name} is newer than format ${SAVE_FORMAT}; update gridgames to open it`);
  }
  const fields: Fields = {};
  for (const field of all) {
    const earlier = fields[field.key];
    if (earlier && earlier.value !== field.value) {
      return fail(`line ${field.number}: "${field.key}" disagrees with line ${earlier.number}; keep one of the two`);
    }
    fields[field.key] = field;
  }
  return ok(fields);
}

function warnOfUnread(lines: readonly FileLine[]): string[] {
  const sorted = lines.toSorted((one, other) => one.number - other.number);
  const named = sorted.slice(0, MOST_LINES_NAMED);
  const rest = sorted.slice(MOST_LINES_NAMED);
  const warnings = named.map(({ number, text }) => `line ${number}: ${quote(text)} is not understood, and is skipped`);
  if (rest.length === 0) return warnings;
  return [...warnings, `line ${rest[0].number}: skipped too, the first of ${rest.length} more that are not understood`];
}

function readPiece(fields: Fields, board: PieceBoard, warnings: string[]): Result<Piece | null> {
  const field = fields.piece;
  if (!field || NO_PIECE.includes(field.value)) return ok(null);
  const piece = parsePiece(field.value.toUpperCase());
  if (!piece.ok) return fail(`line ${field.number}: ${piece.error}`);
  const fault = faultOf(board, piece.value);
  if (!fault) return piece;
  // In a file that we saved, someone has placed the piece by editing the rows.
  if (!fields.format && !fields.moves && !isOver(board)) return fail(`line ${field.number}: ${fault}`);
  const cause = isOver(board) ? `${piece.value} has no move left` : fault;
  warnings.push(`line ${field.number}: ${cause}, so the piece in hand is dropped`);
  return ok(null);
}

/** The saved history, if it is legal and leads to the turn that the file shows. */
function readHistory(fields: Fields, turn: Turn): History<Turn, Step> | undefined {
  const start = parseLayout(fields.start?.value ?? '');
  const side = fields['start-turn']?.value;
  const words = wordsOf(fields.moves?.value ?? '');
  if (!start.ok || !isSide(side) || words.length > MOST_STEPS) return undefined;
  if (faultOf(start.value.board, start.value.piece)) return undefined;
  const steps = words.map((word): Result<Step> => (/^\d/.test(word) ? parseCell(word) : parsePiece(word)));
  if (!steps.every((step) => step.ok)) return undefined;
  const history = replay(
    { ...start.value, side },
    steps.map(({ value }) => value),
    turnAfter,
  );
  return history && formatTurn(current(history)) === formatTurn(turn) ? history : undefined;
}

/** Reads a saved or typed board file. `seed` serves where the file has none. */
export function parseSave(text: string, seed: string): Result<Loaded> {
  if (tidy(text) === '') return fail('the file is empty; write four rows such as "BTSH E E E"');
  const lines = splitLines(text);
  const indexed = indexFields(lines.fields.filter(isOurs));
  if (!indexed.ok) return indexed;
  const fields = indexed.value;
  const found = findBoard(lines.others);
  if (!found.ok) return found;

  const { board, lineNumbers } = found.value;
  const repeats = repeatsOn(board).map(({ row, message }) => `line ${lineNumbers[row]}: ${message}`);
  if (repeats.length > 0 && !isOver(board)) return fail(`${repeats[0]}; each piece exists once`);
  const unread = lines.others.filter(({ number }) => !lineNumbers.includes(number));
  const warnings = [...warnOfUnread([...unread, ...lines.fields.filter((field) => !isOurs(field))]), ...repeats];

  const side = fields.turn?.value ?? 'you';
  if (!isSide(side)) return fail(`line ${fields.turn?.number}: turn must be you or computer, not ${quote(side)}`);
  const piece = readPiece(fields, board, warnings);
  if (!piece.ok) return piece;

  const turn = { board, piece: piece.value, side };
  const history = readHistory(fields, turn);
  const historyLine = fields.moves ?? fields.start ?? fields['start-turn'];
  if (historyLine && !history) {
    warnings.push(`line ${historyLine.number}: the history does not lead to this position, and is dropped`);
  }
  const level = fields.level?.value;
  const game: QuartoGame = {
    ...(history ?? startAt(turn)),
    level: isLevel(level) ? level : DEFAULT_LEVEL,
    players: fields.players?.value === '2' ? 2 : 1,
    seed: fields.seed ? unescapeSeed(fields.seed.value) : seed,
  };
  return ok({ game, warnings });
}

/** Reads only what `formatSave` wrote for an unfinished game, and nobody has touched since. */
export function parseExactSave(text: string): Result<QuartoGame> {
  const loaded = parseSave(text, '');
  if (!loaded.ok) return loaded;
  const { game } = loaded.value;
  return formatSave(game) === text && !isOver(current(game).board) ? ok(game) : fail('it is not as it was saved');
}

/** Whether a text is an untouched save of an earlier point in this game, so that it holds nothing more. */
export function isEarlierSave(text: string, game: QuartoGame): boolean {
  const saved = parseExactSave(text);
  if (!saved.ok) return false;
  const earlier = saved.value;
  const steps = game.steps.map(formatStep);
  return (
    formatTurn(earlier.states[0]) === formatTurn(game.states[0]) &&
    earlier.steps.every((step, index) => formatStep(step) === steps[index])
  );
}
