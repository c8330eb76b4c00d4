/** A piece as a picture, five columns wide: in half blocks where they can be painted, and otherwise in ASCII. */

import { type Piece, propertiesOf } from '../../core/quarto/piece.ts';
import type { Look } from '../terminal/appearance.ts';

/** From the 256-colour palette, which themes leave alone: both inks stand out on each of these. */
export const PAPER = { wood: 137, darkWood: 101, last: 172, winning: 71, threat: 167, cursor: 68 } as const;
const INK = { black: 16, white: 231 };

export const PICTURE_WIDTH = 5;

const BLOCKS = {
  square: {
    solid: { tall: ['▄▄▄▄▄', '█████', '█████'], short: ['▄▄▄▄▄', '█████'] },
    hollow: { tall: ['▄▄▄▄▄', '█   █', '█▄▄▄█'], short: ['▄▄▄▄▄', '█▄▄▄█'] },
  },
  round: {
    solid: { tall: [' ▄▄▄ ', '█████', '▀███▀'], short: [' ▄▄▄ ', '▀███▀'] },
    hollow: { tall: [' ▄▄▄ ', '█   █', '▀▄▄▄▀'], short: [' ▄▄▄ ', '▀█▄█▀'] },
  },
};

/** Unpainted blocks take the colour of the text, so black would look white on a dark theme. */
export function hasBlocks({ unicode, color }: Look): boolean {
  return unicode && color;
}

/** Gives text the board's own colours, so that the terminal's background does not matter. */
export function onPaper(text: string, paper: number, { paint }: Look): string {
  return paint.bgAnsi256(paper).ansi256(INK.black)(text);
}

/** Three rows for a tall piece, and two for a short one. */
export function blockPicture(piece: Piece, { paint }: Look): string[] {
  const [ink, height, shape, top] = propertiesOf(piece);
  const rows = BLOCKS[shape][top][height];
  // Ink behind a full block closes the gaps that some fonts leave. White has a shaded block, and so differs unpainted too.
  const full = (run: string): string => paint.bgAnsi256(INK[ink])(ink === 'white' ? '▒'.repeat(run.length) : run);
  return rows.map((row) => paint.ansi256(INK[ink])(row.replace(/█+/g, full)));
}

/** Two rows for a tall piece, and one for a short one. */
export function textPicture(piece: Piece, { paint }: Look): string[] {
  const [ink, height, shape, top] = propertiesOf(piece);
  const fill = ink === 'black' ? '#' : ':';
  const sides = shape === 'square' ? ['[]', '[]'] : height === 'tall' ? ['/\\', '\\/'] : ['()'];
  const body = fill + (top === 'hollow' ? ' ' : fill) + fill;
  return sides
    .slice(0, height === 'tall' ? 2 : 1)
    .map(([left, right]) => paint.bold.ansi256(INK[ink])(left + body + right));
}

/** Pictures stand on the bottom of their rows. */
export function standing(picture: readonly string[], rows: number): string[] {
  return [...Array<string>(rows - picture.length).fill(' '.repeat(PICTURE_WIDTH)), ...picture];
}
