/** The dialogue of plain play. Programs rely on its questions, their order and their numbers, so those never change. */

import { DEFAULT_LEVEL, type WantedBoard } from '../../../core/names.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { MAX_DIFFICULTY, MAX_PAR } from '../../../core/shift/limits.ts';
import { readStart } from '../../../core/shift/notation.ts';
import { type Choice, notAnItem } from '../../../core/typing/menu.ts';
import { HELP, SAMPLE_GRID, SHIFT_INTRODUCTION } from '../../shift/words.ts';
import type {
  AfterGame,
  Dialogue,
  EndedGame,
  GameOptions,
  ListedGame,
  Policy,
  UnfinishedWish,
  WantedFriend,
  WantedGame,
  WantedShift,
  WaysOn,
} from '../../ui/dialogue.ts';
import { recoveryName } from '../../ui/dialogue.ts';
import type { SwitchName } from '../../ui/preferences.ts';
import type { Answer, Exit } from '../../ui/questions.ts';
import {
  answer,
  askAndFollow,
  BACK,
  choice,
  leadingTo,
  mapAnswer,
  menu,
  option,
  textQuestion,
} from '../../ui/questions.ts';
import { ask, askUntil, type FrontPorts, say } from '../../ui/talk.ts';
import { askLesson, commonDialogue, gameItems } from '../common.ts';
import { afterFriendGame, askInvitation, type FriendItem, friendMenu, waysToFriend } from '../friend.ts';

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
  ...[2, 3, 4, 5, 1].map((value) => option(`Win in ${value}`, `win in ${value}`, value)),
]);
/** The lesson of each course that practice follows in the list, so that practice keeps its number. */
const BEFORE_PRACTICE = ['fresh', 'fork'];

async function whichBoard(ports: FrontPorts, unfinished: readonly string[]): Promise<Answer<WantedShift>> {
  const recoveries = unfinished.map((note, index) =>
    index === 0 ? '  recover  go on with your interrupted puzzle' : `  ${recoveryName(index)}  an older one: ${note}`,
  );
  const question = textQuestion<WantedBoard | UnfinishedWish | { kind: 'help' }>(
    `Choose a difficulty (1-${MAX_DIFFICULTY}):`,
    (line) => readRemoval(line, unfinished.length) ?? readStart(line, unfinished.length),
  );
  say(ports, SHIFT_INTRODUCTION, '', ...BOARD_FORMS, ...recoveries);
  for (;;) {
    const wanted = await ask(ports, question);
    if (wanted.kind !== 'answer') return wanted;
    if (wanted.value.kind !== 'help') return answer(wanted.value);
    say(ports, ...HELP);
  }
}

