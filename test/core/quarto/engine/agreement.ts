/** Holds the kernel to the TypeScript search, for the tests and the soak. */
import assert from 'node:assert/strict';
import { loadKernel } from '../../../../src/core/quarto/engine/kernel.ts';
import { loadMinimax } from '../../../../src/core/quarto/engine/minimax.ts';
import { searchBy } from '../../../../src/core/quarto/engine/search.ts';
import { piecesDown } from '../../../../src/core/quarto/rules/board.ts';
import { formatLayout } from '../../../../src/core/quarto/rules/notation.ts';

export const kernelSearch = searchBy(() => loadKernel() ?? assert.fail('the kernel does not load on this machine'));
export const minimaxSearch = searchBy(loadMinimax);

/** The safe moves in their order, and for each horizon both sides' move with its count of nodes. */
function answersOf(search, position, longest) {
  // Whatever else in this process has searched has added to the count.
  search.takeVisited();
  const answers = [search.safeMoves(position)];
  const empty = 16 - piecesDown(position.board);
  for (let placements = 1; placements <= Math.min(longest, (empty + 1) / 2) && empty > 1; placements++) {
    for (const question of ['winningMove', 'holdingMove']) {
      answers.push({ question, placements, move: search[question](position, placements), nodes: search.takeVisited() });
    }
  }
  return answers;
}

/** Asks about wins within up to `longest` placements. Gives the number of nodes on which the two agreed. */
export function checkAgreement(position, longest = 8) {
  const [actual, expected] = [kernelSearch, minimaxSearch].map((search) => ({
    position: `${position.rules.name} ${formatLayout(position)}`,
    answers: answersOf(search, position, longest),
  }));
  assert.deepEqual(actual, expected);
  return expected.answers.reduce((sum, { nodes = 0 }) => sum + nodes, 0);
}
