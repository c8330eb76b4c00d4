/** The questions that both dialogues ask alike. To change one on the screen, override it there. */

import type { Standing } from '../../core/progress/course.ts';
import { BACK } from '../answers.ts';
import { choice, leadingTo, menu, yesOrNo } from '../questions.ts';
import { ask, askUntil, openPage, type Speaker } from '../talk.ts';
import type { Dialogue } from './dialogue.ts';
import { afterFriendGame } from './friend.ts';

const STANDINGS: Readonly<Record<Standing, string>> = { done: ' (done)', skipped: ' (skipped)', open: '' };

/** What is typed for an unfinished round. The latest has index 0. */
export function recoveryName(index: number): string {
  return index === 0 ? 'recover' : `recover ${index + 1}`;
}

export function commonDialogue(
  ports: Speaker,
): Pick<Dialogue, 'afterFriendGame' | 'whichCourse' | 'whichLesson' | 'whichCommand' | 'savesFirst' | 'isSureOf'> {
  return {
    afterFriendGame: (company, news) => askUntil(ports, afterFriendGame(company), news),
    whichCourse() {
      openPage(ports, 'Tutorial and training', 'Four short lessons teach the rules, and the next ones teach a method.');
      const games = [choice('Shift puzzle', 'shift'), choice('Piece game', 'quarto', 'piece')];
      return ask(ports, menu('Which game?', games));
    },
    whichLesson(course, lessons) {
      const items = lessons.map(({ name, title, standing }) => ({ label: title + STANDINGS[standing], names: [name] }));
      items.push({ label: 'Practise at your own level', names: ['practise', 'practice'] });
      const open = lessons.findIndex(({ standing }) => standing === 'open');
      const choices = items.map((item, value) => ({ ...item, value }));
      openPage(ports, course, 'Take the lessons in their order, or choose any one to repeat it.');
      return ask(ports, { ...menu('Which lesson?', choices), start: open < 0 ? lessons.length : open });
    },
    whichCommand(commands) {
      const own = commands.map((item) => ({ ...item, value: item.names[0] }));
      return ask(
        ports,
        menu<string>('What now?', [
          leadingTo(BACK, 'Back to the board', 'back'),
          ...own,
          choice('Quit gridgames', 'quit'),
        ]),
      );
    },
    savesFirst: (file, verb) =>
      ask(ports, yesOrNo(`Save before you ${verb}?`, `Yes, save to ${file}`, `No, just ${verb}`)),
    isSureOf: () => ask(ports, yesOrNo('Restart this board?', 'Yes, start again', 'No, play on')),
  };
}
