import { parentPort, workerData } from 'node:worker_threads';
import type { RulesName } from '../../src/core/names.ts';
import { RULES } from '../../src/core/quarto/rules/pieces.ts';
import { positionOfKey } from './classes.ts';
import { packSolution } from './format.ts';
import { type Proofs, proveBySearch } from './prove.ts';

const { name, proofs }: { name: RulesName; proofs: Proofs } = workerData;

parentPort?.on('message', (keys: number[]) => {
  parentPort?.postMessage(
    keys.map((key) => [key, packSolution(proveBySearch(positionOfKey(key, RULES[name]), proofs))]),
  );
});
