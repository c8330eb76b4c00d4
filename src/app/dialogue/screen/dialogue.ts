/** The dialogue of live play, whose menus are free to change. */

import type { RoundEntry } from '../../../core/progress/entry.ts';
import { ok } from '../../../core/result.ts';
import { describeSetting } from '../../progress/history.ts';
import type { Dialogue, Policy } from '../../ui/dialogue.ts';
import {
  type Answer,
  answer,
  BACK,
  choice,
  type Exit,
  menu,
  type Question,
  textQuestion,
  yesOrNo,
} from '../../ui/questions.ts';
import { ask, type DialoguePorts, openPage } from '../../ui/talk.ts';
import { askLesson, commonDialogue, whichWayToFriend } from '../common.ts';
import { GO_BACK, lessonChoices, rulesOption, whatNext } from './menus.ts';
import { afterGame, whichGame, whichLevel, whichPuzzle } from './quarto.ts';
import { afterShift, whichBoard } from './shift.ts';

const MOST_LISTED = 99;
const KINDS = { shift: 'Shift', quarto: 'Piece game', friend: 'Piece game', bot: 'Piece game', puzzle: 'Piece puzzle' };
const RESULTS = { win: 'won', draw: 'drawn', loss: 'lost' };
const RESIGN = { ...yesOrNo('Resign? That counts as a loss.', 'Yes, resign', 'No, play on'), start: 1 };
const GO_BACK_ON_ENTER: Question<never> = {
  kind: 'text',
  prompt: 'Press Enter to go back.',
  escape: BACK,
  isForCopying: true,
  read: () => ok(BACK),
};
const SECOND_DAILY = yesOrNo("Go on to today's piece puzzle?", 'Yes, play it', 'No, show my result');
const AFTER_EXAMPLE = menu('What next?', [
  choice('Start the tasks', 'next', 'start'),
  choice('See it again', 'again'),
  choice('Skip this lesson', 'skip'),
  choice('All lessons', 'lessons'),
]);

function whichPastGame(
  ports: DialoguePorts,
  rounds: readonly RoundEntry[],
  last: number = rounds.length,
): Promise<Answer<number>> {
  const choices = rounds
    .slice(-MOST_LISTED)
    .reverse()
    .map((entry, index) => ({
      label: `${KINDS[entry.kind]}, ${RESULTS[entry.result]}: ${describeSetting(entry)}`,
      names: [`game ${rounds.length - index}`],
      note: ports.clock.local(entry.finished),
      value: rounds.length - index,
    }));
  const start = Math.min(rounds.length - last, choices.length - 1);
  openPage(ports, 'Your past games', 'The latest game comes first.');
  return ask(ports, { ...menu('Which game would you like to review?', choices), start });
}

export function screenPolicy(hasMouse: boolean): Policy {
  return {
    worksWhenIdle: true,
    advisesOnRefusal: false,
    switchRefusals: hasMouse ? {} : { mouse: 'The mouse setting only works with a newer version of Node.' },
    opensReviewAtTurningPoint: true,
    resumesDaily: true,
    waitsForCodes: true,
  };
}

export function screenDialogue(ports: DialoguePorts): Dialogue {
  const common = commonDialogue(ports);
  const afterReading = (): Promise<Exit> => ask(ports, GO_BACK_ON_ENTER) as Promise<Exit>;
  return {
    ...common,
    whichBoard: (unfinished) => whichBoard(ports, unfinished),
    whichGame: (options) => whichGame(ports, options),
    whichPuzzle: () => whichPuzzle(ports),
    whichLesson: (course, lessons) => askLesson(ports, course, lessons),
    whichPastGame: (rounds, last) => whichPastGame(ports, rounds, last),
    isSureOf: (deed) => (deed === 'resign' ? ask(ports, RESIGN) : common.isSureOf(deed)),
    afterShift: (ended) => ask(ports, afterShift(ended)),
    afterGame: (ended) => afterGame(ports, ended),
    afterTask: ({ choices }) => ask(ports, whatNext(choices)),
    whenReady: (place) =>
      ask(ports, { ...textQuestion(`Press any key for ${place}.`, () => ok('ready' as const)), takesAnyKey: true }),
    afterSprint: () => ask(ports, { ...whatNext([choice('Another sprint', 'again', 'next')]), isForCopying: true }),
    afterExample: () => ask(ports, AFTER_EXAMPLE),
    afterShiftReview: (lesson) => ask(ports, whatNext([GO_BACK, ...lessonChoices(lesson)])),
    afterProgress: (hasGames) =>
      hasGames ? ask(ports, whatNext([choice('Review a past game', 'review')])) : afterReading(),
    afterReading,
    whichLevel: () => whichLevel(ports),
    whichWayToFriend: () => whichWayToFriend(ports, rulesOption),
    wantsSecondDaily: () => ask(ports, { ...SECOND_DAILY, escape: answer(false) }),
  };
}
