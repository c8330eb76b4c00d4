/** From flags or the first question to a board, and on to the next. */

import type { Deal, WantedBoard } from '../../core/names.ts';
import { shiftDefault } from '../../core/progress/defaults.ts';
import { unwrap } from '../../core/result.ts';
import { dailyShift, deal, harderDeal, shiftExercise } from '../../core/shift/deal.ts';
import { newShiftRound, parOf, SHIFT_CODEC, type Shift } from '../../core/shift/game.ts';
import { DEFAULT_PAR, MAX_PAR } from '../../core/shift/limits.ts';
import { readGrid } from '../../core/shift/notation.ts';
import { counted } from '../../core/text.ts';
import { type Trainer, type TrainFlags, train } from '../course/train.ts';
import type { Start } from '../round/mode.ts';
import { NOTHING_TO_RECOVER, type Recorded, resumeDaily } from '../round/recorded.ts';
import { DAILY, endless, playSeries, TRAINING } from '../round/series.ts';
import { playSprints, type SprintGame } from '../round/sprint.ts';
import { chooseUnfinished, type Unfinished } from '../round/unfinished.ts';
import type { Interrupted, Ports } from '../ui/ports.ts';
import { type Answer, answer, BACK, type Exit, mapAnswer, refused } from '../ui/questions.ts';
import { announce, narrate, openPage, say, showBoard, today } from '../ui/talk.ts';
import { type ShiftBoard, shiftBoard } from './board.ts';
import { shiftCourse } from './course.ts';
import { playShift } from './play.ts';
import type { ShiftPorts } from './presenter.ts';
import { SHIFT_INTRODUCTION, SHORT_GOAL } from './words.ts';

export interface ShiftFlags {
  readonly difficulty?: number;
  readonly par?: number;
  readonly board?: string;
  readonly daily?: boolean;
  readonly recover?: boolean;
  readonly seed?: string;
}

type Copy = Interrupted<Shift>;

/** Undefined where no flag names a board. */
function startByFlags(flags: ShiftFlags): Answer<WantedBoard> | undefined {
  if (flags.recover) return answer({ kind: 'recover', number: 1 });
  if (flags.daily) return answer({ kind: 'daily' });
  if (flags.par) return answer({ kind: 'deal', deal: { by: 'par', number: flags.par } });
  if (flags.difficulty) return answer({ kind: 'deal', deal: { by: 'difficulty', number: flags.difficulty } });
  if (flags.board === undefined) return undefined;
  const start = readGrid(flags.board);
  return start.ok ? answer(start.value) : refused(`--board: ${start.error}`);
}

async function remember({ preferences }: Ports, { by, number }: Deal): Promise<void> {
  const last = shiftDefault(await preferences.recall());
  if (last.by !== by || last.number !== number) preferences.remember({ kind: 'shift-chosen', by, number });
}

async function begin(ports: Ports, wanted: WantedBoard, copies: readonly Copy[], seed: string): Promise<Start<Shift>> {
  switch (wanted.kind) {
    case 'recover':
      return { round: copies[wanted.number - 1].round, copy: copies[wanted.number - 1] };
    case 'grid':
      return { round: newShiftRound(wanted.grid), isTyped: true };
    case 'daily': {
      const day = today(ports);
      say(ports, `This is the daily board of ${day} (UTC).`);
      return (ports.policy.resumesDaily && resumeDaily(ports, SHIFT_CODEC, day)) || { round: dailyShift(day) };
    }
    case 'deal':
      await remember(ports, wanted.deal);
      return { round: newShiftRound(deal(wanted.deal, seed)) };
  }
}

function unfinishedOf({ clock }: Ports, { id, round, writtenMs }: Copy): Unfinished<ShiftBoard> {
  const columns = [`par ${parOf(round)}`, counted(round.steps.length, 'move'), clock.local(writtenMs)];
  return { id, columns, board: shiftBoard(round) };
}

