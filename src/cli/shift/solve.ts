import { ok, type Result } from '../../core/result.ts';
import { parseGrid } from '../../core/shift/notation.ts';
import { shortestSolution } from '../../core/shift/solver.ts';
import { answerLines } from '../batch.ts';
import { orRefuse } from '../exit.ts';
import type { Session } from '../session.ts';

function solutionOf(text: string): Result<string> {
  const grid = parseGrid(text);
  return grid.ok ? ok(shortestSolution(grid.value).join(' ')) : grid;
}

export async function solveGrids(session: Session, grid: string | undefined): Promise<void> {
  if (grid === undefined) return answerLines(session, solutionOf, (error) => `error: ${error}`);
  session.screen.say(orRefuse(solutionOf(grid)));
}
