/** The piece game's board as a view. */

import { current, isOwnTurn } from '../../../core/play/round.ts';
import type { MoveOutcome } from '../../../core/quarto/analysis/review.ts';
import type { LineFit, LineShare, SafeCount } from '../../../core/quarto/method/facts.ts';
import type { ForcingSearch } from '../../../core/quarto/method/left-to-try.ts';
import type { Note } from '../../../core/quarto/method/notes.ts';
import { afterPlacing, hasPiece, type Layout, piecesDown, type Step } from '../../../core/quarto/rules/board.ts';
import { ownSeat, PIECE_GAME, type QuartoRound } from '../../../core/quarto/rules/game.ts';
import { formatCell } from '../../../core/quarto/rules/notation.ts';
import type { Outcome } from '../../../core/quarto/rules/outcome.ts';
import { CELLS, type Cell, type Line, type Piece, type Rules, STANDARD } from '../../../core/quarto/rules/pieces.ts';
import { isPick, moveNumber, placementsIn } from '../../../core/quarto/rules/state.ts';
import { sentence } from '../../../core/text.ts';
import type { Captions } from '../../ui/views.ts';
import { describeRivalry, isYou, nameOf, nameOfMove, seatName } from './words.ts';

/** How a game stood for one side: at its start, which has no number, and after each move. */
export interface OutcomeBar {
  readonly label: string;
  readonly marks: readonly MoveOutcome[];
  /** The move that the board stands after. */
  readonly shown: number | undefined;
}

/** What can be seen on one board without looking ahead. */
export interface Dangers {
  /** The cells of lines that one more piece can complete. */
  readonly threatened: readonly Cell[];
  /** The pieces that win at once for whoever gets them. */
  readonly dangerous: readonly Piece[];
  readonly shares: readonly LineShare[];
  /** For the piece in hand, if there is one, by the names of the empty cells. */
  readonly counts: Readonly<Record<string, SafeCount>>;
  /** The count of a cell that changes nothing. */
  readonly usualCount?: number;
}

/** All the marks that are help. A board without this field gives nothing away by itself. */
export interface Guide {
  readonly now: Dangers;
  /** By the name of the cell or piece that is pointed at. */
  readonly after?: Readonly<Record<string, Dangers>>;
}

export interface QuartoBoard extends Captions {
  readonly game: 'quarto';
  readonly layout: Layout;
  /** Whose turn it is, and to do what. */
  readonly turn?: string;
  readonly lastPlaced?: Cell;
  /** Set where moves are only tried or imagined. These are the cells of such moves, in their order. */
  readonly tried?: readonly Cell[];
  /** The tried steps that have led here. */
  readonly line?: readonly Step[];
  /** How the steps end that were tried from here, by their names. */
  readonly notes?: Readonly<Record<string, Note>>;
  /** What the board for trying looks for, if not a check of the player's move. */
  readonly search?: ForcingSearch;
  readonly guide?: Guide;
  /** The cells of the lines in which advice says that the game is decided. */
  readonly threatened?: readonly Cell[];
  /** The lines that a sentence names. Each gets a mark of its own. */
  readonly named?: readonly Line[];
  /** The cells and pieces to look at, by the names that are typed for them. */
  readonly marked?: readonly string[];
  /** Those among them that a lesson or a nudge is really about. */
  readonly targets?: readonly string[];
  /** On a board that is being set up, the line that a click on each cell or piece, or on the `hand`, gives. */
  readonly edits?: Readonly<Record<string, string>>;
  /** The placements so far. */
  readonly moves?: readonly { readonly line: string; readonly isOwn: boolean }[];
  /** What each cell or piece leads to, and what playing it would do, by the same names. */
  readonly outcomes?: Readonly<Record<string, Outcome>>;
  readonly previews?: Readonly<Record<string, { readonly short: string; readonly long: string }>>;
  /** What each line of the rules still shares, in their order. */
  readonly shares?: readonly LineShare[];
  /** What each cell or piece would spoil and match in them. */
  readonly fits?: Readonly<Record<string, readonly LineFit[]>>;
  /** The cell or piece that a card is about, as if it were pointed at. */
  readonly pointed?: string;
  /** Two short rows that say whose the piece in hand is, or who is to pick one. */
  readonly hand?: { readonly label: readonly [string, string]; readonly isTheirs: boolean };
  readonly outcomeBar?: OutcomeBar;
}

