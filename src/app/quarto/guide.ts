/** What `guide on` adds to a board: the dangers that can be seen without looking ahead. */
import { hasPiece, isOver, type Layout, liveThreats, piecesLeft, safePieces } from '../../core/quarto/board.ts';
import { isPick, legalSteps } from '../../core/quarto/state.ts';
import type { Ports } from '../ports.ts';
import { say } from '../talk.ts';
import type { QuartoBoard } from './board.ts';
import { describePickPreview, describePlacementPreview, describeThreat } from './preview-words.ts';
import { nameOf } from './words.ts';

function previewsOf(layout: Layout): Record<string, string> {
  const previews: Record<string, string> = {};
  for (const step of legalSteps(layout)) {
    if (isPick(step)) previews[step] = describePickPreview(layout, step);
    else if (hasPiece(layout)) previews[nameOf(step)] = describePlacementPreview(layout, step);
  }
  return previews;
}

export function guided({ habits }: Ports, board: QuartoBoard): QuartoBoard {
  const { layout } = board;
  if (!habits.switches.guide || isOver(layout)) return board;
  const safe = safePieces(layout);
  return {
    ...board,
    threatened: liveThreats(layout).flatMap(({ cells }) => cells),
    dangerous: piecesLeft(layout).filter((piece) => !safe.includes(piece)),
    previews: previewsOf(layout),
  };
}

/** The marks in words, if the board has them. */
export function explainMarks(ports: Ports, { layout, dangerous }: QuartoBoard): void {
  if (!dangerous) return;
  say(ports, ...liveThreats(layout).map(describeThreat));
  if (dangerous.length > 0) ports.dialogue.notice({ kind: 'dangers marked', pieces: dangerous });
}
