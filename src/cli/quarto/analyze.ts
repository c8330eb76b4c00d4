import { current } from '../../core/history.ts';
import { emptyCells, isOver, type PieceBoard, type Position, unusedPieces } from '../../core/quarto/board.ts';
import { analyzeCell, outcomeOfGiving } from '../../core/quarto/coach/analysis.ts';
import { faultOf, formatCell } from '../../core/quarto/notation.ts';
import { bestOf, formatOutcome, type Outcome, rank } from '../../core/quarto/outcome.ts';
import type { Piece } from '../../core/quarto/piece.ts';
import { Refusal } from '../endings.ts';
import type { Session } from '../session.ts';
import { mapWithProgress } from '../terminal/progress.ts';
import type { Screen } from '../terminal/screen.ts';
import { drawBoard } from './draw.ts';
import { SaveFile } from './save-file.ts';
import { describeAlreadyOver, describePiece, sideName } from './words.ts';

export interface AnalyzeFlags {
  readonly piece?: Piece;
}

function column(outcome: Outcome): string {
  return formatOutcome(outcome).padEnd('loss in 1'.length);
}

async function analyzePlacements(screen: Screen, position: Position): Promise<void> {
  const cells = await mapWithProgress(screen, 'Cells analysed', emptyCells(position.board), (cell) =>
    analyzeCell(position, cell),
  );
  const lines = cells.map((cell) => {
    const then = cell.give.length > 0 ? `give ${cell.give.join(' ')}` : 'ends the game';
    return `${formatCell(cell.place)} ${column(cell)}  ${then}`;
  });
  screen.say(...lines, `Best outcome: ${formatOutcome(bestOf(cells))}.`);
}

async function analyzePicks(screen: Screen, board: PieceBoard): Promise<void> {
  const picks = await mapWithProgress(screen, 'Pieces analysed', unusedPieces(board), (piece) => ({
    ...outcomeOfGiving(board, piece),
    piece,
  }));
  const lines = picks
    .sort((one, other) => rank(other) - rank(one))
    .map((pick) => `${column(pick)}  give ${pick.piece}`);
  screen.say(...lines, 'To see where a piece should go: gridgames quarto analyze --piece CODE');
}

export async function analyzeFile(session: Session, path: string | undefined, flags: AnalyzeFlags): Promise<void> {
  const { screen } = session;
  const file = new SaveFile(session, path);
  const game = file.load();
  const saved = current(game);
  const turn = { ...saved, piece: flags.piece ?? saved.piece };
  const { board, piece } = turn;
  const fault = isOver(board) ? undefined : faultOf(board, piece);
  if (fault) throw new Refusal(`${file.name}: ${fault}`);
  screen.draw(drawBoard({ turn }, screen.look));
  if (isOver(board)) return screen.announce(describeAlreadyOver(board));
  const side = flags.piece ? 'the side to move' : sideName(saved.side, game);
  screen.say(`For ${side}, ${piece ? `placing ${describePiece(piece)}` : 'picking'}:`);
  return piece ? analyzePlacements(screen, { board, piece }) : analyzePicks(screen, board);
}
