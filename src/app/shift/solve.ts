import { ok, type Result } from '../../core/result.ts';
import { parseGrid } from '../../core/shift/notation.ts';
import { shortestSolution } from '../../core/shift/solver.ts';
import { BACK, type Exit, refused } from '../ui/answers.ts';
import type { LineAnswerer } from '../ui/line-answers.ts';
import type { Ports } from '../ui/ports.ts';
import { say } from '../ui/talk.ts';

function solutionOf(text: string): Result<string> {
  const grid = parseGrid(text);
  return grid.ok ? ok(shortestSolution(grid.value).join(' ')) : grid;
}

export const GRID_SOLVER: LineAnswerer = { answer: solutionOf, formatError: (error) => `error: ${error}` };

export function solveGrid(ports: Ports, grid: string): Exit {
  const solution = solutionOf(grid);
  if (!solution.ok) return refused(solution.error);
  say(ports, solution.value);
  return BACK;
}
