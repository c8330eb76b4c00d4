/** The rules that rank the steps of a turn without looking ahead. */
import { emptyCells, hasPiece, type Layout, piecesLeft, type Step } from '../board.ts';
import { isPick } from '../state.ts';
import type { PieceLesson } from './course.ts';
import { type Influence, influencesOn, linesThrough, spoilOf } from './fit.ts';
import { Eye, type Sight, sightOf } from './look.ts';

/** `safe` is taught before the course, and so always applies. */
export type RuleName = PieceLesson | 'safe';

/** A legal step. `sight` is the board from which the turn's piece is given. */
export interface Option {
  readonly layout: Layout;
  readonly step: Step;
  readonly sight: Sight;
}

export interface Merit {
  readonly rule: RuleName;
  readonly of: (option: Option, eye?: Eye) => number;
}

/** By the number of safe pieces. The sides give them in turn, so an odd number leaves you the last. */
const WORTH_OF_COUNT: Readonly<Record<number, number>> = { 1: 2, 3: 1, 2: -1 };

export function picksIn(sight: Sight): Option[] {
  return piecesLeft(sight.layout).map((step) => ({ layout: sight.layout, step, sight }));
}

/** Each empty cell takes a look. */
export function optionsOf(layout: Layout, eye: Eye = new Eye()): Option[] {
  if (!hasPiece(layout)) return picksIn(sightOf(layout));
  return emptyCells(layout.board).flatMap((step) => {
    const sight = eye.look(layout, step);
    return sight ? { layout, step, sight } : [];
  });
}

export function isSafe({ step, sight }: Option): boolean {
  return isPick(step) ? sight.safe.includes(step) : sight.safe.length > 0;
}

export function countWorth({ step, sight }: Option): number {
  return isPick(step) || sight.open.length === 0 ? 0 : (WORTH_OF_COUNT[sight.safe.length] ?? 0);
}

export function influencesOf({ layout, step }: Option, eye: Eye = new Eye()): readonly Influence[] {
  if (!hasPiece(layout) || isPick(step)) return [];
  return eye.compare(layout.piece, influencesOn(layout, layout.piece, linesThrough(layout.rules, step)));
}

export function bestSpoil(option: Option, eye?: Eye): number {
  return isPick(option.step) ? 0 : Math.max(...influencesOf(option, eye).map(spoilOf));
}

export function totalSpoil(option: Option, eye?: Eye): number {
  return influencesOf(option, eye).reduce((sum, line) => sum + spoilOf(line), 0);
}

export function matches({ layout, step }: Option, size: number, eye: Eye = new Eye()): number {
  if (!isPick(step)) return 0;
  const lines = influencesOn(layout, step, layout.rules.lines).filter((line) => line.size === size);
  return eye.compare(step, lines).flatMap(({ matched }) => matched).length;
}

/** A later merit only decides between the steps that the earlier ones find equal. */
export const MERITS: readonly Merit[] = [
  { rule: 'safe', of: (option) => Number(isPick(option.step) && isSafe(option)) },
  { rule: 'block', of: (option) => Number(!isPick(option.step) && isSafe(option)) },
  { rule: 'count', of: countWorth },
  { rule: 'spoil', of: bestSpoil },
  { rule: 'spoil', of: totalSpoil },
  { rule: 'spoil', of: ({ layout, step }) => (isPick(step) ? 0 : linesThrough(layout.rules, step).length) },
  { rule: 'give', of: (option, eye) => matches(option, 2, eye) },
  { rule: 'give', of: (option, eye) => matches(option, 1, eye) },
];

/** The best first. A merit is worked out only for the few options that are still level, as a person would. */
export function* ranked(options: readonly Option[], [merit, ...later]: readonly Merit[], eye: Eye): Generator<Option> {
  if (!merit || options.length < 2) return yield* options;
  const scores = options.map((option) => merit.of(option, eye));
  for (const score of [...new Set(scores)].sort((one, other) => other - one)) {
    const level = options.filter((_, index) => scores[index] === score);
    yield* ranked(level, later, eye);
  }
}

/** The safe cells of the lines that the piece is most unlike: the few that spoiling has to compare. */
export function shortlistOf(options: readonly Option[]): Option[] {
  const safe = options.filter(isSafe);
  const most = Math.max(...safe.map((option) => bestSpoil(option)));
  return safe.filter((option) => bestSpoil(option) === most);
}

/** The rule that puts one option before another, if any does. */
export function ruleFavouring(option: Option, other: Option): RuleName | undefined {
  const telling = MERITS.find(({ of }) => of(option) !== of(other));
  return telling && telling.of(option) > telling.of(other) ? telling.rule : undefined;
}
