/** The one function from a state of the live screen and a message to the next state. */

import type { BoardView } from '../../../app/board-view.ts';
import type { Question } from '../../../app/ui/questions.ts';
import type { Announcement, View } from '../../../app/ui/views.ts';
import type { Display } from '../../display.ts';
import type { Input } from '../model/events.ts';
import { isCharacter } from '../model/events.ts';
import { type Draft, type LiveState, type Scene, SLIDE_MS, type TextLine } from '../model/state.ts';
import { onKey } from './keys.ts';
import { onMouse } from './pointer.ts';
import { afterHeldLetters } from './quick.ts';
import { noted, showingCard, type Transition } from './transition.ts';

export type Message =
  | Input
  | { readonly kind: 'view'; readonly view: Exclude<View<BoardView>, { kind: 'command' | 'bell' }> }
  | { readonly kind: 'command'; readonly label: string; readonly line: string; readonly isWayBack: boolean }
  | { readonly kind: 'asked'; readonly question: Question<unknown> }
  | { readonly kind: 'edited'; readonly draft: Draft }
  | { readonly kind: 'answered' | 'withdrawn' }
  | { readonly kind: 'progress'; readonly progress: LiveState['progress'] }
  | { readonly kind: 'tick'; readonly display: Display; readonly hasMouse: boolean };

/** An Enter so soon after a letter that has won was meant for that letter, and must not take the result away. */
const ENTER_BY_HABIT_MS = 700;

function isLasting({ tone }: TextLine): boolean {
  return tone === 'result' || tone === 'remark';
}

function withoutResult(state: LiveState): LiveState {
  return { ...state, words: state.words.filter((words) => !isLasting(words)) };
}

function announcing(state: LiveState, { line, remarks }: Announcement): LiveState {
  return noted(noted(withoutResult(state), [line], 'result'), remarks, 'remark');
}

/** A board that makes way is kept for the end. What was said since the last answer stays in sight. */
function turningTo(state: LiveState, scene: Scene): LiveState {
  const { words, commands } = state;
  if (state.scene.kind === 'page') return { ...withoutResult(state), scene, commands: {} };
  const earlier = { scene: state.scene, words, commands };
  // The solution of a sprint's last board is still to be read before its report.
  const cards = scene.kind === 'report' ? state.cards : [];
  return { ...withoutResult(state), scene, earlier, cards, commands: {}, slide: undefined, gridCursor: undefined };
}

function showing(state: LiveState, view: Exclude<View<BoardView>, { kind: 'command' | 'bell' }>): LiveState {
  switch (view.kind) {
    case 'page':
    case 'report':
      return turningTo(state, view);
    case 'board': {
      const { board } = view;
      const move = board.game === 'shift' ? board.slid : undefined;
      const slide = move && { move, share: 1 - state.dragged };
      const scene: Scene = { kind: 'board', board, shownAt: state.now };
      return noted({ ...withoutResult(state), scene, slide, wayBack: undefined }, view.news);
    }
    case 'board-again': {
      const next: LiveState = { ...state, scene: { kind: 'board', board: view.board, shownAt: state.now } };
      return view.result ? announcing(next, view.result) : next;
    }
    case 'board-update': {
      const { scene } = state;
      if (scene.kind !== 'board') return state;
      return { ...state, scene: { ...scene, board: { ...scene.board, ...view.update } as BoardView } };
    }
    case 'cards':
      return showingCard({ ...state, cards: view.cards }, 0);
    case 'refusal':
    case 'trouble':
      return noted(state, [view.line], view.kind);
    case 'copy':
      return { ...state, hasAskedToCopy: true };
    case 'marks':
    case 'narration':
    case 'tip':
      return state;
    case 'notes':
      return noted(state, view.lines);
    case 'remarks':
      return noted(state, view.lines, 'remark');
    case 'result':
      return announcing(state, view.result);
  }
}

function asking(state: LiveState, question: Question<unknown>): LiveState {
  const pointedLine = (question.kind === 'move' && question.shortcuts.onlyMove) || '';
  const press = question.kind === 'move' && state.press?.hasTurned ? state.press : undefined;
  const restingMouse = { isHovering: false, pointedName: undefined, press, dragged: 0 };
  return { ...state, ...restingMouse, question, pointedLine, askedAt: state.now };
}

function ticking(state: LiveState, display: Display, hasMouse: boolean): LiveState {
  const { now } = state;
  const startedAt = state.slide?.startedAt ?? now;
  const slide = state.slide && now - startedAt < SLIDE_MS ? { ...state.slide, startedAt } : undefined;
  // After a resize, the button would come up over something else than it went down on.
  const isResized = display.width !== state.display.width || display.height !== state.display.height;
  return { ...state, display, hasMouse, slide, press: isResized ? undefined : state.press };
}

export function update(state: LiveState, message: Message): Transition {
  switch (message.kind) {
    case 'key':
    case 'mouse': {
      if (isCharacter(message) && message.isPasted) {
        return {
          state: { ...showingCard({ ...state, cards: [] }, 0), hasPasted: true, pointedLine: '' },
          effect: { kind: 'edit', press: message },
        };
      }
      const take = (now: LiveState): Transition =>
        message.kind === 'key' ? onKey(now, message) : onMouse(now, message);
      const before = { ...state, hasAskedToCopy: false, wonAt: undefined };
      const isHabit =
        message.kind === 'key' &&
        message.name === 'return' &&
        state.now - (state.wonAt ?? -Infinity) < ENTER_BY_HABIT_MS;
      if (isHabit) return { state: before };
      return afterHeldLetters(before, message, take) ?? take(before);
    }
    case 'view':
      return { state: showing(state, message.view) };
    case 'command':
      if (message.isWayBack) return { state: { ...state, wayBack: `${message.label}: ${message.line}` } };
      return { state: { ...state, commands: { ...state.commands, [message.label]: message.line } } };
    case 'asked':
      return { state: asking(state, message.question) };
    case 'edited':
      return { state: { ...state, draft: message.draft, hasPasted: state.hasPasted && message.draft.typed !== '' } };
    case 'answered': {
      const words = state.words.filter(isLasting);
      const taskRead = state.scene.kind === 'board' && state.scene.board.task ? state.scene.board.title : undefined;
      return { state: { ...state, words, taskRead, question: undefined, cards: [], page: 0 } };
    }
    case 'withdrawn':
      return { state: { ...state, question: undefined, words: state.words.filter(({ tone }) => tone !== 'refusal') } };
    case 'progress':
      return { state: { ...state, progress: message.progress } };
    case 'tick':
      return { state: ticking(state, message.display, message.hasMouse) };
  }
}
