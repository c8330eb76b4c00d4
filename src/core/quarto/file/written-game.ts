/** The steps of a game as people write them down, and the round that they lead to. */

import type { Side } from '../../names.ts';
import { extended, GAME_OVER } from '../../play/round.ts';
import { fail, ok, type Result } from '../../result.ts';
import { emptyLayout, type Layout, piecesDown } from '../rules/board.ts';
import { type QuartoRound, type StoredSettings, storedRound } from '../rules/game.ts';
import { LOST_MARKS, parsePlayable, wordsOf } from '../rules/notation.ts';
import { type Rules, STANDARD } from '../rules/pieces.ts';
import { isProperty } from '../rules/typing.ts';
import { withoutAsides } from './asides.ts';
import { type Keys, readSide } from './keys.ts';
import { labelIn, withoutLabels } from './labels.ts';
import { asTyped, type FileLine, type KeyLine, quoteTyped, saysSomething, withoutComment } from './lines.ts';
import { withCodes } from './spelled-out.ts';
import {
  beginsAsNote,
  isLikeCell,
  isLikePiece,
  MOST_WORDS,
  misreadPieceIn,
  parseStepWord,
  RESULT,
  type StepWords,
  stepWordsOf,
} from './step-words.ts';

const NUMBER = /^\W*(?:(?:move|step|turn) )?(\d\d?)(\W)/i;
/** A game is numbered if it begins with a number that cannot be part of a cell. */
const FIRST_NUMBER = /^\W*(?:(?:move|step|turn) )?(?:\d\W+(?:[a-z]|\d\W*\d)|\d\d: (?:you|the|player))/i;
const BEFORE_NUMBER = /(?<!\(\d,?|move|step|turn) (?=\d\d?[.):] ?(?:[bw][ts][sr][hs]|\d))/i;
const DRAW = /1[/\u2044]2 ?\p{Pd} ?1[/\u2044]2/gu;
const MOVE = /\b([bw][ts][sr][hs])\W+(?:at |on |to )?\d\W*\d\b/i;

const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may(?! [a-z])|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?';
/** A date, a time or a length of time. */
const DATE = new RegExp(
  String.raw`^\D*(\d\d?\W*(of )?(${MONTH}|[ap]m|min(ute)?s?|hours?|moves)\b|\d\d?[./-]\d\d?[./-]\d\d|\d\d:\d\d)`,
  'i',
);

function namesPiece(text: string): boolean {
  return wordsOf(withCodes(withoutComment(text))).some(isLikePiece);
}

class WrittenGame {
  readonly steps: FileLine[] = [];
  /** The lines, and parts of lines, that are no steps. */
  readonly notes: FileLine[] = [];
  /** Why a step may have been lost. */
  doubt: string | undefined;
  /** What follows each number, if the game is numbered. */
  numberMark: string | undefined;
  private lastNumber: number;
  private readonly start: Layout;

  /** With `mayHaveTitle`, numbers above the first piece are no cells. */
  constructor(written: readonly FileLine[], start: Layout, mayHaveTitle: boolean) {
    const { lines, asides } = withoutAsides(written);
    this.notes.push(...asides);
    this.start = start;
    this.lastNumber = piecesDown(start.board);
    const lastOfMoves = lines.filter(({ text }) => namesPiece(text)).at(-1)?.number ?? Number.POSITIVE_INFINITY;
    for (const line of withoutLabels(lines)) {
      if (this.steps.length < MOST_WORDS) this.readLine(line, mayHaveTitle, line.number > lastOfMoves);
    }
    const move = this.steps.length === 0 ? asides.find(({ text }) => MOVE.test(withCodes(text))) : undefined;
    if (move)
      this.doubt ??= `line ${move.number}: every move is in brackets, which makes it a note; take the brackets away`;
    if (this.endsInResult(mayHaveTitle ? undefined : lines[0].number)) this.notes.unshift(...this.steps.splice(-1));
    if (this.endsInRemark()) this.notes.unshift(...this.steps.splice(-1));
  }

