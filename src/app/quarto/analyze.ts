import type { RulesName } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import { hasPiece, type Position, type RuledBoard } from '../../core/quarto/board.ts';
import { analyzeCells, analyzePicks } from '../../core/quarto/coach/analysis.ts';
import { faultOf, formatCell } from '../../core/quarto/notation.ts';
import { bestOf, formatOutcome, type Outcome } from '../../core/quarto/outcome.ts';
import type { Piece } from '../../core/quarto/piece.ts';
import { BACK, type Exit, refused } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { announce, offerCommand, say } from '../talk.ts';
import { bareBoard } from './board.ts';
import { seatName } from './holders.ts';
import { openPosition } from './open-position.ts';
import type { QuartoPorts } from './presenter.ts';
import { describeAlreadyOver, describePiece, rulesFlag } from './words.ts';

export interface AnalyzeFlags {
  readonly piece?: Piece;
  readonly rules?: RulesName;
}

function column(outcome: Outcome): string {
  return formatOutcome(outcome).padEnd('loss in 1'.length);
}

export async function listPlacements(ports: Ports, position: Position): Promise<void> {
  const cells = await ports.front.work('Cells analysed', analyzeCells(position));
  const lines = cells.map((cell) => {
    const then = cell.give.length > 0 ? `give ${cell.give.join(' ')}` : 'ends the game';
    return `${formatCell(cell.place)} ${column(cell)}  ${then}`;
  });
  say(ports, ...lines, `Best outcome: ${formatOutcome(bestOf(cells))}.`);
}

export async function listPicks(ports: Ports, ruled: RuledBoard): Promise<void> {
  const picks = await ports.front.work('Pieces analysed', analyzePicks(ruled));
  say(ports, ...picks.map((pick) => `${column(pick)}  give ${pick.give}`));
}

export async function analyzeFile(ports: QuartoPorts, path: string | undefined, flags: AnalyzeFlags): Promise<Exit> {
  const loaded = openPosition(ports, path, flags.rules);
  if (loaded.kind !== 'answer') return loaded;
  const { round, name } = loaded.value;
  const layout = { ...current(round), piece: flags.piece ?? current(round).piece };
  const fault = round.ending ? undefined : faultOf(layout);
  if (fault) return refused(`${name}: ${fault}`);
  ports.front.show({ kind: 'board', board: bareBoard(layout, 'Analysis', name), news: [] });
  if (round.ending) {
    announce(ports, describeAlreadyOver(layout));
    return BACK;
  }
  const side = flags.piece ? 'the side to move' : seatName(layout.seat, round.settings);
  if (hasPiece(layout)) {
    say(ports, `For ${side}, placing ${describePiece(layout.piece)}:`);
    await listPlacements(ports, layout);
    return BACK;
  }
  say(ports, `For ${side}, picking:`);
  await listPicks(ports, layout);
  const args = ['quarto', 'analyze', ...(path ? [path] : []), '--piece', 'CODE', ...rulesFlag(layout.rules)];
  offerCommand(ports, 'To see where a piece should go', args);
  return BACK;
}
