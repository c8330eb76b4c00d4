/** What keys do. They only write an answer that could as well be typed. */

import type { MoveQuestion } from '../../../app/ui/questions.ts';
import { type Direction, moveToward, STEPS } from '../model/canvas.ts';
import type { GridCursor } from '../model/drawing.ts';
import { isCharacter, type Keypress } from '../model/events.ts';
import { cardOf, GRID_SIDE, type LiveState, lineOf, textToCopy } from '../model/state.ts';
import { frameOf } from '../paint/frame.ts';
import { onQuickLetter } from './quick.ts';
import { type Effect, noted, showingCard, type Transition, withoutNotes } from './transition.ts';

const DIRECTIONS: readonly string[] = ['up', 'down', 'left', 'right'] satisfies Direction[];
const FORWARD = ['return', 'pagedown', 'right', 'down', 'space'];
const BACKWARD = ['pageup', 'left', 'up'];
const FIRST_CURSOR: GridCursor = { cell: { x: 2, y: 2 }, isHeld: false };
const CLEAR: Effect = { kind: 'write', text: '' };

/** Any key that does not go through the cards closes them, and then does its own work. */
function onKeyInCards(state: LiveState, press: Keypress): Transition {
  const { page, cardIndex } = state;
  if (FORWARD.includes(press.name)) {
    const hasMore = page + 1 < frameOf(state).pages;
    return { state: hasMore ? { ...state, page: page + 1 } : showingCard(state, cardIndex + 1) };
  }
  if (BACKWARD.includes(press.name)) {
    return { state: page > 0 ? { ...state, page: page - 1 } : showingCard(state, Math.max(0, cardIndex - 1)) };
  }
  const closed = showingCard({ ...state, cards: [] }, 0);
  return press.name === 'escape' ? { state: closed } : onKey(closed, press);
}

/** Completes as far as the candidates agree, and lists them if there are several. */
function completing(state: LiveState, { completions }: MoveQuestion<unknown>): Transition {
  const { typed } = state.draft;
  const matches = completions.filter((whole) => whole.toLowerCase().startsWith(typed.toLowerCase()));
  let common = matches[0] ?? '';
  while (!matches.every((match) => match.startsWith(common))) common = common.slice(0, -1);
  const listed = matches.length > 1 ? noted(withoutNotes(state), [matches.join(', ')]) : state;
  return { state: listed, effect: { kind: 'write', text: common.length >= typed.length ? common : typed } };
}

/** In a grid, the arrows move a cursor over the cells. With Shift, or once Space has taken hold, its line goes along. */
function movingGridCursor(state: LiveState, { name, key }: Keypress): Transition | undefined {
  const { cell, isHeld } = state.gridCursor ?? FIRST_CURSOR;
  const handles = frameOf(state).canvas.spots.flatMap(({ target }) => (target.kind === 'handle' ? target : []));
  const handle = handles.find((one) => one.cell.x === cell.x && one.cell.y === cell.y);
  if (!handle) return undefined;
  const free = { ...state, pointedLine: '', isHovering: false };
  if (name === 'space') return { state: { ...free, gridCursor: { cell, isHeld: !isHeld } } };
  const step = STEPS[name as Direction];
  const [x, y] = [cell.x + step.x, cell.y + step.y].map((place) => (place + GRID_SIDE) % GRID_SIDE);
  const gridCursor = { cell: { x, y }, isHeld };
  if (!isHeld && !key.shift) return { state: { ...free, gridCursor } };
  const played = playing({ ...free, gridCursor: { cell, isHeld } }, handle.lines[name as Direction]);
  return played.effect ? { ...played, state: { ...played.state, gridCursor } } : played;
}

