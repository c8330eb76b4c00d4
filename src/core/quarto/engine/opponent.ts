/** The computer's choices. Each depends on the seed, the level and the position, and on nothing else. */

import type { Level } from '../../names.ts';
import { pickOne, type Random, seededRandom, shortSeed, shuffled } from '../../random.ts';
import {
  emptyCells,
  hasPiece,
  type Layout,
  linesSharing,
  type Move,
  type Position,
  piecesDown,
  piecesLeft,
  positionAfter,
  type RuledBoard,
  type Step,
} from '../rules/board.ts';
import { formatLayout } from '../rules/notation.ts';
import type { Cell, Piece } from '../rules/pieces.ts';
import { winsAtOnce } from './bits.ts';
import { safeMoves, safeTurns, type Turn } from './search.ts';
import { solver } from './solver.ts';

// The game is a draw, so strength lies in the choice among drawing moves. The best is the one after
// which the largest share of the opponent's safe-looking replies lose.

/** Once a reply has cost this many nodes, the best move found so far is played. */
const NODE_BUDGET = 120_000;
/** How many replies are tried before an option that is far behind the best may be given up. */
const FIRST_IMPRESSION = 6;

/** What a line is worth for each property that it shares, by the number of its pieces. */
const LIFE = [0, 1, 3, 6];
/** Up to this many pieces down, few replies lose and each is dear to judge, so their share is a poor guide. */
const OPENING = 4;

function lifeOf(ruled: RuledBoard): number {
  const sharedAt = (count: number): number =>
    linesSharing(ruled, count).reduce((sum, { shared }) => sum + shared.length, 0);
  return LIFE.reduce((sum, worth, count) => (worth === 0 ? sum : sum + worth * sharedAt(count)), 0);
}

/** The drawing option that keeps the most alive, so that there is more to go wrong later. */
function liveliest(options: readonly Turn[], random: Random): Turn | undefined {
  return shuffled(options, random)
    .map((option) => ({ option, life: lifeOf(option.next) }))
    .sort((one, other) => other.life - one.life)
    .find(({ option }) => !solver.canWin(option.next))?.option;
}

/** The share of safe replies that lose. Stops early, with an estimate, once it is unlikely to beat `best`. */
function losingShare(option: Position, best: number, lastNode: number, random: Random): number {
  const replies = shuffled(safeMoves(option), random);
  let losing = 0;
  let tried = 0;
  for (const { place, give } of replies) {
    if (solver.nodes > lastNode) return losing / replies.length;
    if (solver.canWin(positionAfter(option, place, give))) losing++;
    tried++;
    const cannotCatchUp = losing + replies.length - tried <= best * replies.length;
    if (cannotCatchUp || (tried >= FIRST_IMPRESSION && losing + 1 < 0.7 * best * tried)) break;
  }
  return tried === 0 ? 0 : losing / tried;
}

/**
 * Chooses among the positions that the opponent could be handed in a drawn game.
 * Undefined if the budget ends before one is proven to hold the draw.
 */
function mostTempting(options: readonly Turn[], random: Random): Turn | undefined {
  const lastNode = solver.nodes + NODE_BUDGET;
  // Options that leave few replies are both the likeliest traps and the cheapest to prove.
  const sharpestFirst = shuffled(options, random)
    .map((option) => ({ option, replies: safeMoves(option.next).length }))
    .sort((one, other) => one.replies - other.replies);
  let best: { option: Turn; share: number } | undefined;
  for (const { option } of sharpestFirst) {
    if (solver.nodes > lastNode) break;
    if (solver.canWin(option.next)) continue;
    const share = losingShare(option.next, best?.share ?? -1, lastNode, random);
    if (!best || share > best.share) best = { option, share };
  }
  return best?.option;
}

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

function randomFor({ level, seed }: Opponent, layout: Layout): Random {
  return seededRandom(`${formatLayout(layout)} ${level} ${shortSeed(seed)}`);
}

/** All that the computer does before the other side acts again. */
export function chooseSteps(layout: Layout, opponent: Opponent): readonly Step[] {
  const solve = (): { isDraw: boolean; steps: Step[] } => {
    const { value, place, give } = solver.solveTurn(layout);
    return { isDraw: value === 'draw', steps: [place, give].filter((step) => step !== null) };
  };
  const left = piecesLeft(layout);
  if (hasPiece(layout) && (winsAtOnce(layout) || left.length === 0)) return solve().steps;
  const { carelessness, exactFrom, setsTraps } = STRENGTHS[opponent.level];
  const random = randomFor(opponent, layout);
  const safe = safeTurns(layout);
  if (safe.length === 0 || random() < carelessness) {
    const cells = hasPiece(layout) ? emptyCells(layout.board).map((cell) => [cell]) : [[]];
    const turns = cells.flatMap((cell) => left.map((give) => [...cell, give]));
    return pickOne(turns, random);
  }
  const down = piecesDown(layout.board);
  if (down < exactFrom) return pickOne(safe, random).steps;
  const { isDraw, steps } = solve();
  if (!isDraw) return steps;
  if (!setsTraps) return shuffled(safe, random).find(({ next }) => !solver.canWin(next))?.steps ?? steps;
  return (down <= OPENING ? liveliest : mostTempting)(safe, random)?.steps ?? steps;
}

export function chooseMove(position: Position, opponent: Opponent): Move {
  const [place, give = null] = chooseSteps(position, opponent) as [Cell, Piece?];
  return { place, give };
}

/** For a pick that follows no placement of the computer's own: a game's first, or one in a typed file. */
export function choosePiece({ board, rules }: RuledBoard, opponent: Opponent): Piece {
  return chooseSteps({ board, rules, piece: null }, opponent)[0] as Piece;
}
