import { countsOf, factsOfAllSteps, type StepFacts, sharesOf } from '../../../core/quarto/method/facts.ts';
import {
  afterGiving,
  hasPiece,
  isOver,
  type Layout,
  liveThreats,
  piecesLeft,
  safePieces,
} from '../../../core/quarto/rules/board.ts';
import type { Cell } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import { bareBoard, type Dangers, headed, type QuartoBoard } from '../view/board.ts';
import { nameOf } from '../view/words.ts';
import { describeFit, describePreview, subjectOf } from './phrases.ts';

/** The guide's marks and the letters at the edge, on a board and in words. */

export function dangersOf(layout: Layout): Dangers {
  const shares = sharesOf(layout);
  if (isOver(layout)) return { threatened: [], dangerous: [], shares, counts: {} };
  const safe = safePieces(layout);
  const counts = hasPiece(layout) ? countsOf(layout) : [];
  return {
    threatened: liveThreats(layout).flatMap(({ cells }) => cells),
    dangerous: piecesLeft(layout).filter((piece) => !safe.includes(piece)),
    shares,
    usualCount: safe.filter((piece) => piece !== layout.piece).length,
    counts: Object.fromEntries(counts.map(({ cell, count }) => [nameOf(cell), count])),
  };
}

export function layoutAfter({ layout, step, giving }: StepFacts): Layout {
  return isPick(step) ? afterGiving(layout, step) : giving;
}

function byStep<T>(layout: Layout, value: (facts: StepFacts) => T): Record<string, T> {
  const all = isOver(layout) ? [] : factsOfAllSteps(layout);
  return Object.fromEntries(all.map((facts) => [nameOf(facts.step), value(facts)]));
}

/** What each line still shares, and what each step would spoil and match in that. */
export function edgeFor(layout: Layout): Partial<QuartoBoard> {
  return {
    shares: sharesOf(layout),
    fits: byStep(layout, (facts) => (isPick(facts.step) ? facts.matching(2) : facts.fits)),
    previews: byStep(layout, (facts) => ({
      short: `${subjectOf(facts)} ${describeFit(facts, 'letters')}.`,
      long: `${subjectOf(facts)} ${describeFit(facts, 'words')}.`,
    })),
  };
}

/** With more safe pieces than this, their number decides nothing, and spoiling and matching choose the move. */
const FEW_SAFE = 3;

function previewOf(facts: StepFacts, taught: readonly string[]): string {
  const isTaught = taught.includes(isPick(facts.step) ? 'give' : 'spoil');
  const matters = facts.isSafe && facts.safe.length > FEW_SAFE && facts.completes.length === 0;
  const isIdle = (isPick(facts.step) ? facts.matching(2) : facts.fits).every(({ shared }) => shared.length === 0);
  return describePreview(facts) + (isTaught && matters && !isIdle ? ` It ${describeFit(facts, 'numbers')}.` : '');
}

/** The dangers now, and after each cell or piece that can be pointed at. `taught` are the lessons that have been done. */
export function guideFor(layout: Layout, taught: readonly string[] = []): Partial<QuartoBoard> {
  return {
    guide: { now: dangersOf(layout), after: byStep(layout, (facts) => dangersOf(layoutAfter(facts))) },
    fits: undefined,
    previews: byStep(layout, (facts) => {
      const preview = previewOf(facts, taught);
      return { short: preview, long: preview };
    }),
  };
}

/** The board after a move that is only imagined, with the pieces that then lose. */
export function imaginedBoard(title: string, layout: Layout, tried: readonly Cell[]): QuartoBoard {
  const turn = layout.piece ? `In hand: ${layout.piece}.` : 'A piece is to be given.';
  const heading = headed(`${title}. ${turn}`, layout.rules);
  return { ...bareBoard(layout, title), heading, turn, tried, guide: { now: dangersOf(layout) } };
}
