/** The questions that both dialogues ask alike. To change one on the screen, override it there. */

import type { LessonStatus } from '../../core/progress/course.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { visible } from '../../core/text.ts';
import { type Choice, itemIndex, notAnItem } from '../../core/typing/menu.ts';
import type { Dialogue, GameAction, ListedGame, ListedLesson } from '../ui/dialogue.ts';
import { type Answer, BACK, choice, leadingTo, menu, textQuestion, yesOrNo } from '../ui/questions.ts';
import { ask, type FrontPorts, openPage } from '../ui/talk.ts';

const LESSON_STATUSES: Readonly<Record<LessonStatus, string>> = { done: ' (done)', skipped: ' (skipped)', open: '' };

/** Practice is listed after the first `practiceAt` lessons. One that follows it says its own number. */
export function askLesson(
  ports: FrontPorts,
  course: string,
  lessons: readonly ListedLesson[],
  practiceAt: number = lessons.length,
): Promise<Answer<number>> {
  const items = lessons.map(({ name, title, standing }, value) => {
    const number = value < practiceAt ? '' : `Lesson ${value + 1}: `;
    return { label: number + title + LESSON_STATUSES[standing], names: [name], value };
  });
  const practice = { label: 'Practise at your own level', names: ['practise', 'practice'], value: lessons.length };
  const choices = items.toSpliced(practiceAt, 0, practice);
  const open = choices.find(({ value }) => lessons[value]?.standing === 'open') ?? practice;
  openPage(ports, course, 'Take the lessons in their order, or choose any one to repeat it.');
  return ask(ports, { ...menu('Which lesson?', choices), start: choices.indexOf(open) });
}

const LONGEST_NAME = 20;

function readName(line: string): Result<string> {
  const name = visible(line);
  return [...name].length <= LONGEST_NAME ? ok(name) : fail(`a name has at most ${LONGEST_NAME} characters`);
}

/** The games as items, with their columns lined up. */
export function gameItems(games: readonly ListedGame[]): Choice<GameAction<'open'>>[] {
  const widthOfColumn = (column: number): number => Math.max(...games.map(({ columns }) => columns[column].length));
  return games.map(({ name, heading, columns, note }, index) => {
    const cells = columns.map((text, column) => text.padEnd(widthOfColumn(column)));
    return { label: cells.join('  ').trimEnd(), names: [name], heading, note, value: { kind: 'open', index } };
  });
}

/** Reads a line that names no item, but may be such as `remove 5`. */
export function readAction<Kind extends string>(
  line: string,
  actions: readonly Kind[],
  items: readonly Choice<object | string>[],
  isNumbered: boolean,
): Result<GameAction<Kind>> {
  const [word, ...rest] = line.toLowerCase().split(' ');
  const kind = actions.find((action) => action === word);
  if (!kind) return notAnItem(line, items, isNumbered);
  const { index } = (items[itemIndex(rest.join(' '), items, isNumbered)]?.value ?? {}) as { index?: number };
  return index === undefined
    ? fail(`${kind} works on one of your games; ${isNumbered ? 'type its number after it' : 'first point at one'}`)
    : ok({ kind, index });
}

type CommonChoice = 'whichUnfinished' | 'whichName' | 'whichCourse' | 'whichCommand';

type Confirmation = 'isSureToRemove' | 'savesFirst' | 'isSureOf';

export function commonDialogue(ports: FrontPorts): Pick<Dialogue, CommonChoice | Confirmation> {
  return {
    whichUnfinished(games) {
      const items: Choice<GameAction<'open' | 'remove'>>[] = gameItems(games);
      const question = menu('Which game?', items, (line) => readAction(line, ['remove'], items, true));
      return ask(ports, { ...question, actions: ['remove'] });
    },
    whichName: (game) => ask(ports, textQuestion(`A name for ${game}:`, readName)),
    isSureToRemove: (game) => ask(ports, { ...yesOrNo(`Remove ${game}?`, 'Yes, remove it', 'No, keep it'), start: 1 }),
    whichCourse() {
      openPage(ports, 'Tutorial and training', 'Four short lessons teach the rules, and the next ones teach a method.');
      const games = [choice('Shift puzzle', 'shift'), choice('Piece game', 'quarto', 'piece')];
      return ask(ports, menu('Which game?', games));
    },
    whichCommand(commands) {
      const own = commands.map((item) => ({ ...item, value: item.names[0] }));
      const items = [leadingTo(BACK, 'Back to the board', 'back'), ...own, choice('Quit gridgames', 'quit')];
      return ask(ports, menu<string>('What now?', items));
    },
    savesFirst: (file, verb) =>
      ask(ports, yesOrNo(`Save before you ${verb}?`, `Yes, save to ${file}`, `No, just ${verb}`)),
    isSureOf: () => ask(ports, yesOrNo('Restart this board?', 'Yes, start again', 'No, play on')),
  };
}
