/** Forks as a person finds them: by trying the last safe piece in the gaps of the open lines. */
import { afterGiving, emptyCells } from '../board.ts';
import type { Cell } from '../cell.ts';
import type { Piece } from '../piece.ts';
import type { Eye, Sight } from './look.ts';

/** A placement that leaves one safe piece, which no gap can take. */
export interface Fork {
  readonly place: Cell;
  readonly sight: Sight;
}

const FEW_SAFE_PIECES = 3;
const FEW_CELLS = 6;

export function gapsOf({ open }: Sight): Cell[] {
  return [...new Set(open.map(({ gap }) => gap))];
}

/** Only a block can make another piece safe, so no other cell needs a look. */
export function isFork(eye: Eye, sight: Sight): boolean {
  const { layout, open, safe } = sight;
  if (safe.length !== 1 || open.length === 0) return false;
  return gapsOf(sight).every((gap) => eye.look(afterGiving(layout, safe[0]), gap)?.safe.length === 0);
}

/** The sign to look one reply ahead. */
function isTight({ layout, open, safe }: Sight): boolean {
  return (open.length > 0 && safe.length <= FEW_SAFE_PIECES) || emptyCells(layout.board).length <= FEW_CELLS;
}

/** The fork that the opponent could make with a safe piece, if the board calls for the check and it finds one. */
export function forkAgainst(eye: Eye, sight: Sight, give: Piece): Fork | undefined {
  if (!isTight(sight)) return undefined;
  // Whoever gets the last safe piece has to block.
  const others = sight.safe.length > 1 ? emptyCells(sight.layout.board) : [];
  for (const place of new Set([...gapsOf(sight), ...others])) {
    const reply = eye.look(afterGiving(sight.layout, give), place);
    if (reply && isFork(eye, reply)) return { place, sight: reply };
  }
  return undefined;
}
