/** From flags or the first question to a board, and on to the next. */

import type { Deal } from '../../core/names.ts';
import { shiftDefault } from '../../core/progress/defaults.ts';
import type { OpenSprint } from '../../core/progress/in-progress.ts';
import { dailyShift, deal, harderDeal } from '../../core/shift/deal.ts';
import { newShiftRound, parOf, SHIFT_CODEC, type Shift } from '../../core/shift/game.ts';
import { DEFAULT_PAR } from '../../core/shift/limits.ts';
import { readGrid } from '../../core/shift/notation.ts';
import type { Start } from '../recording/facts.ts';
import type { Recorded } from '../recording/recorded.ts';
import { DAILY, dailyStart, endless, playSeries } from '../recording/series.ts';
import { playSprints, type SprintGame } from '../recording/sprint.ts';
import { latestUnfinished, NOTHING_TO_RECOVER, resumeDaily } from '../recording/unfinished.ts';
import { type Answer, answer, type Exit, mapAnswer, refused } from '../ui/answers.ts';
import { untilRead } from '../ui/ask.ts';
import type { Ports } from '../ui/ports.ts';
import { announce, narrate, openPage, say, showBoard, today } from '../ui/talk.ts';
import { shiftBoard } from './board.ts';
import { chooseBoard, type WantedShift } from './menus.ts';
import { playShift } from './play.ts';
import type { ShiftPorts } from './presenter.ts';
import { howToSlide, SHIFT_INTRODUCTION, SHORT_GOAL } from './words.ts';

export interface ShiftFlags {
  readonly difficulty?: number;
  readonly par?: number;
  readonly board?: string;
  readonly daily?: boolean;
  readonly recover?: boolean;
  readonly seed?: string;
}

type Wanted = Exclude<WantedShift, { kind: 'sprint' | 'new sprint' }>;

/** Undefined where no flag names a board. */
function startByFlags(flags: ShiftFlags): Answer<Wanted> | undefined {
  if (flags.daily) return answer({ kind: 'daily' });
  if (flags.par) return answer({ kind: 'deal', deal: { by: 'par', number: flags.par } });
  if (flags.difficulty) return answer({ kind: 'deal', deal: { by: 'difficulty', number: flags.difficulty } });
  if (flags.board === undefined) return undefined;
  const start = readGrid(flags.board);
  return start.ok ? answer(start.value) : refused(`--board: ${start.error}`);
}

async function remember({ preferences }: Ports, { by, number }: Deal): Promise<void> {
  const last = shiftDefault(await preferences.remembered());
  if (last.by !== by || last.number !== number) preferences.remember({ kind: 'shift-chosen', by, number });
}

async function begin(ports: Ports, wanted: Wanted, seed: string): Promise<Start<Shift>> {
  switch (wanted.kind) {
    case 'round':
      return { round: wanted.copy.round, copy: wanted.copy };
    case 'grid':
      return { round: newShiftRound(wanted.grid), asked: 'typed' };
    case 'daily': {
      const day = today(ports);
      say(ports, `This is the daily board of ${day} (UTC).`);
      return resumeDaily(ports, SHIFT_CODEC, day) ?? dailyStart(ports, dailyShift(day), day);
    }
    case 'deal':
      await remember(ports, wanted.deal);
      return { round: newShiftRound(deal(wanted.deal, seed)), seed };
  }
}

export function sprintShift(
  ports: ShiftPorts,
  { par = DEFAULT_PAR, seed }: ShiftFlags,
  resumed?: OpenSprint,
): Promise<Exit> {
  const sprintGame: SprintGame<Shift> = {
    game: 'shift',
    size: par,
    rules: 'standard',
    codec: SHIFT_CODEC,
    flags: ['--par', String(par)],
    deal: (boardSeed) => newShiftRound(deal({ by: 'par', number: par }, boardSeed)),
    play: (start, series) => playShift(ports, start, series),
  };
  return playSprints(ports, sprintGame, resumed ?? seed);
}

/** Gives the board that is wanted next. */
async function playBoard(ports: ShiftPorts, wanted: Wanted, start: Start<Shift>): Promise<Answer<Wanted>> {
  if (start.round.ending) {
    showBoard(ports, { ...shiftBoard(start.round), isWhole: true });
    announce(ports, 'This puzzle is already over: the board is solved.');
    return untilRead(ports);
  }
  const par = parOf(start.round);
  const harder = harderDeal(par);
  const same: Deal = wanted.kind === 'deal' ? wanted.deal : { by: 'par', number: par };
  const another = { label: 'Another board', names: ['again', 'next', 'new'], value: 'next' } as const;
  const series = endless('board', another, harder && `A harder one: par ${harder.number}`);
  const { next } = await playShift(ports, start, series);
  return mapAnswer(next, (value) => ({ kind: 'deal', deal: (value === 'harder' && harder) || same }));
}

function playBoards(ports: ShiftPorts, first: Wanted, typedSeed?: string): Promise<Exit> {
  return playSeries(ports, first, typedSeed, async (wanted, seed) => {
    openPage(ports, 'Shift puzzle');
    return playBoard(ports, wanted, await begin(ports, wanted, seed));
  });
}

export function playWanted(
  ports: ShiftPorts,
  wanted: WantedShift,
  seed?: string,
  isGoalKnown: boolean = false,
): Promise<Exit> {
  if (wanted.kind === 'new sprint') return sprintShift(ports, { par: wanted.par, seed });
  if (wanted.kind === 'sprint') return sprintShift(ports, { par: wanted.sprint.begun.size }, wanted.sprint);
  const how = howToSlide(ports.preferences.switches);
  narrate(ports, isGoalKnown ? how : `${SHIFT_INTRODUCTION} ${how}`);
  return playBoards(ports, wanted, seed);
}

export async function startShift(ports: ShiftPorts, flags: ShiftFlags): Promise<Exit> {
  if (flags.recover) {
    const latest = await latestUnfinished(ports, [SHIFT_CODEC]);
    return latest ? playWanted(ports, latest, flags.seed) : refused(NOTHING_TO_RECOVER);
  }
  const typed = startByFlags(flags);
  const chosen = typed ?? (await chooseBoard(ports));
  if (chosen.kind !== 'answer') return chosen;
  return playWanted(ports, chosen.value, flags.seed, !typed);
}

export function playDailyShift(ports: ShiftPorts, day: string): Promise<Recorded<Shift, 'next' | 'new'>> {
  const resumed = resumeDaily(ports, SHIFT_CODEC, day);
  if (!resumed) narrate(ports, SHORT_GOAL);
  return playShift(ports, resumed ?? dailyStart(ports, dailyShift(day), day), DAILY);
}
