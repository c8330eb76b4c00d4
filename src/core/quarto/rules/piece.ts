/** Black or White, Tall or Short, Square or Round, Hollow or Solid. */
export type Piece = `${'B' | 'W'}${'T' | 'S'}${'S' | 'R'}${'H' | 'S'}`;

/** For each place in a piece's code, its two letters and what they stand for. */
export const TRAITS = [
  { letters: 'BW', properties: ['black', 'white'] },
  { letters: 'TS', properties: ['tall', 'short'] },
  { letters: 'SR', properties: ['square', 'round'] },
  { letters: 'HS', properties: ['hollow', 'solid'] },
] as const;

export type Property = (typeof TRAITS)[number]['properties'][number];

type PropertyAt<Place extends number> = (typeof TRAITS)[Place]['properties'][number];
type Properties = readonly [PropertyAt<0>, PropertyAt<1>, PropertyAt<2>, PropertyAt<3>];

/** All pieces. The four bits of a piece's index, highest first, choose its four letters. */
export const PIECES: readonly Piece[] = Array.from(
  { length: 16 },
  (_, index) => TRAITS.map(({ letters }, place) => letters[(index >> (3 - place)) & 1]).join('') as Piece,
);

export function isPiece(text: unknown): text is Piece {
  return PIECES.includes(text as Piece);
}

const PROPERTIES = Object.fromEntries(
  PIECES.map((piece) => [piece, TRAITS.map(({ letters, properties }, at) => properties[letters.indexOf(piece[at])])]),
);

export function propertiesOf(piece: Piece): Properties {
  return PROPERTIES[piece] as unknown as Properties;
}

export function sharedProperties([first, ...others]: readonly Piece[]): Property[] {
  return propertiesOf(first).filter((property, at) => others.every((other) => propertiesOf(other)[at] === property));
}
