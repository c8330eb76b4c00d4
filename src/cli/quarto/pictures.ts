/**
 * A piece as a picture. Brackets give its shape and a hole says hollow. The filling gives colour
 * and height, by its character as well as by its paint.
 */

import { type Piece, propertiesOf } from '../../core/quarto/piece.ts';
import type { Look } from '../terminal/screen.ts';

/** From the 256-colour palette, which themes leave alone: both inks stand out on this wood. */
const WOOD = 137;
const INK = { black: 16, white: 231 };

const ASCII_FILL = { black: { tall: '#', short: '=' }, white: { tall: ':', short: '.' } };
const BLOCK_FILL = { black: { tall: '▇', short: '▄' }, white: { tall: '⣿', short: '⣤' } };

export const PICTURE_WIDTH = 5;

/** Gives text the board's own colours, so that the terminal's background does not matter. */
export function onWood(text: string, { paint }: Look): string {
  return paint.bgAnsi256(WOOD).ansi256(INK.black)(text);
}

/** To be put `onWood`. */
export function pictureOf(piece: Piece, { paint, color, unicode }: Look): string {
  const properties = propertiesOf(piece);
  const ink = properties.includes('black') ? 'black' : 'white';
  // Unpainted blocks take the colour of the text, and would look white on a dark theme.
  const fill = (unicode && color ? BLOCK_FILL : ASCII_FILL)[ink][properties.includes('tall') ? 'tall' : 'short'];
  const [open, close] = properties.includes('square') ? '[]' : '()';
  return paint.bold.ansi256(INK[ink])(open + fill + (properties.includes('hollow') ? ' ' : fill) + fill + close);
}

/** Two opposite pieces show all eight properties. */
export function legend(look: Look): string[] {
  const entries = (['BTSS', 'WSRH'] as const).map(
    (piece) => `${onWood(pictureOf(piece, look), look)} ${propertiesOf(piece).join(' ')}`,
  );
  return look.width >= 64 ? [`  ${entries.join('   ')}`] : entries;
}
