/** From flags or the first question to a game. */

import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { deal } from '../../core/shift/deal.ts';
import { newShiftRound, type Shift, type ShiftRound } from '../../core/shift/game.ts';
import { DAILY_PAR, MAX_DIFFICULTY, MAX_PAR } from '../../core/shift/limits.ts';
import { formatGrid, parseGrid } from '../../core/shift/notation.ts';
import { readStart, type ShiftStart, START_WORDS } from '../../core/shift/typing.ts';
import { counted } from '../../core/text.ts';
import { drive } from '../driver.ts';
import { orRefuse } from '../exit.ts';
import { freshSeed, localTime, type Session, today } from '../session.ts';
import { type Interrupted, Recovery } from '../storage/recovery.ts';
import { drawGrid } from './draw.ts';
import { shiftPresenter } from './presenter.ts';
import { GOAL, HELP } from './words.ts';

async function askStart(
  { screen, dialogue }: Session,
  copies: readonly Interrupted<Shift>[],
): Promise<ShiftStart | undefined> {
  screen.say(
    '',
    `  1 to ${MAX_DIFFICULTY}  scramble with so many random moves; 1 is easiest`,
    `  par N    a board that takes exactly N moves at best, up to ${MAX_PAR}`,
    "  daily    today's board, the same for everyone",
    '  a grid   your own, as X.XXX/X...X/X...X/XX..X/XXXXX',
    ...copies.map(({ round, writtenMs }, index) =>
      index === 0
        ? '  recover  go on with your interrupted puzzle'
        : `  recover ${index + 1}  an older one: par ${round.settings.solution.length}, ${counted(round.steps.length, 'move')}, ${localTime(writtenMs)}`,
    ),
  );
  for (;;) {
    const answer = await dialogue.askOrLeave({
      prompt: `Choose a difficulty (1-${MAX_DIFFICULTY}): `,
      completions: START_WORDS,
      read: (line) => readStart(line, copies.length),
    });
    if (answer !== 'help') return answer;
    screen.say(...HELP);
  }
}

function roundFor(
  session: Session,
  recovery: Recovery<Shift>,
  flags: ShiftStart,
  copies: readonly Interrupted<Shift>[] = [],
): ShiftRound | undefined {
  const { difficulty, par, board, seed = freshSeed() } = flags;
  if (flags.recover) return recovery.adopt(copies[Number(flags.recover) - 1]);
  if (board !== undefined) return newShiftRound(orRefuse(parseGrid(board), '--board'));
  if (flags.daily) {
    session.screen.say(`This is the daily board of ${today(session)} (UTC).`);
    return newShiftRound(deal({ par: DAILY_PAR }, today(session)));
  }
  const wanted = par ? { par } : difficulty && { difficulty };
  return wanted ? newShiftRound(deal(wanted, seed)) : undefined;
}

export async function startShift(session: Session, flags: ShiftStart): Promise<void> {
  const { screen } = session;
  const recovery = new Recovery(session, SHIFT_CODEC);
  const flagged = roundFor(session, recovery, flags);
  screen.say(...GOAL);
  const copies = flagged ? [] : recovery.interrupted();
  const answer = flagged ? undefined : await askStart(session, copies);
  const round = answer ? roundFor(session, recovery, { ...answer, seed: flags.seed }, copies) : flagged;
  if (!round) return;
  if (round.ending) {
    screen.draw(drawGrid(round.states[0], undefined, screen.look));
    return screen.announce('This puzzle is already over: the board is solved.');
  }
  screen.say('');
  screen.offer('Replay', `shift --board ${formatGrid(round.states[0], 'X')}`);
  await recovery.during((listener) => drive(session, shiftPresenter(session), round, [listener]));
}
