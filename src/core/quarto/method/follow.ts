import { afterGiving, hasPiece, type Layout, type Position, type Step } from '../rules/board.ts';
import type { Piece } from '../rules/pieces.ts';
import { isPick } from '../rules/state.ts';
import { type CountedCell, countsOf, factsOfAllSteps, StepFacts } from './facts.ts';
import { Effort, type Skill, turnsAmong, WHOLE_METHOD } from './method.ts';

/**
 * The method with a board to try moves on. It knows only what the guide writes into the cells of that board,
 * and every move that it makes there is a counted try.
 */

export const TRIES_A_TURN = 100;
export const FORCING_IN_A_ROW = 3;

/** A cell, and then a piece to give. */
export interface TriedMove {
  readonly placed: StepFacts;
  readonly give: Piece;
}

/** Forcing moves and the longest replies to them, in turn. After the last, no cell leaves a safe piece. */
export type ForcedLine = readonly TriedMove[];

export class Tries {
  count = 0;

  get haveRunOut(): boolean {
    return this.count === TRIES_A_TURN;
  }

  /** Gives the position after the move, unless the tries have run out. */
  make({ placed, give }: TriedMove): Position | undefined {
    if (this.haveRunOut) return undefined;
    this.count++;
    return afterGiving(placed.giving, give);
  }
}

/** The moves that leave at most so many safe pieces, the fewest first. */
function* safeMovesIn(position: Position, counts: readonly CountedCell[], most: number): Generator<TriedMove> {
  const cells = counts.filter(({ count }) => Number(count) > 0 && Number(count) <= most);
  for (const { cell } of cells.sort((one, other) => Number(one.count) - Number(other.count))) {
    const placed = new StepFacts(position, cell);
    for (const give of placed.safe) yield { placed, give };
  }
}

/** The longest way in which whoever holds the piece loses. Undefined if a reply holds. */
function defeatOf(position: Position, forcingLeft: number, tries: Tries): ForcedLine | undefined {
  const counts = countsOf(position);
  if (counts.every(({ count }) => count === 0)) return [];
  if (forcingLeft === 0 || counts.some(({ count }) => count === 'fills')) return undefined;
  let longest: ForcedLine = [];
  for (const reply of safeMovesIn(position, counts, Number.POSITIVE_INFINITY)) {
    const next = tries.make(reply);
    const line = next && forcedWin(next, tries, forcingLeft);
    if (!line) return undefined;
    if (line.length >= longest.length) longest = [reply, ...line];
  }
  return longest;
}

/** How whoever holds a safe piece wins by forcing moves. The last of those always leaves one safe piece. */
export function forcedWin(position: Position, tries = new Tries(), inARow = FORCING_IN_A_ROW): ForcedLine | undefined {
  for (const forcing of safeMovesIn(position, countsOf(position), inARow === 1 ? 1 : 2)) {
    const next = tries.make(forcing);
    const rest = next && defeatOf(next, inARow - 1, tries);
    if (rest) return [forcing, ...rest];
  }
  return undefined;
}

/** Whether whoever has just been forced, and holds this piece, loses to further forcing moves. */
export function isDefeated(position: Position): boolean {
  return defeatOf(position, FORCING_IN_A_ROW - 1, new Tries()) !== undefined;
}

export interface TriedDecision {
  readonly steps: readonly Step[];
  /** The first of them. */
  readonly chosen: StepFacts;
  readonly tries: number;
}

/** Takes the turns in the method's order, and plays the first that it cannot refute. */
export function decideWithTries(layout: Layout, skill: Skill = WHOLE_METHOD): TriedDecision {
  const tries = new Tries();
  const decision = (turn: readonly StepFacts[]): TriedDecision => ({
    steps: turn.map(({ step }) => step),
    chosen: turn[0],
    tries: tries.count,
  });
  const options = factsOfAllSteps(layout);
  const winning = hasPiece(layout) && options.find(({ completes }) => completes.length > 0);
  if (winning) return decision([winning]);
  const turnsIn = (steps: readonly StepFacts[]): Generator<StepFacts[]> => turnsAmong(steps, skill, new Effort());

  const [fork] = (hasPiece(layout) && forcedWin(layout, tries, 1)) || [];
  if (fork) return decision([...turnsIn([fork.placed])][0]);

  let first: StepFacts[] | undefined;
  for (const turn of turnsIn(options)) {
    first ??= turn;
    const last = turn[turn.length - 1];
    if (!last.isSafe || !isPick(last.step)) break;
    const handed = tries.make({ placed: last, give: last.piece });
    if (!handed || !forcedWin(handed, tries)) return decision(turn);
  }
  // Every safe turn loses, and the opponent may yet miss it.
  return decision(first ?? []);
}
