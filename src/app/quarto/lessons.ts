/** The piece game's course: four lessons on the rules, those of the method, and coached games. */

import type { RulesName } from '../../core/names.ts';
import { FIRST_LESSONS, type FirstLesson } from '../../core/progress/course.ts';
import { PIECE_TO_READ, quartoLesson, SMALL_TRAP } from '../../core/quarto/coach/lessons.ts';
import { PIECE_LESSONS } from '../../core/quarto/method/course.ts';
import { examplesOf } from '../../core/quarto/method/tasks.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { type FirstLessonWords, firstLesson } from '../training/first-lesson.ts';
import { type Course, type Lesson, leaveLesson, showExample } from '../training/lesson.ts';
import { methodLesson } from '../training/method-lesson.ts';
import { coachedGames } from './coached.ts';
import { exampleOf, exampleOfTrap } from './examples.ts';
import { PIECE_LESSON_WORDS } from './method-words.ts';
import type { QuartoPorts } from './presenter.ts';
import { lessonPresenter, quartoTask } from './task.ts';

const WORDS: Readonly<Record<FirstLesson<'quarto'>, FirstLessonWords>> = {
  read: {
    title: 'Read a piece',
    task: 'You pick a piece, your opponent places it, and four alike in a line win. A piece has four properties, and its code has a letter for each, in this order: Black or White, Tall or Short, Square or Round, Hollow or Solid. Pick the piece that is white, tall, round and hollow.',
    hint: `Take the first letter of each word: ${PIECE_TO_READ}.`,
    done: 'Right. You never choose your own piece: each side picks the piece that the other side must place.',
  },
  complete: {
    title: 'Complete a line',
    task: 'A line is a row, a column or a diagonal. Four pieces in a line win if they share a property. Place your piece to complete such a line: click an empty cell, or type its row and then its column.',
    hint: 'Your piece is round, and so are all three pieces in row 1. The empty cell there is 1 2.',
    done: 'Row 1 now has four round pieces, which wins. It does not matter who placed the first three.',
  },
  safe: {
    title: 'Give a safe piece',
    task: 'Row 0 has three pieces that share a property, so a fourth like them would win. Pick a safe piece, which is one that your opponent cannot win with.',
    hint: 'The three pieces in row 0 are all black, so give any white piece.',
    done: 'That piece is safe. Before every pick, look at each line that has three pieces, and at what they share.',
  },
  trap: {
    title: 'Set a trap',
    task: 'Pick a safe piece after which your opponent has no safe piece left to give you. Then take the win.',
    hint: 'Any short piece wins in column 2. Give WTSH: wherever it goes, each piece that is left completes a line.',
    laterHint: 'Look for a line of three pieces that share a property with the piece in your hand.',
    done: 'That is how games are won: the other side runs out of safe pieces. The next lessons teach a method for getting there.',
  },
};

const TRAP_TEACHING =
  'A game is won when your opponent has no safe piece left to give you. A move that makes sure of this, wherever they place their piece, is a trap, and is called a fork.';

function afterItsExample(ports: QuartoPorts, trap: Lesson): Lesson {
  const words = { title: trap.title, teaching: TRAP_TEACHING };
  return {
    ...trap,
    async play(place, seed) {
      const start = await showExample(ports, words, exampleOfTrap(SMALL_TRAP), place);
      return start.kind === 'answer' && start.value === 'next'
        ? trap.play(place, seed)
        : leaveLesson(ports, trap.name, start);
    },
  };
}

export function quartoCourse(ports: QuartoPorts, rules: RulesName): Course {
  const first = FIRST_LESSONS.quarto.map((name) =>
    firstLesson(
      ports,
      name,
      WORDS[name],
      () => quartoLesson(name),
      (captions) => lessonPresenter(ports, captions),
    ),
  );
  const method = PIECE_LESSONS.map((name) =>
    methodLesson(ports, {
      name,
      words: PIECE_LESSON_WORDS[name],
      rules,
      example: () => exampleOf(examplesOf(name, RULES[rules])),
      deal: (dealtRules, seed) => quartoTask(ports, name, RULES[dealtRules], seed),
    }),
  );
  return {
    title: 'Learn the piece game',
    lessons: [
      ...first.slice(0, -1),
      afterItsExample(ports, first[first.length - 1]),
      ...method,
      coachedGames(ports, RULES[rules]),
    ],
  };
}
