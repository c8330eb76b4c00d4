/** The seven ways to turn or mirror a square of cells. */
const TURNINGS = 7;

function turnedBy<T>(rows: readonly (readonly T[])[], way: number): T[][] {
  const flipped = way & 1 ? rows.toReversed() : rows;
  const mirrored = flipped.map((row) => (way & 2 ? row.toReversed() : [...row]));
  return way & 4 ? mirrored.map((_, col) => mirrored.map((row) => row[col])) : mirrored;
}

/** The square in disguise. It looks different where its symmetry allows, and different again for the next `count`. */
export function turned<T>(rows: readonly (readonly T[])[], count: number): T[][] {
  const all = Array.from({ length: TURNINGS }, (_, way) => turnedBy(rows, TURNINGS - way));
  const others = [...new Map(all.map((one) => [String(one), one])).values()].filter(
    (one) => String(one) !== String(rows),
  );
  return others[count % others.length] ?? all[0];
}
