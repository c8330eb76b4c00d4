/** What the piece game says about its rules and its play. Advice is in coach-words.ts. */

import { current } from '../../core/history.ts';
import { findWins, type PieceBoard, piecesDown, type Win } from '../../core/quarto/board.ts';
import type { QuartoGame, Settings } from '../../core/quarto/game.ts';
import { LEVELS } from '../../core/quarto/level.ts';
import { type Piece, propertiesOf } from '../../core/quarto/piece.ts';
import type { Side, Turn } from '../../core/quarto/turn.ts';
import { listed } from '../../core/text.ts';
import { describeCommands } from '../move-prompt.ts';

export const GOAL = [
  'Piece game: complete a row, column or diagonal of four pieces that share a colour, height, shape or hollowness. The catch: your opponent picks each piece that you place, and you pick theirs. Type help for the rules, hint for a move.',
];

export const COMMANDS = {
  hint: { summary: 'a best move, and where it leads' },
  pieces: { summary: 'the unused pieces in words, and which are dangerous' },
  undo: { summary: 'go back to your last decision' },
  level: { summary: listed(LEVELS, 'or'), options: LEVELS },
  board: { summary: 'draw the board again' },
  save: { summary: 'write the game to its file' },
  help: { summary: 'these rules' },
  quit: { summary: 'leave the game' },
};

export function helpText(hasLevel: boolean): string[] {
  const { level: _, ...withoutLevel } = COMMANDS;
  return [
    "One side picks an unused piece; the other places it, then picks. Whoever completes a row, column or diagonal of four pieces that share a property has won. A piece's four letters are, in order:",
    '  Black or White, Tall or Short,',
    '  Square or Round, Hollow or Solid',
    '',
    '  BTSH WTRS BTRH WTSS  all are tall',
    '  BSRH WTSH BTRS WSSS  share nothing',
    '',
    'Pick by code, such as BTSH. Place by row, then column: 0 3 is top right. A full board with no such line is drawn. "Win in 3" counts the winner\'s own placements.',
    ...describeCommands(hasLevel ? COMMANDS : withoutLevel),
  ];
}

function playerName(side: Side): string {
  return side === 'you' ? 'Player 1' : 'Player 2';
}

export function sideName(side: Side, { players }: Settings): string {
  if (players === 2) return playerName(side);
  return side === 'you' ? 'you' : 'the computer';
}

export function heading(game: QuartoGame): string {
  return `${game.players === 2 ? 'Two players' : `Level: ${game.level}`}. Moves: ${piecesDown(current(game).board)}.`;
}

export function describePiece(piece: Piece): string {
  return `${piece} (${propertiesOf(piece).join(', ')})`;
}

export function promptFor({ piece, side }: Turn, { players }: Settings): string {
  if (players === 2) return `${playerName(side)}, ${piece ? `place ${piece} (row column)` : 'pick a piece to give'}: `;
  return piece ? `Place ${piece} (row column): ` : 'Pick a piece for the computer: ';
}

function describeWin({ name, shared }: Win): string {
  return `${name} is all ${listed(shared)}`;
}

function describeEnd(board: PieceBoard): string {
  return findWins(board).map(describeWin).join('; ') || 'the board is full, and no line shares a property';
}

/** `turn` is the game's last, so its side has made the last placement. */
export function describeResult({ board, side }: Turn, { players }: Settings): string {
  if (findWins(board).length === 0) return `It's a draw: ${describeEnd(board)}.`;
  const alone = side === 'you' ? 'You win' : 'The computer wins';
  return `${players === 2 ? `${playerName(side)} wins` : alone}: ${describeEnd(board)}.`;
}

export function describeAlreadyOver(board: PieceBoard): string {
  return `This game is already over${findWins(board).length === 0 ? ', a draw' : ''}: ${describeEnd(board)}.`;
}
