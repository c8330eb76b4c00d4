/** A rectangle of character cells to draw on. Each cell is also two pixels, one above the other. */

import type { Appearance } from '../../display.ts';
import { widthOf } from '../../text-layout.ts';
import { brushOf, type Color, type Style } from './palette.ts';
import type { Box, Point, Spot, Target } from './spots.ts';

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

const PLAIN_TEXT = /^[ -~]*$/;
const CHARACTERS = /\P{M}\p{M}*/gu;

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
    const glyphs = PLAIN_TEXT.test(phrase)
      ? [...phrase]
      : (phrase.match(CHARACTERS) ?? []).flatMap((glyph) => (widthOf(glyph) > 1 ? [glyph, ''] : glyph));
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
    const dot = { glyph: ' ', upper: paper, lower: paper };
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.set(column, row, dot);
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
    for (const [y, dots] of other.rows.entries()) {
      for (const [x, dot] of dots.entries()) this.set(at.x + x, at.y + y, dot);
    }
    for (const spot of other.spots) this.spots.push({ ...spot, x: at.x + spot.x, y: at.y + spot.y });
  }

  private set(x: number, y: number, dot: CanvasCell): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) this.rows[y][x] = dot;
  }
}

/** Neighbouring cells as text with its colours. This is the one place where that is made. */
export function painted(dots: readonly CanvasCell[], appearance: Appearance): string {
  const runs: { text: string; key: string; style: Style }[] = [];
  for (const { glyph, ink, isBold, upper, lower } of dots) {
    const isSplit = upper?.rgb !== lower?.rgb;
    const style = isSplit ? { ink: upper ?? lower, paper: upper && lower } : { ink, paper: lower, isBold };
    const half = upper ? '▀' : '▄';
    const key = `${style.ink?.rgb} ${style.paper?.rgb} ${style.isBold}`;
    if (runs.at(-1)?.key !== key) runs.push({ text: '', key, style });
    runs[runs.length - 1].text += isSplit ? half : glyph;
  }
  return runs.map(({ text, style }) => brushOf(appearance, style)(text)).join('');
}

export function usedWidth(dots: readonly CanvasCell[]): number {
  return dots.findLastIndex(({ glyph, upper, lower }) => glyph !== ' ' || upper || lower) + 1;
}
