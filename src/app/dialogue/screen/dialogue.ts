/** The dialogue of live play, whose menus are free to change. */

import type { RulesName } from '../../../core/names.ts';
import type { RoundEntry } from '../../../core/progress/entry.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { type Choice, itemIndex } from '../../../core/typing/menu.ts';
import { describeSetting } from '../../progress/history.ts';
import type { Dialogue, ListedGame, Policy, WantedFriend } from '../../ui/dialogue.ts';
import type { Answer, Exit, Question } from '../../ui/questions.ts';
import { answer, askAndFollow, BACK, choice, menu, startingAt, textQuestion, yesOrNo } from '../../ui/questions.ts';
import { ask, askUntil, type DialoguePorts, type FrontPorts, openPage } from '../../ui/talk.ts';
import { askLesson, commonDialogue, gameItems } from '../common.ts';
import { afterFriendGame, askInvitation, type FriendItem, friendMenu, waysToFriend } from '../friend.ts';
import { GO_BACK, lessonChoices, otherRulesName, rulesOption, whatNext } from './menus.ts';
import { afterGame, whichGame, whichLevel, whichPuzzle } from './quarto.ts';
import { afterShift, whichBoard } from './shift.ts';

/** A hand that has just solved a board is still moving. */
const AFTER_SOLVE_MS = 500;
const MOST_LISTED = 99;
const KINDS = { shift: 'Shift', quarto: 'Piece game', friend: 'Piece game', bot: 'Piece game', puzzle: 'Piece puzzle' };
const RESULTS = { win: 'won', draw: 'drawn', loss: 'lost' };
const RESIGN = { ...yesOrNo('Resign? That counts as a loss.', 'Yes, resign', 'No, play on'), start: 1 };
const GO_BACK_ON_ENTER = { ...textQuestion<never>('Press Enter to go back.', fail), toCopy: '', read: () => ok(BACK) };
const SECOND_DAILY = yesOrNo("Go on to today's piece puzzle?", 'Yes, play it', 'No, show my result');
const AFTER_SPRINT = whatNext([choice('Another sprint', 'again', 'next')]);
const AFTER_EXAMPLE = menu('What next?', [
  choice('Start the tasks', 'next', 'start'),
  choice('See it again', 'again'),
  choice('Skip this lesson', 'skip'),
  choice('All lessons', 'lessons'),
]);

/** Enter takes the first way, and the others can be typed. */
function goOnQuestion<Next>(choices: readonly Choice<Next>[]): Question<Next> {
  const others = choices.slice(1).map(({ names }) => `, or type ${names[0]}`);
  return textQuestion(`Press Enter to go on${others.join('')}:`, (line) =>
    ok((choices[itemIndex(line, choices)] ?? choices[0]).value),
  );
}

function progressQuestion(hasGames: boolean): Question<'review' | 'left' | 'right'> {
  const read = (line: string): Result<'review' | 'left' | 'right'> =>
    ok(line === 'left' || line === 'right' ? line : 'review');
  return hasGames
    ? { ...textQuestion('Press Enter for your past games:', read), arrowsDo: 'change the game' }
    : GO_BACK_ON_ENTER;
}

function whichPastGame(ports: DialoguePorts, rounds: readonly RoundEntry[], last?: number): Promise<Answer<number>> {
  const latest = rounds.slice(-MOST_LISTED).reverse();
  const choices = latest.map((entry, index) => ({
    label: `${KINDS[entry.kind]}, ${RESULTS[entry.result]}: ${describeSetting(entry)}`,
    names: [`game ${rounds.length - index}`],
    note: ports.clock.local(entry.finished),
    value: rounds.length - index,
  }));
  openPage(ports, 'Your past games', 'The latest game comes first.');
  return ask(ports, startingAt(menu('Which game would you like to review?', choices), `game ${last}`));
}

function whichFriendGame(ports: FrontPorts, games: readonly ListedGame[], last = ''): Promise<Answer<WantedFriend>> {
  let rules: RulesName = 'standard';
  const askFirst = (): Promise<Answer<FriendItem>> => {
    const items = [...gameItems(games), ...waysToFriend(rules).map((item) => ({ ...item, heading: 'A new game' }))];
    return ask(ports, startingAt(friendMenu('Choose, or paste a code:', items, [rulesOption(rules)], false), last));
  };
  return askAndFollow(askFirst, async (wanted): Promise<Answer<WantedFriend>> => {
    if (wanted.kind === 'join') return askInvitation(ports);
    if (wanted.kind !== 'rules') return answer(wanted);
    rules = otherRulesName(rules);
    return BACK;
  });
}

export function screenPolicy(hasMouse: boolean): Policy {
  return {
    worksWhenIdle: true,
    advisesOnRefusal: false,
    switchRefusals: hasMouse ? {} : { mouse: 'The mouse setting only works with a newer version of Node.' },
    opensReviewAtTurningPoint: true,
    hasTabs: true,
    resumesDaily: true,
    waitsForCodes: true,
    findsGameOfCode: true,
  };
}

export function screenDialogue(ports: DialoguePorts): Dialogue {
  const common = commonDialogue(ports);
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
    afterTask: (ways) => ask(ports, ways.isEndless ? whatNext(ways.choices) : goOnQuestion(ways.choices)),
    whenReady(place, isFirst) {
      const question = textQuestion(`Press any key for ${place}.`, () => ok('ready' as const));
      return ask(ports, { ...question, takesAnyKey: true, ignoresKeysMs: isFirst ? 0 : AFTER_SOLVE_MS });
    },
    afterSprint: () => ask(ports, { ...AFTER_SPRINT, toCopy: '', ignoresKeysMs: AFTER_SOLVE_MS }),
    afterExample: () => ask(ports, AFTER_EXAMPLE),
    afterShiftReview: (lesson) => ask(ports, whatNext([GO_BACK, ...lessonChoices(lesson)])),
    afterProgress: (hasGames) => ask(ports, progressQuestion(hasGames)),
    afterReading: () => ask(ports, GO_BACK_ON_ENTER) as Promise<Exit>,
    whichLevel: () => whichLevel(ports),
    whichFriendGame: (games, last) => whichFriendGame(ports, games, last),
    afterLiveGame: (status, news) => askUntil(ports, afterFriendGame(status), news),
    // One Enter too many must not take the last code out of sight.
    afterMessageGame: (code) =>
      ask(ports, { ...afterFriendGame(undefined, code ? [choice('Copy the last code', 'copy')] : []), toCopy: code }),
    wantsSecondDaily: () => ask(ports, { ...SECOND_DAILY, escape: answer(false) }),
  };
}
