/** The method, from top to bottom: its effort, the rules that rank steps, forks, and one whole turn. */

import {
  afterGiving,
  contentOf,
  emptyCells,
  hasPiece,
  type Layout,
  type Position,
  type Step,
  threatsOf,
} from '../rules/board.ts';
import { type Cell, type Piece, PROPERTY_BITS, propertiesIn } from '../rules/pieces.ts';
import { isPick } from '../rules/state.ts';
import { factsOfAllSteps, type LineFit, StepFacts } from './facts.ts';
import { PIECE_LESSONS, type PieceLesson } from './lessons.ts';

/** `safe` is taught before the course, and so always applies. */
export type RuleName = PieceLesson | 'safe';

/** Why a step is chosen. With `any`, no rule tells the steps apart. */
export type Reason = RuleName | 'complete' | 'any';

const LOOKS_A_TURN = 40;

/** What one turn costs. The method has no other way to try a piece than a counted look. */
export class Effort {
  looks = 0;
  private readonly compared = new Set<string>();

  get comparisons(): number {
    return this.compared.size;
  }

  /** Imagines the piece in hand on a cell. Undefined once the looks have run out. */
  look(position: Position, cell: Cell): StepFacts | undefined {
    if (this.looks === LOOKS_A_TURN) return undefined;
    this.looks++;
    return new StepFacts(position, cell);
  }

  /** A comparison that has been made is remembered, and an empty line needs none. */
  compare(piece: Piece, lines: readonly LineFit[]): void {
    for (const { name, size } of lines) if (size > 0) this.compared.add(`${piece} ${name} ${size}`);
  }
}

/** By the number of safe pieces. The sides give them in turn, so an odd number leaves you the last. */
const WORTH_OF_COUNT: Readonly<Record<number, number>> = { 1: 2, 3: 1, 2: -1 };

export function countWorth({ open, safe }: StepFacts): number {
  return open.length === 0 ? 0 : (WORTH_OF_COUNT[safe.length] ?? 0);
}

export function leavesOne({ open, safe }: StepFacts): boolean {
  return open.length > 0 && safe.length === 1;
}

function spoilOf({ spoiled, matched }: LineFit): number {
  return spoiled.length - matched.length;
}

function bestSpoil({ fits }: StepFacts): number {
  return Math.max(...fits.map(spoilOf));
}

export function totalSpoil({ fits }: StepFacts): number {
  return fits.reduce((sum, line) => sum + spoilOf(line), 0);
}

export function matchCount(facts: StepFacts, size: number): number {
  return facts.matching(size).flatMap(({ matched }) => matched).length;
}

export interface Criterion {
  readonly rule: RuleName;
  readonly ranks: 'placements' | 'picks';
  /** Higher is better. */
  readonly score: (facts: StepFacts) => number;
  /** The lines that the score compares the piece with. */
  readonly compares?: (line: LineFit) => boolean;
}

/** The whole method. A later criterion only decides between the steps that the earlier ones find equal. */
export const CRITERIA: readonly Criterion[] = [
  { rule: 'block', ranks: 'placements', score: ({ isSafe }) => Number(isSafe) },
  { rule: 'count', ranks: 'placements', score: countWorth },
  { rule: 'spoil', ranks: 'placements', score: bestSpoil, compares: () => true },
  { rule: 'spoil', ranks: 'placements', score: totalSpoil, compares: () => true },
  { rule: 'spoil', ranks: 'placements', score: ({ fits }) => fits.length },
  { rule: 'safe', ranks: 'picks', score: ({ isSafe }) => Number(isSafe) },
  { rule: 'give', ranks: 'picks', score: (facts) => matchCount(facts, 2), compares: ({ size }) => size === 2 },
  { rule: 'give', ranks: 'picks', score: (facts) => matchCount(facts, 1), compares: ({ size }) => size === 1 },
];

/** As `totalSpoil`, for someone who does not count the pieces that are left. */
function roughSpoil({ layout, piece, fits }: StepFacts): number {
  const shared = fits.map((line) => contentOf(layout.board, line).bits);
  const countAmong = (bits: number): number => shared.flatMap((line) => propertiesIn(line & bits)).length;
  return countAmong(~PROPERTY_BITS[piece]) - countAmong(PROPERTY_BITS[piece]);
}

/** The short method, which is taught first. It holds `hard` about as well, and the rest matters only against `perfect`. */
export const SHORT_CRITERIA: readonly Criterion[] = [
  { rule: 'block', ranks: 'placements', score: ({ isSafe }) => Number(isSafe) },
  { rule: 'count', ranks: 'placements', score: (facts) => Number(leavesOne(facts)) },
  { rule: 'spoil', ranks: 'placements', score: roughSpoil, compares: () => true },
  { rule: 'safe', ranks: 'picks', score: ({ isSafe }) => Number(isSafe) },
];

function criteriaFor({ step }: StepFacts, criteria: readonly Criterion[]): Criterion[] {
  return criteria.filter(({ ranks }) => ranks === (isPick(step) ? 'picks' : 'placements'));
}

/** The best first. A score is worked out only for the few options that are still level, as a person would. */
function* ranked(options: readonly StepFacts[], criteria: readonly Criterion[], effort: Effort): Generator<StepFacts> {
  const [first, ...later] = criteria;
  if (!first || options.length < 2) return yield* options;
  const { score, compares } = first;
  if (compares) for (const { piece, fits } of options) effort.compare(piece, fits.filter(compares));
  const scores = options.map(score);
  for (const best of [...new Set(scores)].sort((one, other) => other - one)) {
    const level = options.filter((_, index) => scores[index] === best);
    yield* ranked(level, later, effort);
  }
}

