/** The colours of every screen. Marks differ in lightness too, so that red and green need not be told apart. */

import type { BackgroundColorName, ChalkInstance, ForegroundColorName } from 'chalk';
import type { Appearance } from './display.ts';

/** Each basic colour that serves as a paper, with the ink that can be read on it in the usual themes. */
const BASIC_PAPERS = {
  bgRed: 'whiteBright',
  bgGreen: 'black',
  bgBlue: 'whiteBright',
  bgMagenta: 'whiteBright',
  bgCyan: 'black',
  bgWhite: 'black',
} as const satisfies Partial<Record<BackgroundColorName, ForegroundColorName>>;

export interface Color {
  readonly rgb: number;
  /** Its stand-in among the 256 colours, which themes leave alone. */
  readonly index: number;
  /** Its stand-in as a paper among the basic colours. Without one, the terminal's own background shows. */
  readonly basic?: keyof typeof BASIC_PAPERS;
}

export interface Style {
  readonly ink?: Color;
  readonly paper?: Color;
  readonly isBold?: boolean;
  /** The ink and the paper change places, which lets the terminal's own background be the ink. */
  readonly isInverse?: boolean;
}

function color(rgb: number, index: number, basic?: Color['basic']): Color {
  return { rgb, index, basic };
}

export const COLORS = {
  black: color(0x1b1714, 16),
  white: color(0xfff4de, 231),
  // These two stand on the terminal's own background, which may be light or dark.
  faint: color(0x82858f, 244),
  accent: color(0x2f8fd8, 32),
  bar: color(0x2c2f3d, 236, 'bgBlue'),
  pale: color(0xb4b7c4, 250, 'bgWhite'),
  frame: color(0x5f4128, 94),
  /** The frame of a board on which moves are only tried. */
  slate: color(0x36466b, 60),
  wood: color(0xb08a5c, 180),
  darkWood: color(0xa0784b, 137),
  ghostBlack: color(0x35485c, 238),
  ghostWhite: color(0xc3d0d8, 252),
  unsafeBlack: color(0x3d0814, 52),
  unsafeWhite: color(0xffc2cc, 218),
  theirs: color(0x80838d, 244, 'bgWhite'),
  spoiled: color(0x6fe0c0, 86, 'bgGreen'),
  matched: color(0xe8656f, 167, 'bgRed'),
  helped: color(0x2f7466, 23, 'bgGreen'),
  label: color(0xecd2a8, 230),
  last: color(0xd9b13b, 220, 'bgCyan'),
  hand: color(0x5c8fc4, 68, 'bgBlue'),
  line: color(0xdb94a4, 174, 'bgRed'),
  danger: color(0xa8244a, 125, 'bgRed'),
  winning: color(0x45b39d, 72, 'bgGreen'),
  marked: color(0x9d86b8, 140, 'bgWhite'),
  secondLine: color(0x8fbf86, 114, 'bgGreen'),
  thirdLine: color(0xe6a06a, 215, 'bgCyan'),
  /** The name of an empty cell that has a count to show. */
  quiet: color(0x452f1a, 237),
  /** A line of one, on the frame. */
  dimLabel: color(0xa8987e, 251),
  target: color(0x7143c9, 92, 'bgMagenta'),
  socket: color(0x1d1f28, 234),
  star: color(0xf2bf45, 221, 'bgBlue'),
  stray: color(0xd8622f, 166, 'bgRed'),
  gap: color(0x86702f, 94),
} as const;

export const FAINT: Style = { ink: COLORS.faint };
export const BOLD: Style = { isBold: true };

function chalkOf({ paint, colors }: Appearance, { ink, paper, isBold, isInverse }: Style): ChalkInstance {
  const bold = isBold ? paint.bold : paint;
  const brush = isInverse ? bold.inverse : bold;
  // No basic colour can be read both on light and on dark, so the ink goes by the paper alone.
  if (colors === 16) return paper?.basic ? brush[paper.basic][BASIC_PAPERS[paper.basic]] : brush;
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

const DARK_PAPERS: readonly Color[] = [COLORS.danger, COLORS.target, COLORS.helped, COLORS.slate];

/** The ink that can be read on a paper. */
export function inkOn(paper: Color): Color {
  return DARK_PAPERS.includes(paper) ? COLORS.white : COLORS.black;
}
