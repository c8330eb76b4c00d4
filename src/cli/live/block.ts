/** A rectangle of painted text that knows what stands where in it. Frames are put together from these. */
import { padded } from '../text-layout.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

export type Target =
  /** The arrows and the mouse point at it, and Enter or a click plays it. */
  | { readonly kind: 'move'; readonly line: string }
  /** A click types it. */
  | { readonly kind: 'word'; readonly line: string }
  /** A click presses that key. */
  | { readonly kind: 'key'; readonly name: string }
  | { readonly kind: 'item'; readonly index: number }
  /** Dragging it by half its size or more plays the move of that direction. */
  | { readonly kind: 'handle'; readonly lines: Readonly<Record<Direction, string>> };

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Spot extends Point {
  readonly width: number;
  readonly height: number;
  readonly target: Target;
}

export interface Block {
  readonly lines: readonly string[];
  readonly spots: readonly Spot[];
  readonly cursor?: Point;
}

export function text(...lines: readonly string[]): Block {
  return { lines, spots: [] };
}

function moved<T extends Point>(point: T, x: number, y: number): T {
  return { ...point, x: point.x + x, y: point.y + y };
}

function joined(lines: readonly string[], one: Block, other: Block, x: number, y: number): Block {
  return {
    lines,
    spots: [...one.spots, ...other.spots.map((spot) => moved(spot, x, y))],
    cursor: one.cursor ?? (other.cursor && moved(other.cursor, x, y)),
  };
}

export function stacked(...blocks: readonly Block[]): Block {
  return blocks.reduce((top, next) => joined([...top.lines, ...next.lines], top, next, 0, top.lines.length), text());
}

/** The right block starts at column `x`. */
export function beside(left: Block, right: Block, x: number): Block {
  const lines = Array.from({ length: Math.max(left.lines.length, right.lines.length) }, (_, row) => {
    const start = left.lines[row] ?? '';
    return right.lines[row] ? padded(start, x) + right.lines[row] : start;
  });
  return joined(lines, left, right, x, 0);
}

export function lengthened(block: Block, height: number): Block {
  return stacked(block, text(...Array<string>(Math.max(0, height - block.lines.length)).fill('')));
}

export function spotAt(spots: readonly Spot[], { x, y }: Point): Spot | undefined {
  return spots.find((spot) => x >= spot.x && x < spot.x + spot.width && y >= spot.y && y < spot.y + spot.height);
}

/** The nearest move that way, straight ahead if there is one. The first arrow only shows the cursor. */
export function moveToward(spots: readonly Spot[], line: string | undefined, direction: Direction): string {
  const moves = spots.flatMap(({ x, y, target }) => (target.kind === 'move' ? { x, y, line: target.line } : []));
  const from = moves.find((move) => move.line === line);
  if (!from) return moves[0]?.line ?? '';
  const isSideways = direction === 'left' || direction === 'right';
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const ahead = (move: Point): number => sign * (isSideways ? move.x - from.x : move.y - from.y);
  const aside = (move: Point): number => Math.abs(isSideways ? move.y - from.y : move.x - from.x);
  const candidates = moves.filter((move) => ahead(move) > 0);
  candidates.sort((one, other) => aside(one) - aside(other) || ahead(one) - ahead(other));
  return (candidates[0] ?? from).line;
}
