/** The rows at the top and the bottom of a frame: the title, the prompt and the keys. */

import type { Shortcuts } from '../../../app/ui/questions.ts';
import { visible } from '../../../core/text.ts';
import type { Display } from '../../display.ts';
import { BOLD, COLORS, FAINT } from '../../palette.ts';
import { blank, clipped, widthOf } from '../../text-layout.ts';
import type { Canvas, Point, Target } from '../model/canvas.ts';
import { MARGIN } from '../model/drawing.ts';
import { cardOf, type Draft, heldMoves, type LiveState, lineOf, textToCopy } from '../model/state.ts';

interface KeyTip {
  readonly key: string;
  readonly does?: string;
  readonly target?: Target;
}

/** Facts are left out from the end until they fit, but a `last` one, such as the clock, stays. */
export function drawTitle(canvas: Canvas, title: string, facts: readonly string[], display: Display, last = ''): void {
  const shown = [...facts];
  const room = canvas.width - 2 * MARGIN;
  const right = (): string => [...shown, ...(last ? [last] : [])].join(display.unicode ? ' · ' : ' - ');
  while (shown.length > 0 && widthOf(`${title} ${right()}`) >= room) shown.pop();
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, COLORS.bar);
  canvas.write({ x: MARGIN, y: 0 }, clipped(title, room - widthOf(right())), { ink: COLORS.white, isBold: true });
  canvas.write({ x: MARGIN + room - widthOf(right()), y: 0 }, right(), { ink: COLORS.pale });
}

/** What is typed, after its prompt. A line that is too long slides along under the cursor. */
export function drawTyped(canvas: Canvas, at: Point, prompt: string, { typed, cursor }: Draft): void {
  const width = canvas.width - at.x;
  const backwards = (line: string): string => [...line.slice(-2 * width)].reverse().join('');
  const lastOf = (line: string, room: number): string => backwards(clipped(backwards(line), room));
  const before = lastOf(visible(typed.slice(0, cursor)), width - 1);
  const x = canvas.write(at, lastOf(prompt, width - 1 - widthOf(before)), BOLD);
  canvas.write({ ...at, x }, clipped(before + visible(typed.slice(cursor, cursor + 2 * width)), canvas.width - x));
  canvas.cursor = { ...at, x: x + widthOf(before) };
}

function pressing(key: string, name: string, does: string): KeyTip {
  return { key, does, target: { kind: 'key', name } };
}

function howToMove(state: LiveState): KeyTip {
  const { scene, hasMouse, gridCursor } = state;
  const held = heldMoves(state);
  const wouldLose = held && state.question?.kind === 'move' && state.question.shortcuts.caution?.(held);
  if (held) return { key: 'Enter', does: wouldLose ? 'makes it' : 'or the next move makes it' };

  const isGrid = scene.kind === 'board' && scene.board.game === 'shift';
  if (isGrid && gridCursor?.isHeld) return { key: 'Arrows', does: 'slide, Space lets go' };
  if (isGrid && gridCursor) return { key: 'Shift+arrow', does: 'slides, Space holds' };
  if (!hasMouse) return { key: 'Type', does: 'or use arrows' };
  return { key: isGrid ? 'Drag,' : 'Click,', does: 'type or use arrows' };
}

function tipOfWord(line: string): KeyTip {
  const shown = line === 'remove' ? { key: 'Del', does: 'removes' } : { key: line };
  return { ...shown, target: { kind: 'word', line } };
}

function tipOfCommand(word: string, { atOnce, meanings }: Shortcuts): KeyTip {
  if (meanings?.[word]) return { ...tipOfWord(word), does: meanings[word] };
  if (atOnce.left === word) return { ...tipOfWord(word), does: '(Left)' };
  return atOnce.right === word ? { ...tipOfWord(word), does: '(Right)' } : tipOfWord(word);
}

