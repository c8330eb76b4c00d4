/** The method of the piece game in words. */
import type { PieceLesson } from '../../core/quarto/method/course.ts';
import type { MethodWords } from '../training/method-lesson.ts';

export const PIECE_LESSON_WORDS: Readonly<Record<PieceLesson, MethodWords>> = {
  block: {
    title: 'Block a line',
    teaching:
      'A piece is safe to give if your opponent cannot complete a line with it. Before you place, check that a safe piece will be left. If none would be, block a line of three by putting your own piece in its empty cell.',
    task: 'Place your piece so that a safe one is left, and give that.',
  },
  spoil: {
    title: 'Spoil the lines',
    teaching:
      'A short piece spoils a line of tall ones, because that line can never be all tall. Look at what the lines through each cell share: count one for each property that your piece spoils, and take one off for each that it matches. Place where the count is highest, and in a tie where more lines cross.',
    task: 'Place your piece where it spoils most, then give a safe one.',
  },
  ahead: {
    title: 'Look one reply ahead',
    teaching:
      'A safe piece can still lose. Before you choose, try it in each cell as your opponent would, and ask what they could give you back. If that piece would leave you no safe one to give, wherever you put it, choose another move.',
    task: 'Give a piece that your opponent cannot trap you with.',
  },
  count: {
    title: 'Count the safe pieces',
    teaching:
      'While a line of three stays open, both sides use up the safe pieces in turn. When you can, place so that exactly one or three are left. Then the last of them is yours to give, and your opponent must change the lines or lose.',
    task: 'Leave one or three safe pieces, then give one.',
  },
  fork: {
    title: 'Make a fork',
    teaching:
      'One piece can block only the lines through one cell. A fork is the trap that you have met before: a move after which your opponent has no safe piece for you, wherever they place theirs. Look for one on every turn: open a second line of three, and give a piece that completes neither.',
    task: 'Place and give so that your opponent has no safe piece for you.',
  },
};
