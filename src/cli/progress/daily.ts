/** Today's two puzzles, and a result that gives nothing away. */

import type { GameName } from '../../core/names.ts';
import { type DailyResult, dailyResults, dailyStreak } from '../../core/progress/daily.ts';
import { endOfDay } from '../../core/progress/days.ts';
import type { RoundEntry } from '../../core/progress/entry.ts';
import { counted } from '../../core/text.ts';
import { playDailyPuzzle } from '../quarto/puzzle.ts';
import { localTime, type Session, today } from '../session.ts';
import { playDailyShift } from '../shift/play.ts';
import { textScene } from '../terminal/screen.ts';

const TITLES: Readonly<Record<GameName, string>> = { shift: 'Shift', quarto: 'Piece' };

function describeTry(entry: RoundEntry): string {
  if (entry.result !== 'win') return 'missed';
  const help = entry.helped ? ', with help' : '';
  if (entry.kind === 'shift')
    return `solved ${entry.length === entry.par ? 'at' : `${entry.length - entry.par} over`} par${help}`;
  return `solved${entry.mistakes === 0 ? ' with no wrong try' : ` after ${entry.mistakes} wrong`}${help}`;
}

function describeDaily({ game, firstTry, isSolved }: DailyResult): string {
  if (!firstTry) return `${TITLES[game]}: not played`;
  const later = isSolved && (firstTry === 'left' || firstTry.result !== 'win') ? ', solved later' : '';
  return `${TITLES[game]}: ${firstTry === 'left' ? 'left unfinished' : describeTry(firstTry)}${later}`;
}

export async function playDaily(session: Session): Promise<void> {
  const { screen, history } = session;
  const day = today(session);
  for (const { game, isSolved } of dailyResults(await history.read(), day)) {
    if (isSolved) continue;
    screen.begin();
    screen.say(`Daily ${TITLES[game].toLowerCase()} puzzle of ${day} (UTC). Only the first try counts for the result.`);
    const wantsMore = await (game === 'shift' ? playDailyShift : playDailyPuzzle)(session, day);
    // Plain play asks nothing between the two, so there quit is the way to the second.
    if (!wantsMore && screen.isLive) break;
  }
  const entries = await history.read();
  const share = [
    `gridgames daily ${day}`,
    ...dailyResults(entries, day).map(describeDaily),
    `Streak: ${counted(dailyStreak(entries, day).current, 'day')}`,
  ];
  screen.begin();
  screen.show(textScene([...share, '', `The next daily comes at ${localTime(endOfDay(day))}, your time.`]));
}