async function askOptions(ports: FrontPorts): Promise<Answer<WantedGame>> {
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

function whichGame(ports: FrontPorts, { file, unfinished }: GameOptions): Promise<Answer<WantedGame>> {
  const recoveries = unfinished.map((note, index): Choice<WantedGame> => {
    const label = index === 0 ? 'Recover an interrupted game' : `Recover: ${note}`;
    return option(label, recoveryName(index), { kind: 'recover', number: index + 1 });
  });
  const items: Choice<WantedGame | 'options'>[] = [
    option('New game', 'new', { kind: 'new', setup: {} }),
    { label: `Continue from ${file.name}`, names: ['continue', 'resume'], value: { kind: 'file' } },
    choice('New with options', 'options'),
    ...recoveries,
  ];
  const readOther = (line: string): Result<WantedGame> =>
    readRemoval(line, unfinished.length) ?? notAnItem(line, items);
  const question = menu('New game, or continue?', items, readOther);
  const askFirst = (): Promise<Answer<WantedGame | 'options'>> => ask(ports, question);
  return askAndFollow(askFirst, async (wanted) => (wanted === 'options' ? askOptions(ports) : answer(wanted)));
}

/** `yes` is the first mistake and `no` comes second, however many more there are. */
async function afterGame(ports: FrontPorts, { retries: [first, ...later] }: EndedGame): Promise<Answer<AfterGame>> {
  if (!first) return BACK;
  const others = later.map((value) => {
    const name = `${value.isPick ? 'pick' : 'move'} ${value.move}`;
    return { label: `From ${name}`, names: [name], value };
  });
  const yes = { label: `Yes, from move ${first.move}`, names: ['yes', 'y'], value: first };
  return ask(ports, menu('Play on from there?', [yes, leadingTo(BACK, 'No', 'no', 'n'), ...others]));
}

function whichFriendGame(ports: FrontPorts, games: readonly ListedGame[]): Promise<Answer<WantedFriend>> {
  const rows = games.map((game) => ({ ...game, columns: [`${game.heading}: ${game.columns.join(', ')}`] }));
  const askFirst = (): Promise<Answer<FriendItem>> => {
    if (games.length > 0) say(ports, "Type a game's number to open it, or name or remove and then its number.");
    return ask(ports, friendMenu('How would you like to play?', [...waysToFriend(), ...gameItems(rows)], [], true));
  };
  return askAndFollow(askFirst, async (wanted) =>
    wanted.kind === 'join' || wanted.kind === 'rules' ? askInvitation(ports) : answer(wanted),
  );
}

/** `remove`, and then what would recover that game. */
function readRemoval(line: string, count: number): Result<UnfinishedWish> | undefined {
  if (!/^remove\b/i.test(line) || count === 0) return undefined;
  const index = Array.from({ length: count }, (_, at) => `remove ${recoveryName(at)}`).indexOf(line.toLowerCase());
  return index < 0
    ? fail('type remove and then the name of an interrupted game, such as remove recover')
    : ok({ kind: 'remove', number: index + 1 });
}

const onlyLive = (name: SwitchName): string => `The ${name} setting only works in live play, on a terminal.`;

export const TRANSCRIPT_POLICY: Policy = {
  worksWhenIdle: false,
  advisesOnRefusal: true,
  switchRefusals: { quick: onlyLive('quick'), mouse: onlyLive('mouse'), clock: onlyLive('clock') },
  opensReviewAtTurningPoint: false,
  hasTabs: false,
  resumesDaily: false,
  waitsForCodes: false,
  findsGameOfCode: false,
};

export function transcriptDialogue(ports: FrontPorts): Dialogue {
  const common = commonDialogue(ports);
  const afterTask = async <Next>({ choices, isEndless }: WaysOn<Next>): Promise<Answer<Next>> =>
    isEndless ? BACK : answer(choices[0].value);
  const goBack = async (): Promise<Exit> => BACK;
  return {
    ...common,
    whichBoard: (unfinished) => whichBoard(ports, unfinished),
    whichGame: (options) => whichGame(ports, options),
    whichLevel: async () => answer(DEFAULT_LEVEL),
    whichFriendGame: (games) => whichFriendGame(ports, games),
    whichPuzzle: () => ask(ports, PUZZLES),
    whichLesson: (course, lessons) =>
      askLesson(ports, course, lessons, lessons.findIndex(({ name }) => BEFORE_PRACTICE.includes(name)) + 1),
    whichPastGame: goBack,
    isSureOf: async (deed) => (deed === 'resign' ? answer(true) : common.isSureOf(deed)),
    afterShift: async (ended) => mapAnswer(await afterTask(ended), (next) => ({ kind: 'next', next })),
    afterGame: (ended) => afterGame(ports, ended),
    afterLiveGame: async (status, news) => (status === 'gone' ? BACK : askUntil(ports, afterFriendGame(status), news)),
    afterMessageGame: goBack,
    afterTask,
    whenReady: async () => answer('ready'),
    afterSprint: goBack,
    afterExample: async () => answer('next'),
    afterShiftReview: goBack,
    afterProgress: goBack,
    afterReading: goBack,
    wantsSecondDaily: async () => answer(true),
  };
}
