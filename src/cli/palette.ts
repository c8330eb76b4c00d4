/** The colours of every screen. Marks differ in lightness too, so that red and green need not be told apart. */

import type { BackgroundColorName, ChalkInstance, ForegroundColorName } from 'chalk';
import type { Appearance } from './display.ts';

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
  /** The ink and the paper change places, which lets the terminal's own background be the ink. */
  readonly isInverse?: boolean;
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
  /** The frame of a board on which moves are only tried. */
  slate: color(0x36466b, 60, 'blue'),
  wood: color(0xb08a5c, 180, 'yellow'),
  darkWood: color(0xa0784b, 137, 'yellow'),
  ghostBlack: color(0x35485c, 238, 'black'),
  ghostWhite: color(0xc3d0d8, 252, 'white'),
  theirs: color(0x80838d, 244, 'white'),
  spoiled: color(0x6fe0c0, 86, 'green'),
  matched: color(0xe8656f, 167, 'red'),
  helped: color(0x2f7466, 23, 'green'),
  label: color(0xecd2a8, 230, 'black'),
  last: color(0xd9b13b, 220, 'cyan'),
  hand: color(0x5c8fc4, 68, 'white'),
  line: color(0xdb94a4, 174, 'red'),
  danger: color(0xa8244a, 125, 'red'),
  winning: color(0x45b39d, 72, 'green'),
  marked: color(0x9d86b8, 140, 'magenta'),
  secondLine: color(0x8fbf86, 114, 'green'),
  thirdLine: color(0xe6a06a, 215, 'cyan'),
  /** The name of an empty cell that has a count to show. */
  quiet: color(0x4f3720, 238, 'black'),
  /** A line of one, on the frame. */
  dimLabel: color(0xa8987e, 145, 'black'),
  target: color(0x7143c9, 92, 'magenta'),
  socket: color(0x1d1f28, 234, 'black'),
  star: color(0xf2bf45, 221, 'blue'),
  stray: color(0xd8622f, 166, 'yellow'),
  gap: color(0x86702f, 94, 'cyan'),
} as const;

export const FAINT: Style = { ink: COLORS.faint };
export const BOLD: Style = { isBold: true };

function chalkOf({ paint, colors }: Appearance, { ink, paper, isBold, isInverse }: Style): ChalkInstance {
  const bold = isBold ? paint.bold : paint;
  const brush = isInverse ? bold.inverse : bold;
  if (colors === 16) {
    const inked = ink ? brush[ink.basic satisfies ForegroundColorName] : brush;
    return paper ? inked[`bg${paper.basic[0].toUpperCase()}${paper.basic.slice(1)}` as BackgroundColorName] : inked;
  }
  const hexOf = ({ rgb }: Color): string => rgb.toString(16).padStart(6, '0');
  const inked = ink && (colors === 256 ? brush.ansi256(ink.index) : brush.hex(hexOf(ink)));
  if (!paper) return inked ?? brush;
  return colors === 256 ? (inked ?? brush).bgAnsi256(paper.index) : (inked ?? brush).bgHex(hexOf(paper));
}

/** Making a chalk costs far more than using one, and a frame has hundreds of runs of text. */
const chalks = new Map<string, ChalkInstance>();

export function styled(appearance: Appearance, style: Style, text: string): string {
  const key = `${appearance.colors} ${style.ink?.rgb} ${style.paper?.rgb} ${style.isBold} ${style.isInverse}`;
  if (!chalks.has(key)) chalks.set(key, chalkOf(appearance, style));
  return (chalks.get(key) as ChalkInstance)(text);
}

const DARK_PAPERS: readonly Color[] = [COLORS.danger, COLORS.target, COLORS.helped];

/** The ink that can be read on a paper. */
export function inkOn(paper: Color): Color {
  return DARK_PAPERS.includes(paper) ? COLORS.white : COLORS.black;
}
