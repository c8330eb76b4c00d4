import { parentPort, workerData } from 'node:worker_threads';
import type { RulesName } from '../../src/core/names.ts';
import { packSolution } from '../../src/core/quarto/engine/book.ts';
import { positionOfKey } from '../../src/core/quarto/engine/symmetry.ts';
import { RULES } from '../../src/core/quarto/rules/pieces.ts';
import { type Proofs, proveBySearch } from './prove.ts';

const { name, proofs }: { name: RulesName; proofs: Proofs } = workerData;

parentPort?.on('message', (keys: number[]) => {
  parentPort?.postMessage(
    keys.map((key) => [key, packSolution(proveBySearch(positionOfKey(key, RULES[name]), proofs))]),
  );
});
