import { type DailyResult, dailyResults, dailyStreak } from '../../core/progress/daily.ts';
import { endOfDay } from '../../core/progress/days.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import { counted } from '../../core/text.ts';
import type { BoardView } from '../board-view.ts';
import { playDailyPuzzle, playPuzzles } from '../quarto/puzzle/start.ts';
import { playDailyShift, startShift } from '../shift/start.ts';
import { BACK, type Exit } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { openPage, say, today } from '../ui/talk.ts';

const GAMES = {
  shift: { name: 'Shift', playDailyOf: playDailyShift, playAnother: startShift },
  quarto: { name: 'Piece', playDailyOf: playDailyPuzzle, playAnother: playPuzzles },
};

function describeWin(entry: RoundEntry): string {
  if (entry.kind === 'shift') return entry.length === entry.par ? 'at par' : `${entry.length - entry.par} over par`;
  return entry.mistakes === 0 ? 'with no wrong try' : `after ${entry.mistakes} wrong`;
}

function describeTry({ firstTry, isSolved }: DailyResult): string {
  const later = isSolved ? ', solved later' : '';
  if (firstTry.kind === 'none') return 'not played';
  if (firstTry.kind === 'left') return `left unfinished${later}`;
  const { entry } = firstTry;
  if (entry.result !== 'win') return `missed${later}`;
  return `solved ${describeWin(entry)}${entry.helped ? ', with help' : ''}`;
}

async function showResult(ports: Ports, day: string): Promise<void> {
  const entries = await ports.history.read();
  const next =
    day === today(ports)
      ? `The next daily comes at ${ports.clock.local(endOfDay(day))}, your time.`
      : 'Midnight has passed, so a new daily is waiting.';
  const lines = [
    `gridgames daily ${day}`,
    ...dailyResults(entries, day).map((result) => `${GAMES[result.game].name}: ${describeTry(result)}`),
    `Streak: ${counted(dailyStreak(entries, day).current, 'day')}`,
    '',
    next,
  ];
  ports.front.show({ kind: 'report', title: 'A result to share', parts: [{ kind: 'text', lines }] });
}

export async function playDaily(ports: Ports<BoardView>): Promise<Exit> {
  const day = today(ports);
  const open = dailyResults(await ports.history.read(), day).filter(({ isSolved }) => !isSolved);
  for (const { game } of open) {
    const { name, playDailyOf, playAnother } = GAMES[game];
    openPage(ports, "Today's two puzzles");
    say(ports, `This is the daily ${name.toLowerCase()} puzzle of ${day} (UTC). Only your first try counts.`);
    const { next } = await playDailyOf(ports, day);
    if (next.kind === 'answer' && next.value === 'new') return playAnother(ports, {});
    if (next.kind === 'answer') continue;
    // Whoever leaves still gets the result so far.
    if (next.kind === 'closed') await showResult(ports, day);
    return next;
  }
  await showResult(ports, day);
  return BACK;
}