/** A terminal does not say whether it has copied, and many do not. */
const ASKED_TO_COPY = {
  long: 'The terminal was asked to copy. Or select it with the mouse.',
  short: 'Not copied? Select it with the mouse.',
};

/** The last tip is the way out. */
function tipsOf(state: LiveState, pages: number): KeyTip[] {
  const { question, progress, page, cards, cardIndex } = state;
  if (progress) return [{ key: '', does: progress.text }, ...(progress.mayStop ? [{ key: 'Esc', does: 'stops' }] : [])];
  const hasMore = page + 1 < pages;
  if (cardOf(state)) {
    const isLast = !hasMore && cardIndex + 1 === cards.length;
    const back = page > 0 || cardIndex > 0 ? [pressing('Left', 'left', 'back')] : [];
    return [pressing('Enter', 'return', isLast ? 'goes on' : 'more'), ...back, pressing('Esc', 'escape', 'closes')];
  }
  if (!question) return [];
  if (state.hasAskedToCopy) return [{ key: ASKED_TO_COPY[state.display.width < 80 ? 'short' : 'long'] }];
  const paging = pages > 1 ? [hasMore ? pressing('PgDn', 'pagedown', 'more') : pressing('PgUp', 'pageup', 'back')] : [];
  const copying = textToCopy(state) ? [{ key: 'Ctrl-Y', does: 'tries to copy it' }] : [];
  if (question.kind === 'move') {
    const { commands, escapeWord, atOnce, enter } = question.shortcuts;
    const words = commands.map((word) => tipOfCommand(word, question.shortcuts));
    const entering = enter && lineOf(state) === '' ? [pressing('Enter', 'return', enter.does)] : [];
    // Where the arrows step through moves, that needs the room more.
    const how = state.display.width >= 70 && !question.waitsFor && !atOnce.left ? [howToMove(state)] : [];
    return [
      ...paging,
      ...copying,
      ...how,
      ...entering,
      ...words,
      pressing(
        'Esc',
        'escape',
        state.draft.typed === '' && !state.gridCursor?.isHeld ? (escapeWord?.does ?? 'menu') : 'cancels',
      ),
    ];
  }
  const hasDials = question.kind === 'menu' && question.items.some(({ dial }) => dial);
  const arrows = question.kind === 'menu' ? [{ key: 'Arrows', does: `choose${hasDials ? ' and change' : ''}` }] : [];
  const choosing = question.sideways ? [{ key: 'Left/Right', does: question.sideways.does }] : arrows;
  const leaving = question.escape ? [pressing('Esc', 'escape', 'back')] : [];
  const enterDoes = question.kind === 'text' && state.draft.typed === '' ? 'goes on' : 'confirms';
  const entering = question.waitsFor ? [] : [pressing('Enter', 'return', enterDoes)];
  const actions = (question.kind === 'menu' && question.actions?.map(tipOfWord)) || [];
  return [...paging, ...copying, ...choosing, ...entering, ...actions, ...leaving];
}

function textOf({ key, does }: KeyTip): string {
  return [key, does].filter(Boolean).join(' ');
}

export function drawKeys(canvas: Canvas, { x: start, y }: Point, state: LiveState, pages: number): void {
  const tips = tipsOf(state, pages);
  const fits = (gap: number): boolean => tips.map(textOf).join(blank(gap)).length <= canvas.width - start;
  // The way out stays to the last, unless it would hide what Enter does.
  while (tips.length > 1 && !fits(2)) tips.splice(tips.length === 2 && tips[0].key === 'Enter' ? -1 : -2, 1);
  const gap = canvas.width >= 70 && fits(3) ? 3 : 2;
  let x = start;
  for (const tip of tips) {
    const width = textOf(tip).length;
    canvas.write({ x, y }, textOf(tip), FAINT);
    canvas.write({ x, y }, tip.key);
    if (tip.target) canvas.mark({ x, y, width, height: 1 }, tip.target);
    x += width + gap;
  }
}
