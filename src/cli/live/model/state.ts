/** All that the live screen shows, as one value. */

import type { BoardView } from '../../../app/board-view.ts';
import type { Question } from '../../../app/ui/questions.ts';
import type { Card, Page, Report } from '../../../app/ui/views.ts';
import type { Display } from '../../display.ts';
import type { Point, Spot, Target } from './canvas.ts';
import type { DrawContext, Drawings, GridCursor } from './drawing.ts';

export type Scene =
  Page<BoardView> | Report | { readonly kind: 'board'; readonly board: BoardView; readonly shownAt: number };

/** A result and its remarks last as long as their board, and the others until the next answer. */
export interface TextLine {
  readonly tone: 'note' | 'refusal' | 'command' | 'trouble' | 'result' | 'remark';
  readonly text: string;
}

/** The answer as it stands while it is being typed or chosen. */
export interface Draft {
  readonly typed: string;
  readonly cursor: number;
  /** The items of a menu, as `prompts` has drawn them. */
  readonly rows?: readonly string[];
  readonly selected?: number;
  /** The item that was marked last, while what is typed names none. */
  readonly last?: number;
}

/** What stays in the terminal after the program has ended. */
export interface Scrollback {
  readonly scene: Scene;
  readonly words: readonly TextLine[];
  /** Commands to copy, by their label. */
  readonly commands: Readonly<Record<string, string>>;
}

/** The mouse button is down on this spot. */
export interface Press {
  readonly spot: Spot;
  readonly from: Point;
  readonly to: Point;
  /** The way that a drag has first taken a line. Leaving that line then turns a corner. */
  readonly axis?: 'x' | 'y';
  /** It has turned a corner, and so goes on under the next question. */
  readonly hasTurned?: boolean;
}

export interface SlideAnimation {
  readonly move: string;
  /** How much of the way is left at its start, which is less after a drag. */
  readonly share: number;
  /** When it was first painted. */
  readonly startedAt?: number;
}

export interface LiveState extends Scrollback {
  readonly display: Display;
  /** It draws nothing until the games' drawings have loaded, which the main menu does not wait for. */
  readonly drawingsOf: (board: BoardView, context: DrawContext) => Drawings;
  readonly now: number;
  readonly askedAt: number;
  readonly hasMouse: boolean;
  /** How to come back to what was left last, with its label. */
  readonly wayBack?: string;
  /** The last board, once a page has replaced it. */
  readonly earlier?: Scrollback;
  readonly cards: readonly Card<BoardView>[];
  readonly cardIndex: number;
  /** Which page of long words. */
  readonly page: number;
  readonly question?: Question<unknown>;
  readonly draft: Draft;
  /** The move that the arrows or the mouse point at. It stands at the prompt while nothing is typed. */
  readonly pointedLine: string;
  readonly isHovering: boolean;
  /** When a quick move has won, if no key has come since. */
  readonly wonAt?: number;
  /** The draft has pasted text in it, and so holds no quick moves. */
  readonly hasPasted?: boolean;
  /** It holds until the next key. */
  readonly hasAskedToCopy?: boolean;
  /** The title of the board whose task was in sight at the last answer. */
  readonly taskRead?: string;
  /** The name of what the mouse is over, where that is no move. */
  readonly pointedName?: string;
  readonly gridCursor?: GridCursor;
  readonly press?: Press;
  readonly lastPressed?: Target;
  readonly slide?: SlideAnimation;
  /** How far the last drag had taken its line in its last move. */
  readonly dragged: number;
  readonly progress?: { readonly text: string; readonly mayStop: boolean };
}

export const SLIDE_MS = 100;
/** How many handles a line has. */
export const GRID_SIDE = 5;

export function firstState(display: Display): LiveState {
  return {
    display,
    drawingsOf: () => [],
    now: 0,
    askedAt: 0,
    hasMouse: false,
    scene: { kind: 'page', title: '', lines: [] },
    words: [],
    commands: {},
    cards: [],
    cardIndex: 0,
    page: 0,
    draft: { typed: '', cursor: 0 },
    pointedLine: '',
    isHovering: false,
    dragged: 0,
  };
}

export function cardOf({ cards, cardIndex }: LiveState): Card<BoardView> | undefined {
  return cards[cardIndex];
}

/** What Ctrl-Y would copy. */
export function textToCopy({ question, commands, scene }: LiveState): string | undefined {
  if (question?.toCopy !== '') return question?.toCopy;
  return scene.kind === 'report' ? Object.values(commands).at(-1) : undefined;
}

export function lineOf({ draft, pointedLine }: LiveState): string {
  return draft.typed || pointedLine;
}

/** The quick moves that stand at the prompt, because their letters may yet become a word. */
export function heldMoves({ question, draft, hasPasted }: LiveState): string | undefined {
  const letters = [...draft.typed.slice(0, 3)];
  if (question?.kind !== 'move' || letters.length === 0 || draft.typed.length > 2 || hasPasted) return undefined;
  return letters.every((letter) => Object.hasOwn(question.shortcuts.atOnce, letter)) ? letters.join(' ') : undefined;
}

/** The move that a drag is on its way to, and how many cells it has come. One more would bring the line back. */
export function dragOf(press: Press): { move: string; cells: number } | undefined {
  const { target } = press.spot;
  if (target.kind !== 'handle') return undefined;
  const pull = pullOf(press);
  const axis = axisOf(press);
  const cells = Math.min(GRID_SIDE - 1, Math.abs(pull[axis]));
  const [backward, forward] = axis === 'x' ? (['left', 'right'] as const) : (['up', 'down'] as const);
  return cells === 0 ? undefined : { move: target.lines[pull[axis] < 0 ? backward : forward], cells };
}

/** How far the mouse has come, in cells. */
export function pullOf({ spot, from, to }: Press): Point {
  return { x: (to.x - from.x) / spot.width, y: (to.y - from.y) / spot.height };
}

/** The time on the clock of the board, if it has one. */
export function clockOf({ scene, now }: LiveState): { ms: number; isRunning: boolean } | undefined {
  if (scene.kind !== 'board' || !scene.board.clock) return undefined;
  const { ms, isRunning } = scene.board.clock;
  return { ms: isRunning ? ms + Math.max(0, now - scene.shownAt) : ms, isRunning };
}

/** The way that a drag has taken a line, or else the way that it has come furthest. */
export function axisOf(press: Press): 'x' | 'y' {
  const pull = pullOf(press);
  return press.axis ?? (Math.abs(pull.x) > Math.abs(pull.y) ? 'x' : 'y');
}
