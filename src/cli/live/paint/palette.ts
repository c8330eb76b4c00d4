/** The colours of every screen. Marks differ in lightness too, so that red and green need not be told apart. */

import type { BackgroundColorName, ChalkInstance, ForegroundColorName } from 'chalk';
import type { Appearance } from '../../display.ts';

export interface Color {
  readonly rgb: number;
  /** Its stand-in among the 256 colours, which themes leave alone, and among the basic ones. */
  readonly index: number;
  readonly basic: 'black' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'white' | 'whiteBright';
}

export interface Style {
  readonly ink?: Color;
  readonly paper?: Color;
  readonly isBold?: boolean;
}

function color(rgb: number, index: number, basic: Color['basic']): Color {
  return { rgb, index, basic };
}

export const COLORS = {
  black: color(0x1b1714, 16, 'black'),
  white: color(0xfff4de, 231, 'whiteBright'),
  // These two stand on the terminal's own background, which may be light or dark.
  faint: color(0x82858f, 244, 'white'),
  accent: color(0x2f8fd8, 32, 'cyan'),
  bar: color(0x2c2f3d, 236, 'blue'),
  pale: color(0xb4b7c4, 250, 'white'),
  frame: color(0x5f4128, 94, 'yellow'),
  wood: color(0xb08a5c, 180, 'yellow'),
  darkWood: color(0xa0784b, 137, 'yellow'),
  grain: color(0x7a5936, 95, 'black'),
  label: color(0xecd2a8, 230, 'black'),
  last: color(0xd9b13b, 220, 'cyan'),
  hand: color(0x5c8fc4, 68, 'blue'),
  line: color(0xdb94a4, 174, 'red'),
  danger: color(0xa8244a, 125, 'red'),
  winning: color(0x45b39d, 72, 'green'),
  marked: color(0x9d86b8, 140, 'magenta'),
  target: color(0x7143c9, 92, 'magenta'),
  socket: color(0x1d1f28, 234, 'black'),
  star: color(0xf2bf45, 221, 'blue'),
  stray: color(0xd8622f, 166, 'yellow'),
  gap: color(0x86702f, 94, 'cyan'),
} as const;

export const FAINT: Style = { ink: COLORS.faint };
export const BOLD: Style = { isBold: true };

const CUBE = [0, 95, 135, 175, 215, 255];

function channelsOf(rgb: number): number[] {
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

/** From 16 up, the 256 colours are a 6x6x6 cube, and then a ramp of greys. */
function channelsAt(index: number): number[] {
  if (index >= 232) return Array<number>(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((weight) => CUBE[Math.floor((index - 16) / weight) % 6]);
}

function nearestIndex(wanted: readonly number[]): number {
  const distanceOf = (index: number): number => Math.hypot(...channelsAt(index).map((level, at) => level - wanted[at]));
  const [red, green, blue] = wanted.map((level) => (level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40))));
  const grey = 232 + Math.min(23, Math.max(0, Math.round((wanted[0] + wanted[1] + wanted[2] - 24) / 30)));
  const inCube = 16 + 36 * red + 6 * green + blue;
  return distanceOf(grey) < distanceOf(inCube) ? grey : inCube;
}

/** The colour that lies this share of the way from one to the other. */
export function blended(from: Color, to: Color, share: number): Color {
  if (share === 0 || share === 1) return share === 0 ? from : to;
  const mix = (one: number[], other: number[]): number[] =>
    one.map((level, at) => Math.round(level + share * (other[at] - level)));
  const [red, green, blue] = mix(channelsOf(from.rgb), channelsOf(to.rgb));
  return color(
    (red << 16) | (green << 8) | blue,
    nearestIndex(mix(channelsAt(from.index), channelsAt(to.index))),
    to.basic,
  );
}

export function styleToChalk({ paint, colors }: Appearance, { ink, paper, isBold }: Style): ChalkInstance {
  const brush = isBold ? paint.bold : paint;
  if (colors === 16) {
    const inked = ink ? brush[ink.basic satisfies ForegroundColorName] : brush;
    return paper ? inked[`bg${paper.basic[0].toUpperCase()}${paper.basic.slice(1)}` as BackgroundColorName] : inked;
  }
  const hexOf = ({ rgb }: Color): string => rgb.toString(16).padStart(6, '0');
  const inked = ink && (colors === 256 ? brush.ansi256(ink.index) : brush.hex(hexOf(ink)));
  if (!paper) return inked ?? brush;
  return colors === 256 ? (inked ?? brush).bgAnsi256(paper.index) : (inked ?? brush).bgHex(hexOf(paper));
}
