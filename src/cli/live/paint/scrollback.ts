/** What stays in the terminal after the program has ended: the last board, with what was said under it. */

import { LEAST_WIDTH } from '../../display.ts';
import { reportLines } from '../../report.ts';
import { wrap } from '../../text-layout.ts';
import { Canvas, painted, usedWidth } from '../model/canvas.ts';
import { MARGIN } from '../model/drawing.ts';
import type { LiveState, Scrollback } from '../model/state.ts';
import { drawTitle } from './bars.ts';

/** A larger board would push all else out of the terminal's sight. */
const MOST_ROWS = 21;

function drawScene(state: LiveState, { scene }: Scrollback): readonly string[] {
  const { display } = state;
  if (scene.kind === 'page' || (scene.kind === 'board' && scene.board.isTimed)) return [];
  if (scene.kind === 'report') return reportLines(scene.parts, display);
  const [{ picture }] = state.drawingsOf(scene.board, { display, rows: MOST_ROWS, isOpen: false });
  const canvas = new Canvas(display.width, picture.height + 1);
  drawTitle(canvas, scene.board.title, scene.board.facts, display);
  canvas.paste(picture, { x: picture.width < display.width ? MARGIN : 0, y: 1 });
  return canvas.rows.map((cells) => painted(cells.slice(0, usedWidth(cells)), display));
}

export function scrollbackLines(given: LiveState): string[] {
  const state = { ...given, display: { ...given.display, width: Math.max(LEAST_WIDTH, given.display.width) } };
  const kept = state.scene.kind === 'page' ? (state.earlier ?? state) : state;
  // A trouble has gone to standard error, or has been read.
  const words = kept.words.filter(({ tone }) => tone !== 'trouble');
  const said = words.flatMap(({ text }) => wrap(text, state.display.width));
  // A command is never broken over lines, so that it pastes.
  const commands = Object.entries({ ...kept.commands, ...state.commands }).map((parts) => parts.join(': '));
  return [...drawScene(state, kept), ...said, ...(state.wayBack ? [state.wayBack] : commands)];
}