/** The standard rules go without saying. */
export function bareBoard(layout: Layout, title: string, ...facts: readonly string[]): QuartoBoard {
  const { name } = layout.rules;
  if (name === 'standard') return { game: 'quarto', layout, title, facts };
  return { game: 'quarto', layout, title, facts: [`${name} rule`, ...facts], heading: `Rules: ${name}.` };
}

type Marks = Pick<QuartoBoard, 'marked' | 'targets' | 'named'>;

/** Marks the cells of these lines and these `others`, and more strongly the steps that they lead to. */
export function marksOf(lines: readonly Line[], steps: readonly Step[], others: readonly Step[] = []): Marks {
  const all = [...lines.flatMap(({ cells }) => cells), ...others, ...steps];
  return {
    marked: [...new Set(all.map(nameOf))],
    targets: steps.map(nameOf),
    named: lines.filter((line, index) => lines.findIndex(({ name }) => name === line.name) === index),
  };
}

export function headed(heading: string, rules: Rules): string {
  if (rules === STANDARD) return heading;
  return `${heading.replace(/\.?$/, '.')} Rules: ${rules.name}.`;
}

function turnOf(round: QuartoRound): Pick<QuartoBoard, 'turn' | 'hand'> {
  const { seat, piece } = current(round);
  if (round.ending) return {};
  const name = seatName(seat, round.settings);
  const isYours = isYou(seat, round.settings);
  const subject = isYours ? '' : sentence(name.replace(/^(the|your) /, '')).slice(0, -1);
  const [holds, picks] = isYours ? ['You hold', 'You give'] : ['holds', 'gives'];
  // In a review, and while moves are tried, the keyboard also moves for the other side.
  const isTheirs = !PIECE_GAME.isAtKeyboard?.(round.settings, seat);
  const hand = { label: [subject, piece ? holds : picks], isTheirs } as const;
  if (!isOwnTurn(round)) {
    return { hand, turn: sentence(`${name} is ${piece ? `placing ${piece}` : 'picking a piece'}`) };
  }
  const whose = isYours ? 'Your turn' : `${sentence(name).slice(0, -1)}'s turn`;
  return { hand, turn: piece ? `In hand: ${piece}. ${whose} to place.` : `${whose} to pick a piece to give.` };
}

function movesOf({ states, steps, settings }: QuartoRound): QuartoBoard['moves'] {
  return steps.flatMap((step, index) => {
    const state = states[index];
    if (isPick(step)) return [];
    const line = `${String(moveNumber(state)).padStart(2)} ${state.piece} ${formatCell(step)}`;
    return { line, isOwn: state.seat === ownSeat(settings.seats) };
  });
}

/** A round as it stands. `heading` is its line in a transcript. */
export function roundBoard(
  round: QuartoRound,
  heading: string,
  title: string,
  ...facts: readonly string[]
): QuartoBoard {
  const layout = current(round);
  return {
    ...bareBoard(layout, title, ...facts),
    heading: headed(heading, layout.rules),
    ...turnOf(round),
    moves: movesOf(round),
    lastPlaced: placementsIn(round.steps).at(-1),
  };
}

/** A tried line as moves, each a placement and the pick after it. */
export function movesOfLine(line: readonly Step[]): string[] {
  const moves: string[] = [];
  for (const step of line) {
    if (isPick(step) && moves.length > 0) moves[moves.length - 1] += ` ${step}`;
    else moves.push(nameOf(step));
  }
  return moves;
}

export function gameBoard(round: QuartoRound): QuartoBoard {
  const { heading, title } = describeRivalry(round.settings);
  const state = current(round);
  const move = nameOfMove(round);
  return roundBoard(round, `${heading}. Moves: ${piecesDown(state.board)}.`, 'Piece game', title, move);
}

/** A spoiling card points at a cell, and its words are about the board with the piece there. */
export function layoutShown({ layout, pointed }: QuartoBoard): Layout {
  const cell = CELLS.find((one) => formatCell(one) === pointed);
  return cell && hasPiece(layout) ? afterPlacing(layout, cell) : layout;
}
