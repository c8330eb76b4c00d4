import { current, replayed, roundAt } from '../../play/round.ts';
import { allOf, fail, ok, type Result } from '../../result.ts';
import { quote, tidy } from '../../text.ts';
import { afterGiving, isOver, type RuledBoard } from '../board.ts';
import { isSide, newQuartoRound, type QuartoRound, sideToAct } from '../game.ts';
import { DEFAULT_LEVEL, isLevel } from '../level.ts';
import { faultOf, parseLayout, parsePiece, parseStep, repeatsOn, wordsOf } from '../notation.ts';
import type { Piece } from '../piece.ts';
import { isRulesName, otherRules, RULES, type Rules, STANDARD } from '../rules.ts';
import { formatSave, formatShown, NEWEST_FORMAT, unescapeSeed } from './format.ts';
import { type Field, type FileLine, type Key, splitLines } from './lines.ts';
import { findBoard } from './rows.ts';

export interface Loaded {
  readonly round: QuartoRound;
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
  if (key === 'rules') return isRulesName(value);
  if (key === 'players') return value === '1' || value === '2';
  if (key === 'format') return /^[1-9][\d.]*$/.test(value);
  // Other programs count their turns.
  return key !== 'turn' || !/^\d+$/.test(value);
}

function indexFields(all: readonly Field[]): Result<Fields> {
  const newer = all.find(({ key, value }) => key === 'format' && Number.parseFloat(value) > NEWEST_FORMAT);
  if (newer) {
    const name = `format ${newer.value.slice(0, 20)}`;
    return fail(`line ${newer.number}: ${name} is newer than format ${NEWEST_FORMAT}; update gridgames to open it`);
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

function readRules({ rules, format }: Fields, typed: Rules | undefined): Result<Rules> {
  const isFormat1 = format && Number.parseFloat(format.value) < 2;
  const said = rules ?? (isFormat1 ? format : undefined);
  if (!said) return ok(typed ?? STANDARD);
  const own = isRulesName(said.value) ? RULES[said.value] : STANDARD;
  if (isFormat1 && own !== STANDARD) {
    return fail(
      `line ${said.number}: format 1 has the standard rules only; write "format: 2" in line ${format.number}`,
    );
  }
  return typed && typed !== own ? fail(`line ${said.number}: ${otherRules(own, typed)}`) : ok(own);
}

function readPiece(fields: Fields, ruled: RuledBoard, warnings: string[]): Result<Piece | null> {
  const field = fields.piece;
  if (!field || NO_PIECE.includes(field.value)) return ok(null);
  const piece = parsePiece(field.value.toUpperCase());
  if (!piece.ok) return fail(`line ${field.number}: ${piece.error}`);
  const fault = faultOf(afterGiving(ruled, piece.value));
  if (!fault) return piece;
  // In a file that we saved, someone has placed the piece by editing the rows.
  if (!fields.format && !fields.moves && !isOver(ruled)) return fail(`line ${field.number}: ${fault}`);
  const cause = isOver(ruled) ? `${piece.value} has no move left` : fault;
  warnings.push(`line ${field.number}: ${cause}, so the piece in hand is dropped`);
  return ok(null);
}

/** The saved history, if it is legal and leads to what the file shows. */
function readHistory(fields: Fields, shown: QuartoRound): QuartoRound | undefined {
  const start = parseLayout(fields.start?.value ?? '', current(shown).rules);
  const starter = fields['start-turn']?.value;
  const words = wordsOf(fields.moves?.value ?? '');
  if (!start.ok || !isSide(starter) || words.length > MOST_STEPS || faultOf(start.value)) return undefined;
  const steps = allOf(words.map(parseStep));
  const round = steps.ok ? replayed(newQuartoRound(start.value, { ...shown.settings, starter }), steps.value) : steps;
  const textOf = (one: QuartoRound): string => formatShown(current(one), sideToAct(one));
  return round.ok && textOf(round.value) === textOf(shown) ? round.value : undefined;
}

/** Reads a saved or typed board file. `seed` and `typedRules` serve where the file says nothing. */
export function parseSave(text: string, seed: string, typedRules?: Rules): Result<Loaded> {
  if (tidy(text) === '') return fail('the file is empty; write four rows such as "BTSH E E E"');
  const lines = splitLines(text);
  const indexed = indexFields(lines.fields.filter(isOurs));
  if (!indexed.ok) return indexed;
  const fields = indexed.value;
  const rules = readRules(fields, typedRules);
  if (!rules.ok) return rules;
  const found = findBoard(lines.others);
  if (!found.ok) return found;

  const { board, lineNumbers } = found.value;
  const ruled = { board, rules: rules.value };
  const repeats = repeatsOn(board).map(({ row, message }) => `line ${lineNumbers[row]}: ${message}`);
  if (repeats.length > 0 && !isOver(ruled)) return fail(`${repeats[0]}; each piece exists once`);
  const unread = lines.others.filter(({ number }) => !lineNumbers.includes(number));
  const warnings = [...warnOfUnread([...unread, ...lines.fields.filter((field) => !isOurs(field))]), ...repeats];

  const side = fields.turn?.value ?? 'you';
  if (!isSide(side)) return fail(`line ${fields.turn?.number}: turn must be you or computer, not ${quote(side)}`);
  const piece = readPiece(fields, ruled, warnings);
  if (!piece.ok) return piece;

  const level = fields.level?.value;
  const shown = newQuartoRound(
    { ...ruled, piece: piece.value },
    {
      level: isLevel(level) ? level : DEFAULT_LEVEL,
      seed: fields.seed ? unescapeSeed(fields.seed.value) : seed,
      players: fields.players?.value === '2' ? 2 : 1,
      starter: side,
    },
  );
  const history = readHistory(fields, shown);
  const historyLine = fields.moves ?? fields.start ?? fields['start-turn'];
  if (historyLine && !history) {
    warnings.push(`line ${historyLine.number}: the history does not lead to this position, and is dropped`);
  }
  return ok({ round: history ?? shown, warnings });
}

/** Whether a text is an untouched save of an earlier point in this round, so that it holds nothing more. */
export function isEarlierSave(text: string, round: QuartoRound): boolean {
  const saved = parseSave(text, '');
  if (!saved.ok) return false;
  const { settings, steps } = saved.value.round;
  const earlier = { ...roundAt(round, Math.min(steps.length, round.steps.length)), settings };
  return settings.starter === round.settings.starter && formatSave(earlier) === text;
}
