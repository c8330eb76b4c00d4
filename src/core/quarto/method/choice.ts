/** The method: its rules, and the order in which a player applies them. None of them asks the solver. */
import { hasPiece, type Layout, piecesLeft } from '../board.ts';
import { isPick } from '../state.ts';
import type { PieceLesson } from './course.ts';
import { fitAt, linesThrough } from './fit.ts';
import { forkingMove, isForked, type Option, optionsOf } from './turns.ts';

/** `safe` is taught before the course, and so always applies. */
export type RuleName = PieceLesson | 'safe';

/** What one rule did to the options that the rules before it had left. */
export interface Sifting {
  readonly rule: RuleName;
  readonly dropped: readonly Option[];
}

export interface Shortlist {
  /** The rules see no difference between these. */
  readonly best: readonly Option[];
  readonly siftings: readonly Sifting[];
}

/** The options with the highest merit stay. */
interface Rule {
  readonly rule: RuleName;
  readonly merit: (option: Option) => number | boolean;
}

/** With more safe pieces than this, a line is blocked long before they run out. */
const COUNTED_UP_TO = 3;

function givesSafePiece({ step, handed }: Option): boolean {
  return !isPick(step) || handed.length > 0;
}

function leavesSafePiece({ handed }: Option): boolean {
  return handed.length > 0;
}

export function makesFork({ handed }: Option): boolean {
  return handed.some(isForked);
}

function allowsNoFork({ handed }: Option): boolean {
  return handed.length === 0 || handed.some((next) => !forkingMove(next));
}

/** The sides give the safe pieces in turn, so an odd number leaves the last one to the side that places now. */
function keepsLastSafePiece({ layout, step, handed }: Option): boolean {
  if (isPick(step) || handed.length > COUNTED_UP_TO) return false;
  return handed.length % 2 === 1 && handed.length < piecesLeft(layout).length;
}

function spoiling({ layout, step }: Option): number {
  return hasPiece(layout) && !isPick(step) ? -fitAt(layout, step) : 0;
}

function linesTouched({ layout, step }: Option): number {
  return isPick(step) ? 0 : linesThrough(layout.rules, step).length;
}

/** What decides a game at once comes before what only makes it safer. */
const RULES_IN_ORDER: readonly Rule[] = [
  { rule: 'safe', merit: givesSafePiece },
  { rule: 'block', merit: leavesSafePiece },
  { rule: 'fork', merit: makesFork },
  { rule: 'ahead', merit: allowsNoFork },
  { rule: 'count', merit: keepsLastSafePiece },
  { rule: 'spoil', merit: spoiling },
  { rule: 'spoil', merit: linesTouched },
];

export function withMost(options: readonly Option[], merit: Rule['merit']): readonly Option[] {
  if (options.length === 1) return options;
  const merits = options.map((option) => Number(merit(option)));
  const most = Math.max(...merits);
  return options.filter((_, index) => merits[index] === most);
}

/** The next step of someone who knows these lessons. The piece in hand must not win at once. */
export function chooseByRules(layout: Layout, lessons: readonly PieceLesson[]): Shortlist {
  let best: readonly Option[] = optionsOf(layout);
  const siftings: Sifting[] = [];
  for (const { rule, merit } of RULES_IN_ORDER) {
    if (rule !== 'safe' && !lessons.includes(rule)) continue;
    const kept = withMost(best, merit);
    siftings.push({ rule, dropped: best.filter((option) => !kept.includes(option)) });
    best = kept;
  }
  return { best, siftings };
}
