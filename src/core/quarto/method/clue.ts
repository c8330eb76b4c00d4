/** What the proof can tell a player where the method does not find the move. */
import { finish } from '../../work.ts';
import { hasPiece, type Step, type Threat } from '../board.ts';
import { bestLine } from '../coach/forcing.ts';
import type { Advice } from '../coach/judge.ts';
import type { Piece } from '../piece.ts';
import { isPick, type PieceState, stateAfter } from '../state.ts';
import { previewPlacement } from './preview.ts';
import { provingBeats } from './proof.ts';

export type Clue =
  /** The winning placement opens these lines. */
  | { readonly kind: 'opens'; readonly lines: readonly Threat[]; readonly safe: readonly Piece[] }
  /** The winning placement leaves only these few safe pieces. */
  | { readonly kind: 'runs out'; readonly safe: readonly Piece[] }
  /** With best play after `step`, the loser has no safe piece left because of these lines. A `trap` is in a draw. */
  | { readonly kind: 'fork' | 'trap' | 'lost'; readonly lines: readonly Threat[]; readonly step: Step };

const MOST_PIECES_NAMED = 3;

function lastLinesAfter(state: PieceState, step: Step): readonly Threat[] {
  const line = [step, ...finish(bestLine(stateAfter(state, step)))];
  return provingBeats(state, line).at(-2)?.threats ?? [];
}

/** In a draw, the method's `usual` step must lose. The piece in hand must not win at once. */
export function clueFor(state: PieceState, { step, outcome }: Advice, usual: Step): Clue {
  if (outcome.value === 'draw') return { kind: 'trap', lines: lastLinesAfter(state, usual), step: usual };
  if (outcome.value === 'loss') return { kind: 'lost', lines: lastLinesAfter(state, step), step };
  if (hasPiece(state) && !isPick(step)) {
    const { opens, safe } = previewPlacement(state, step);
    if (opens.length > 0) return { kind: 'opens', lines: opens, safe };
    if (safe.length <= MOST_PIECES_NAMED) return { kind: 'runs out', safe };
  }
  return { kind: 'fork', lines: lastLinesAfter(state, step), step };
}
