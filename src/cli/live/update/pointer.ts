/** What the mouse does. It only writes an answer that could as well be typed. */

import { type Spot, spotAt } from '../model/canvas.ts';
import { type MouseReport, namedKey } from '../model/events.ts';
import { axisOf, cardOf, dragOf, GRID_SIDE, type LiveState, type Press, pullOf } from '../model/state.ts';
import { frameOf } from '../paint/frame.ts';
import { onKey, playing } from './keys.ts';
import type { Transition } from './transition.ts';

function hovering(state: LiveState, spot: Spot | undefined): Transition {
  if (state.draft.typed !== '' || cardOf(state)) return { state };
  if (spot?.target.kind === 'item') return { state, effect: { kind: 'select', index: spot.target.index } };
  const pointedLine = spot?.target.kind === 'move' ? spot.target.line : '';
  const pointedName = spot?.target.kind === 'sight' ? spot.target.name : undefined;
  return { state: { ...state, isHovering: true, pointedLine, pointedName } };
}

/** A click counts only if the button comes up where it went down. */
function releasing(state: LiveState, press: Press): Transition {
  const { target } = press.spot;
  const pull = dragOf(press);
  const count = Math.round(pull?.cells ?? 0);
  if (pull && count > 0) {
    return playing({ ...state, dragged: pull.cells - count + 1 }, Array(count).fill(pull.move).join(' '));
  }
  if (!spotAt([press.spot], press.to) || target.kind === 'handle' || target.kind === 'sight') return { state };
  if (target.kind === 'key') return onKey(state, namedKey(target.name));
  if (target.kind !== 'item') return playing(state, target.line);
  const line = state.question?.kind === 'menu' ? state.question.items[target.index].names[0] : '';
  return { state, effect: { kind: 'submit', line } };
}

/** How far into the next line the mouse must come to turn a corner. A hand that only drifts stays short of it. */
const CORNER = 0.75;

/** At a corner, the line that was dragged stays where it is, and the drag goes on from the cell that is held. */
function dragging(state: LiveState, press: Press): Transition {
  const { target, width, height } = press.spot;
  if (target.kind !== 'handle') return { state: { ...state, press } };
  const pull = pullOf(press);
  const axis = axisOf(press);
  const drag = dragOf(press);
  const count = Math.round(drag?.cells ?? 0);
  const other = axis === 'x' ? 'y' : 'x';
  if (!drag || count === 0) return { state: { ...state, press: { ...press, axis: undefined } } };
  if (!press.axis || Math.abs(pull[other]) < CORNER) return { state: { ...state, press: { ...press, axis } } };

  const steps = Math.sign(pull[axis]) * count;
  const cell = { ...target.cell, [axis]: (target.cell[axis] + steps + GRID_SIDE) % GRID_SIDE };
  const isHeld = (one: Spot): boolean =>
    one.target.kind === 'handle' && one.target.cell.x === cell.x && one.target.cell.y === cell.y;
  const spot = frameOf(state).canvas.spots.find(isHeld);
  const from = { ...press.from, [axis]: press.from[axis] + steps * (axis === 'x' ? width : height) };
  const played = playing({ ...state, press: undefined, dragged: 1 }, Array(count).fill(drag.move).join(' '));
  const onward: Press | undefined = spot && played.effect && { spot, from, to: press.to, axis: other, hasTurned: true };
  return { ...played, state: { ...played.state, press: onward } };
}

/** The wheel turns the pages of long text, and otherwise steps through a menu or a review. */
function wheeling(state: LiveState, isDown: boolean): Transition {
  const { question, page, cards, cardIndex } = state;
  const { pages } = frameOf(state);
  const isAtEnd = cardIndex + 1 === cards.length && page + 1 === pages;
  if (isDown && isAtEnd) return { state };
  if (cardOf(state) || pages > 1) return onKey(state, namedKey(isDown ? 'pagedown' : 'pageup'));
  if (question?.kind !== 'move') return onKey(state, namedKey(isDown ? 'down' : 'up'));
  const line = question.shortcuts.atOnce[isDown ? 'right' : 'left'];
  return { state, effect: line ? { kind: 'submit', line } : undefined };
}

/** The second press of a double click may do the same again, as on a letter, but never what has come under it since. */
function pressing(state: LiveState, { at, isRepeat }: MouseReport): LiveState {
  const spot = spotAt(frameOf(state).canvas.spots, at);
  const isSame = spot?.target.kind !== 'item' && JSON.stringify(spot?.target) === JSON.stringify(state.lastPressed);
  if (isRepeat && !isSame) return { ...state, press: undefined };
  return { ...state, press: spot && { spot, from: at, to: at }, lastPressed: spot?.target };
}

export function onMouse(state: LiveState, report: MouseReport): Transition {
  const { action, at } = report;
  const press = state.press && { ...state.press, to: at };
  switch (action) {
    case 'press':
      return { state: pressing(state, report) };
    case 'drag':
      return press ? dragging(state, press) : { state };
    case 'release':
      return press ? releasing({ ...state, press: undefined }, press) : { state };
    case 'hover':
      return hovering({ ...state, press: undefined }, spotAt(frameOf(state).canvas.spots, at));
    case 'wheel up':
    case 'wheel down':
      return wheeling(state, action === 'wheel down');
  }
}
