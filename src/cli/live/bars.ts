/** The rows at the top and the bottom of a frame: the title, the prompt and the keys. */
import type { MoveQuestion } from '../../app/questions.ts';
import { visible } from '../../core/text.ts';
import { brush, type Look } from '../look.ts';
import { blank, clipped, widthOf } from '../text-layout.ts';
import type { Block, Spot, Target } from './block.ts';
import { type Draft, exhibitOf, type LiveState } from './state.ts';

interface KeyTip {
  readonly key: string;
  readonly does?: string;
  readonly target?: Target;
}

const TIP_GAP = 3;

/** Facts are left out from the end until they fit, but a `last` one, such as the clock, stays. */
export function titleBar(title: string, facts: readonly string[], look: Look, last?: string): string {
  const shown = [...facts];
  const right = (): string => [...shown, ...(last ? [last] : [])].join(look.unicode ? ' · ' : ' - ');
  while (shown.length > 0 && widthOf(`${title} ${right()}`) + 3 > look.width) shown.pop();
  const left = clipped(title, look.width - 2 - widthOf(right()));
  const bar = brush(look, 'white', 'bar');
  return bar(` ${look.paint.bold(left)}${blank(look.width - 2 - widthOf(left + right()))}${right()} `);
}

/** What is typed, after its prompt. A line that is too long slides along under the cursor. */
export function typedRow(prompt: string, { typed, cursor }: Draft, width: number): Block {
  const backwards = (line: string): string => [...line.slice(-2 * width)].reverse().join('');
  const before = backwards(clipped(backwards(prompt + visible(typed.slice(0, cursor))), width - 1));
  const row = clipped(before + visible(typed.slice(cursor, cursor + 2 * width)), width);
  return { lines: [row], spots: [], cursor: { x: widthOf(before), y: 0 } };
}

export function promptRow({ draft, pointed, look }: LiveState, { prompt }: MoveQuestion<unknown>): Block {
  return typedRow(draft.typed === '' ? prompt + pointed : prompt, draft, look.width);
}

function pressing(key: string, name: string, does: string): KeyTip {
  return { key, does, target: { kind: 'key', name } };
}

function howToMove({ scene, hasMouse }: LiveState): KeyTip {
  const isShift = scene.kind === 'board' && scene.board.game === 'shift';
  if (isShift) return { key: 'Type', does: hasMouse ? 'a letter, or drag a line' : 'a letter, or use arrows' };
  return hasMouse ? { key: 'Click,', does: 'type or use arrows' } : { key: 'Type', does: 'or use arrows' };
}

/** The last tip is the way out. */
function tipsOf(state: LiveState, pages: number): KeyTip[] {
  const { question, progress, page, exhibits, exhibitIndex } = state;
  if (progress) return [{ key: '', does: progress.text }, ...(progress.mayStop ? [{ key: 'Esc', does: 'stops' }] : [])];
  const hasMore = page + 1 < pages;
  if (exhibitOf(state)) {
    const isLast = !hasMore && exhibitIndex + 1 === exhibits.length;
    const back = page > 0 || exhibitIndex > 0 ? [pressing('Left', 'left', 'back')] : [];
    return [pressing('Enter', 'return', isLast ? 'goes on' : 'more'), ...back, pressing('Esc', 'escape', 'closes')];
  }
  if (!question) return [];
  const paging = pages > 1 ? [hasMore ? pressing('PgDn', 'pagedown', 'more') : pressing('PgUp', 'pageup', 'back')] : [];
  if (question.kind === 'move') {
    const { commands, escapeDoes } = question.shortcuts;
    const words = commands.map((line): KeyTip => ({ key: line, target: { kind: 'word', line } }));
    const how = state.look.width >= 70 ? [howToMove(state)] : [];
    return [...paging, ...how, ...words, pressing('Esc', 'escape', escapeDoes)];
  }
  const choosing = question.kind === 'menu' ? [{ key: 'Arrows', does: 'choose' }] : [];
  const leaving = question.escape ? [pressing('Esc', 'escape', 'back')] : [];
  return [...paging, ...choosing, pressing('Enter', 'return', 'confirms'), ...leaving];
}

function textOf({ key, does }: KeyTip): string {
  return [key, does].filter(Boolean).join(' ');
}

export function keysRow(state: LiveState, pages: number): Block {
  const { look } = state;
  const tips = tipsOf(state, pages);
  const gap = blank(look.width < 70 ? TIP_GAP - 1 : TIP_GAP);
  while (tips.length > 1 && tips.map(textOf).join(gap).length > look.width) tips.splice(-2, 1);
  const spots: Spot[] = [];
  let x = 0;
  for (const tip of tips) {
    const width = textOf(tip).length;
    if (tip.target) spots.push({ x, y: 0, width, height: 1, target: tip.target });
    x += width + gap.length;
  }
  const faint = brush(look, 'faint');
  const painted = tips.map(({ key, does }) => textOf({ key: look.paint.bold(key), does: does && faint(does) }));
  return { lines: [painted.join(gap)], spots };
}
