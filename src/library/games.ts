/** Whole games for other programs: reading, reviewing, puzzles and matches. */

import { isCount } from '../core/checks.ts';
import { DEFAULT_LEVEL, isLevel, type Level, type RulesName } from '../core/names.ts';
import { replayed } from '../core/play/round.ts';
import { reviewedSteps } from '../core/quarto/analysis/review.ts';
import { chooseMove } from '../core/quarto/engine/opponent.ts';
import { parseSave } from '../core/quarto/file/parse.ts';
import { DEFAULT_GAMES, LONGEST_OPENING, LONGEST_PUZZLE, MOST_GAMES } from '../core/quarto/limits.ts';
import { afterAnswer, judgeGame, openGame, turnIn } from '../core/quarto/match/referee.ts';
import { type MatchGame, type MatchScore, scoreOf } from '../core/quarto/match/score.ts';
import type { Move, Position as RuledPosition, Step } from '../core/quarto/rules/board.ts';
import { sideAt, storedRound } from '../core/quarto/rules/game.ts';
import type { ReviewedStep } from '../core/quarto/rules/outcome.ts';
import { isCell, isPiece } from '../core/quarto/rules/pieces.ts';
import * as puzzles from '../core/quarto/teaching/puzzle.ts';
import { seededRandom } from '../core/random.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { finish } from '../core/work.ts';
import { checked, checkedCount, checkedObject, checkedText, seedOf, shown } from './arguments.ts';
import { type BoardFile, boardFileOf, checkedBoardFile, type Position, publicPosition, rulesOf } from './positions.ts';

/** A game as a start plus steps. */
export interface PieceGame {
  readonly start: BoardFile;
  readonly steps: readonly Step[];
}

export interface PuzzleOptions {
  /** 1 to 5, and 2 unless given. */
  readonly winIn?: number;
  /** Random unless given. */
  readonly seed?: string | number;
  readonly rules?: RulesName;
}

/** A level, or a function that answers at once. */
export type Player = Level | ((position: Position) => Move);

export interface MatchOptions {
  /** 20 unless given. */
  readonly games?: number;
  /** How many placements the referee makes, 0 to 5. Each opening is played from both sides. 0 unless given. */
  readonly opening?: number;
  readonly seed?: string | number;
  readonly rules?: RulesName;
}

export interface MatchResult extends MatchScore {
  readonly games: readonly MatchGame[];
}

type ParsedGame = Result<PieceGame & { readonly warnings: readonly string[] }>;

/** Reads a save, or a game that someone wrote down. `rules` serve where the text names none. */
export function parseGame(text: string, rules?: RulesName): ParsedGame {
  const loaded = parseSave(checkedText(text), '', rules === undefined || rules === null ? undefined : rulesOf(rules));
  if (!loaded.ok) return loaded;
  const { round, warnings } = loaded.value;
  const start = boardFileOf(round.states[0], sideAt(round.settings.seats, 'first'));
  return ok(structuredClone({ start, steps: round.steps, warnings }));
}

/** The verdict on each step. */
export function reviewGame(game: PieceGame): ReviewedStep[] {
  const { start, steps } = checkedObject('the game', game, '{ start, steps }');
  const isSteps = (value: unknown): value is Step[] =>
    Array.isArray(value) && [...value].every((step) => isPiece(step) || isCell(step));
  const { layout, turn } = checkedBoardFile('the start', start);
  const empty = storedRound(layout, { level: DEFAULT_LEVEL, seed: '', players: 2, starter: turn });
  const round = replayed(empty, checked('the steps', steps, isSteps, 'an array of pieces and cells'));
  if (!round.ok) throw new RangeError(round.error);
  return structuredClone(finish(reviewedSteps(round.value)));
}

/** The position that `quarto puzzle` deals for the same options. */
export function dealPuzzle(options: PuzzleOptions = {}): Position {
  const { winIn, seed, rules } = checkedObject('the options', options ?? {}, '{ winIn: 3 }');
  const placements = checkedCount('winIn', winIn ?? 2, LONGEST_PUZZLE);
  return publicPosition(puzzles.createPuzzle(rulesOf(rules), placements, seededRandom(seedOf(seed))));
}

function answerOf(player: Player, position: RuledPosition, seed: string): Result<unknown> {
  if (isLevel(player)) return ok(chooseMove(position, { level: player, seed }));
  try {
    return ok(player(publicPosition(position)));
  } catch (error) {
    return fail(`it threw ${error instanceof Error ? quote(error.message, 120) : shown(error)}`);
  }
}

/** A function that throws, or gives an illegal move, forfeits that game. */
export function playMatch(a: Player, b: Player, options: MatchOptions = {}): MatchResult {
  checkedObject('the options', options, '{ games: 10 }');
  const { games: count = DEFAULT_GAMES, opening = 0, seed, rules } = options;
  const isPlayer = (value: unknown): value is Player => isLevel(value) || typeof value === 'function';
  const players = {
    a: checked('a', a, isPlayer, 'a level or a function'),
    b: checked('b', b, isPlayer, 'a level or a function'),
  };
  const isOpening = (value: unknown): value is number => isCount(value) && value <= LONGEST_OPENING;
  checked('opening', opening, isOpening, `a whole number from 0 to ${LONGEST_OPENING}`);
  const terms = { seed: seedOf(seed), rules: rulesOf(rules), opening };
  const games = Array.from({ length: checkedCount('games', count, MOST_GAMES) }, (_, index) => {
    let round = openGame(index + 1, terms);
    while (!round.ending) {
      const { contestant, position } = turnIn(index + 1, round);
      round = afterAnswer(round, answerOf(players[contestant], position, round.settings.seed));
    }
    return judgeGame(index + 1, terms, round).report;
  });
  return { ...scoreOf(games), games };
}
