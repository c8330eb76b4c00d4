import type { GameTypes, Round } from '../../core/play/round.ts';
import type { Ports } from '../ui/ports.ts';
import { type CommandResult, type Commands, leaving } from './actions.ts';
import { guideUseIn, type Mode } from './mode.ts';
import { Narrator } from './narrator.ts';

/** `try`, for a game that has a board for trying moves. The round waits meanwhile, and its clock runs on. */

export function tryCommands<G extends GameTypes, Board, Next>(
  ports: Ports<Board>,
  mode: Mode<G, Board, Next>,
): Commands<G, Next> {
  const { presenter, rival } = mode;
  const { tryMoves } = presenter;
  if (!tryMoves) return {};

  const run = async (round: Round<G>): Promise<CommandResult<G, Next>> => {
    const narrator = new Narrator(ports, mode);

    const news = rival?.kind === 'person' ? () => rival.next(round) : undefined;
    const tried = await tryMoves(ports, round, {
      board: narrator.board(round),
      guide: guideUseIn(ports, mode),
      news,
    });
    if (tried.kind === 'answer' && tried.value.length === 0) return { kind: 'show again' };
    // A step that is turned down draws no board, and a round that is left keeps its own in the terminal.
    ports.front.show({ kind: 'board-again', board: narrator.board(round) });
    if (tried.kind === 'answer') return { kind: 'play', steps: tried.value };
    if (tried.kind === 'pasted') return mode.onPasted ? mode.onPasted(round, tried.pasted) : leaving(tried);
    return { kind: 'offer to save and leave', to: tried };
  };
  // It has no label, because the menu that Esc opens stops the clock.
  return { try: { summary: 'try moves for both sides, without playing them', run } };
}
