/** What the main menu says is waiting: an unfinished game, today's puzzles and the next lesson. */

import { GAME_NAMES, type GameName } from '../../core/names.ts';
import { dueExercise, FIRST_LESSONS, type IsPlayable, nextLesson } from '../../core/progress/course.ts';
import { dailyResults, dailyStreak } from '../../core/progress/daily.ts';
import { isFirstVisit } from '../../core/progress/defaults.ts';
import { type Entry, gameOf, type RoundEntry, roundsIn } from '../../core/progress/entry.ts';
import { COACHED_GAMES, PIECE_LESSONS } from '../../core/quarto/method/lessons.ts';
import { SHIFT_LESSONS } from '../../core/shift/method/lessons.ts';
import { counted, listed } from '../../core/text.ts';
import type { Ports } from '../ui/ports.ts';
import { today } from '../ui/talk.ts';

export const LESSONS: Readonly<Record<GameName, readonly string[]>> = {
  shift: [...FIRST_LESSONS.shift, ...SHIFT_LESSONS],
  quarto: [...FIRST_LESSONS.quarto, ...PIECE_LESSONS, COACHED_GAMES],
};
const TITLES: Readonly<Record<GameName, string>> = { shift: 'the shift puzzle', quarto: 'the piece game' };
const DAILIES_LEFT = [
  "You have solved both of today's puzzles.",
  "One of today's two puzzles is still unsolved.",
  "Today's two puzzles are waiting.",
];

function describeUnfinished({ copies }: Ports): string {
  const kinds = new Set(copies.list(['shift', 'quarto', 'puzzle']).map(({ kind }) => kind));
  const places: string[] = [];
  if (kinds.has('shift')) places.push('Shift puzzle');
  if (kinds.has('quarto') || kinds.has('puzzle')) places.push('Piece game');
  return places.length > 0 ? `An unfinished game is waiting under ${listed(places)}.` : '';
}

function describeDailies(entries: readonly Entry[], day: string): string {
  const left = dailyResults(entries, day).filter(({ isSolved }) => !isSolved).length;
  const streak = dailyStreak(entries, day).current;
  return DAILIES_LEFT[left] + (streak > 0 ? ` Your streak is ${counted(streak, 'day')}.` : '');
}

function describeLessons(entries: readonly Entry[]): string {
  if (isFirstVisit(entries)) return 'New here? The tutorial teaches either game in a few minutes.';
  const next = GAME_NAMES.flatMap((game) => {
    const lesson = nextLesson(entries, LESSONS[game]);
    return lesson ? `lesson ${LESSONS[game].indexOf(lesson) + 1} of ${TITLES[game]}` : [];
  });
  return next.length > 0 ? `Next to learn: ${listed(next, 'or')}.` : '';
}

async function describeFriends(ports: Ports): Promise<string> {
  if (ports.friendFiles.ids().length === 0 && ports.copies.list(['friend']).length === 0) return '';
  const { currentGames, describeGamesWaiting } = await import('../quarto/friend/games.ts');
  const waiting = describeGamesWaiting(await currentGames(ports));
  return waiting ? `With friends, ${waiting}.` : '';
}

async function describeExercise(entries: readonly Entry[], day: string): Promise<string> {
  const roundsOf = (game: GameName): RoundEntry[] => roundsIn(entries).filter((entry) => gameOf(entry) === game);
  const isDue = (game: GameName, isPlayable: IsPlayable = () => true): boolean =>
    dueExercise(roundsOf(game), isPlayable, day) !== undefined;
  // The solver loads only if there is a mistake to look at.
  const practice = isDue('quarto') ? await import('../../core/quarto/teaching/practice.ts') : undefined;
  return isDue('shift') || (practice && isDue('quarto', practice.isFairExercise))
    ? 'An exercise is due in training.'
    : '';
}

export async function whatIsWaiting(ports: Ports): Promise<string[]> {
  const entries = await ports.history.read();
  return [
    await describeFriends(ports),
    describeDailies(entries, today(ports)),
    await describeExercise(entries, today(ports)),
    describeUnfinished(ports),
    describeLessons(entries),
  ].filter(Boolean);
}
