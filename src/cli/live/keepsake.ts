/** What stays in the terminal after the program has ended: the last board, with what was said under it. */
import { drawReport } from '../report.ts';
import { wrap } from '../text-layout.ts';
import { titleBar } from './bars.ts';
import { beside, stacked } from './block.ts';
import type { Keepsake, LiveState } from './state.ts';

/** A larger board would push all else out of the terminal's sight. */
const MOST_ROWS = 18;

function drawScene(state: LiveState, { scene }: Keepsake): readonly string[] {
  const { look } = state;
  if (scene.kind === 'page') return [];
  if (scene.kind === 'report') return drawReport(scene.parts, look).flatMap((line) => wrap(line, look.width));
  const easel = { look, rows: MOST_ROWS, isOpen: false, focus: undefined, motion: undefined };
  const [{ board, panel, panelX }] = state.drawingsOf(scene.board, easel);
  const drawn = panelX === undefined ? stacked(board, panel) : beside(board, panel, panelX);
  return [titleBar(scene.board.title, scene.board.facts, look), ...drawn.lines];
}

export function keepsakeLines(state: LiveState): string[] {
  const kept = state.scene.kind === 'page' ? (state.earlier ?? state) : state;
  // A trouble has gone to standard error, or has been read.
  const words = kept.words.filter(({ tone }) => tone !== 'trouble');
  const said = words.flatMap(({ text }) => wrap(text, state.look.width));
  // A command is never broken over lines, so that it pastes.
  return [...drawScene(state, kept), ...said, ...Object.values({ ...kept.commands, ...state.commands })];
}
