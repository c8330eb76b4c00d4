/** The settings of a new game, from flags and questions. */
import {
  DEFAULT_LEVEL,
  isLevel,
  isRulesName,
  LEVELS,
  type Level,
  RULES_NAMES,
  type RulesName,
} from '../../core/names.ts';
import { WINS_FOR_PROMOTION } from '../../core/progress/defaults.ts';
import { emptyLayout } from '../../core/quarto/board.ts';
import { isSide, newQuartoRound, type QuartoRound, SIDES, type Side } from '../../core/quarto/game.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { Choice } from '../../core/typing/question.ts';
import { suggestion } from '../../core/typing/suggest.ts';
import { type Answer, answer } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { type Menu, menu } from '../questions.ts';
import { ask, openPage } from '../talk.ts';

export interface Setup {
  readonly level?: Level;
  readonly rules?: RulesName;
  readonly first?: Side;
  readonly twoPlayer?: boolean;
  readonly seed?: string;
}

/** A change to the setup, which either starts the game or leads back to the question. */
interface Change {
  readonly setup: Setup;
  readonly starts: boolean;
}

const OPPONENT_PROMPT = 'Who do you play against?';
const SETUP_WORDS = [...LEVELS, 'two', ...RULES_NAMES, ...SIDES];
const TWO_PLAYERS = { label: 'Two players, one keyboard', names: ['two', 'two-player', 'two players'] };

/** A transcript's labels are fixed. */
const LEVEL_WORDS: Readonly<Record<Level, { label: string; fixedLabel: string; note: string }>> = {
  easy: { label: 'Easy', fixedLabel: 'Easy: often careless', note: 'It often gives you a piece that wins.' },
  medium: {
    label: 'Medium',
    fixedLabel: 'Medium: gives nothing away',
    note: 'It avoids giving you a piece that wins.',
  },
  hard: {
    label: 'Hard',
    fixedLabel: 'Hard: exact from mid-game',
    note: 'It is perfect once the board is half full.',
  },
  perfect: { label: 'Perfect', fixedLabel: 'Perfect: never loses', note: 'It never loses, so a draw is a triumph.' },
};

const WHO_PICKS_FIRST = menu<Side>('Who picks first?', [
  { label: 'You', names: ['you', 'me'], value: 'you' },
  { label: 'The computer', names: ['computer'], value: 'computer' },
]);

export function newGame(ports: Ports, setup: Setup): QuartoRound {
  const { first = 'you', level = DEFAULT_LEVEL, rules = 'standard', seed = ports.freshSeed(), twoPlayer } = setup;
  return newQuartoRound(emptyLayout(RULES[rules]), { level, seed, players: twoPlayer ? 2 : 1, starter: first });
}

/** The two fixed questions of a transcript. */
export async function askOptions(ports: Ports, setup: Setup): Promise<Answer<Setup>> {
  const levels = LEVELS.map((level) => ({ label: LEVEL_WORDS[level].fixedLabel, names: [level], value: level }));
  for (;;) {
    const opponent = await ask(
      ports,
      menu<Level | 'two'>(OPPONENT_PROMPT, [...levels, { ...TWO_PLAYERS, value: 'two' }]),
    );
    if (opponent.kind !== 'answer') return opponent;
    if (opponent.value === 'two') return answer({ ...setup, twoPlayer: true });
    const first = await ask(ports, WHO_PICKS_FIRST);
    if (first.kind === 'answer')
      return answer({ ...setup, level: opponent.value, first: first.value, twoPlayer: false });
    if (first.kind !== 'back') return first;
  }
}

/** Takes words in any order, such as `hard squares`. */
function readSetup(line: string, before: Setup): Result<Change> {
  let setup = before;
  for (const word of line.toLowerCase().split(' ')) {
    if (isLevel(word)) setup = { ...setup, level: word };
    else if (isRulesName(word)) setup = { ...setup, rules: word };
    else if (isSide(word)) setup = { ...setup, first: word };
    else if (word === 'two') setup = { ...setup, twoPlayer: true };
    else return fail(`${quote(word)} is not a choice; ${suggestion(word, SETUP_WORDS, 'type a number or a level')}`);
  }
  return ok({ setup, starts: true });
}

function setupQuestion(setup: Setup): Menu<Change> {
  const hasSquares = setup.rules === 'squares';
  const computerPicks = setup.first === 'computer';
  const choices: Choice<Change>[] = [
    ...LEVELS.map((level) => ({
      ...LEVEL_WORDS[level],
      names: [level],
      value: { setup: { ...setup, level }, starts: true },
    })),
    { ...TWO_PLAYERS, value: { setup: { ...setup, twoPlayer: true }, starts: true } },
    {
      label: hasSquares ? 'Rules: squares' : 'Rules: standard',
      names: ['rules'],
      note: hasSquares ? '2x2 blocks win too. Choose this to change it.' : 'Choose this to let 2x2 blocks win too.',
      value: { setup: { ...setup, rules: hasSquares ? 'standard' : 'squares' }, starts: false },
    },
    {
      label: computerPicks ? 'First pick: the computer' : 'First pick: you',
      names: ['first'],
      note: 'Choose this to change who picks first.',
      value: { setup: { ...setup, first: computerPicks ? 'you' : 'computer' }, starts: false },
    },
  ];
  const start = LEVELS.indexOf(setup.level ?? DEFAULT_LEVEL);
  return { ...menu(OPPONENT_PROMPT, choices, (line) => readSetup(line, setup)), start };
}

/** One question for all the settings. A `promotion` is marked in place of the level that was played. */
export async function askSetup(ports: Ports, before: Setup, promotion: Level | undefined): Promise<Answer<Setup>> {
  const praise = `You have won ${WINS_FOR_PROMOTION} games in a row against ${before.level}. Is it time for ${promotion}?`;
  let change: Change = { setup: { ...before, level: promotion ?? before.level }, starts: false };
  while (!change.starts) {
    openPage(ports, 'New piece game', promotion ? praise : 'Choose an opponent to start the game.');
    const chosen = await ask(ports, setupQuestion(change.setup));
    if (chosen.kind !== 'answer') return chosen;
    change = chosen.value;
  }
  return answer(change.setup);
}