  private readLine(line: FileLine, mayHaveTitle: boolean, isAfterMoves: boolean): void {
    const { number, text } = line;
    if (this.steps.length === 0) this.numberMark = FIRST_NUMBER.test(text) ? NUMBER.exec(text)?.[2] : undefined;
    for (const aside of text.match(DRAW) ?? []) this.notes.push({ ...line, text: aside });
    const bare = text.replace(DRAW, ' ');
    for (const entry of this.numberMark ? bare.split(BEFORE_NUMBER, MOST_WORDS) : [bare]) {
      const [label, count, mark] = NUMBER.exec(entry) ?? [];
      const isNumbered = label !== undefined && mark === this.numberMark;
      const mayBeNote = !isNumbered && !namesPiece(entry);
      const isPickDue = isLikeCell(this.lastWord()) && !(mayBeNote && beginsAsNote(entry, isAfterMoves));
      const earlier = [this.start.piece ?? '', ...this.steps.map((step) => step.text)];
      const found = stepWordsOf(isNumbered ? entry.slice(label.length) : entry, earlier, isPickDue);
      const hasSteps = !(mayBeNote && DATE.test(entry)) && this.areSteps(found, mayHaveTitle);
      if (hasSteps && isNumbered) this.count(Number(count), number);
      if (hasSteps) for (const word of found.words) this.addStep({ ...line, text: word });
      this.addNote({ ...line, text: hasSteps ? found.note : entry }, isNumbered && !hasSteps);
    }
  }

  private lastWord(): string {
    return this.steps.at(-1)?.text ?? this.start.piece ?? '';
  }

  /** Without a piece beside it, a number may be a date or a count. */
  private areSteps({ words, note }: StepWords, mayHaveTitle: boolean): boolean {
    if (!words.every(isLikeCell)) return true;
    if (words.length === 0 || (mayHaveTitle && this.lastWord() === '')) return false;
    return note === '' || (isLikePiece(this.lastWord()) && /^\D*[0-3]\D*[0-3]$/.test(words.join()));
  }

  private count(count: number, number: number): void {
    const next = this.lastNumber + 1;
    if (count > next) this.doubt ??= `line ${number}: this move has number ${count}, and number ${next} is missing`;
    this.lastNumber = count;
  }

  private addStep(step: FileLine): void {
    const last = this.lastWord();
    const isRestOfCell = /^\d \d$/.test(`${last} ${step.text}`);
    // "gave BTSH" and then "put BTSH at 0 0" name one pick twice.
    const isRepeat = isLikePiece(last) && last.toUpperCase() === step.text.toUpperCase();
    if (isRestOfCell) this.steps.splice(-1, 1, { ...step, text: last + step.text });
    else if (!isRepeat) this.steps.push(step);
  }

  private addNote(note: FileLine, isNumbered: boolean): void {
    if (saysSomething(note.text.replaceAll('?', ''))) this.notes.push(note);
    if (this.steps.length === 0 && COLUMN_FIRST.test(note.text)) {
      this.doubt ??= `line ${note.number}: the column comes before the row; write each cell with its row first`;
    }
    const piece = MOVE.exec(withCodes(note.text))?.[1].toUpperCase();
    const misread = piece ? undefined : misreadPieceIn(note.text, isNumbered);
    if (piece ? this.steps.some(({ text }) => text.toUpperCase() === piece) : !misread) return;
    const stray = misread?.find((word) => !isProperty(word));
    const cause = stray
      ? `${quoteTyped(note, stray)} is not a property of a piece`
      : `${quoteTyped(note)} may be a note or a move`;
    this.doubt ??= `line ${note.number}: ${cause}; put a note in brackets or after #`;
  }

  /** A last 1-0 is a cell only where a cell is due, and the other cells have a dash too or it is free on the `moves:` line. */
  private endsInResult(movesLine: number | undefined): boolean {
    if (!RESULT.test(this.lastWord())) return false;
    const before = this.steps.slice(0, -1).map(({ text }) => text);
    const cells = before.filter(isLikeCell);
    const usesDashes = cells.length === 0 || cells.some((cell) => /\p{Pd}/u.test(cell));
    const [row, col] = this.lastWord().replace(/\D/g, '');
    const isFree =
      !this.start.board[Number(row)][Number(col)] && !cells.some((cell) => cell.replace(/\D/g, '') === row + col);
    const isListed = !this.numberMark && this.steps.at(-1)?.number === movesLine;
    return !(usesDashes || (isListed && isFree)) || isLikeCell(before.at(-1) ?? '');
  }

