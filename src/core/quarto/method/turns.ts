/** What a player chooses between, and what can be seen of it one reply ahead. */
import {
  afterGiving,
  hasPiece,
  type Layout,
  type Position,
  piecesLeft,
  positionAfter,
  type Step,
  safePieces,
} from '../board.ts';
import { type SafeMove, safeMoves } from '../engine/search.ts';
import { legalSteps } from '../state.ts';

/** A placement with its pick, or a bare pick, and the position that it hands to the opponent. */
export interface Turn {
  readonly steps: readonly Step[];
  readonly next: Position;
}

/** A legal step, with each position that it can hand to the opponent by a safe piece. */
export interface Option {
  readonly layout: Layout;
  readonly step: Step;
  readonly handed: readonly Position[];
}

/** The turns that give no winning piece. The piece in hand must not win at once. */
export function safeTurns(layout: Layout): Turn[] {
  if (!hasPiece(layout)) return safePieces(layout).map((give) => ({ steps: [give], next: afterGiving(layout, give) }));
  return safeMoves(layout).map(({ place, give }) => ({
    steps: [place, give],
    next: positionAfter(layout, place, give),
  }));
}

export function optionsOf(layout: Layout): Option[] {
  const turns = safeTurns(layout);
  return legalSteps(layout).map((step) => {
    // Both lists take their cells from CELLS, so equal steps are identical.
    const handed = turns.filter(({ steps }) => steps[0] === step).map(({ next }) => next);
    return { layout, step, handed };
  });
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
