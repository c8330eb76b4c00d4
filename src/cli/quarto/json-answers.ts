/** The two commands that other programs talk to, one JSON line for each position. */

import { DEFAULT_LEVEL, type Level, type RulesName } from '../../core/names.ts';
import { hasPiece, type Layout } from '../../core/quarto/board.ts';
import { analyzeMoves, bestMove } from '../../core/quarto/coach/analysis.ts';
import { chooseMove, choosePiece } from '../../core/quarto/engine/opponent.ts';
import { parsePlayable } from '../../core/quarto/notation.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { ok } from '../../core/result.ts';
import { answerLines } from '../batch.ts';
import { freshSeed, type Session } from '../session.ts';

export interface BotFlags {
  readonly level?: Level;
  readonly rules?: RulesName;
  readonly seed?: string;
  readonly all?: boolean;
}

async function answerLayouts(
  session: Session,
  flags: BotFlags,
  answer: (layout: Layout) => object | Promise<object>,
): Promise<void> {
  const rules = RULES[flags.rules ?? 'standard'];
  return answerLines(
    session,
    async (line) => {
      const layout = parsePlayable(line, rules);
      return layout.ok ? ok(JSON.stringify(await answer(layout.value))) : layout;
    },
    (error) => JSON.stringify({ error }),
  );
}

export function solvePositions(session: Session, flags: BotFlags): Promise<void> {
  return answerLayouts(session, flags, async (layout) => {
    const { value, placements, place, give } = bestMove(layout);
    if (!flags.all) return { value, place, give };
    return { value, placements, place, give, moves: await session.screen.work('Moves solved', analyzeMoves(layout)) };
  });
}

export function playPositions(session: Session, flags: BotFlags): Promise<void> {
  const opponent = { level: flags.level ?? DEFAULT_LEVEL, seed: flags.seed ?? freshSeed() };
  return answerLayouts(session, flags, (layout) =>
    hasPiece(layout) ? chooseMove(layout, opponent) : { place: null, give: choosePiece(layout, opponent) },
  );
}