  /** "20 minutes" below a game is no placement, unless its other cells begin a line too. */
  private endsInRemark(): boolean {
    const { steps, notes, numberMark } = this;
    const first = steps.findIndex(({ number, text }, index) => isLikeCell(text) && number !== steps[index - 1]?.number);
    if (first < 2 || first !== steps.length - 1) return false;
    // In a numbered game, only a count such as "12 people" is in doubt.
    if (numberMark && !/^\W*\d\d \p{L}/u.test(steps[first].typed)) return false;
    return notes.some(({ number }) => number === steps[first].number);
  }
}

export interface PastMoves {
  readonly round: Result<QuartoRound>;
  readonly notes: readonly FileLine[];
  readonly doubt?: string;
}

const COLUMN_FIRST = /\bcol(umn)?\W+row\b/i;

/** Whether lines without a `moves:` key begin as a game does: with a piece and its cell, or one numbered pick. */
export function beginsAsGame(lines: readonly FileLine[]): boolean {
  const { steps, notes, numberMark, doubt } = new WrittenGame(lines, emptyLayout(STANDARD), true);
  if (steps.length === 0) return doubt !== undefined;
  if (steps.length === 1) return numberMark !== undefined && notes.length === 0;
  return steps.slice(0, 2).some(({ text }) => isLikeCell(text));
}

/** Who began, by each line whose label says whose step it is. */
function startersNamed(lines: readonly FileLine[], steps: readonly FileLine[]): { line: FileLine; starter: Side }[] {
  return steps.flatMap((step, index) => {
    const line =
      step.number === steps[index - 1]?.number ? undefined : lines.find(({ number }) => number === step.number);
    const label = line && labelIn(line.text);
    if (!line || !label) return [];
    // The turn passes with each pick, and whoever places a piece was given it by the other side.
    const picks = steps.slice(0, index + Number(label.isPlacement)).filter(({ text }) => !isLikeCell(text)).length;
    return { line, starter: (label.side === 'you') === (picks % 2 === 0) ? 'you' : 'computer' };
  });
}

function played(start: QuartoRound, written: readonly FileLine[]): Result<QuartoRound> {
  let round = start;
  for (const [index, line] of written.entries()) {
    const where = `line ${line.number}: step ${index + 1}`;
    const step = parseStepWord(line);
    if (!step.ok) return fail(`${where}: ${step.error}`);
    const next = extended(round, [step.value]);
    if (next.round.steps.length === index) return fail(`${where}: ${next.rejected?.error ?? GAME_OVER}`);
    round = next.round;
  }
  return ok(round);
}

/** A start that is refused is read again as it was typed, for the sake of the message. */
function readStart(keyLine: KeyLine, rules: Rules): Result<Layout> {
  const start = parsePlayable(keyLine.value, rules);
  return start.ok ? start : parsePlayable(asTyped(keyLine, keyLine.value).replace(LOST_MARKS, ' '), rules);
}

/** Unless the keys or the lines say otherwise, you pick first on the empty board. */
export function readPastMoves(
  lines: readonly FileLine[],
  keys: Keys,
  rules: Rules,
  settings: Omit<StoredSettings, 'starter'>,
): PastMoves {
  const start = keys.start ? readStart(keys.start, rules) : ok(emptyLayout(rules));
  if (!start.ok) return { round: fail(`line ${keys.start?.number}: ${start.error}`), notes: [] };
  const { steps, notes, doubt } = new WrittenGame(lines, start.value, !keys.moves);
  const [named, ...later] = startersNamed(lines, steps);
  const starter = keys['start-turn'] ? readSide(keys['start-turn']) : ok(named?.starter ?? 'you');
  if (!starter.ok) return { round: starter, notes };
  // The program's own list of moves says so if two people played.
  const playersNamed = /player \d/i.test(named?.line.text ?? '') ? 2 : 1;
  const players = keys.players ? settings.players : playersNamed;
  const round = played(storedRound(start.value, { ...settings, players, starter: starter.value }), steps);
  const wrong = round.ok ? later.find((one) => one.starter !== named.starter)?.line : undefined;
  const mixUp = wrong && `line ${wrong.number}: its label names the wrong side; whoever places a piece gives the next`;
  return { round, notes, doubt: doubt ?? mixUp };
}
