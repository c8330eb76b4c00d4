/** What the main menu says is waiting: games with friends, today's puzzles, an exercise and the next lesson. */

import { GAME_NAMES } from '../../core/names.ts';
import { waitsForPlayer } from '../../core/play/round.ts';
import { dailyResults, dailyStreak } from '../../core/progress/daily.ts';
import { isFirstVisit } from '../../core/progress/defaults.ts';
import type { Entry } from '../../core/progress/entry.ts';
import { counted, listed } from '../../core/text.ts';
import type { BoardView } from '../board-view.ts';
import type { FiledGame } from '../quarto/friend/store.ts';
import type { Ports } from '../ui/ports.ts';
import { calendarOf, today } from '../ui/talk.ts';
import { type LeftOff, lastLeft } from './continue.ts';
import { COURSE_NAMES, comingLessonOf, gameWithExercise, LESSONS } from './courses.ts';
import { gamesWithFriends } from './entries.ts';

const DAILIES_LEFT = [
  "You have solved both of today's puzzles.",
  "One of today's two puzzles is still unsolved.",
  "Today's two puzzles are waiting.",
];

function describeDailies(entries: readonly Entry[], day: string): string {
  const dailies = entries.filter((entry) => 'daily' in entry || 'day' in entry);
  const left = dailyResults(dailies, day).filter(({ isSolved }) => !isSolved).length;
  const streak = dailyStreak(dailies, day).current;
  return DAILIES_LEFT[left] + (streak > 0 ? ` Your streak is ${counted(streak, 'day')}.` : '');
}

function describeLessons(entries: readonly Entry[], hasPlayed: boolean): string {
  if (!hasPlayed && isFirstVisit(entries)) return 'New here? The tutorial teaches either game in a few minutes.';
  const next = GAME_NAMES.flatMap((game) => {
    const lesson = comingLessonOf(entries, game);
    return lesson ? `lesson ${LESSONS[game].indexOf(lesson) + 1} of ${COURSE_NAMES[game]}` : [];
  });
  return next.length > 0 ? `Next to learn: ${listed(next, 'or')}.` : '';
}

function describeFriends(games: readonly FiledGame[]): string {
  const count = games.filter(({ round }) => waitsForPlayer(round)).length;
  return count > 0 ? `With friends, ${counted(count, 'game')} ${count === 1 ? 'waits' : 'wait'} for you.` : '';
}

export interface Waiting {
  readonly lines: readonly string[];
  readonly leftOff: LeftOff | undefined;
}

export async function whatIsWaiting(ports: Ports<BoardView>): Promise<Waiting> {
  const games = await gamesWithFriends(ports);
  const entries = await ports.history.facts();
  const leftOff = await lastLeft(ports, entries, games);
  const lines = [
    describeFriends(games),
    describeDailies(entries, today(ports)),

    describeLessons(entries, leftOff !== undefined || games.length > 0),
  ];
  return { lines: lines.filter(Boolean), leftOff };
}

/** It may need the solver, and so comes apart from the rest. */
export async function describeExercise(ports: Ports): Promise<string[]> {
  const { history } = ports;
  const facts = await history.facts();
  // A standing matters only for an exercise that was played.
  const entries = facts.some((entry) => 'exercise' in entry) ? await history.read() : facts;
  return (await gameWithExercise(entries, calendarOf(ports))) ? ['An exercise is due in training.'] : [];
}
