import type { Color } from '../../look.ts';

/** Each mark is a pair of characters as well as a colour, so that nothing is told by colour alone. */
export interface Mark {
  readonly sides: string;
  readonly paper: Color;
}

export const MARKS = {
  cursor: { sides: '[]', paper: 'cursor' },
  winning: { sides: '**', paper: 'winning' },
  marked: { sides: '??', paper: 'marked' },
  last: { sides: '><', paper: 'last' },
  danger: { sides: '!!', paper: 'danger' },
  light: { sides: '  ', paper: 'wood' },
  dark: { sides: '  ', paper: 'darkWood' },
} as const satisfies Record<string, Mark>;