function onKeyUnderBoard(state: LiveState, question: MoveQuestion<unknown>, press: Keypress): Transition {
  const { name, text } = press;
  const { atOnce, pointedBy } = question.shortcuts;
  const { typed } = state.draft;
  // A letter acts at once whatever is pointed at, but an arrow goes on pointing.
  const quick = isCharacter(press) && typed === '' && onQuickLetter(state, question, text);
  if (quick) return quick;
  if (lineOf(state) === '' && !text.match(/^\w$/) && Object.hasOwn(atOnce, name)) {
    return { state, effect: { kind: 'submit', line: atOnce[name] } };
  }
  // A resting mouse and a stray Enter are as much an accident as a click.
  if (name === 'return' && typed === '' && state.isHovering) return playing(state, state.pointedLine);
  if (name === 'return') return { state, effect: { kind: 'submit', line: lineOf(state) } };
  if (name === 'tab') return completing(state, question);
  const moved = typed === '' && (name === 'space' || DIRECTIONS.includes(name)) && movingGridCursor(state, press);
  if (moved) return moved;
  const movesInText = typed !== '' && (name === 'left' || name === 'right');
  if (DIRECTIONS.includes(name) && !movesInText) {
    const pointedLine = moveToward(frameOf(state).canvas.spots, pointedBy(lineOf(state)), name as Direction);
    return { state: { ...state, pointedLine, isHovering: false }, effect: CLEAR };
  }
  // Typing replaces what is pointed at, unless it starts with a space, which adds to it.
  const effect: Effect =
    text === ' ' && typed === '' ? { kind: 'write', text: `${state.pointedLine} ` } : { kind: 'edit', press };
  return { state: { ...state, pointedLine: '' }, effect };
}

/** Esc undoes one thing at a time, and leaves only when there is nothing else to close. */
function onEscape(state: LiveState): Transition {
  const { press, gridCursor, question, draft } = state;
  if (press) return { state: { ...state, press: undefined } };
  if (question?.kind === 'move') {
    if (gridCursor?.isHeld) return { state: { ...state, gridCursor: { ...gridCursor, isHeld: false } } };
    if (draft.typed !== '') return { state, effect: CLEAR };
  }
  return { state, effect: question?.escape ? { kind: 'escape' } : CLEAR };
}

/** The answer that a key gives by itself at a menu or a page. */
function lineOfKey({ question, draft }: LiveState, name: string): string | undefined {
  if (draft.typed !== '') return undefined;
  const isSideways = name === 'left' || name === 'right';
  if (isSideways && question?.sideways) return question.sideways[name];
  if (question?.kind !== 'menu') return undefined;
  if (name === 'delete' && question.actions?.includes('remove')) return 'remove';
  const dial = isSideways ? question.items[draft.selected ?? -1]?.dial : undefined;
  return name === 'left' ? dial?.less : dial?.more;
}

export function onKey(state: LiveState, press: Keypress): Transition {
  const { question, page } = state;
  const { name } = press;
  if (press.key.ctrl && name === 'd' && state.draft.typed === '') return { state, effect: { kind: 'end' } };
  if (cardOf(state)) return onKeyInCards(state, press);
  const toCopy = textToCopy(state);
  if (toCopy && name === 'y' && press.key.ctrl) return { state, effect: { kind: 'copy', text: toCopy } };
  if (name === 'escape') return onEscape(state);
  if (state.now - state.askedAt < (question?.ignoresKeysMs ?? 0)) return { state };
  const line = question?.takesAnyKey ? '' : lineOfKey(state, name);
  if (line !== undefined) return { state, effect: { kind: 'submit', line } };
  if (name === 'pageup') return { state: { ...state, page: Math.max(0, page - 1) } };
  const isBareEnter =
    name === 'return' && question?.kind === 'move' && !question.shortcuts.enter && lineOf(state) === '';
  if ((name === 'pagedown' || isBareEnter) && page + 1 < frameOf(state).pages) {
    return { state: { ...state, page: page + 1 } };
  }
  if (name === 'pagedown') return { state };
  if (question?.kind === 'move') return onKeyUnderBoard(state, question, press);
  return { state, effect: name === 'return' ? { kind: 'submit' } : { kind: 'edit', press } };
}

/** A move by the mouse or the arrows is held back if it would lose, unless it only goes straight back. */
export function playing(state: LiveState, line: string): Transition {
  const shortcuts = state.question?.kind === 'move' ? state.question.shortcuts : undefined;
  if (shortcuts?.takesBack?.(line)) {
    return { state: { ...state, dragged: 0 }, effect: { kind: 'submit', line, isByHand: true } };
  }
  const caution = shortcuts?.caution?.(line);
  if (caution) return { state: noted(withoutNotes({ ...state, pointedLine: '', dragged: 0 }), [caution]) };
  return { state, effect: { kind: 'submit', line } };
}
