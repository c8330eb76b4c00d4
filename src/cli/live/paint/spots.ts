/** What stands where on the screen, for the mouse and the arrows. */

export type Direction = 'up' | 'down' | 'left' | 'right';

export type Target =
  /** The arrows and the mouse point at what has this name, and Enter or a click gives the line. */
  | { readonly kind: 'move'; readonly name: string; readonly line: string }
  /** The mouse can only point at it. */
  | { readonly kind: 'sight'; readonly name: string }
  /** A click types it. */
  | { readonly kind: 'word'; readonly line: string }
  /** A click presses that key. */
  | { readonly kind: 'key'; readonly name: string }
  | { readonly kind: 'item'; readonly index: number }
  /** A cell of a grid that wraps, and the move that takes it one cell in each direction. */
  | { readonly kind: 'handle'; readonly cell: Point; readonly lines: Readonly<Record<Direction, string>> };

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Spot extends Box {
  readonly target: Target;
}

export const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The spot that was added last lies on top. */
export function spotAt(spots: readonly Spot[], { x, y }: Point): Spot | undefined {
  return spots.findLast((spot) => x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height);
}

/** The line of the nearest move that way, straight ahead if there is one. The first arrow only shows the cursor. */
export function moveToward(spots: readonly Spot[], name: string | undefined, direction: Direction): string {
  const moves = spots.flatMap(({ x, y, target }) => (target.kind === 'move' ? { x, y, ...target } : []));
  const from = moves.find((move) => move.name === name);
  if (!from) return moves[0]?.line ?? '';
  const step = STEPS[direction];
  const ahead = (move: Point): number => step.x * (move.x - from.x) + step.y * (move.y - from.y);
  const aside = (move: Point): number => Math.abs(step.x * (move.y - from.y) + step.y * (move.x - from.x));
  const candidates = moves.filter((move) => ahead(move) > 0);
  candidates.sort((one, other) => aside(one) - aside(other) || ahead(one) - ahead(other));
  return (candidates[0] ?? from).line;
}
