import { hasResult } from '../../../core/progress/credit.ts';
import type { Entry } from '../../../core/progress/entry.ts';
import type { EntryOf } from '../../../core/progress/lines.ts';
import { parseSave } from '../../../core/quarto/file/parse.ts';
import { type QuartoRound, rivalIn } from '../../../core/quarto/rules/game.ts';
import type { RoundLeft } from '../../round/left-off.ts';
import { latestUnfinished, NOTHING_TO_RECOVER, recoveryOf } from '../../round/unfinished.ts';
import { refused } from '../../ui/answers.ts';
import type { ListedCopy } from '../../ui/ports.ts';
import { labelOf } from '../friend/games.ts';
import type { FiledGame } from '../friend/store.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { gameBoard, type QuartoBoard } from '../view/board.ts';
import { describeRivalry, nameOfMove } from '../view/words.ts';
import { openFile, openRecovery, QUARTO_SHELF } from './open.ts';

/** The piece game's rounds that "Continue" can open: an interrupted one, a saved one, and one with a friend. */

type Left = RoundLeft<QuartoBoard>;

function describeGame({ settings }: QuartoRound): string {
  const { short } = describeRivalry(settings);
  return rivalIn(settings.seats) === 'player 2' ? `game of ${short}` : `game against ${short}`;
}

export function copyLeftOff(ports: QuartoPorts, listed: ListedCopy): Left | undefined {
  const round = recoveryOf(ports, QUARTO_SHELF.codecs, listed)?.copy.round;
  if (!round) return undefined;
  const isPuzzle = listed.kind === 'puzzle';
  return {
    note: isPuzzle ? 'Your piece puzzle goes on.' : `Your ${describeGame(round)} goes on at ${nameOfMove(round)}.`,
    board: gameBoard(round),
    async open() {
      const recovery = latestUnfinished(ports, QUARTO_SHELF.codecs, ({ id }) => id === listed.id);
      const opened = recovery ? openRecovery(ports, {}, recovery) : refused(NOTHING_TO_RECOVER);
      return (await import('./start.ts')).playOpened(ports, opened);
    },
  };
}

/** The file must still hold that game. A board that was typed is no save. */
export function saveLeftOff(ports: QuartoPorts, entries: readonly Entry[], save?: EntryOf<'saved'>): Left | undefined {
  const usual = ports.saveSlot(undefined);
  const path = save?.file === usual.path ? undefined : save?.file;
  const slot = ports.saveSlot(path);
  const text = slot.read();
  const loaded = text.ok ? parseSave(text.value, '') : text;
  if (!loaded.ok) return undefined;
  const { round } = loaded.value;
  if (!round.id || round.ending || (save && save.id !== round.id) || hasResult(entries, round.id)) return undefined;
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
