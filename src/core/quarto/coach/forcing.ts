/** Why a position is won, lost or drawn: the line of best play, and what can be seen along it. */

import { finish, type Work } from '../../work.ts';
import { hasPiece, isOver, liveThreats, piecesDown, piecesLeft, type Step, safePieces, type Threat } from '../board.ts';
import { CELLS, type Cell } from '../cell.ts';
import { winsAtOnce } from '../engine/bits.ts';
import { BOOK_DEPTH } from '../engine/book.ts';
import { safeMoves } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
import { safeTurns, type Turn } from '../method/turns.ts';
import { lossIn, type Outcome } from '../outcome.ts';
import type { Piece } from '../piece.ts';
import { isPick, type PieceState, sameStep, stateAfter, stepsOf } from '../state.ts';
import { type Advice, bestStep, type Verdict } from './judge.ts';

/** One move of a line, or the bare pick that opens it, with the facts that force the next. */
export interface Beat {
  readonly before: PieceState;
  readonly place: Cell | null;
  readonly give: Piece | null;
  readonly after: PieceState;
  /** The lines that one more piece can complete, once the piece is down. */
  readonly threats: readonly Threat[];
  /** The pieces that could be given without completing one. */
  readonly safe: readonly Piece[];
  /** How many answers give no winning piece. Undefined if the given piece wins at once or is the last. */
  readonly safeAnswers: number | undefined;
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

export function beatsOf(before: PieceState, line: readonly Step[]): Beat[] {
  if (line.length === 0) return [];
  const steps = line.slice(0, isPick(line[0]) ? 1 : 2);
  const place = isPick(steps[0]) ? null : steps[0];
  const placed = place ? stateAfter(before, place) : before;
  const after = steps.reduce(stateAfter, before);
  const goesOn = hasPiece(after) && !winsAtOnce(after) && piecesLeft(after).length > 0;
  const beat = {
    before,
    place,
    give: after.piece,
    after,
    threats: isOver(placed) ? [] : liveThreats(placed),
    safe: safePieces(placed),
    safeAnswers: goesOn ? safeMoves(after).length : undefined,
  };
  return [beat, ...beatsOf(after, line.slice(steps.length))];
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
  if (best.outcome.value !== 'draw')
    return { best, temptations: [], isExhaustive: false, line: yield* bestLine(state) };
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
