/** Why a position is won, lost or drawn: its forks, the line of best play, and what can be seen along it. */

import { finish, type Work } from '../../work.ts';
import { winsAtOnce } from '../engine/bits.ts';
import { BOOK_DEPTH } from '../engine/book.ts';
import { type SafeMove, safeMoves, safeTurns, type Turn } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { StepFacts } from '../method/facts.ts';
import {
  afterGiving,
  afterPlacing,
  emptyCells,
  hasPiece,
  isOver,
  type Layout,
  liveThreats,
  type Position,
  piecesDown,
  piecesLeft,
  positionAfter,
  type Step,
  safePieces,
  type Threat,
} from '../rules/board.ts';
import { lossIn, type Outcome } from '../rules/outcome.ts';
import { CELLS, type Cell } from '../rules/pieces.ts';
import { isPick, type PieceState, sameStep, stateAfter, stepsOf } from '../rules/state.ts';
import { type Advice, bestStep, type Verdict } from './judge.ts';

/** Each position that a step can hand to the opponent by a safe piece. */
export function handedBy(layout: Layout, step: Step): Position[] {
  return safeTurns(layout).flatMap(({ steps, next }) => (sameStep(steps[0], step) ? next : []));
}

/** Wherever the piece in hand goes, every piece left to give then wins. */
export function isForked(position: Position): boolean {
  return safeMoves(position).length === 0 && piecesLeft(position).length > 0;
}

export function forkingMove(position: Position): SafeMove | undefined {
  // The move that leaves the fewest safe replies comes first, and a fork leaves none.
  const [sharpest] = safeMoves(position);
  if (!sharpest) return undefined;
  return isForked(positionAfter(position, sharpest.place, sharpest.give)) ? sharpest : undefined;
}

/** Whether a step is proved to keep a win or a draw, with two cells or more empty and no win at once. */
export function keeps(layout: Layout, step: Step, value: Outcome['value']): boolean {
  return handedBy(layout, step).some((next) => (value === 'win' ? !solver.canHold(next) : !solver.canWin(next)));
}

/** One move of a line of best play, or the bare pick that opens it. */
export interface ProofMove {
  readonly before: PieceState;
  readonly after: PieceState;
  readonly place: Cell | null;
  /** Those of its first step. */
  readonly facts: StepFacts;
  /** The open lines that bind the loser, or are played on next. */
  readonly binding: readonly Threat[];
  readonly isLosers: boolean;
}

/** Steps that give no winning piece, and still lose. */
export interface Temptation {
  readonly steps: readonly Step[];
  readonly outcome: Outcome;
}

export interface Explanation {
  readonly best: Advice;
  /** Only in a drawn position: those that lose soonest, as far as the search went. */
  readonly temptations: readonly Temptation[];
  /** Whether it is proved that no other move loses, apart from those that give a winning piece. Only in a draw. */
  readonly isExhaustive: boolean;
  /** Best play to the end, or in a drawn position the first temptation with its punishment. */
  readonly line: readonly Step[];
}

const TEMPTATIONS_SHOWN = 3;
/** Longer losses are dear to prove, and are looked for only until there is one to show. */
const CHEAP_WIN = 4;
/** The search for temptations stops after this many nodes. A clock would make the answer depend on the machine. */
const NODE_BUDGET = 100_000;

/** The shortest win against the longest defence, or a drawing line, to the end of the game. */
export function* bestLine(start: PieceState): Work<Step[]> {
  const line: Step[] = [];
  for (let state = start; !isOver(state); ) {
    yield { done: piecesDown(state.board), total: CELLS.length };
    const steps = hasPiece(state) ? stepsOf(solver.solve(state)) : [bestStep(state).step];
    line.push(...steps);
    state = steps.reduce(stateAfter, state);
  }
  return line;
}

/** The moves of a line that ends in a win. */
export function movesOfProof(before: PieceState, line: readonly Step[]): ProofMove[] {
  if (line.length === 0) return [];
  const facts = new StepFacts(before, line[0]);
  const place = isPick(line[0]) ? null : line[0];
  const steps = line.slice(0, place ? 2 : 1);
  const after = steps.reduce(stateAfter, before);
  const later = movesOfProof(after, line.slice(steps.length));
  const isLosers = later.length % 2 === 1;
  const isPlayedOn = ({ gap }: Threat): boolean => sameStep(gap, later.at(0)?.place ?? undefined);
  const binding = isOver(after) ? [] : threatsNeeded(isLosers ? facts.giving : after, facts.open, isPlayedOn);
  return [{ before, after, place, facts, binding, isLosers }, ...later];
}

