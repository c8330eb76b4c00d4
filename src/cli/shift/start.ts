/** From flags or the first question to a game. */

import { shiftDefault } from '../../core/progress/defaults.ts';
import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { type Deal, dailyShift, deal, harderDeal } from '../../core/shift/deal.ts';
import { newShiftRound, type Shift, type ShiftRound } from '../../core/shift/game.ts';
import { MAX_DIFFICULTY, MAX_PAR } from '../../core/shift/limits.ts';
import { parseGrid } from '../../core/shift/notation.ts';
import { readStart, type ShiftStart, START_WORDS } from '../../core/shift/typing.ts';
import { counted } from '../../core/text.ts';
import { orRefuse } from '../exit.ts';
import { nextSeed } from '../next-step.ts';
import { freshSeed, localTime, type Session, today } from '../session.ts';
import { type Interrupted, Recovery } from '../storage/recovery.ts';
import type { Steering } from '../terminal/screen.ts';
import { titled } from '../terminal/text-layout.ts';
import { shiftScene } from './draw.ts';
import { playShift } from './play.ts';
import { GOAL, HELP, SHORT_GOAL } from './words.ts';

function startSteering(start: string): Steering {
  return {
    start,
    keys: ['Enter starts', 'Arrows change', 'Esc leaves'],
    move(answer, direction) {
      const [prefix, most] = answer.startsWith('par') ? ['par ', MAX_PAR] : ['', MAX_DIFFICULTY];
      const number =
        (Number(answer.slice(prefix.length)) || 0) + (direction === 'up' || direction === 'right' ? 1 : -1);
      return prefix + Math.min(most, Math.max(1, number));
    },
  };
}

async function askStart(
  { screen, dialogue, history }: Session,
  copies: readonly Interrupted<Shift>[],
): Promise<ShiftStart | undefined> {
  const forms = [
    `  1 to ${MAX_DIFFICULTY}  scramble with so many random moves; 1 is easiest`,
    `  par N    a board that takes exactly N moves at best, up to ${MAX_PAR}`,
    "  daily    today's board, the same for everyone",
    '  a grid   your own, as X.XXX/X...X/X...X/XX..X/XXXXX',
    ...copies.slice(0, 1).map(() => '  recover  go on with your interrupted puzzle'),
  ];
  const older = copies
    .slice(1)
    .map(
      ({ round: { settings, steps }, writtenMs }, index) =>
        `  recover ${index + 2}  an older one: par ${settings.solution.length}, ${counted(steps.length, 'move')}, ${localTime(writtenMs)}`,
    );
  const remembered = screen.isLive ? shiftDefault(await history.read()) : '';
  screen.begin(titled('Shift puzzle', SHORT_GOAL, '', ...forms));
  screen.say(...(screen.isLive ? [] : [GOAL, '', ...forms]), ...older);
  for (;;) {
    const answer = await dialogue.askOrLeave({
      prompt: `Choose a difficulty (1-${MAX_DIFFICULTY}): `,
      completions: START_WORDS,
      read: (line) => readStart(line, copies.length),
      steering: startSteering(remembered),
    });
    if (answer !== 'help') return answer;
    screen.say(...HELP);
  }
}

function dealOf({ difficulty, par }: ShiftStart): Deal | undefined {
  if (par) return { par };
  return difficulty ? { difficulty } : undefined;
}

async function remember({ history }: Session, wanted: Deal): Promise<void> {
  const [by, number] = 'par' in wanted ? (['par', wanted.par] as const) : (['difficulty', wanted.difficulty] as const);
  const entry = { kind: 'shift-chosen', by, number } as const;
  if (shiftDefault([entry]) !== shiftDefault(await history.read())) history.add(entry);
}

function roundFor(
  session: Session,
  recovery: Recovery<Shift>,
  start: ShiftStart,
  copies: readonly Interrupted<Shift>[] = [],
): ShiftRound | undefined {
  if (start.recover) return recovery.adopt(copies[Number(start.recover) - 1]);
  if (start.board !== undefined) return newShiftRound(orRefuse(parseGrid(start.board), '--board'));
  if (start.daily) {
    session.screen.say(`This is the daily board of ${today(session)} (UTC).`);
    return dailyShift(today(session));
  }
  const wanted = dealOf(start);
  return wanted && newShiftRound(deal(wanted, start.seed ?? freshSeed()));
}

export async function startShift(session: Session, flags: ShiftStart): Promise<void> {
  const { screen } = session;
  const recovery = new Recovery(session, SHIFT_CODEC);
  const flagged = roundFor(session, recovery, flags);
  if (flagged) screen.say(screen.isLive ? SHORT_GOAL : GOAL);
  const copies = flagged ? [] : recovery.interrupted();
  const start = flagged ? flags : await askStart(session, copies);
  const round = flagged ?? (start && roundFor(session, recovery, { ...start, seed: flags.seed }, copies));
  if (!start || !round) return;
  if (round.ending) {
    screen.show(shiftScene(round, 0));
    return screen.announce('This puzzle is already over: the board is solved.');
  }
  const wanted = dealOf(start);
  if (wanted && screen.isLive) await remember(session, wanted);
  const same = wanted ?? { par: round.settings.solution.length };
  const harder = harderDeal(same, round.settings.solution.length);
  const next = await playShift(session, recovery, round, [
    { label: 'Another board', names: ['again', 'next'], value: same },
    ...(harder ? [{ label: 'A harder one', names: ['harder'], value: harder }] : []),
  ]);
  if (typeof next === 'object') await startShift(session, { ...next, seed: nextSeed(flags.seed) });
}
