/** Writes what `parseBook` reads. */

import { PIECE_INDEX } from '../../src/core/quarto/engine/bits.ts';
import { DIGITS, MORE, OUTCOMES } from '../../src/core/quarto/engine/book.ts';
import type { Solution } from '../../src/core/quarto/rules/outcome.ts';
import { cellIndex, PIECES } from '../../src/core/quarto/rules/pieces.ts';

export function packSolution({ value, placements, place, give }: Solution): number {
  const outcome = OUTCOMES.findIndex((one) => one.value === value && one.placements === placements);
  return (outcome << 8) | (PIECE_INDEX[give ?? PIECES[0]] << 4) | cellIndex(place);
}

export function formatBook(book: ReadonlyMap<number, number>): string {
  let text = '';
  let previous = 0;
  for (const [key, packed] of [...book].sort(([one], [other]) => one - other)) {
    let step = key - previous;
    for (; step >= MORE; step = Math.floor(step / MORE)) text += DIGITS[MORE + (step % MORE)];
    text += DIGITS[step] + DIGITS[packed >> 6] + DIGITS[packed & 63];
    previous = key;
  }
  return text;
}
