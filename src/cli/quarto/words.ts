/** What the piece game says about its rules and its play. Advice is in coach-words.ts. */

import type { Seat } from '../../core/play/game.ts';
import { current } from '../../core/play/round.ts';
import { findWins, piecesDown, type RuledBoard } from '../../core/quarto/board.ts';
import { type QuartoRound, type Settings, type Side, sideAt, sideToAct } from '../../core/quarto/game.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import { type Piece, propertiesOf } from '../../core/quarto/piece.ts';
import { type Rules, SQUARES, STANDARD } from '../../core/quarto/rules.ts';
import { isPick, moveNumber } from '../../core/quarto/state.ts';
import { listed, sentence } from '../../core/text.ts';

/** What can be completed. */
function winningShapes(rules: Rules): string {
  return rules === SQUARES ? 'a row, column, diagonal or 2x2 block' : 'a row, column or diagonal';
}

export function namingRules(heading: string, rules: Rules): string {
  return `${heading.replace(/\.?$/, '.')} Rules: ${rules.name}.`;
}

export function rulesFlag(rules: Rules): string {
  return rules === STANDARD ? '' : ` --rules ${rules.name}`;
}

export function goal(rules: Rules): string {
  return `Piece game: complete ${winningShapes(rules)} of four pieces that share a colour, height, shape or hollowness. The catch: your opponent picks each piece that you place, and you pick theirs. Type help for the rules, hint for a move.`;
}

export function shortGoal(rules: Rules): string {
  return `Complete ${winningShapes(rules)} of four pieces that share a property. Your opponent picks each piece that you place.`;
}

export function helpText(rules: Rules): string[] {
  return [
    `One side picks an unused piece; the other places it, then picks. Whoever completes ${winningShapes(rules)} of four pieces that share a property has won. A piece's four letters are, in order:`,
    '  Black or White, Tall or Short,',
    '  Square or Round, Hollow or Solid',
    '',
    '  BTSH WTRS BTRH WTSS  all are tall',
    '  BSRH WTSH BTRS WSSS  share nothing',
    '',
    'Pick by code, such as BTSH, or in words. Place by row, then column: 0 3 is top right, and 0 3 BTSH picks as well. A full board with no such line is drawn. "Win in 3" counts the winner\'s own placements.',
  ];
}

function playerName(side: Side): string {
  return side === 'you' ? 'Player 1' : 'Player 2';
}

export function seatName(seat: Seat, settings: Settings): string {
  const side = sideAt(settings, seat);
  if (settings.players === 2) return playerName(side);
  return side === 'you' ? 'you' : 'the computer';
}

export function heading(round: QuartoRound): string {
  const { players, level } = round.settings;
  return `${players === 2 ? 'Two players' : `Level: ${level}`}. Moves: ${piecesDown(current(round).board)}.`;
}

export function describePiece(piece: Piece): string {
  return `${piece} (${propertiesOf(piece).join(', ')})`;
}

export function describeGift(round: QuartoRound): string[] {
  const { piece } = current(round);
  const isGift = piece && round.settings.players === 1 && sideToAct(round) === 'you';
  return isGift ? [`The computer gives you ${describePiece(piece)}.`] : [];
}

export function promptFor(round: QuartoRound): string {
  const { piece } = current(round);
  if (round.settings.players === 1) return piece ? `Place ${piece} (row column): ` : 'Pick a piece for the computer: ';
  return `${playerName(sideToAct(round))}, ${piece ? `place ${piece} (row column)` : 'pick a piece to give'}: `;
}

/** One line a move. */
export function listSteps({ states, steps, settings }: QuartoRound): string[] {
  const lines: string[] = [];
  for (const [index, step] of steps.entries()) {
    const state = states[index];
    const deed = isPick(step) ? `gave ${step}` : `put ${state.piece} at ${formatCell(step)}`;
    if (isPick(step) && index > 0) lines[lines.length - 1] += `, ${deed}`;
    else lines.push(`${String(moveNumber(state)).padStart(2)}: ${seatName(state.seat, settings)} ${deed}`);
  }
  return lines;
}

export function describeEnd(ruled: RuledBoard): string {
  const wins = findWins(ruled).map(({ name, shared }) => `${name} is all ${listed(shared)}`);
  return (
    wins.join('; ') || `the board is full, and no line${ruled.rules === SQUARES ? ' or block' : ''} shares a property`
  );
}

export function describeResult(round: QuartoRound): string {
  const winner = round.ending?.winner;
  if (!winner) return `It's a draw: ${describeEnd(current(round))}.`;
  const name = seatName(winner, round.settings);
  return sentence(`${name} ${name === 'you' ? 'win' : 'wins'}: ${describeEnd(current(round))}`);
}

export function describeAlreadyOver(ruled: RuledBoard): string {
  return `This game is already over${findWins(ruled).length === 0 ? ', a draw' : ''}: ${describeEnd(ruled)}.`;
}

export function describeRejection(reason: string, isPartial: boolean): string {
  return sentence(isPartial ? `the placement stands, but ${reason}` : reason);
}
