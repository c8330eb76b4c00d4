/** The dialogue of plain play. Programs rely on its questions, their order and their numbers, so those never change. */

import { DEFAULT_LEVEL, type WantedBoard } from '../../../core/names.ts';
import { MAX_DIFFICULTY, MAX_PAR } from '../../../core/shift/limits.ts';
import { readStart } from '../../../core/shift/typing.ts';
import type { Choice } from '../../../core/typing/question.ts';
import { type Answer, answer, askAndFollow, BACK, type Exit } from '../../answers.ts';
import { choice, leadingTo, menu, textQuestion } from '../../questions.ts';
import { HELP, SAMPLE_GRID } from '../../shift/words.ts';
import { ask, type Speaker, say } from '../../talk.ts';
import { askLesson, commonDialogue, recoveryName } from '../common.ts';
import type {
  AfterGame,
  Dialogue,
  EndedGame,
  GamesAtHand,
  Onward,
  Source,
  WantedFriend,
  WantedGame,
} from '../dialogue.ts';
import { whichWayToFriend } from '../friend.ts';
import { narrate, SHIFT_INTRODUCTION } from './narration.ts';

const BOARD_FORMS = [
  `  1 to ${MAX_DIFFICULTY}  scramble with so many random moves; 1 is easiest`,
  `  par N    a board that takes exactly N moves at best, up to ${MAX_PAR}`,
  "  daily    today's board, the same for everyone",
  `  a grid   your own, as ${SAMPLE_GRID}`,
];
const OPPONENTS = menu('Who do you play against?', [
  choice('Easy: often careless', 'easy'),
  choice('Medium: gives nothing away', 'medium'),
  choice('Hard: exact from mid-game', 'hard'),
  choice('Perfect: never loses', 'perfect'),
  choice('Two players, one keyboard', 'two', 'two-player', 'two players'),
]);
const WHO_PICKS_FIRST = menu('Who picks first?', [choice('You', 'you', 'me'), choice('The computer', 'computer')]);
const PUZZLES = menu<number | 'daily'>('Which puzzle?', [
  choice("Today's win in 3", 'daily'),
  ...[2, 3, 4, 5, 1].map((value) => ({ label: `Win in ${value}`, names: [`win in ${value}`], value })),
]);
/** The lesson of each course that practice follows in the list, so that practice keeps its number. */
const BEFORE_PRACTICE = ['fresh', 'fork'];

async function whichBoard(ports: Speaker, unfinished: readonly string[]): Promise<Answer<WantedBoard>> {
  const recoveries = unfinished.map(
    (note, index) =>
      `  ${recoveryName(index)}  ${index === 0 ? 'go on with your interrupted puzzle' : `an older one: ${note}`}`,
  );
  const question = textQuestion(`Choose a difficulty (1-${MAX_DIFFICULTY}):`, (line) =>
    readStart(line, unfinished.length),
  );
  say(ports, SHIFT_INTRODUCTION, '', ...BOARD_FORMS, ...recoveries);
  for (;;) {
    const wanted = await ask(ports, question);
    if (wanted.kind !== 'answer') return wanted;
    if (wanted.value.kind !== 'help') return answer(wanted.value);
    say(ports, ...HELP);
  }
}

async function askOptions(ports: Speaker): Promise<Answer<WantedGame>> {
  for (;;) {
    const opponent = await ask(ports, OPPONENTS);
    if (opponent.kind !== 'answer') return opponent;
    const level = opponent.value;
    if (level === 'two') return answer({ kind: 'new', setup: { twoPlayer: true } });
    const first = await ask(ports, WHO_PICKS_FIRST);
    if (first.kind === 'answer') return answer({ kind: 'new', setup: { level, first: first.value, twoPlayer: false } });
    if (first.kind !== 'back') return first;
  }
}

function whichGame(ports: Speaker, { file, unfinished }: GamesAtHand): Promise<Answer<WantedGame>> {
  const recoveries = unfinished.map(
    (note, index): Choice<WantedGame> => ({
      label: index === 0 ? 'Recover an interrupted game' : `Recover: ${note}`,
      names: [recoveryName(index)],
      value: { kind: 'recover', number: index + 1 },
    }),
  );
  const question = menu<WantedGame | 'options'>('New game, or continue?', [
    { label: 'New game', names: ['new'], value: { kind: 'new', setup: {} } },
    { label: `Continue from ${file.name}`, names: ['continue', 'resume'], value: { kind: 'file' } },
    choice('New with options', 'options'),
    ...recoveries,
  ]);
  return askAndFollow(
    () => ask(ports, question),
    async (wanted) => (wanted === 'options' ? askOptions(ports) : answer(wanted)),
  );
}

/** `yes` is the first mistake and `no` comes second, however many more there are. */
async function afterGame(ports: Speaker, { retries: [first, ...later] }: EndedGame): Promise<Answer<AfterGame>> {
  if (!first) return BACK;
  const others = later.map((value) => {
    const name = `${value.isPick ? 'pick' : 'move'} ${value.move}`;
    return { label: `From ${name}`, names: [name], value };
  });
  const yes = { label: `Yes, from move ${first.move}`, names: ['yes', 'y'], value: first };
  return ask(ports, menu('Play on from there?', [yes, leadingTo(BACK, 'No', 'no', 'n'), ...others]));
}

export function transcriptDialogue(ports: Speaker): Dialogue {
  const common = commonDialogue(ports);
  const afterTask = async ({ kind }: Source): Promise<Answer<Onward>> =>
    kind === 'daily' || kind === 'training' ? answer('next') : BACK;
  const goBack = async (): Promise<Exit> => BACK;
  return {
    ...common,
    notice: (moment) => narrate(ports, moment),
    whichBoard: (unfinished) => whichBoard(ports, unfinished),
    whichGame: (atHand) => whichGame(ports, atHand),
    whichLevel: async () => answer(DEFAULT_LEVEL),
    whichWayToFriend: () => whichWayToFriend(ports, []) as Promise<Answer<WantedFriend>>,
    whichPuzzle: () => ask(ports, PUZZLES),
    whichLesson: (course, lessons) =>
      askLesson(ports, course, lessons, lessons.findIndex(({ name }) => BEFORE_PRACTICE.includes(name)) + 1),
    whichPastGame: goBack,
    isSureOf: async (deed) => (deed === 'resign' ? answer(true) : common.isSureOf(deed)),
    refusalOf: ({ reason }) => reason,
    whyNot: (name) => (name === 'guide' ? undefined : `The ${name} setting only works in live play, on a terminal.`),
    afterShift: ({ source }) => afterTask(source),
    afterGame: (ended) => afterGame(ports, ended),
    afterFriendGame: async (company, news) =>
      company && company !== 'gone' ? common.afterFriendGame(company, news) : BACK,
    afterTask,
    whenReady: async () => answer(true),
    afterSprint: goBack,
    afterExample: async () => answer('next'),
    afterShiftReview: goBack,
    afterProgress: goBack,
    afterReading: goBack,
    wantsSecondDaily: async () => answer(true),
    reviewStart: () => 0,
    resumesDaily: () => false,
    waitsForCodes: () => false,
  };
}
