/** What `quarto solve` and `quarto bot` answer to a line, for other programs. */

import { DEFAULT_LEVEL, type Level, type RulesName } from '../../../core/names.ts';
import { analyzeMoves } from '../../../core/quarto/analysis/judge.ts';
import { chooseMove, choosePiece } from '../../../core/quarto/engine/opponent.ts';
import { solver } from '../../../core/quarto/engine/solver.ts';
import { hasPiece, type Layout } from '../../../core/quarto/rules/board.ts';
import { parsePlayable } from '../../../core/quarto/rules/notation.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { ok } from '../../../core/result.ts';
import type { LineAnswerer } from '../../ui/line-answers.ts';
import type { Ports } from '../../ui/ports.ts';

export interface BotFlags {
  readonly level?: Level;
  readonly rules?: RulesName;
  readonly seed?: string;
  readonly all?: boolean;
}

function inJson(flags: BotFlags, answerTo: (layout: Layout) => object | Promise<object>): LineAnswerer {
  return {
    async answer(line) {
      const layout = parsePlayable(line, RULES[flags.rules ?? 'standard']);
      return layout.ok ? ok(JSON.stringify(await answerTo(layout.value))) : layout;
    },
    formatError: (error) => JSON.stringify({ error }),
  };
}

export function positionSolver({ front }: Ports, flags: BotFlags): LineAnswerer {
  return inJson(flags, async (layout) => {
    const { value, placements, place, give } = solver.solveTurn(layout);
    if (!flags.all) return { value, place, give };
    return { value, placements, place, give, moves: await front.work('Moves solved', analyzeMoves(layout)) };
  });
}

export function positionPlayer(ports: Ports, flags: BotFlags): LineAnswerer {
  const opponent = { level: flags.level ?? DEFAULT_LEVEL, seed: flags.seed ?? ports.freshSeed() };
  return inJson(flags, (layout) =>
    hasPiece(layout) ? chooseMove(layout, opponent) : { place: null, give: choosePiece(layout, opponent) },
  );
}
