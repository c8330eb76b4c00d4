/** What people type at the shift puzzle's prompts. */
import type { TypedSteps } from '../play/update.ts';
import { allOf, fail, ok, type Result } from '../result.ts';
import { quote } from '../text.ts';
import { readWholeNumber } from '../typing/question.ts';
import { suggestion } from '../typing/suggest.ts';
import type { ShiftMove } from './grid.ts';
import { MAX_DIFFICULTY, MAX_PAR } from './limits.ts';
import { parseGrid, parseShiftMove } from './notation.ts';

export const MOVE_FORMS = 'a-e, A-E, v-z or V-Z (spaces between moves)';

export function readMoves(line: string): Result<TypedSteps<ShiftMove>> {
  const moves = allOf(line.split(' ').map(parseShiftMove));
  return moves.ok ? ok({ steps: moves.value }) : fail(`${moves.error}; type ${MOVE_FORMS}, or help`);
}

/** Which board to play. */
export interface ShiftStart {
  readonly difficulty?: number;
  readonly par?: number;
  readonly board?: string;
  readonly daily?: boolean;
  /** The latest interrupted puzzle, or the one of this number. */
  readonly recover?: boolean | number;
  readonly seed?: string;
}

export const START_WORDS = ['par', 'daily', 'recover', 'help'];
const EXPECTED = `type 1 to ${MAX_DIFFICULTY}, par N, or daily`;

/** The first question's answers are the flags that they stand for. */
export function readStart(line: string, interrupted: number): Result<ShiftStart | 'help'> {
  const typed = line.toLowerCase();
  if (typed === 'help' || typed === '?') return ok('help');
  if (typed === 'daily') return ok({ daily: true });
  if (/^recover\b/.test(typed)) {
    if (interrupted === 0) return fail(`no puzzle was interrupted; ${EXPECTED}`);
    const number = readWholeNumber(
      typed.slice('recover'.length).trim() || '1',
      'the puzzle to recover',
      1,
      interrupted,
    );
    return number.ok ? ok({ recover: number.value }) : number;
  }
  if (typed.includes('/')) {
    const grid = parseGrid(line);
    return grid.ok ? ok({ board: line }) : grid;
  }
  if (typed === 'par') return fail(`type par and a number from 1 to ${MAX_PAR}, such as par 7`);
  if (typed.startsWith('par')) {
    const par = readWholeNumber(typed.slice('par'.length).trim(), 'par', 1, MAX_PAR);
    return par.ok ? ok({ par: par.value }) : par;
  }
  const difficulty = readWholeNumber(typed, 'the difficulty', 1, MAX_DIFFICULTY);
  if (difficulty.ok) return ok({ difficulty: difficulty.value });
  if (/^-?\d/.test(typed)) return difficulty;
  return fail(
    line === '' ? EXPECTED : `${quote(line)} is not a difficulty; ${suggestion(line, START_WORDS, EXPECTED)}`,
  );
}
