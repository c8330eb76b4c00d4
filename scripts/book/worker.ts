import { parentPort, workerData } from 'node:worker_threads';
import { packSolution } from '../../src/core/quarto/engine/book.ts';
import { positionOfKey } from '../../src/core/quarto/engine/symmetry.ts';
import { proveBySearch } from './prove.ts';

parentPort?.on('message', (keys: number[]) => {
  parentPort?.postMessage(keys.map((key) => [key, packSolution(proveBySearch(positionOfKey(key), workerData))]));
});
