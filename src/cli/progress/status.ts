import { dailyResults, dailyStreak } from '../../core/progress/daily.ts';
import { isFirstVisit } from '../../core/progress/defaults.ts';
import { counted } from '../../core/text.ts';
import { type Session, today } from '../session.ts';

/** The lines above the main menu of live play. */
export async function menuStatus(session: Session): Promise<string[]> {
  const [entries, day] = [await session.history.read(), today(session)];
  const open = dailyResults(entries, day).filter(({ isSolved }) => !isSolved).length;
  const daily = ["Today's daily is done.", 'One daily is still open.', "Today's daily is open."][open];
  return [
    `Streak: ${counted(dailyStreak(entries, day).current, 'day')}. ${daily}`,
    isFirstVisit(entries) ? 'New here? Try the tutorial, or easy.' : '',
  ];
}
