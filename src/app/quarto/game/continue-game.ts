import type { Entry } from '../../../core/progress/entry.ts';
import type { OpenSave } from '../../../core/progress/in-progress.ts';
import { type QuartoRound, rivalIn } from '../../../core/quarto/rules/game.ts';
import { PUZZLE_CODEC } from '../../../core/quarto/teaching/puzzle.ts';
import type { Unfinished } from '../../recording/unfinished.ts';
import { type Continuation, previewOf, readUnfinished, reopened } from '../../recording/unfinished.ts';
import { labelOf } from '../friend/games.ts';
import type { FiledGame } from '../friend/store.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { unfinishedGameIn } from '../round/save-file.ts';
import { gameBoard, type QuartoBoard } from '../view/board.ts';
import { describeRivalry, nameOfMove } from '../view/words.ts';
import { openFile, openUnfinished, QUARTO_LISTING } from './open.ts';

/** The piece game's rounds that "Continue" can open: an interrupted one, a saved one, and one with a friend. */

type Left = Continuation<QuartoBoard>;

function describeGame({ settings }: QuartoRound): string {
  const { short } = describeRivalry(settings);
  return rivalIn(settings.seats) === 'player 2' ? `game of ${short}` : `game against ${short}`;
}

export function copyLeftOff(ports: QuartoPorts, listed: Unfinished): Left | undefined {
  const found = readUnfinished(ports, QUARTO_LISTING.codecs, listed);
  if (found?.kind !== 'round') return undefined;
  const { round } = found.copy;
  const isPuzzle = found.codec === PUZZLE_CODEC;
  return {
    note: isPuzzle ? 'Your piece puzzle goes on.' : `Your ${describeGame(round)} goes on at ${nameOfMove(round)}.`,
    board: previewOf(round, gameBoard),
    async open() {
      const now = await reopened(ports, QUARTO_LISTING.codecs, listed);
      const opened = now.kind === 'answer' ? await openUnfinished(ports, {}, now.value) : now;
      return (await import('./start.ts')).playOpened(ports, opened);
    },
  };
}

/** The file must still hold that game. */
export function saveLeftOff(ports: QuartoPorts, entries: readonly Entry[], save?: OpenSave): Left | undefined {
  const usual = ports.saveSlot(undefined);
  const path = save?.file === usual.path ? undefined : save?.file;
  const slot = ports.saveSlot(path);
  const round = unfinishedGameIn(ports, entries, slot.read());
  if (!round || (save && save.id !== round.id)) return undefined;
  return {
    note: `Your ${describeGame(round)} goes on at ${nameOfMove(round)}, from ${slot.name}.`,
    board: gameBoard(round),
    open: async () => (await import('./start.ts')).playOpened(ports, openFile(ports, {}, path)),
  };
}

export function friendLeftOff(ports: QuartoPorts, game: FiledGame): Left {
  return {
    note: `It is your turn in ${labelOf(game)}, at ${nameOfMove(game.round)}.`,
    board: gameBoard(game.round),
    open: async () => (await import('../friend/list.ts')).openListedGame(ports, game),
  };
}
