/** A rectangle of character cells to draw on, and what stands where on it, for the mouse and the arrows. */

import type { Appearance } from '../../display.ts';
import { type Color, type Style, styled } from '../../palette.ts';
import { NARROW, widthOf } from '../../text-layout.ts';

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

export type Size = Pick<Box, 'width' | 'height'>;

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

export interface CanvasCell {
  /** Empty in the right half of a wide character. */
  readonly glyph: string;
  readonly ink?: Color;
  readonly isBold?: boolean;
  readonly upper?: Color;
  readonly lower?: Color;
  /** The text that it is a part of, which is painted whole so that a terminal's log can be searched for it. */
  readonly phrase?: string;
}

export const BLANK: CanvasCell = { glyph: ' ' };

export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly rows: CanvasCell[][];
  readonly spots: Spot[] = [];
  cursor: Point | undefined;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.rows = Array.from({ length: height }, () => Array<CanvasCell>(width).fill(BLANK));
  }

  /** Without a paper of its own, the text stands on what is there. Gives the column after it. */
  write({ x, y }: Point, phrase: string, { ink, paper, isBold }: Style = {}): number {
    const glyphs = NARROW.test(phrase)
      ? [...phrase]
      : (phrase.match(/\P{M}\p{M}*/gu) ?? []).flatMap((glyph) => (widthOf(glyph) > 1 ? [glyph, ''] : glyph));
    for (const [index, glyph] of glyphs.entries()) {
      const under = paper ?? this.rows[y]?.[x + index]?.lower;
      this.set(x + index, y, { glyph, ink, isBold, upper: under, lower: under, phrase });
    }
    return x + glyphs.length;
  }

  /** Writes in the middle of a box's first row. */
  centre({ x, y, width }: Omit<Box, 'height'>, phrase: string, style?: Style): void {
    this.write({ x: x + ((width - phrase.length) >> 1), y }, phrase, style);
  }

  fill({ x, y, width, height }: Box, paper: Color): void {
    const cell = { glyph: ' ', upper: paper, lower: paper };
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.set(column, row, cell);
    }
  }

  /** `y` counts pixels, which are half a row high. */
  pixel(x: number, y: number, color: Color): void {
    const { upper, lower } = this.rows[y >> 1]?.[x] ?? BLANK;
    this.set(x, y >> 1, y % 2 ? { glyph: ' ', upper, lower: color } : { glyph: ' ', upper: color, lower });
  }

  mark(box: Box, target: Target): void {
    this.spots.push({ ...box, target });
  }

  paste(other: Canvas, at: Point): void {
    for (let y = 0; y < other.height; y++) {
      for (let x = 0; x < other.width; x++) this.set(at.x + x, at.y + y, other.rows[y][x]);
    }
    if (other.cursor) this.cursor = { x: at.x + other.cursor.x, y: at.y + other.cursor.y };
    for (const spot of other.spots) this.spots.push({ ...spot, x: at.x + spot.x, y: at.y + spot.y });
  }

  set(x: number, y: number, cell: CanvasCell): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) this.rows[y][x] = cell;
  }
}

/** Two pixels are always `▄`, inverted if need be, because `▀` leaves a hairline in some terminals. */
function styleOf({ ink, isBold, upper, lower }: CanvasCell): Style {
  if (upper === lower) return { ink, paper: lower, isBold };
  return lower ? { ink: lower, paper: upper } : { ink: upper, isInverse: true };
}

/** Neighbouring cells as text with its colours. This is the one place where that is made. */
export function painted(cells: readonly CanvasCell[], appearance: Appearance): string {
  const runs: { text: string; style: Style }[] = [];
  for (const cell of cells) {
    const style = styleOf(cell);
    const last = runs.at(-1)?.style;
    const hasSameColors = last && last.ink === style.ink && last.paper === style.paper;
    const isSame = hasSameColors && last.isBold === style.isBold && last.isInverse === style.isInverse;
    if (!isSame) runs.push({ text: '', style });
    runs[runs.length - 1].text += cell.upper === cell.lower ? cell.glyph : '▄';
  }
  return runs.map(({ text, style }) => styled(appearance, style, text)).join('');
}

export function usedWidth(cells: readonly CanvasCell[]): number {
  return cells.findLastIndex(({ glyph, upper, lower }) => glyph !== ' ' || upper || lower) + 1;
}