/** The rule that puts one option before another, if any does. */
export function ruleFavouring(option: StepFacts, other: StepFacts): RuleName | undefined {
  const telling = criteriaFor(option, CRITERIA).find(({ score }) => score(option) !== score(other));
  return telling && telling.score(option) > telling.score(other) ? telling.rule : undefined;
}

/** A fork leaves one safe piece, which no gap can take. Only a block can make another safe, so no other cell needs a look. */
function isFork({ giving, open, safe, gaps }: StepFacts, effort: Effort): boolean {
  if (safe.length !== 1 || open.length === 0) return false;
  return gaps.every((gap) => effort.look(afterGiving(giving, safe[0]), gap)?.safe.length === 0);
}

/** The check: the placement by which the opponent could make a fork with a safe piece, if there is one. */
export function forkAgainst(facts: StepFacts, give: Piece, effort: Effort = new Effort()): StepFacts | undefined {
  const { giving, safe, gaps } = facts;
  const empty = emptyCells(giving.board);
  // Whoever gets the last safe piece has to block.
  for (const cell of new Set([...gaps, ...(safe.length > 1 ? empty : [])])) {
    const reply = effort.look(afterGiving(giving, give), cell);
    if (reply && isFork(reply, effort)) return reply;
  }
  return undefined;
}

/** How far a player goes by the method. */
export interface Skill {
  readonly lessons: readonly RuleName[];
  readonly criteria: readonly Criterion[];
  /** The order in which equal options are taken. */
  arrange(options: readonly StepFacts[]): readonly StepFacts[];
}

export const WHOLE_METHOD: Skill = { lessons: PIECE_LESSONS, criteria: CRITERIA, arrange: (options) => options };

export interface Decision {
  readonly steps: readonly Step[];
  /** The first of them. */
  readonly chosen: StepFacts;
  /** Set where the turn is seen to win. */
  readonly wins?: 'complete' | 'fork';
  readonly options: readonly StepFacts[];
  /** The first steps that looked right, until the check found the opponent's fork. */
  readonly refuted: readonly { readonly turn: readonly StepFacts[]; readonly fork: StepFacts }[];
  readonly looks: number;
  /** How often spoiling and giving compared a piece with a line. */
  readonly comparisons: number;
}

/** Each step with the pick that follows it, if one does, the best first. */
export function* turnsAmong(options: readonly StepFacts[], skill: Skill, effort: Effort): Generator<StepFacts[]> {
  const known = skill.criteria.filter(({ rule }) => rule === 'safe' || skill.lessons.includes(rule));
  const inOrder = (steps: readonly StepFacts[]): Iterable<StepFacts> =>
    ranked(skill.arrange(steps), criteriaFor(steps[0], known), effort);
  for (const option of inOrder(options)) {
    const picks = isPick(option.step) ? [] : option.picks().filter(({ isSafe }) => isSafe || !option.isSafe);
    if (picks.length === 0) yield [option];
    else for (const pick of inOrder(picks)) yield [option, pick];
  }
}

export function decide(layout: Layout, skill: Skill = WHOLE_METHOD): Decision {
  const effort = new Effort();
  const refuted: Decision['refuted'][number][] = [];
  const decision = (turn: readonly StepFacts[], options: readonly StepFacts[], wins?: Decision['wins']): Decision => {
    const { looks, comparisons } = effort;
    return { steps: turn.map(({ step }) => step), chosen: turn[0], wins, options, refuted, looks, comparisons };
  };
  const lookAt = (cells: readonly Cell[]): StepFacts[] =>
    cells.flatMap((cell) => effort.look(layout as Position, cell) ?? []);

  const [threat] = hasPiece(layout) ? threatsOf(layout) : [];
  if (threat) return decision(lookAt([threat.gap]), [], 'complete');

  const options = hasPiece(layout) ? lookAt(emptyCells(layout.board)) : factsOfAllSteps(layout);
  const forking = skill.lessons.includes('fork') && options.find((option) => option.isSafe && isFork(option, effort));
  if (forking) return decision([...turnsAmong([forking], skill, effort)][0], options, 'fork');

  for (const turn of turnsAmong(options, skill, effort)) {
    const last = turn[turn.length - 1];
    if (!last.isSafe && refuted.length > 0) break;
    const isChecked = skill.lessons.includes('ahead') && last.isSafe && isPick(last.step);
    const fork = isChecked && forkAgainst(last, last.piece, effort);
    if (!fork) return decision(turn, options);
    refuted.push({ turn, fork });
  }
  // Every safe turn allows a fork, and the opponent may yet miss it.
  return decision(refuted[0].turn, options);
}

/** The rule that explains the first step. Those that look ahead are the easiest to overlook, and so come first. */
export function reasonOf({ chosen, wins, options, refuted }: Decision): Reason {
  if (wins) return wins;
  if (refuted.length > 0 && refuted[0].turn[0] !== chosen) return 'ahead';
  const atWork = options.map((other) => ruleFavouring(chosen, other));
  if (atWork.includes('count') && countWorth(chosen) > 0) return 'count';
  return CRITERIA.findLast(({ rule }) => atWork.includes(rule))?.rule ?? 'any';
}
