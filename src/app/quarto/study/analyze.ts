/** The position that a command is given, as a file or by itself, and where each of its moves leads. */

import { DEFAULT_LEVEL, type Level, type RulesName } from '../../../core/names.ts';
import { current } from '../../../core/play/round.ts';
import { analyzeCells, analyzeMoves } from '../../../core/quarto/analysis/judge.ts';
import { hasPiece, isOver, type Layout, type Position } from '../../../core/quarto/rules/board.ts';
import { newQuartoRound, type QuartoRound, seatsAgainst } from '../../../core/quarto/rules/game.ts';
import { faultOf, formatCell, hasRows, parseLayout } from '../../../core/quarto/rules/notation.ts';
import { bestOf, formatOutcome, type Outcome, rank } from '../../../core/quarto/rules/outcome.ts';
import { type Piece, RULES } from '../../../core/quarto/rules/pieces.ts';
import { type Answer, answer, BACK, type Exit, mapAnswer, refused } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { announce, offerCommand, say, showBoard } from '../../ui/talk.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { SaveFile } from '../round/save-file.ts';
import { bareBoard } from '../view/board.ts';
import { describeAlreadyOver, describePiece, rulesFlag, seatName } from '../view/words.ts';

export interface OpenedPosition {
  readonly round: QuartoRound;
  /** What a message calls it. */
  readonly name: string;
  /** The file that it came from, if one was named. */
  readonly path: string | undefined;
}

export function openPosition(ports: Ports, typed?: string, rules?: RulesName): Answer<OpenedPosition> {
  const file = new SaveFile(ports, typed);
  // A misspelt position is still one, and a path with three slashes is not.
  if (typed === undefined || !hasRows(typed.split('/')) || file.slot.exists()) {
    return mapAnswer(file.loadForStudy(rules), (round) => ({ round, name: file.slot.name, path: typed }));
  }
  const layout = parseLayout(typed, RULES[rules ?? 'standard']);
  if (!layout.ok) return refused(layout.error);
  const fault = isOver(layout.value) ? undefined : faultOf(layout.value);
  if (fault) return refused(fault);
  const round = roundFrom(layout.value, DEFAULT_LEVEL, ports.freshSeed());
  return answer({ round, name: 'the position', path: undefined });
}

/** The player is to act. A finished board leaves nothing to place. */
export function roundFrom(layout: Layout, level: Level, seed: string): QuartoRound {
  const start = isOver(layout) ? { ...layout, piece: null } : layout;
  return newQuartoRound(start, { level, seed, seats: seatsAgainst('computer', 'you') });
}

export interface AnalyzeFlags {
  readonly piece?: Piece;
  readonly rules?: RulesName;
}

function column(outcome: Outcome): string {
  return formatOutcome(outcome).padEnd('loss in 1'.length);
}

export async function listPlacements(ports: Ports, position: Position): Promise<string[]> {
  const cells = await ports.front.work('Cells analysed', analyzeCells(position));
  const lines = cells.map((cell) => {
    const then = cell.give.length > 0 ? `give ${cell.give.join(' ')}` : 'ends the game';
    return `${formatCell(cell.place)} ${column(cell)}  ${then}`;
  });
  return [...lines, `Best outcome: ${formatOutcome(bestOf(cells))}.`];
}

export async function listPicks(ports: Ports, layout: Layout): Promise<string[]> {
  const picks = await ports.front.work('Pieces analysed', analyzeMoves(layout));
  picks.sort((one, other) => rank(other) - rank(one));
  return picks.map((pick) => `${column(pick)}  give ${pick.give}`);
}

export async function analyzeFile(ports: QuartoPorts, path: string | undefined, flags: AnalyzeFlags): Promise<Exit> {
  const loaded = openPosition(ports, path, flags.rules);
  if (loaded.kind !== 'answer') return loaded;
  const { round, name } = loaded.value;
  const layout = { ...current(round), piece: flags.piece ?? current(round).piece };
  const fault = round.ending ? undefined : faultOf(layout);
  if (fault) return refused(`${name}: ${fault}`);
  showBoard(ports, bareBoard(layout, 'Analysis', name));
  if (round.ending) {
    announce(ports, describeAlreadyOver(layout));
    return BACK;
  }
  const side = flags.piece ? 'the side to move' : seatName(layout.seat, round.settings);
  if (hasPiece(layout)) {
    say(ports, `For ${side}, placing ${describePiece(layout.piece)}:`);
    say(ports, ...(await listPlacements(ports, layout)));
    return BACK;
  }
  say(ports, `For ${side}, picking:`);
  say(ports, ...(await listPicks(ports, layout)));
  const args = ['quarto', 'analyze', ...(path ? [path] : []), '--piece', 'CODE', ...rulesFlag(layout.rules)];
  offerCommand(ports, 'To see where a piece should go', args);
  return BACK;
}
