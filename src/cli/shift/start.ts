/** From flags or the first question to a game. */
import { seededRandom } from '../../core/random.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { dealByDifficulty, dealByPar } from '../../core/shift/deal.ts';
import { newShiftGame, resultOf, type ShiftGame } from '../../core/shift/game.ts';
import type { Grid } from '../../core/shift/grid.ts';
import { DAILY_PAR, MAX_DIFFICULTY, MAX_PAR } from '../../core/shift/limits.ts';
import { parseGrid } from '../../core/shift/notation.ts';
import { formatRecord, parseRecord } from '../../core/shift/record.ts';
import { quote } from '../../core/text.ts';
import { orRefuse } from '../endings.ts';
import { readWholeNumber } from '../flags.ts';
import { dailySeed, freshSeed } from '../seeds.ts';
import type { Session } from '../session.ts';
import { Recovery } from '../storage/recovery.ts';
import { advice } from '../terminal/suggest.ts';
import { drawGrid } from './draw.ts';
import { ShiftPlay } from './play.ts';
import { GOAL, helpText } from './words.ts';

export interface ShiftFlags {
  readonly difficulty?: number;
  readonly par?: number;
  readonly board?: string;
  readonly daily?: boolean;
  readonly recover?: boolean;
  readonly seed?: string;
}

const CODEC = { name: 'shift', format: formatRecord, parse: parseRecord };
const WORDS = ['par', 'daily', 'recover', 'help'];
const EXPECTED = `type 1 to ${MAX_DIFFICULTY}, par N, or daily`;

/** The first question's answers are the flags that they stand for. */
function readStart(line: string, canRecover: boolean): Result<ShiftFlags | 'help'> {
  const typed = line.toLowerCase();
  if (typed === 'help' || typed === '?') return ok('help');
  if (typed === 'daily') return ok({ daily: true });
  if (typed === 'recover') return canRecover ? ok({ recover: true }) : fail(`no puzzle was interrupted; ${EXPECTED}`);
  if (typed.includes('/')) {
    const grid = parseGrid(line);
    return grid.ok ? ok({ board: line }) : grid;
  }
  if (typed === 'par') return fail(`type par and a number from 1 to ${MAX_PAR}, such as par 7`);
  if (typed.startsWith('par')) {
    const par = readWholeNumber(typed.slice('par'.length).trim(), 'par', 1, MAX_PAR);
    return par.ok ? ok({ par: par.value }) : par;
  }
  const difficulty = readWholeNumber(typed, 'the difficulty', 1, MAX_DIFFICULTY);
  if (difficulty.ok) return ok({ difficulty: difficulty.value });
  if (/^-?\d/.test(typed)) return difficulty;
  return fail(line === '' ? EXPECTED : `${quote(line)} is not a difficulty; ${advice(line, WORDS, EXPECTED)}`);
}

async function askStart({ screen, dialogue }: Session, canRecover: boolean): Promise<ShiftFlags | undefined> {
  screen.say(
    '',
    `  1 to ${MAX_DIFFICULTY}  scramble with so many random moves; 1 is easiest`,
    `  par N    a board that takes exactly N moves at best, up to ${MAX_PAR}`,
    "  daily    today's board, the same for everyone",
    '  a grid   your own, as X.XXX/X...X/X...X/XX..X/XXXXX',
    ...(canRecover ? ['  recover  go on with your interrupted puzzle'] : []),
  );
  for (;;) {
    const answer = await dialogue.askOrLeave({
      prompt: `Choose a difficulty (1-${MAX_DIFFICULTY}): `,
      completions: WORDS,
      read: (line) => readStart(line, canRecover),
    });
    if (answer !== 'help') return answer;
    screen.say(...helpText());
  }
}

function deal({ difficulty, par, board, daily, seed = freshSeed() }: ShiftFlags, today: string): Grid | undefined {
  if (board !== undefined) return orRefuse(parseGrid(board), '--board');
  if (daily) return dealByPar(DAILY_PAR, seededRandom(today));
  if (par) return dealByPar(par, seededRandom(seed));
  return difficulty ? dealByDifficulty(difficulty, seededRandom(seed)) : undefined;
}

export async function startShift(session: Session, flags: ShiftFlags): Promise<void> {
  const { screen, host } = session;
  const recovery = new Recovery(session, CODEC);
  const gameFor = (start: ShiftFlags): ShiftGame | undefined => {
    if (start.recover) return recovery.resume();
    const today = dailySeed(host.now());
    if (start.daily) screen.say(`This is the daily board of ${today} (UTC).`);
    const grid = deal(start, today);
    return grid === undefined ? undefined : newShiftGame(grid);
  };
  let game = gameFor(flags);
  screen.say(...GOAL);
  if (!game) {
    const answer = await askStart(session, recovery.isAvailable());
    game = answer && gameFor({ ...answer, seed: flags.seed });
  }
  if (!game) return;
  if (!resultOf(game)) return recovery.during(() => new ShiftPlay(session, game, recovery).run());
  screen.draw(drawGrid(game.states[0], undefined, screen.look));
  screen.announce('This puzzle is already over: the board is solved.');
}
