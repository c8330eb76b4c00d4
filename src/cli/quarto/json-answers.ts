/** The two commands that other programs talk to, one JSON line for each position. */

import type { Position } from '../../core/quarto/board.ts';
import { chooseMove } from '../../core/quarto/engine/opponent.ts';
import { loadBook } from '../../core/quarto/engine/shelf.ts';
import { solver } from '../../core/quarto/engine/solver.ts';
import { DEFAULT_LEVEL, type Level } from '../../core/quarto/level.ts';
import { parsePosition } from '../../core/quarto/notation.ts';
import { RULES, type RulesName } from '../../core/quarto/rules.ts';
import { ok } from '../../core/result.ts';
import { answerLines } from '../batch.ts';
import { freshSeed, type Session } from '../session.ts';

export interface BotFlags {
  readonly level?: Level;
  readonly rules?: RulesName;
  readonly seed?: string;
}

async function answerPositions(
  session: Session,
  flags: BotFlags,
  answer: (position: Position) => object,
): Promise<void> {
  const rules = RULES[flags.rules ?? 'standard'];
  await loadBook(rules);
  return answerLines(
    session,
    (line) => {
      const position = parsePosition(line, rules);
      return position.ok ? ok(JSON.stringify(answer(position.value))) : position;
    },
    (error) => JSON.stringify({ error }),
  );
}

export function solvePositions(session: Session, flags: BotFlags): Promise<void> {
  return answerPositions(session, flags, (position) => {
    const { value, place, give } = solver.solve(position);
    return { value, place, give };
  });
}

export function playPositions(session: Session, flags: BotFlags): Promise<void> {
  const { level = DEFAULT_LEVEL, seed = freshSeed() } = flags;
  return answerPositions(session, flags, (position) => chooseMove(position, { level, seed }));
}