/** How many answers give no winning piece. Undefined if the piece in hand wins at once or is the last. */
export function safeAnswersTo(layout: Layout): number | undefined {
  const goesOn = hasPiece(layout) && !winsAtOnce(layout) && piecesLeft(layout).length > 0;
  return goesOn ? safeMoves(layout).length : undefined;
}

/** The turns that may lose. The book clears those of the opening at once. */
function suspectsIn(state: PieceState): Turn[] {
  return safeTurns(state).filter(({ next }) => piecesDown(next.board) > BOOK_DEPTH || solver.canWin(next));
}

/** Short losses are cheap to prove, so they are looked for first. Each cell is named once. */
function* temptationsIn(state: PieceState): Work<Pick<Explanation, 'temptations' | 'isExhaustive'>> {
  const suspects = suspectsIn(state);
  const temptations: Temptation[] = [];
  const longest = Math.ceil(piecesLeft(state).length / 2);
  const firstNode = solver.nodes;
  let isExhaustive = true;
  for (let placements = 2; placements <= longest; placements++) {
    if (placements > CHEAP_WIN && temptations.length > 0) return { temptations, isExhaustive: false };
    for (const { steps, next } of suspects) {
      const spent = solver.nodes - firstNode;
      if (temptations.length === TEMPTATIONS_SHOWN || spent > NODE_BUDGET) return { temptations, isExhaustive: false };
      yield { done: spent, total: NODE_BUDGET };
      const named = temptations.find((one) => sameStep(one.steps[0], steps[0]));
      if (named) isExhaustive &&= named.steps === steps;
      else if (solver.canWin(next, placements)) temptations.push({ steps, outcome: lossIn(placements) });
    }
  }
  return { temptations, isExhaustive };
}

export function* explain(state: PieceState): Work<Explanation> {
  const best = bestStep(state);
  if (best.outcome.value !== 'draw') {
    return { best, temptations: [], isExhaustive: false, line: yield* bestLine(state) };
  }
  const found = yield* temptationsIn(state);
  const steps = found.temptations[0]?.steps;
  if (!steps) return { best, ...found, line: [] };
  const punishment = yield* bestLine(steps.reduce(stateAfter, state));
  return { best, ...found, line: [...steps, ...punishment] };
}

/** A step with what answers it: the whole punishment if it loses, and otherwise up to the opponent's move that holds. */
export function defenceAgainst({ state, played: { step, outcome } }: Verdict): Step[] {
  const line = [step, ...finish(bestLine(stateAfter(state, step)))];
  return outcome.value === 'loss' ? line : line.slice(0, isPick(step) ? 3 : 4);
}

/** The ways in which whoever acts can get to give a safe piece. */
function waysOut(layout: Layout): number {
  if (!hasPiece(layout)) return safePieces(layout).length;
  return emptyCells(layout.board).flatMap((cell) => safePieces(afterPlacing(layout, cell))).length;
}

/** The threats that are left when each is struck out that takes no further way out from whoever acts. */
export function threatsNeeded(layout: Layout, threats: readonly Threat[], isKept?: (one: Threat) => boolean): Threat[] {
  const ways = waysOut(layout);
  let { lines } = layout.rules;
  return threats.filter((threat) => {
    const others = lines.filter(({ name }) => name !== threat.name);
    const isNeeded = isKept?.(threat) || waysOut({ ...layout, rules: { ...layout.rules, lines: others } }) > ways;
    if (!isNeeded) lines = others;
    return isNeeded;
  });
}

/** The open lines that such a line of play begins by playing on, or relies on later. */
export function threatsUsed(start: PieceState, line: readonly Step[]): Threat[] {
  const used = movesOfProof(start, line).flatMap(({ binding }) => binding.map(({ name }) => name));
  return liveThreats(start).filter(({ name, gap }) => used.includes(name) || sameStep(gap, line[0]));
}

/** Why a block with a fork's last safe piece fails: the lines that `stayed` open, and those that it has `opened`. */
export function failedBlock({ giving, open, opens }: StepFacts): { opened: Threat[]; stayed: Threat[] } {
  const needed = threatsNeeded(giving, [...opens, ...open.filter((line) => !opens.includes(line))]);
  const opened = needed.filter((line) => opens.includes(line));
  return { opened, stayed: needed.filter((line) => !opened.includes(line)) };
}

/** A fork's last safe piece, tried in each gap. */
export function blocksAgainst({ giving, safe, gaps }: StepFacts): StepFacts[] {
  return gaps.map((gap) => new StepFacts(afterGiving(giving, safe[0]), gap));
}
