/** The method of the piece game in words. */
import type { PieceLesson } from '../../core/quarto/method/course.ts';
import type { MethodWords } from '../training/method-lesson.ts';

/** It must fit on one screen: 20 lines of 76 columns. */
export const METHOD_PAGE: readonly string[] = [
  '',
  'The method. A later rule only chooses among the moves that are left.',
  '1. Win if your piece completes a line.',
  '2. Block. Try your piece in each empty cell, and keep those that leave a safe piece: one that your opponent cannot win with at once.',
  '3. Fork. Where just one safe piece is left, try that in the gap of each line of three. If no gap makes another piece safe, that wins.',
  '4. Count. With a line of three open, leave one safe piece, or else three. Avoid leaving two.',
  '5. Spoil. Find the lines that your piece is most unlike. Of their cells, take the one where it spoils most in all, or else where more lines cross.',
  '6. Give the safe piece that shares most with the lines of two, and in a tie with the lines of one.',
  '7. Check, if a line of three is open and at most three pieces are safe, or if at most six cells are empty. Try that piece in each cell, the gaps first. If it lets your opponent make a fork, take your next choice.',
  'In 5 and 6, ignore a property if too few pieces are left to fill the line.',
  'A fork has two shapes: a block leaves a second line open, or the block itself opens a line that crosses the gap.',
];

export const PIECE_LESSON_WORDS: Readonly<Record<PieceLesson, MethodWords>> = {
  block: {
    title: 'Block a line',
    teaching:
      'Before you place, check that a safe piece will be left to give. If none would be, block a line of three by putting your own piece in its gap, which is its empty cell.',
    task: 'Place your piece so that a safe one is left, and give that.',
  },
  spoil: {
    title: 'Spoil the lines',
    teaching:
      'A short piece spoils a line of tall ones. Find the lines that your piece is most unlike, and compare only their empty cells. Take the one where it spoils most and matches least, in all its lines, and in a tie where more lines cross. Ignore a property if too few pieces are left to fill the line with it.',
    task: 'Place your piece where it spoils most, then give a safe one.',
  },
  ahead: {
    title: 'Look one reply ahead',
    teaching:
      'A safe piece can still lose to a fork. Check when a line of three is open and at most three pieces are safe. Try your choice in each cell: where it leaves you just one safe piece, see whether a gap can take that.',
    task: 'Give a safe piece that your opponent cannot make a fork with.',
  },
  count: {
    title: 'Count the safe pieces',
    teaching:
      'While a line of three is open, the sides give the safe pieces in turn. Leave one, or else three, so that the last is yours to give. Avoid two. A reply can change the count, so check for a fork before you trust it.',
    task: 'Leave one or three safe pieces, then give one.',
  },
  fork: {
    title: 'Make a fork',
    teaching:
      'Whoever gets the last safe piece has to block. It is a fork if no block helps: either a second line stays open, or the block opens a crossing line. So where you can leave just one safe piece, try it in each gap.',
    task: 'Place and give so that your opponent has no safe piece for you.',
  },
  give: {
    title: 'Choose the piece to give',
    teaching:
      'A piece that matches a line of two is dangerous to hold, so let your opponent have it. Of the safe pieces, give the one that shares most properties with the lines of two. In a tie, go by the lines of one. Ignore a property if too few pieces are left to fill the line with it.',
    task: 'Give the safe piece that shares most with the lines of two.',
  },
};
