/** The one door that help passes. A round sees every view that is shown in it, so no word can forget to tell it. */

import type { GameTypes } from '../../core/play/round.ts';
import type { FrontEnd, Ports } from '../ui/ports.ts';
import type { Captions, View } from '../ui/views.ts';
import type { Mode } from './mode.ts';

function boardsIn<Board>(view: View<Board>): Partial<Board>[] {
  switch (view.kind) {
    case 'board':
    case 'board-again':
      return [view.board];
    case 'board-update':
      return [view.update];
    case 'cards':
      return view.cards.flatMap(({ board }) => (board ? [board] : []));
    case 'narration':
      return boardsIn(view.view);
    default:
      return [];
  }
}

/** The ports of a round. `onHelp` comes before the view is shown, so that not even a kill can lose it. */
export function behindDoor<G extends GameTypes, Board>(
  ports: Ports<Board>,
  { presenter, task }: Mode<G, Board, unknown>,
  onHelp: () => void,
): Ports<Board> {
  // A lesson lends the guide's marks.
  const isHelp = (board: Partial<Board & Captions>): boolean =>
    Boolean(board.isAdvice || (!task && presenter.hasHelpMarks?.(board)));
  const show = (view: View<Board>): void => {
    if (boardsIn(view).some((board) => isHelp(board as Partial<Board & Captions>))) onHelp();
    ports.front.show(view);
  };
  const front = new Proxy(ports.front, {
    get(target, name: keyof FrontEnd<Board>) {
      const member = name === 'show' ? show : target[name];
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
  return { ...ports, front };
}
