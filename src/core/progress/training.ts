/** What a player should do next: a lesson, a mistake of their own, or the next rung of the ladder. */

import type { GameName, RulesName } from '../names.ts';
import { quartoExercise } from '../quarto/coach/lessons.ts';
import { LONGEST_PUZZLE } from '../quarto/limits.ts';
import { RULES } from '../quarto/rules.ts';
import { shiftExercise } from '../shift/lessons.ts';
import { MAX_PAR } from '../shift/limits.ts';
import { dayNumber } from './days.ts';
import { type Entry, gameOf, isClean, type RoundEntry, roundsIn } from './entry.ts';

export type Task =
  | { readonly kind: 'lesson'; readonly name: LessonName }
  /** `tries` counts the earlier exercises on this slip. */
  | { readonly kind: 'exercise'; readonly slip: string; readonly rules: RulesName; readonly tries: number }
  /** A par, or the N of a win in N. */
  | { readonly kind: 'ladder'; readonly rung: number };

export const LESSON_NAMES = {
  shift: ['slide', 'wrap', 'repeat', 'plan'],
  quarto: ['read', 'complete', 'safe', 'trap'],
} as const;

export type LessonName<Name extends GameName = GameName> = (typeof LESSON_NAMES)[Name][number];

const TOP_RUNGS: Readonly<Record<GameName, number>> = { shift: MAX_PAR, quarto: LONGEST_PUZZLE };
/** The days until a slip comes back, by the clean solves in a row that it has had. After the last, it is learnt. */
const INTERVALS = [1, 3, 7];
/** With this many wrong tries, a solved puzzle was guessed. */
const GUESSING = 3;

function rungOf(rounds: readonly RoundEntry[], top: number): number {
  let rung = 1;
  for (const entry of rounds.filter(({ ladder }) => ladder)) {
    const hasFailed = entry.result === 'loss' || (entry.kind === 'puzzle' && entry.mistakes >= GUESSING);
    // Counted from the rung that was played, so that playing on after a loss does not move it twice.
    const played = (entry.kind === 'shift' ? entry.par : entry.kind === 'puzzle' && entry.winIn) || rung;
    if (isClean(entry)) rung = Math.min(top, played + 1);
    else if (hasFailed) rung = Math.max(1, Math.min(top, played - 1));
  }
  return rung;
}

/** The latest slip that is due, and can be read. */
function dueExercise(rounds: readonly RoundEntry[], game: GameName, today: string): Task | undefined {
  const cards = new Map<string, { slip: string; rules: RulesName; tries: number; cleanRun: number; due: number }>();
  for (const entry of rounds) {
    const rules = entry.kind === 'shift' ? 'standard' : entry.rules;
    const slip = entry.exercise ?? entry.slip;
    if (slip === undefined) continue;
    const key = `${rules} ${slip}`;
    const { tries = 0, cleanRun = 0 } = cards.get(key) ?? {};
    const day = dayNumber(entry.finished);
    const run = entry.exercise && isClean(entry) ? cleanRun + 1 : 0;
    const due = entry.exercise ? day + (INTERVALS[run] ?? Number.POSITIVE_INFINITY) : day;
    cards.delete(key);
    cards.set(key, { slip, rules, tries: tries + (entry.exercise ? 1 : 0), cleanRun: run, due });
  }
  const card = [...cards.values()].findLast(
    ({ due, slip, rules }) =>
      due <= dayNumber(today) && (game === 'shift' ? shiftExercise(slip, 0) : quartoExercise(slip, RULES[rules], 0)).ok,
  );
  return card && { kind: 'exercise', slip: card.slip, rules: card.rules, tries: card.tries };
}

export function nextTask(entries: readonly Entry[], game: GameName, today: string): Task {
  const taught = entries.flatMap((entry) => (entry.kind === 'lesson' ? entry.name : []));
  const name = LESSON_NAMES[game].find((lesson) => !taught.includes(lesson));
  if (name) return { kind: 'lesson', name };
  const rounds = roundsIn(entries).filter((entry) => gameOf(entry) === game);
  // Exercises take turns with the ladder, so that a long backlog is no wall.
  const exercise = rounds.at(-1)?.exercise ? undefined : dueExercise(rounds, game, today);
  return exercise ?? { kind: 'ladder', rung: rungOf(rounds, TOP_RUNGS[game]) };
}