export function sprintShift(ports: ShiftPorts, { par = DEFAULT_PAR, seed }: ShiftFlags): Promise<Exit> {
  const sprintGame: SprintGame<Shift> = {
    game: 'shift',
    size: par,
    flags: ['--par', String(par)],
    deal: (boardSeed) => newShiftRound(deal({ by: 'par', number: par }, boardSeed)),
    play: (start, series) => playShift(ports, start, series),
  };
  return playSprints(ports, sprintGame, seed);
}

/** Gives the board that is wanted next. */
async function playBoard(ports: ShiftPorts, wanted: WantedBoard, start: Start<Shift>): Promise<Answer<WantedBoard>> {
  if (start.round.ending) {
    showBoard(ports, shiftBoard(start.round));
    announce(ports, 'This puzzle is already over: the board is solved.');
    return BACK;
  }
  const par = parOf(start.round);
  const harder = harderDeal(par);
  const same: Deal = wanted.kind === 'deal' ? wanted.deal : { by: 'par', number: par };
  const another = { label: 'Another board', names: ['again', 'next', 'new'], value: 'next' } as const;
  const series = endless('board', another, harder && `A harder one: par ${harder.number}`);
  const { next } = await playShift(ports, start, series);
  return mapAnswer(next, (value) => ({ kind: 'deal', deal: (value === 'harder' && harder) || same }));
}

export async function startShift(ports: ShiftPorts, flags: ShiftFlags): Promise<Exit> {
  const typed = startByFlags(flags);
  const copies = !typed || flags.recover ? ports.copies.interrupted(SHIFT_CODEC) : [];
  if (flags.recover && copies.length === 0) return refused(NOTHING_TO_RECOVER);
  if (typed?.kind === 'answer') narrate(ports, SHIFT_INTRODUCTION);
  const unfinished = copies.map((copy) => unfinishedOf(ports, copy));
  const chosen = typed ?? (await ports.dialogue.whichBoard(unfinished.map(({ columns }) => columns.join(', '))));
  if (chosen.kind !== 'answer') return chosen;
  let first = chosen.value;
  if (first.kind === 'sprint') return sprintShift(ports, { par: first.par, seed: flags.seed });
  if (first.kind === 'unfinished' || first.kind === 'remove') {
    const number = await chooseUnfinished(ports, first, unfinished);
    if (number.kind !== 'answer') return number.kind === 'back' ? startShift(ports, flags) : number;
    first = { kind: 'recover', number: number.value };
  }
  return playSeries(ports, first, flags.seed, async (wanted, seed) => {
    openPage(ports, 'Shift puzzle');
    return playBoard(ports, wanted, await begin(ports, wanted, copies, seed));
  });
}

export function playDailyShift(ports: ShiftPorts, day: string): Promise<Recorded<Shift, 'next' | 'new'>> {
  const resumed = resumeDaily(ports, SHIFT_CODEC, day);
  if (!resumed) narrate(ports, SHORT_GOAL);
  return playShift(ports, resumed ?? { round: dailyShift(day) }, DAILY);
}

export function trainShift(ports: ShiftPorts, flags: TrainFlags): Promise<Exit> {
  const trainer: Trainer = {
    ...shiftCourse(ports),
    game: 'shift',
    topRung: MAX_PAR,
    isPlayable: ({ slip }) => shiftExercise(slip, 0).ok,
    async playExercise({ slip, tries }) {
      say(ports, 'Exercise: you once lost your way on this board. It is turned or mirrored now. Try it again.');
      return (await playShift(ports, { round: unwrap(shiftExercise(slip, tries)) }, TRAINING)).next;
    },
    async playRung(par, rungSeed) {
      say(ports, `Training: par ${par} of ${MAX_PAR}. Solve it without help and close to par to get a harder one.`);
      const round = newShiftRound(deal({ by: 'par', number: par }, rungSeed), { ladder: true });
      return (await playShift(ports, { round }, TRAINING)).next;
    },
  };
  return train(ports, trainer, flags);
}
