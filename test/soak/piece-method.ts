/** The piece game's nudges and tasks, against a minimax that shares no code with the engine. */
import { PIECE_LESSONS } from '../../src/core/quarto/method/course.ts';
import { SQUARES, STANDARD } from '../../src/core/quarto/rules.ts';
import { seededRandom } from '../../src/core/random.ts';
import { checkNudge, checkTask, randomState } from '../support/piece-method.ts';

/** With fewer pieces down, the plain minimax takes seconds for one position. */
const STAGES = [8, 9, 10, 11, 12, 13, 14, 15];
const NUDGES_A_STAGE = 100;
const TASKS_A_LESSON = 15;

export async function soakPieceMethod() {
  const random = seededRandom('method');
  for (const rules of [STANDARD, SQUARES]) {
    for (const down of STAGES) {
      for (let count = 0; count < NUDGES_A_STAGE; count++) checkNudge(randomState(down, random, rules));
    }
    for (const lesson of PIECE_LESSONS) {
      checkTask(lesson, rules, 'example');
      for (let seed = 1; seed < TASKS_A_LESSON; seed++) checkTask(lesson, rules, `${seed}`);
    }
    const [nudges, tasks] = [STAGES.length * NUDGES_A_STAGE, PIECE_LESSONS.length * TASKS_A_LESSON];
    console.log(`${rules.name}: ${nudges} nudges and ${tasks} tasks agree with plain minimax`);
  }
}
