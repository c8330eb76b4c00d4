/** Lays out one screen of live play, as a pure function of the state. */

import { LEAST_WIDTH } from '../../display.ts';
import { Canvas } from '../model/canvas.ts';
import { MARGIN } from '../model/drawing.ts';
import { cardOf, type LiveState, type TextLine } from '../model/state.ts';
import { boardFrame } from './board-frame.ts';
import { asNotes, type Frame, menuOf, USUAL_HEIGHT } from './layout.ts';
import { asideFrame, previewFrame, rowsOfParts, textFrame } from './page-frame.ts';
import { rowsOf } from './text.ts';

const LEAST_HEIGHT = 16;

function contentOf(state: LiveState): Frame | undefined {
  const { scene, display, words } = state;
  const width = display.width - 2 * MARGIN;
  const card = cardOf(state);
  const menu = menuOf(state);
  if (card?.board) return boardFrame(state, card.board);
  if (card) return textFrame(state, card.title ?? 'Help', undefined, rowsOf(asNotes(card.lines), width));
  if (scene.kind === 'board') return boardFrame(state, scene.board);
  if (scene.kind === 'page' && scene.aside && menu) return asideFrame(state, scene, menu);
  if (scene.kind === 'page' && scene.previews && menu) return previewFrame(state, scene, menu);
  if (scene.kind === 'page') {
    return textFrame(state, scene.title, scene.fact, rowsOf([...asNotes(scene.lines), ...words], width));
  }
  const commands = Object.entries(state.commands).flatMap(([label, text]): TextLine[] => [
    { tone: 'note', text: `${label}:` },
    { tone: 'command', text },
  ]);
  const report = rowsOfParts(scene.parts, { ...display, width }, width);
  return textFrame(state, scene.title, scene.fact, [...report, ...rowsOf([...commands, ...words], width)]);
}

export function frameOf(state: LiveState): Frame {
  const { width, height } = state.display;
  const frame = width >= LEAST_WIDTH && height >= LEAST_HEIGHT ? contentOf(state) : undefined;
  if (frame) return frame;
  const canvas = new Canvas(width, height);
  canvas.write({ x: 0, y: 0 }, `Window too small: it needs ${LEAST_WIDTH}x${USUAL_HEIGHT}.`);
  return { canvas, pages: 1 };
}
