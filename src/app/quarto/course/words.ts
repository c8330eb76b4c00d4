/** The method of the piece game in words. */

import type { FirstLesson } from '../../../core/progress/course.ts';
import type { PieceLesson } from '../../../core/quarto/method/lessons.ts';
import { PIECE_TO_READ } from '../../../core/quarto/teaching/puzzle.ts';
import type { Worded } from '../../course/lesson.ts';
import type { FirstLessonWords, MethodWords } from '../../course/tasks.ts';

const SPOILING =
  'A short piece spoils a line of tall ones, and a tall piece matches it. For each cell, count the properties that your piece spoils there, and subtract those that it matches.';
const GIVING =
  'A piece that matches a line of two is dangerous to hold, so let your opponent have it. Of the safe pieces, give the one that shares most properties with the lines of two. In a tie, go by the lines of one.';

export const PIECE_LESSON_WORDS: Readonly<Record<PieceLesson, Worded<MethodWords>>> = {
  block: {
    title: 'Block a line',
    teaching:
      'Before you place, check that a safe piece will be left to give. If none would be, block a line of three by putting your own piece in its gap, which is its empty cell.',
    lead: 'Lessons 5 to 9 teach a short method, which is usually enough against every level but perfect. The letters at the edge of the board do the bookkeeping: they show what each line still shares, unless too few such pieces are left to fill it. In the examples, a cell that changes the number of safe pieces says how many it would leave, and a cross means none.',
    task: 'Place your piece so that a safe one is left, and give that.',
    unseen: {
      lead: 'Lessons 5 to 9 teach a short method, which is usually enough against every level but perfect. You are told what the lines still share, unless too few such pieces are left to fill them. To ask about one, type row 1, column 2, diagonal or anti-diagonal.',
    },
  },
  spoil: {
    title: 'Spoil the lines',
    teaching: `${SPOILING} Point at a cell: at the edge, what it spoils turns into small letters, and what it matches stays in capitals.`,
    unseen: {
      teaching: `${SPOILING} Start with the lines that share most. Their empty cells are the likeliest, and row 1 or column 2 says where those are.`,
    },
    task: 'Place where spoils minus matches is highest. Give a safe piece.',
  },
  ahead: {
    title: 'Look one reply ahead',
    teaching:
      'A safe piece can still lose to a fork, so check it before you give it. Type try, and then the piece. The guide now says which cells leave your opponent few safe pieces. Play out each that leaves just one, and see whether you still have a cell that leaves any.',
    task: 'Give a safe piece that your opponent cannot make a fork with. Type try to test one.',
    usesTry: true,
  },
  count: {
    title: 'Count the safe pieces',
    teaching:
      'While a line of three is open, the sides give the safe pieces in turn. So leave just one if you can, and give it: your opponent then has to block. Four or more are neither good nor bad. A reply can change the count, so check for a fork before you trust it.',
    task: 'Leave just one safe piece, and give it.',
  },
  fork: {
    title: 'Make a fork',
    teaching:
      'Whoever gets the last safe piece has to block. It is a fork if no block helps: either a second line stays open, or the block opens a crossing line. So type try, leave just one safe piece, and give it. If no cell then leaves a safe piece, type play.',
    task: 'Place and give so that your opponent has no safe piece for you. Type try to test a move.',
    usesTry: true,
  },
  give: {
    title: 'Choose the piece to give',
    teaching: `${GIVING} Point at a piece to see which lines of two it matches.`,
    unseen: { teaching: GIVING },
    lead: 'You now know the short method. This lesson has the rest, which matters only against perfect.',
    further: [
      'If you cannot leave one safe piece, leave three, and avoid two. When you spoil, first find the line with the most spoils minus matches, and compare only its empty cells. And ignore a property if too few pieces are left to fill the line with it.',
    ],
    task: 'Give the safe piece that shares most with the lines of two.',
  },
  follow: {
    title: 'Follow the forcing moves',
    lead: 'A move that leaves one or two safe pieces is forcing: there are few answers to it, so you can try them all. This is how perfect wins, and how you can hold it.',
    teaching:
      'Type try, and make your move. The board keeps a note on each step that you try: it wins, loses, draws or is open. Enter goes to each forcing reply in turn, and then to your answers, for up to three replies in a row. If your move loses, try your next choice. If it holds, type play.',
    task: 'Just one piece holds against the forcing moves. Type try, give a piece, and follow the notes with Enter.',
    usesTry: true,
  },
};

export const FIRST_PIECE_LESSONS: Readonly<Record<FirstLesson<'quarto'>, Worded<FirstLessonWords>>> = {
  read: {
    title: 'Read a piece',
    task: "A piece's code has a letter for each of its four properties: Black or White, Tall or Short, Square or Round, Hollow or Solid. Pick the piece that is white, tall, round and hollow.",
    hint: `Take the first letter of each word: ${PIECE_TO_READ}.`,
    done: 'Right. You never choose your own piece: each side picks the piece that the other side must place.',
  },
  complete: {
    title: 'Complete a line',
    task: 'Four pieces in a row, column or diagonal win if they share a property. The letters at the edge show what each line shares. Complete such a line: click an empty cell, or type its row and then its column.',
    unseen: {
      task: 'Four pieces in a row, column or diagonal win if they share a property. Complete such a line: type the row of an empty cell and then its column, each from 0 to 3. To ask about a line, type row 1 or column 2.',
    },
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
    task: 'Pick a safe piece after which your opponent has no safe piece left to give you. Then take the win. To test a piece first, type try.',
    usesTry: true,
    hint: 'Any short piece wins in column 2. Give WTSH: wherever it goes, each piece that is left completes a line.',
    laterHint: 'Look for a line of three pieces that share a property with the piece in your hand.',
    done: 'That is how games are won: the other side runs out of safe pieces. The next lessons teach a method for getting there.',
  },
};

export const COACH_TITLE = 'Play with a coach';

export const FORK_TEACHING =
  'A game is won when your opponent has no safe piece left to give you. They will try to block a line, so first see what a block does, and then how to set a trap in which none helps.';
