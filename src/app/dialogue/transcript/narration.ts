/** What a transcript spells out, where a screen has it on the board or behind a menu item. */

import { counted, listed } from '../../../core/text.ts';
import { winningShapes } from '../../quarto/words.ts';
import { SHORT_GOAL } from '../../shift/words.ts';
import { type Speaker, say } from '../../talk.ts';
import type { Moment } from '../dialogue.ts';

export const SHIFT_INTRODUCTION =
  'Shift puzzle: slide rows and columns until all the stars stand on the outer ring. A letter pulls its row or column one step toward that letter, and what leaves one end comes in at the other. If a position comes back, you have lost, even by a move that changes nothing. Type help, nudge or undo at any time.';

export function narrate(ports: Speaker, moment: Moment): undefined {
  switch (moment.kind) {
    case 'shift opened':
      return say(ports, SHIFT_INTRODUCTION);
    case 'daily shift dealt':
      return say(ports, SHORT_GOAL);
    case 'shift begun':
      return say(ports, '');
    case 'shift ended over par':
      return say(ports, moment.solution);
    case 'quarto opened':
      return say(
        ports,
        `Piece game: complete ${winningShapes(moment.rules)} of four pieces that share a colour, height, shape or hollowness. The catch is that your opponent picks each piece that you place, and you pick theirs. Type help for the rules, or nudge for advice.`,
      );
    case 'puzzle dealt':
      return say(
        ports,
        `Piece puzzle: you can win by placing ${counted(moment.winIn, 'piece')}, whatever the computer does. To win, complete ${winningShapes(moment.rules)} of four pieces that share a property. After you place a piece, you pick one for the computer. A wrong move can be tried again. Type help for the rules, or nudge for advice.`,
      );
    case 'try refuted':
      return say(ports, `The defence: ${moment.defence}. Try again.`);
    case 'dangers marked':
      return say(ports, `As the board stands, giving ${listed(moment.pieces, 'or')} loses at once.`);
    case 'game judged':
      return say(
        ports,
        moment.mistakes.length > 0 ? 'Review:' : 'Review: no move changed the outcome.',
        ...moment.mistakes,
      );
    case 'first lesson opened':
      return say(ports, 'Type skip to pass over a lesson, or lessons to see them all.');
    case 'example opened':
      return say(ports, '', `${moment.place}. ${moment.title}.`);
    case 'last code made':
      return say(ports, moment.line);
    case 'review opened':
      return say(ports, ...moment.swing);
    case 'position changed':
      return say(ports, moment.describe());
    case 'task set':
      return say(ports, moment.task);
    case 'other boards shown':
      // The last board of a transcript must be the one to play on.
      return moment.showAgain('Back to the game.');
  }
}
