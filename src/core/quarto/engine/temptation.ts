/**
 * The game is a draw, so strength lies in the choice among drawing moves. The best is the one after
 * which the largest share of the opponent's safe-looking replies lose.
 */

import { type Random, shuffled } from '../../random.ts';
import { linesSharing, type Position, positionAfter, type RuledBoard } from '../rules/board.ts';
import { safeMoves } from './search.ts';
import { solver } from './solver.ts';

/** Once a reply has cost this many nodes, the best move found so far is played. */
const NODE_BUDGET = 120_000;
/** How many replies are tried before an option that is far behind the best may be given up. */
const FIRST_IMPRESSION = 6;

/** What a line is worth for each property that it shares, by the number of its pieces. */
const LIFE = [0, 1, 3, 6];
/** Up to this many pieces down, few replies lose and each is dear to judge, so their share is a poor guide. */
export const OPENING = 4;

function lifeOf(ruled: RuledBoard): number {
  const sharedAt = (count: number): number =>
    linesSharing(ruled, count).reduce((sum, { shared }) => sum + shared.length, 0);
  return LIFE.reduce((sum, worth, count) => (worth === 0 ? sum : sum + worth * sharedAt(count)), 0);
}

/** The drawing option that keeps the most alive, so that there is more to go wrong later. */
export function liveliest<Option extends { readonly next: Position }>(
  options: readonly Option[],
  random: Random,
): Option | undefined {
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
export function mostTempting<Option extends { readonly next: Position }>(
  options: readonly Option[],
  random: Random,
): Option | undefined {
  const lastNode = solver.nodes + NODE_BUDGET;
  // Options that leave few replies are both the likeliest traps and the cheapest to prove.
  const sharpestFirst = shuffled(options, random)
    .map((option) => ({ option, replies: safeMoves(option.next).length }))
    .sort((one, other) => one.replies - other.replies);
  let best: { option: Option; share: number } | undefined;
  for (const { option } of sharpestFirst) {
    if (solver.nodes > lastNode) break;
    if (solver.canWin(option.next)) continue;
    const share = losingShare(option.next, best?.share ?? -1, lastNode, random);
    if (!best || share > best.share) best = { option, share };
  }
  return best?.option;
}
