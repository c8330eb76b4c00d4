/** Why a position is won, lost or drawn: the line of best play, and what can be seen along it. */

import { finish, type Work } from '../../work.ts';
import { hasPiece, isOver, liveThreats, piecesDown, piecesLeft, type Step, safePieces, type Threat } from '../board.ts';
import { CELLS, type Cell } from '../cell.ts';
import { winsAtOnce } from '../engine/bits.ts';
import { safeMoves } from '../engine/search.ts';
import { solver } from '../engine/solver.ts';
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
  /** Only in a drawn position: those that lose soonest. */
  readonly temptations: readonly Temptation[];
  /** Best play to the end, or in a drawn position the first temptation with its punishment. */
  readonly line: readonly Step[];
}

const TEMPTATIONS_SHOWN = 3;
/** Longer losses are dear to prove, and are looked for only until there is one to show. */
const CHEAP_WIN = 4;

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

/** Short losses are cheap to prove, so they are looked for first. Each cell is named once. */
function* temptationsIn(state: PieceState): Work<Temptation[]> {
  const options: Step[][] = hasPiece(state) ? safeMoves(state).map(stepsOf) : safePieces(state).map((piece) => [piece]);
  const found: Temptation[] = [];
  const longest = Math.ceil(piecesLeft(state).length / 2);
  for (let placements = 2; placements <= longest && (placements <= CHEAP_WIN || found.length === 0); placements++) {
    for (const [index, steps] of options.entries()) {
      if (found.length === TEMPTATIONS_SHOWN) return found;
      if (found.some((one) => sameStep(one.steps[0], steps[0]))) continue;
      yield { done: (placements - 2) * options.length + index, total: (longest - 1) * options.length };
      const next = steps.reduce(stateAfter, state);
      if (hasPiece(next) && solver.canWin(next, placements)) found.push({ steps, outcome: lossIn(placements) });
    }
  }
  return found;
}

export function* explain(state: PieceState): Work<Explanation> {
  const best = bestStep(state);
  if (best.outcome.value !== 'draw') return { best, temptations: [], line: yield* bestLine(state) };
  const temptations = yield* temptationsIn(state);
  const steps = temptations[0]?.steps;
  return { best, temptations, line: steps ? [...steps, ...(yield* bestLine(steps.reduce(stateAfter, state)))] : [] };
}

/** A step with what answers it: the whole punishment if it loses, and otherwise up to the opponent's move that holds. */
export function defenceAgainst({ state, played: { step, outcome } }: Verdict): Step[] {
  const line = [step, ...finish(bestLine(stateAfter(state, step)))];
  return outcome.value === 'loss' ? line : line.slice(0, isPick(step) ? 3 : 4);
}
