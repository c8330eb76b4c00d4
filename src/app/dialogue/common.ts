/** The questions that both dialogues ask alike. To change one on the screen, override it there. */

import type { LessonStatus } from '../../core/progress/course.ts';
import { type Answer, BACK } from '../ui/answers.ts';
import type { Dialogue, ListedLesson } from '../ui/dialogue.ts';
import { choice, leadingTo, menu, yesOrNo } from '../ui/questions.ts';
import { ask, askUntil, type FrontPorts, openPage } from '../ui/talk.ts';
import { afterFriendGame } from './friend.ts';

const STANDINGS: Readonly<Record<LessonStatus, string>> = { done: ' (done)', skipped: ' (skipped)', open: '' };

/** What is typed for an unfinished round. The latest has index 0. */
export function recoveryName(index: number): string {
  return index === 0 ? 'recover' : `recover ${index + 1}`;
}

/** Practice is listed after the first `practiceAt` lessons. One that follows it says its own number. */
export function askLesson(
  ports: FrontPorts,
  course: string,
  lessons: readonly ListedLesson[],
  practiceAt: number = lessons.length,
): Promise<Answer<number>> {
  const items = lessons.map(({ name, title, standing }, value) => {
    const number = value < practiceAt ? '' : `Lesson ${value + 1}: `;
    return { label: number + title + STANDINGS[standing], names: [name], value };
  });
  const practice = { label: 'Practise at your own level', names: ['practise', 'practice'], value: lessons.length };
  const choices = items.toSpliced(practiceAt, 0, practice);
  const open = choices.find(({ value }) => lessons[value]?.standing === 'open') ?? practice;
  openPage(ports, course, 'Take the lessons in their order, or choose any one to repeat it.');
  return ask(ports, { ...menu('Which lesson?', choices), start: choices.indexOf(open) });
}

export function commonDialogue(
  ports: FrontPorts,
): Pick<Dialogue, 'afterFriendGame' | 'whichCourse' | 'whichCommand' | 'savesFirst' | 'isSureOf'> {
  return {
    afterFriendGame: (status, news) => askUntil(ports, afterFriendGame(status), news),
    whichCourse() {
      openPage(ports, 'Tutorial and training', 'Four short lessons teach the rules, and the next ones teach a method.');
      const games = [choice('Shift puzzle', 'shift'), choice('Piece game', 'quarto', 'piece')];
      return ask(ports, menu('Which game?', games));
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
