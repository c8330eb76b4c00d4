/** The computer's choices. Each depends on the seed, the level and the position, and on nothing else. */

import type { Level } from '../../names.ts';
import { pickOne, type Random, seededRandom, shortSeed, shuffled } from '../../random.ts';
import {
  afterGiving,
  emptyCells,
  hasPiece,
  type Layout,
  type Move,
  type PieceBoard,
  type Position,
  piecesDown,
  piecesLeft,
  positionAfter,
  type RuledBoard,
  type Step,
  safePieces,
  unusedPieces,
} from '../rules/board.ts';
import { formatLayout } from '../rules/notation.ts';
import type { Piece } from '../rules/piece.ts';
import { stepsOf } from '../rules/state.ts';
import { winsAtOnce } from './bits.ts';
import { safeMoves } from './search.ts';
import { solver } from './solver.ts';
import { liveliest, mostTempting, OPENING } from './temptation.ts';

export interface Opponent {
  readonly level: Level;
  readonly seed: string;
}

interface Strength {
  /** How often it moves without looking at what the given piece can do. */
  readonly carelessness: number;
  /** From this many pieces down it plays exactly. */
  readonly exactFrom: number;
  readonly setsTraps: boolean;
}

const STRENGTHS: Readonly<Record<Level, Strength>> = {
  easy: { carelessness: 0.4, exactFrom: 15, setsTraps: false },
  medium: { carelessness: 0, exactFrom: 11, setsTraps: false },
  hard: { carelessness: 0, exactFrom: 8, setsTraps: false },
  perfect: { carelessness: 0, exactFrom: 0, setsTraps: true },
};

/** A move or a bare pick, seen the same way: as a choice of the position that the opponent gets. */
interface Choices<Choice> {
  readonly board: PieceBoard;
  readonly all: readonly Choice[];
  /** The choices that give no winning piece. */
  readonly safe: readonly { readonly choice: Choice; readonly next: Position }[];
  solve(): { readonly isDraw: boolean; readonly choice: Choice };
}

function decide<Choice>({ board, all, safe, solve }: Choices<Choice>, strength: Strength, random: Random): Choice {
  if (safe.length === 0 || random() < strength.carelessness) return pickOne(all, random);
  if (piecesDown(board) < strength.exactFrom) return pickOne(safe, random).choice;
  const { isDraw, choice } = solve();
  if (!isDraw) return choice;
  const drawing = strength.setsTraps
    ? (piecesDown(board) <= OPENING ? liveliest : mostTempting)(safe, random)
    : shuffled(safe, random).find(({ next }) => !solver.canWin(next));
  return drawing?.choice ?? choice;
}

function randomFor({ level, seed }: Opponent, layout: Layout): Random {
  return seededRandom(`${formatLayout(layout)} ${level} ${shortSeed(seed)}`);
}

export function chooseMove(position: Position, opponent: Opponent): Move {
  const { board } = position;
  const solve = (): { isDraw: boolean; choice: Move } => {
    const { value, place, give } = solver.solve(position);
    return { isDraw: value === 'draw', choice: { place, give } };
  };
  const left = piecesLeft(position);
  if (winsAtOnce(position) || left.length === 0) return solve().choice;
  const all = emptyCells(board).flatMap((place) => left.map((give) => ({ place, give })));
  const safe = safeMoves(position).map((move) => ({
    choice: move,
    next: positionAfter(position, move.place, move.give),
  }));
  return decide<Move>({ board, all, safe, solve }, STRENGTHS[opponent.level], randomFor(opponent, position));
}

/** For a pick that follows no placement of the computer's own: a game's first, or one in a typed file. */
export function choosePiece(ruled: RuledBoard, opponent: Opponent): Piece {
  const { board } = ruled;
  const solve = (): { isDraw: boolean; choice: Piece } => {
    const { value, give } = solver.solvePick(ruled);
    return { isDraw: value === 'draw', choice: give };
  };
  const safe = safePieces(ruled).map((piece) => ({ choice: piece, next: afterGiving(ruled, piece) }));
  const choices = { board, all: unusedPieces(board), safe, solve };
  return decide(choices, STRENGTHS[opponent.level], randomFor(opponent, { ...ruled, piece: null }));
}

/** All that the computer does before the other side acts again. */
export function chooseSteps(layout: Layout, opponent: Opponent): Step[] {
  return hasPiece(layout) ? stepsOf(chooseMove(layout, opponent)) : [choosePiece(layout, opponent)];
}
