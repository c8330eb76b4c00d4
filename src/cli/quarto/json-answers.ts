/** The two commands that other programs talk to, one JSON line for each position. */

import type { Position } from '../../core/quarto/board.ts';
import { chooseMove } from '../../core/quarto/engine/opponent.ts';
import { solver } from '../../core/quarto/engine/solver.ts';
import { DEFAULT_LEVEL, type Level } from '../../core/quarto/level.ts';
import { parsePosition } from '../../core/quarto/notation.ts';
import { STANDARD } from '../../core/quarto/rules.ts';
import { ok } from '../../core/result.ts';
import { answerLines } from '../batch.ts';
import { freshSeed, type Session } from '../session.ts';

export interface BotFlags {
  readonly level?: Level;
  readonly seed?: string;
}

function answerPositions(session: Session, answer: (position: Position) => object): Promise<void> {
  return answerLines(
    session,
    (line) => {
      const position = parsePosition(line, STANDARD);
      return position.ok ? ok(JSON.stringify(answer(position.value))) : position;
    },
    (error) => JSON.stringify({ error }),
  );
}

export function solvePositions(session: Session): Promise<void> {
  return answerPositions(session, (position) => {
    const { value, place, give } = solver.solve(position);
    return { value, place, give };
  });
}

export function playPositions(
  session: Session,
  { level = DEFAULT_LEVEL, seed = freshSeed() }: BotFlags,
): Promise<void> {
  return answerPositions(session, (position) => chooseMove(position, { level, seed }));
}
