/** The piece game's screen: a heading, the board, the unused pieces and the last moves. */

import { current } from '../../core/play/round.ts';
import { type Layout, piecesLeft } from '../../core/quarto/board.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { formatCell, formatStep } from '../../core/quarto/notation.ts';
import { PIECES } from '../../core/quarto/piece.ts';
import { STANDARD } from '../../core/quarto/rules.ts';
import { isPick, legalSteps, type Step, sameStep } from '../../core/quarto/state.ts';
import { readSteps } from '../../core/quarto/typing.ts';
import { moveAmong, roundKeys, type Spot } from '../live/steering.ts';
import type { Look } from '../terminal/appearance.ts';
import type { Scene, Screen, Steering } from '../terminal/screen.ts';
import { centered, fitting } from '../terminal/text-layout.ts';
import { type BoardSize, type BoardView, drawBoard, drawInset, shortOutcome } from './draw-board.ts';
import { drawCodeTray, drawPictureTray, trayColumns } from './draw-tray.ts';
import { onPaper, PAPER } from './pictures.ts';
import { namingRules } from './words.ts';

/** The columns that a board with the pieces beside it needs. */
const WIDE = 80;
const PLAIN_RULE = `  +${'------+'.repeat(4)}`;

function drawPlain({ layout, outcomes }: BoardView): string[] {
  const outcomeOf = (step: Step): string | undefined => {
    const outcome = outcomes?.get(formatStep(step));
    return outcome && shortOutcome(outcome);
  };
  const unused = piecesLeft(layout).map((piece) => (outcomeOf(piece) ? `${piece} (${outcomeOf(piece)})` : piece));
  const rows = layout.board.flatMap((pieces, row) => [
    `${row} |${pieces.map((piece, col) => centered(piece ?? outcomeOf([row, col]) ?? 'E', 6)).join('|')}|`,
    PLAIN_RULE,
  ]);
  return ['     0      1      2      3', PLAIN_RULE, ...rows, `Unused pieces: ${unused.join(' ') || 'none'}`];
}

function sizeFor({ width }: Look): BoardSize {
  return width >= WIDE ? 'wide' : 'narrow';
}

function headingLine({ heading, layout }: BoardView, width: number): string {
  const full = namingRules(heading, layout.rules);
  // The rules are the last thing to go.
  return full.length <= width ? full : full.replace(/ Moves: \d+\./, '').slice(-width);
}

function footLine({ layout, lastMoves = [] }: BoardView, width: number): string {
  const hand = layout.piece ? `In hand: ${layout.piece}. ` : '';
  const last = fitting(lastMoves, ', after ', width - `${hand}Last: .`.length);
  return (last ? `${hand}Last: ${last}.` : hand).trimEnd();
}

function drawLive(view: BoardView, look: Look, focus: string, isTight: boolean): string[] {
  const typed = readSteps(view.layout, focus);
  const cursor = typed.ok ? legalSteps(view.layout).find((step) => sameStep(step, typed.value.steps[0])) : undefined;
  const { inset } = view;
  const size = isTight || (inset && look.width < WIDE) ? 'small' : sizeFor(look);
  const board = drawBoard(view, size, cursor, look);
  const foot = footLine(view, look.width);
  if (size !== 'wide') {
    const below = inset ? [inset.title, ...drawInset(inset, look)] : [...drawCodeTray(view, cursor, look), foot];
    return [headingLine(view, look.width), ...board, ...below];
  }
  const tray = inset
    ? drawInset(inset, look).map((line) => `  ${line}`)
    : drawPictureTray(view, cursor, look).map((line) => line + onPaper(' ', PAPER.wood, look));
  const [header, ...rows] = board;
  const beside = rows.map((line, index) => line + (tray[index] ?? ''));
  return [
    headingLine(view, look.width),
    `${header} ${inset ? `  ${inset.title}` : 'Unused pieces'}`,
    ...beside,
    ...(inset ? [] : [foot]),
  ];
}

export function pieceScene(view: BoardView): Scene {
  const { heading, layout } = view;
  return {
    isBoard: true,
    // In a transcript, the standard rules go without saying.
    plain: () => [layout.rules === STANDARD ? heading : namingRules(heading, layout.rules), ...drawPlain(view)],
    live: (look, focus, isTight) => drawLive(view, look, focus, isTight),
  };
}

/** A round as it stands. */
export function viewOf(round: QuartoRound, heading: string): BoardView {
  const { states, steps } = round;
  const placed = steps
    .flatMap((step, index) => (isPick(step) ? [] : { cell: step, piece: states[index].piece }))
    .reverse();
  const lastMoves = placed.slice(0, 3).map(({ cell, piece }) => `${piece} at ${formatCell(cell)}`);
  return { heading, layout: current(round), lastPlaced: placed[0]?.cell, lastMoves };
}

/** The arrows move over the empty cells or the unused pieces, as they lie on the screen. */
export function pieceSteering(layout: Layout): Steering {
  const spotOf = (step: Step, columns: number): Spot => {
    if (!isPick(step)) return { answer: formatCell(step), x: step[1], y: step[0] };
    return { answer: step, x: PIECES.indexOf(step) % columns, y: Math.floor(PIECES.indexOf(step) / columns) };
  };
  return {
    keys: roundKeys('hint', 'why', 'analyze', 'undo', 'save'),
    move(answer, direction, look) {
      const spots = legalSteps(layout).map((step) => spotOf(step, trayColumns(sizeFor(look))));
      return moveAmong(spots, answer.toUpperCase(), direction);
    },
  };
}

/** A board outside a round. A transcript gives it no heading but its rules. */
export function showBare(screen: Screen, view: BoardView): void {
  const { rules } = view.layout;
  if (screen.isLive) screen.show(pieceScene(view));
  else screen.say(...(rules === STANDARD ? [] : [`Rules: ${rules.name}.`]), ...drawPlain(view));
}
