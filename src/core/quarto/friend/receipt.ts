import { extended, isOwnTurn } from '../../play/round.ts';
import { update } from '../../play/update.ts';
import { ok, type Result } from '../../result.ts';
import { stepsAsPlayed } from '../analysis/review.ts';
import type { QuartoRound } from '../rules/game.ts';
import { parseCodes, resignerOf, seatedAt } from './code.ts';
import { isOneLine, seatIn, stepsThroughTheirs } from './kept.ts';
import { follow, settled } from './protocol.ts';

/** What a code is to the games that are kept here. */

/** The closest fit comes first. With the last three, the code does not follow from the game. */
const RECEIPTS = ['news', 'same', 'own', 'older', 'ended', 'beyond their turn', 'changed', 'other game'] as const;

export type Receipt = (typeof RECEIPTS)[number];

export interface Received {
  readonly receipt: Receipt;
  /** The game as it then stands. */
  readonly round: QuartoRound;
}

export function fits(receipt: Receipt): boolean {
  return RECEIPTS.indexOf(receipt) <= RECEIPTS.indexOf('ended');
}

function receiptOf(own: QuartoRound, theirs: QuartoRound): Receipt {
  const found = follow(own, theirs);
  if (found.kind === 'changed' || found.kind === 'other game') return found.kind;
  const isForFriend = seatIn(theirs) !== seatIn(own);
  const isKnown = theirs.steps.length <= own.steps.length && (!theirs.ending || own.ending !== undefined);
  if (isForFriend && isKnown) return 'own';
  const isBehindTheirLast = theirs.steps.length < stepsThroughTheirs(own);
  if (!isOneLine(own, theirs)) return 'changed';
  if (own.ending) return 'ended';
  // The friend's latest code is still their latest while you are in the middle of your turn.
  if (found.kind === 'older' && isOwnTurn(own) && !isBehindTheirLast) return 'same';
  return found.kind;
}

/** The seat never changes. */
export function receive(own: QuartoRound, theirs: QuartoRound): Received {
  const receipt = receiptOf(own, theirs);
  if (receipt !== 'news') return { round: own, receipt };
  const played = extended(own, theirs.steps.slice(own.steps.length)).round;
  const resigner = resignerOf(theirs);
  const round = resigner ? settled(update(played, { kind: 'resign', seat: resigner }).round, theirs) : played;
  return { round, receipt };
}

/** The game that a code fits best, or else the one that it has most in common with. */
export function closestGame<Game extends { readonly round: QuartoRound }>(
  games: readonly Game[],
  theirs: QuartoRound,
): (Received & { readonly game: Game }) | undefined {
  const all = games.map((game) => ({ ...receive(game.round, theirs), game }));
  const rank = ({ receipt }: Received): number => RECEIPTS.indexOf(receipt);
  const common = ({ round }: Received): number => stepsAsPlayed(theirs, round);
  return all.sort((one, other) => rank(one) - rank(other) || common(other) - common(one)).at(0);
}

/** A code that fits no game, as a game of its own. One that has branched off a game of yours has your seat in that. */
export function asOwnGame(theirs: QuartoRound, closest: QuartoRound | undefined): QuartoRound {
  return closest && stepsAsPlayed(theirs, closest) > 0 ? seatedAt(seatIn(closest), theirs) : theirs;
}

/** A resignation counts as one more step. */
export function lengthOf({ steps, ending }: QuartoRound): number {
  return steps.length + (ending ? 1 : 0);
}

/** The newest code of each game in a chat. Endings come first, since a rematch follows from one. */
export function newestCodes(text: string): Result<QuartoRound[]> {
  const all = parseCodes(text);
  if (!all.ok) return all;
  const isOutdated = (round: QuartoRound): boolean =>
    all.value.some((other) => isOneLine(round, other) && lengthOf(other) > lengthOf(round));
  const newest = all.value.filter((round) => !isOutdated(round));
  return ok(newest.sort((one, other) => Number(!one.ending) - Number(!other.ending)));
}
