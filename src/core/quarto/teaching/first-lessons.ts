/** The rounds of the piece game's training. */

import { turned } from '../../mirror.ts';
import type { Game } from '../../play/game.ts';
import { acceptingOnly, forOneTurn } from '../../play/game.ts';
import type { FirstLesson } from '../../progress/course.ts';
import { ok, type Result, unwrap } from '../../result.ts';
import { isOver, type Layout, type Step, safePieces } from '../rules/board.ts';
import { PIECE_GAME, type Quarto, type QuartoRound } from '../rules/game.ts';
import { type Rules, STANDARD } from '../rules/lines.ts';
import { parseLayout, parsePlayable } from '../rules/notation.ts';
import type { Piece } from '../rules/piece.ts';
import { isPick, type PieceState, stateAfter } from '../rules/state.ts';
import { ONE_TURN_GAME, PUZZLE_GAME, puzzleRound } from './puzzle.ts';

/** The piece that the first lesson asks for. */
export const PIECE_TO_READ: Piece = 'WTRH';

/** The example before the trap: a fork with few pieces on the board. */
export const SMALL_FORK: Layout = unwrap(parseLayout('E E BSRH BTSH/EEEE/E BTRS BTRH E/E WSRS WSRH WSSS', STANDARD));

const completes = (state: PieceState, step: Step): boolean => isOver(stateAfter(state, step));
const isSafe = (state: PieceState, step: Step): boolean => isPick(step) && safePieces(state).includes(step);

const LESSONS: Readonly<Record<FirstLesson<'quarto'>, readonly [layout: string, game: Game<Quarto>]>> = {
  read: ['EEEE/EEEE/EEEE/EEEE', forOneTurn(acceptingOnly(PIECE_GAME, (_, step) => step === PIECE_TO_READ))],
  complete: ['E E E WSSH/BTRH WSRS E BTRS/E E E E/E BSSS E E WSRH', acceptingOnly(PIECE_GAME, completes)],
  safe: ['BTSH BSRS BSSS E/EEEE/E WTRH E E/EEEE', forOneTurn(acceptingOnly(PIECE_GAME, isSafe))],
  trap: ['BTRH E WSSS BSSS/WSRS WTSS WSRH BTRS/E WTRH E BTSH/BTSS E BSRS WSSH', PUZZLE_GAME],
};

export function quartoLesson(name: FirstLesson<'quarto'>): QuartoRound {
  const [layout, game] = LESSONS[name];
  return puzzleRound(unwrap(parseLayout(layout, STANDARD)), name, game);
}

/** The position of a mistake in disguise. It is solved by one move that keeps the outcome. */
export function quartoExercise(slip: string, rules: Rules, tries: number): Result<QuartoRound> {
  const layout = parsePlayable(slip, rules);
  if (!layout.ok) return layout;
  const start = { ...layout.value, board: turned(layout.value.board, tries) };
  return ok({ ...puzzleRound(start, 'exercise', ONE_TURN_GAME), purpose: { exercise: slip } });
}
