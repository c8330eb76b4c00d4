/** The kernel against the TypeScript search: the same moves and the same counts of nodes, at every horizon. */
import { SQUARES, STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { seededRandom } from '../../src/core/random.ts';
import { checkAgreement } from '../core/quarto/engine/agreement.ts';
import { randomPosition } from '../support/positions.ts';

/** Positions for each number of pieces down, 50,000 in all. The early ones are dear, and the last ones hard to deal. */
const COUNTS = [10, 40, 100, 150, 100, 600, 3000, 8000, 10_000, 10_000, 8000, 6000, 3000, 700, 200, 100];
/** With fewer pieces down, a search to the end takes seconds, so only the wins within SHORT_WIN placements are asked. */
const WHOLE_FROM = 4;
const SHORT_WIN = 4;

export function soakKernel() {
  const random = seededRandom('kernel');
  for (const rules of [STANDARD, SQUARES]) {
    let [positions, nodes] = [0, 0];
    for (const [down, count] of COUNTS.entries()) {
      for (let index = 0; index < count; index++, positions++) {
        nodes += checkAgreement(randomPosition(down, random, rules), down < WHOLE_FROM ? SHORT_WIN : undefined);
      }
    }
    console.log(`${rules.name}: the kernel and the TypeScript search agree on ${positions} positions, ${nodes} nodes`);
  }
}
