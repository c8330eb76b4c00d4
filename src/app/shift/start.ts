/** From flags or the first question to a board, and on to the next. */

import type { Deal, WantedBoard } from '../../core/names.ts';
import { shiftDefault } from '../../core/progress/defaults.ts';
import { nextSeed } from '../../core/random.ts';
import { SHIFT_CODEC } from '../../core/shift/codec.ts';
import { dailyShift, deal, harderDeal } from '../../core/shift/deal.ts';
import { newShiftRound, parOf, type Shift } from '../../core/shift/game.ts';
import { DEFAULT_PAR } from '../../core/shift/limits.ts';
import { readGrid } from '../../core/shift/typing.ts';
import { counted } from '../../core/text.ts';
import { type Answer, answer, BACK, type Exit, refused } from '../answers.ts';
import type { Onward } from '../dialogue/dialogue.ts';
import type { Interrupted, Ports } from '../ports.ts';
import { NOTHING_TO_RECOVER, resumeDaily } from '../recovery.ts';
import type { Begun } from '../sitting.ts';
import { type Sprinter, sprint } from '../sprint.ts';
import { announce, openPage, say, today } from '../talk.ts';
import { shiftBoard } from './board.ts';
import { playShift } from './play.ts';
import type { ShiftPorts } from './presenter.ts';

export interface ShiftFlags {
  readonly difficulty?: number;
  readonly par?: number;
  readonly board?: string;
  readonly daily?: boolean;
  readonly recover?: boolean;
  readonly seed?: string;
}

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

async function remember({ habits }: Ports, { by, number }: Deal): Promise<void> {
  const last = shiftDefault(await habits.recall());
  if (last.by !== by || last.number !== number) habits.remember({ kind: 'shift-chosen', by, number });
}

async function begin(
  ports: Ports,
  start: WantedBoard,
  copies: readonly Interrupted<Shift>[],
  seed: string | undefined,
): Promise<Begun<Shift>> {
  switch (start.kind) {
    case 'recover':
      return { round: copies[start.number - 1].round, copy: copies[start.number - 1] };
    case 'grid':
      return { round: newShiftRound(start.grid), isTyped: true };
    case 'daily': {
      const day = today(ports);
      say(ports, `This is the daily board of ${day} (UTC).`);
      const copy = ports.dialogue.resumesDaily() ? resumeDaily(ports, SHIFT_CODEC, day) : undefined;
      return { round: copy?.round ?? dailyShift(day), copy };
    }
    case 'deal':
      await remember(ports, start.deal);
      return { round: newShiftRound(deal(start.deal, seed ?? ports.freshSeed())) };
  }
}

function describeCopy({ clock }: Ports, { round, writtenMs }: Interrupted<Shift>): string {
  return `par ${parOf(round)}, ${counted(round.steps.length, 'move')}, ${clock.local(writtenMs)}`;
}

export function sprintShift(ports: ShiftPorts, { par = DEFAULT_PAR, seed }: ShiftFlags): Promise<Exit> {
  const sprinter: Sprinter<Shift> = {
    game: 'shift',
    size: par,
    flags: ['--par', String(par)],
    deal: (boardSeed) => newShiftRound(deal({ by: 'par', number: par }, boardSeed)),
    play: (round, source) => playShift(ports, { round }, source),
  };
  return sprint(ports, sprinter, seed);
}

export async function startShift(ports: ShiftPorts, flags: ShiftFlags): Promise<Exit> {
  let start = startByFlags(flags);
  const mayRecover = !start || flags.recover;
  const copies = mayRecover ? ports.copies.interrupted(SHIFT_CODEC) : [];
  if (flags.recover && copies.length === 0) return refused(NOTHING_TO_RECOVER);
  if (start?.kind === 'answer') ports.dialogue.notice({ kind: 'shift opened' });
  const wanted = start ?? (await ports.dialogue.whichBoard(copies.map((copy) => describeCopy(ports, copy))));
  if (wanted.kind !== 'answer') return wanted;
  if (wanted.value.kind === 'sprint') return sprintShift(ports, { par: wanted.value.par, seed: flags.seed });
  start = answer(wanted.value);
  for (let seed = flags.seed; start.kind === 'answer'; seed = nextSeed(seed)) {
    openPage(ports, 'Shift puzzle');
    const begun = await begin(ports, start.value, copies, seed);
    if (begun.round.ending) {
      ports.front.show({ kind: 'board', board: shiftBoard(begun.round), news: [] });
      announce(ports, 'This puzzle is already over: the board is solved.');
      return BACK;
    }
    const par = parOf(begun.round);
    const harder = harderDeal(par);
    const same: Deal = start.value.kind === 'deal' ? start.value.deal : { by: 'par', number: par };
    const onward = await playShift(ports, begun, { kind: 'boards', harder: harder?.number });
    if (onward.kind !== 'answer') return onward;
    start = answer({ kind: 'deal', deal: (onward.value === 'harder' && harder) || same });
  }
  return start;
}

export function playDailyShift(ports: ShiftPorts, day: string): Promise<Answer<Onward>> {
  const copy = resumeDaily(ports, SHIFT_CODEC, day);
  if (!copy) ports.dialogue.notice({ kind: 'daily shift dealt' });
  return playShift(ports, { round: copy?.round ?? dailyShift(day), copy }, { kind: 'daily' });
}
