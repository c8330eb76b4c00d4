import type { RulesName } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import { hasPiece, type Position, type RuledBoard } from '../../core/quarto/board.ts';
import { analyzeCells, analyzePicks } from '../../core/quarto/coach/analysis.ts';
import { faultOf, formatCell } from '../../core/quarto/notation.ts';
import { bestOf, formatOutcome, type Outcome } from '../../core/quarto/outcome.ts';
import type { Piece } from '../../core/quarto/piece.ts';
import { Refusal } from '../exit.ts';
import { forShell } from '../launch.ts';
import type { Session } from '../session.ts';
import type { Screen } from '../terminal/screen.ts';
import { SaveFile } from './save-file.ts';
import { showBare } from './scene.ts';
import { describeAlreadyOver, describePiece, rulesFlag, seatName } from './words.ts';

export interface AnalyzeFlags {
  readonly piece?: Piece;
  readonly rules?: RulesName;
}

function column(outcome: Outcome): string {
  return formatOutcome(outcome).padEnd('loss in 1'.length);
}

async function listPlacements(screen: Screen, position: Position): Promise<void> {
  const cells = await screen.work('Cells analysed', analyzeCells(position));
  const lines = cells.map((cell) => {
    const then = cell.give.length > 0 ? `give ${cell.give.join(' ')}` : 'ends the game';
    return `${formatCell(cell.place)} ${column(cell)}  ${then}`;
  });
  screen.say(...lines, `Best outcome: ${formatOutcome(bestOf(cells))}.`);
}

async function listPicks(screen: Screen, ruled: RuledBoard): Promise<void> {
  const picks = await screen.work('Pieces analysed', analyzePicks(ruled));
  const lines = picks.map((pick) => `${column(pick)}  give ${pick.give}`);
  screen.say(...lines);
}

export async function analyzeFile(session: Session, path: string | undefined, flags: AnalyzeFlags): Promise<void> {
  const { screen } = session;
  const file = new SaveFile(session, path);
  const round = file.load(flags.rules);
  const layout = { ...current(round), piece: flags.piece ?? current(round).piece };
  const fault = round.ending ? undefined : faultOf(layout);
  if (fault) throw new Refusal(`${file.name}: ${fault}`);
  showBare(screen, { heading: file.name, layout });
  if (round.ending) return screen.announce(describeAlreadyOver(layout));
  const side = flags.piece ? 'the side to move' : seatName(layout.seat, round.settings);
  screen.say(`For ${side}, ${layout.piece ? `placing ${describePiece(layout.piece)}` : 'picking'}:`);
  if (hasPiece(layout)) return listPlacements(screen, layout);
  await listPicks(screen, layout);
  const args = `quarto analyze${path ? ` ${forShell(path)}` : ''} --piece CODE${rulesFlag(layout.rules)}`;
  screen.offer('To see where a piece should go', args);
}
