/** What a step does, as far as can be seen without looking ahead. Every kind of help is a view of these facts. */

import {
  afterGiving,
  afterPlacing,
  contentOf,
  emptyCells,
  type Layout,
  liveThreats,
  type Position,
  piecesLeft,
  type RuledBoard,
  type Step,
  safePieces,
  type Threat,
  threatsOf,
  unusedPieces,
  type Win,
} from '../rules/board.ts';
import {
  type Cell,
  type Line,
  linesThrough,
  type Piece,
  type Property,
  passesThrough,
  propertiesIn,
  propertiesOf,
} from '../rules/pieces.ts';
import { isPick, legalSteps, sameStep } from '../rules/state.ts';

/** What the `size` pieces of a line still share. A property counts only while enough pieces are left to fill the line with it. */
export interface LineShare extends Win {
  readonly size: number;
}

/** What a piece does to what a line shares. */
export interface LineFit extends LineShare {
  readonly matched: readonly Property[];
  readonly spoiled: readonly Property[];
}

export function sharesOf({ board, rules }: RuledBoard, lines: readonly Line[] = rules.lines): LineShare[] {
  const unused = unusedPieces(board);
  const supplyOf = (property: Property): number =>
    unused.filter((piece) => propertiesOf(piece).includes(property)).length;
  return lines.map((line) => {
    const { size, bits } = contentOf(board, line);
    const shared = propertiesIn(bits).filter((property) => size + supplyOf(property) >= line.cells.length);
    return { name: line.name, cells: line.cells, size, shared };
  });
}

function fitsOf(ruled: RuledBoard, piece: Piece, lines: readonly Line[]): LineFit[] {
  const has = (property: Property): boolean => propertiesOf(piece).includes(property);
  return sharesOf(ruled, lines).map((line) => ({
    ...line,
    matched: line.shared.filter(has),
    spoiled: line.shared.filter((property) => !has(property)),
  }));
}

export class StepFacts {
  /** Before the step. */
  readonly layout: Layout;
  readonly step: Step;
  /** The piece that is placed or given. */
  readonly piece: Piece;
  /** The board from which this turn's piece is given. */
  readonly giving: Layout;
  /** The lines of three on that board. */
  readonly open: readonly Threat[];
  /** The pieces that complete none of them. */
  readonly safe: readonly Piece[];
  private knownFits: readonly LineFit[] | undefined;

  /** The step must be legal. `sameTurn` saves working out again what another step of the turn has shown. */
  constructor(layout: Layout, step: Step, sameTurn?: StepFacts) {
    this.layout = layout;
    this.step = step;
    this.piece = isPick(step) ? step : (layout.piece as Piece);
    this.giving = isPick(step) ? layout : afterPlacing(layout as Position, step);
    this.open = sameTurn?.open ?? liveThreats(this.giving);
    this.safe = sameTurn?.safe ?? safePieces(this.giving);
  }

  /** A pick is safe if its piece is, and a placement if it leaves a safe piece. */
  get isSafe(): boolean {
    return isPick(this.step) ? this.safe.includes(this.step) : this.safe.length > 0;
  }

  /** The lines that the piece completes: here, or in the opponent's hand if it is given. */
  get completes(): Threat[] {
    const threats = threatsOf(afterGiving(this.layout, this.piece));
    return threats.filter(({ gap }) => isPick(this.step) || sameStep(gap, this.step));
  }

  get blocks(): Threat[] {
    return liveThreats(this.layout).filter(({ gap }) => sameStep(gap, this.step));
  }

  get opens(): Threat[] {
    const { step } = this;
    return isPick(step) ? [] : this.open.filter((line) => passesThrough(line, step));
  }

  /** For a placement, the lines through its cell, and for a pick, all lines. */
  get fits(): readonly LineFit[] {
    const { layout, step } = this;
    this.knownFits ??= fitsOf(layout, this.piece, isPick(step) ? layout.rules.lines : linesThrough(layout.rules, step));
    return this.knownFits;
  }

  /** The lines of so many pieces with which the piece shares a property. */
  matching(size: number): LineFit[] {
    return this.fits.filter((line) => line.size === size && line.matched.length > 0);
  }

  get spoiling(): LineFit[] {
    return this.fits.filter(({ spoiled }) => spoiled.length > 0);
  }

  /** The empty cells of the open lines. */
  get gaps(): Cell[] {
    return [...new Set(this.open.map(({ gap }) => gap))];
  }

  /** Each pick that can end this turn. */
  picks(): StepFacts[] {
    return piecesLeft(this.giving).map((piece) => new StepFacts(this.giving, piece, this));
  }
}

/** How many safe pieces the piece in hand would leave in a cell. It may also end the game there. */
export type SafeCount = number | 'wins' | 'fills';

export interface CountedCell {
  readonly cell: Cell;
  readonly count: SafeCount;
}

/** What the guide writes into each empty cell. */
export function countsOf(position: Position): CountedCell[] {
  const winning = threatsOf(position).map(({ gap }) => gap);
  const isLast = piecesLeft(position).length === 0;
  return emptyCells(position.board).map((cell) => {
    if (winning.some((gap) => sameStep(gap, cell))) return { cell, count: 'wins' };
    return { cell, count: isLast ? 'fills' : safePieces(afterPlacing(position, cell)).length };
  });
}

/** A move that leaves so few safe pieces leaves the other side few replies, and so can be followed to its end. */
export function isForcing(count: SafeCount): boolean {
  return count === 1 || count === 2;
}

export function factsOfAllSteps(layout: Layout): StepFacts[] {
  const steps = legalSteps(layout);
  return isPick(steps[0]) ? new StepFacts(layout, steps[0]).picks() : steps.map((step) => new StepFacts(layout, step));
}
