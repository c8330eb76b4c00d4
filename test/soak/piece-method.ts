/** The piece game's nudges, tasks and practice, against a minimax that shares no code with the engine. */

import assert from 'node:assert/strict';
import { FIRST_LESSONS } from '../../src/core/progress/course.ts';
import { PIECE_LESSONS } from '../../src/core/quarto/method/lessons.ts';
import { SQUARES, STANDARD } from '../../src/core/quarto/rules/pieces.ts';
import { LOOKS_OF_RUNGS } from '../../src/core/quarto/teaching/practice.ts';
import { puzzleOfDay, quartoLesson } from '../../src/core/quarto/teaching/puzzle.ts';
import { dealPieceTask } from '../../src/core/quarto/teaching/tasks.ts';
import { pickOne, seededRandom } from '../../src/core/random.ts';
import { finish } from '../../src/core/work.ts';
import { checkAdviceMarks, checkGuide, checkLetters, checkTaskMarks } from '../support/marks.ts';
import { checkNotes } from '../support/notes.ts';
import { checkAccepted, checkNudge, checkPractice, checkTask, randomState } from '../support/piece-method.ts';

/** With fewer pieces down, the plain minimax takes seconds for one position. */
const STAGES = [8, 9, 10, 11, 12, 13, 14, 15];
const NUDGES_A_STAGE = 100;
const TASKS_A_LESSON = 15;
const PUZZLES_A_RUNG = 10;
const DAILIES = 31;

export function soakNotes() {
  const random = seededRandom('notes');
  for (const rules of [STANDARD, SQUARES]) {
    const total = { certain: 0, guided: 0, soFar: 0 };
    for (let count = 0; count < 600; count++) {
      const counts = checkNotes(randomState(8 + (count % 6), random, rules), pickOne([5, 50, 400], random), random);
      for (const kind of Object.keys(total)) total[kind] += counts[kind];
    }
    console.log(
      `${rules.name}: ${total.certain} certain notes without the guide and ${total.guided} with it agree with the solver, and ${total.soFar} said "so far"`,
    );
  }
}

export async function soakPieceMethod() {
  const random = seededRandom('method');
  for (const lesson of FIRST_LESSONS.quarto) assert.notEqual(checkAccepted(lesson, quartoLesson(lesson)).length, 0);
  for (let day = 1; day <= DAILIES; day++) {
    const { reason, clue } = checkNudge(puzzleOfDay(STANDARD, `2027-01-${String(day).padStart(2, '0')}`).states[0]);
    assert(clue || reason !== 'any');
  }
  console.log(`the nudges for ${DAILIES} dailies each give a rule or a true clue`);
  for (const rules of [STANDARD, SQUARES]) {
    for (const down of STAGES) {
      for (let count = 0; count < NUDGES_A_STAGE; count++) {
        const state = randomState(down, random, rules);
        checkAdviceMarks(state, checkNudge(state));
        checkLetters(state);
        checkGuide(state);
      }
    }
    for (let down = 0; down < STAGES[0]; down++) {
      for (let count = 0; count < 20; count++) checkGuide(randomState(down, random, rules));
    }
    for (const lesson of PIECE_LESSONS) {
      for (let seed = 0; seed < TASKS_A_LESSON; seed++) {
        const task = finish(dealPieceTask(lesson, rules, `${seed}`));
        checkTask(task);
        checkTaskMarks(task);
      }
    }
    for (const [index, fewest] of LOOKS_OF_RUNGS.entries()) {
      for (let seed = 0; seed < PUZZLES_A_RUNG; seed++) {
        const looks = checkPractice(rules, index + 1, `${seed}`);
        assert(looks >= fewest && !(looks >= LOOKS_OF_RUNGS[index + 1]), `rung ${index + 1} takes ${looks} looks`);
      }
    }
    const [nudges, tasks] = [STAGES.length * NUDGES_A_STAGE, PIECE_LESSONS.length * TASKS_A_LESSON];
    const puzzles = LOOKS_OF_RUNGS.length * PUZZLES_A_RUNG;
    console.log(
      `${rules.name}: ${nudges} nudges, ${tasks} tasks and ${puzzles} practice puzzles agree with plain minimax, and their letters, counts and marks with the board`,
    );
  }
}
