/** The method: one turn, chosen by its rules. None of them asks the solver. */
import { hasPiece, type Layout, type Step, threatsOf } from '../board.ts';
import { isPick } from '../state.ts';
import { PIECE_LESSONS } from './course.ts';
import { type Fork, forkAgainst, isFork } from './fork.ts';
import { Eye } from './look.ts';
import {
  countWorth,
  isSafe,
  MERITS,
  type Merit,
  type Option,
  optionsOf,
  picksIn,
  type RuleName,
  ranked,
  ruleFavouring,
} from './merits.ts';

/** How far a player goes by the method. */
export interface Skill {
  readonly lessons: readonly RuleName[];
  readonly merits: readonly Merit[];
  /** The order in which equal options are taken. */
  arrange(options: Option[]): Option[];
}

/** A turn that looked right, until the check found the opponent's fork. */
export interface Refuted {
  readonly turn: readonly Option[];
  readonly fork: Fork;
}

export interface Decision {
  readonly steps: readonly Step[];
  /** Set where the turn is seen to win. */
  readonly wins?: 'complete' | 'fork';
  readonly options: readonly Option[];
  readonly refuted: readonly Refuted[];
  readonly looks: number;
  /** How often spoiling and giving compared a piece with a line. */
  readonly comparisons: number;
}

/** With `any`, no rule tells the steps apart. */
export type Ground = RuleName | 'complete' | 'any';

export const WHOLE_METHOD: Skill = { lessons: PIECE_LESSONS, merits: MERITS, arrange: (options) => options };

/** Each step with the pick that follows it, if one does, the best first. */
function* turnsAmong(options: Option[], skill: Skill, eye: Eye): Generator<Option[]> {
  const merits = skill.merits.filter(({ rule }) => rule === 'safe' || skill.lessons.includes(rule));
  for (const option of ranked(skill.arrange(options), merits, eye)) {
    const picks = isPick(option.step) ? [] : picksIn(option.sight);
    if (picks.length === 0) yield [option];
    for (const pick of ranked(skill.arrange(isSafe(option) ? picks.filter(isSafe) : picks), merits, eye))
      yield [option, pick];
  }
}

export function decide(layout: Layout, skill: Skill = WHOLE_METHOD): Decision {
  const [threat] = hasPiece(layout) ? threatsOf(layout) : [];
  if (threat) return { steps: [threat.gap], wins: 'complete', options: [], refuted: [], looks: 1, comparisons: 0 };
  const eye = new Eye();
  const options = optionsOf(layout, eye);
  const refuted: Refuted[] = [];
  const playing = (turn: readonly Option[]): Decision => ({
    steps: turn.map(({ step }) => step),
    options,
    refuted,
    looks: eye.looks,
    comparisons: eye.comparisons,
  });

  const forking =
    skill.lessons.includes('fork') && options.find((option) => isSafe(option) && isFork(eye, option.sight));
  if (forking) return { ...playing([...turnsAmong([forking], skill, eye)][0]), wins: 'fork' };

  for (const turn of turnsAmong(options, skill, eye)) {
    const last = turn[turn.length - 1];
    if (!isSafe(last) && refuted.length > 0) break;
    const isChecked = skill.lessons.includes('ahead') && isSafe(last);
    const fork = isChecked && isPick(last.step) && forkAgainst(eye, last.sight, last.step);
    if (!fork) return playing(turn);
    refuted.push({ turn, fork });
  }
  // Every safe turn allows a fork, and the opponent may yet miss it.
  return playing(refuted[0].turn);
}

export function chosenIn({ steps, options }: Decision): Option {
  return options.filter(({ step }) => step === steps[0])[0];
}

/** The rule that explains the first step. Those that look ahead are the easiest to overlook, and so come first. */
export function groundOf(decision: Decision): Ground {
  const { steps, wins, options, refuted } = decision;
  if (wins) return wins;
  if (refuted.length > 0 && refuted[0].turn[0].step !== steps[0]) return 'ahead';
  const chosen = chosenIn(decision);
  const atWork = options.map((other) => ruleFavouring(chosen, other));
  if (atWork.includes('count') && countWorth(chosen) > 0) return 'count';
  return MERITS.findLast(({ rule }) => atWork.includes(rule))?.rule ?? 'any';
}
