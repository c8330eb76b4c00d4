import { layoutShown, type QuartoBoard } from './quarto/view/board.ts';
import { describeLayout, describeLayoutChange, describePieceLine, withHandSpelled } from './quarto/view/spoken.ts';
import type { ShiftBoard } from './shift/board.ts';
import { describeGrid, describeGridChange, describeShiftLine } from './shift/spoken.ts';

export type BoardView = ShiftBoard | QuartoBoard;

/** A board in sentences, between the lines that come with it. */
export interface SaidBoard {
  /** The last is the one that stands, and the others have led to it. */
  readonly boards: readonly BoardView[];
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** Only what differs from the `known` board is said, and nothing that the lines around it say. */
export function sayBoard(
  known: BoardView | undefined,
  { boards, before, after }: SaidBoard,
): { lines: readonly string[]; isWhole: boolean } {
  const board = boards[boards.length - 1];
  const from = boards.some(({ isWhole }) => isWhole) ? undefined : known;
  const heading = board.heading ? [board.heading] : [];
  if (board.game === 'shift') {
    if (from?.game !== 'shift')
      return { lines: [...before, ...heading, ...describeGrid(board), ...after], isWhole: true };
    const change = describeGridChange(
      from.grid,
      boards.filter((one) => one.game === 'shift'),
    );
    // A card's text says which line has slid.
    const isCard = board.slid && before.length === 0;
    return { lines: isCard ? [...after, ...change] : [...before, ...change, ...after], isWhole: false };
  }
  const layout = layoutShown(board);
  const old = from?.game === 'quarto' ? layoutShown(from) : undefined;
  const spelled = (lines: readonly string[]): readonly string[] => withHandSpelled(layout, lines);
  const around = old?.piece === layout.piece ? [...before, ...after] : spelled([...before, ...after]);
  const change = old && describeLayoutChange(old, layout, around.join('\n'));
  if (change) return { lines: around.toSpliced(before.length, 0, ...change), isWhole: false };
  const lead = spelled([...before, ...heading]);
  return { lines: [...lead, ...describeLayout(layout, lead.join('\n')), ...after], isWhole: true };
}

/** The answer to a question such as `row 1`. Undefined for any other line. */
export function describeLineOf(board: BoardView, name: string): string | undefined {
  return board.game === 'shift' ? describeShiftLine(board, name) : describePieceLine(board, name);
}
