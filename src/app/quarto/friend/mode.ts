/** What every game with a friend has, by message or live: no help while it lasts, a place in the list, and a review after it. */

import type { RoundEntry } from '../../../core/progress/entry.ts';
import { formatCode } from '../../../core/quarto/friend/code.ts';
import { recordedGame } from '../../../core/quarto/friend/kept.ts';
import { FRIEND_CODEC } from '../../../core/quarto/rules/codec.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { quartoEntry } from '../../../core/quarto/teaching/mistakes.ts';
import { playRecorded, type Recorded } from '../../round/recorded.ts';
import type { Ports } from '../../ui/ports.ts';
import { openPage, say, unavailable } from '../../ui/talk.ts';
import { describeCredit } from '../help/verdicts.ts';
import { type QuartoMode, type QuartoPorts, wholeGame } from '../round/presenter.ts';
import { type SaveFile, saveCommand } from '../round/save-file.ts';
import { gameBoard, type QuartoBoard } from '../view/board.ts';
import { describeResult } from '../view/words.ts';
import { describeScore, hasRoomFor, keptGame, labelOf, MOST_GAMES_KEPT } from './games.ts';

const NO_HELP = 'Help and undo are off until the game with your friend has ended.';
const NOT_KEPT = `You have ${MOST_GAMES_KEPT} unfinished games with friends, so this one is not kept in the list. You can play it all the same, since its code holds the whole game.`;

export const FRIEND_WORDS = ['moves', 'resign', 'help'];

export function sendLine(round: QuartoRound): string {
  return `Send: ${formatCode(round)}`;
}

/** A last code can be opened again, and from the other seat. The first record of a game is its only one. */
export async function entryOnce(ports: Ports, round: QuartoRound, now: string): Promise<RoundEntry | undefined> {
  if (recordedGame(await ports.history.read(), round)) return undefined;
  return ports.front.work('Reviewing', quartoEntry(round, now));
}

export function friendMode(ports: QuartoPorts, file: SaveFile): Omit<QuartoMode<never>, 'afterwards'> {
  return {
    ...wholeGame(ports),
    helpRefusal: NO_HELP,
    codec: FRIEND_CODEC,
    commands: { save: saveCommand(file), level: unavailable(ports, NO_HELP) },
    board: (round) => friendBoard(ports, round),
    question: () => ({ commands: FRIEND_WORDS }),
    entryOf: (round, now) => entryOnce(ports, round, now),
  };
}

export function friendBoard(ports: Ports, round: QuartoRound): QuartoBoard {
  return { ...gameBoard(round), title: labelOf(keptGame(ports, round) ?? { round }) };
}

export function showFriendResult(ports: QuartoPorts, round: QuartoRound, news: string | undefined): void {
  const score = describeScore(ports, keptGame(ports, round));
  const remarks = [news, score, ...describeCredit(round)].filter((line) => line !== undefined);
  const result = { line: describeResult(round), remarks };
  ports.front.show({ kind: 'board-again', board: friendBoard(ports, round), result });
}

/** The game takes over the copy that it has left at an earlier point. */
export function playWithFriend(
  ports: QuartoPorts,
  mode: QuartoMode<'again'>,
  round: QuartoRound,
): Promise<Recorded<Quarto, 'again'>> {
  const copy = ports.copies.interrupted(FRIEND_CODEC).find((one) => FRIEND_CODEC.continues?.(round, one.round));
  openPage(ports, 'Piece game');
  if (!round.ending && !hasRoomFor(ports, round)) say(ports, NOT_KEPT);
  return playRecorded(ports, mode, { round, copy });
}
