import { verdictsOf } from '../../../core/quarto/analysis/judge.ts';
import { formatCode } from '../../../core/quarto/friend/code.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import type { Choice } from '../../../core/typing/menu.ts';
import { type Played, playRound } from '../../round/loop.ts';
import type { Mode } from '../../round/mode.ts';
import { BACK, refused } from '../../ui/answers.ts';
import { leadingTo, menu, option } from '../../ui/menus.ts';
import type { Menu } from '../../ui/questions.ts';
import { announce, narrate, openPage, say, unavailable } from '../../ui/talk.ts';
import { describePraise, listMistakes, remarksOnGame } from '../help/verdicts.ts';
import { type QuartoPorts, withTrying } from '../round/presenter.ts';
import { type SaveFile, saveCommand } from '../round/save-file.ts';
import { gameBoard, type QuartoBoard } from '../view/board.ts';
import { describeResult } from '../view/words.ts';
import { labelOf } from './games.ts';
import { nameCommand } from './naming.ts';
import { hasRoom, NO_ROOM, type OpenGame } from './store.ts';

/** What every game with a friend has, by message or live: no help while it lasts, its file, and a review after it. */

export type FriendMode<Next = never> = Mode<Quarto, QuartoBoard, Next>;

const NO_HELP = 'Help and undo are off until the game with your friend has ended.';
const MOVED_ON = 'This game has gone on in another window, so here it is as it stands now.';

export const FRIEND_WORDS = ['try', 'moves', 'resign', 'help'];

export function sendLine(round: QuartoRound): string {
  return `Send: ${formatCode(round)}`;
}

function friendBoard(game: OpenGame, round: QuartoRound): QuartoBoard {
  return { ...gameBoard(round), title: labelOf(game.kept) };
}

/** In a live game, the friend sees each step as it is made. */
export function friendMode(ports: QuartoPorts, game: OpenGame, file: SaveFile, isConnected: boolean): FriendMode {
  return {
    presenter: withTrying(),
    help: [],
    helpRefusal: NO_HELP,
    commands: { save: saveCommand(file), name: nameCommand(ports, game), level: unavailable(ports, NO_HELP) },
    board: (round) => friendBoard(game, round),
    question: () => ({ commands: FRIEND_WORDS }),
    store(round, { kind }) {
      const hasBegun = round.steps.length > 0 || round.ending || game.kept.after !== undefined;
      const isChange = kind === 'open' || kind === 'play' || kind === 'resign' || kind === 'retract';
      if (!isChange || !hasBegun) return undefined;
      if (game.store(round, { isShared: isConnected, isUndo: kind === 'retract' })) return undefined;
      say(ports, MOVED_ON);
      return game.kept.round;
    },
  };
}

/** Plays until the game ends, which is then announced, or until the player leaves. */
export async function playWithFriend<Next>(
  ports: QuartoPorts,
  game: OpenGame,
  mode: FriendMode<Next>,
  start: QuartoRound = game.kept.round,
): Promise<Played<Quarto, Next>> {
  if (game.needsFile && !hasRoom(ports)) return { round: start, stop: refused(NO_ROOM) };
  openPage(ports, 'Piece game');
  return playRound(ports, mode, start);
}

/** Says how the game ended, and which mistake decided it. Gives those remarks, for the screen to keep. */
export async function announceFriendResult(ports: QuartoPorts, round: QuartoRound): Promise<string[]> {
  announce(ports, describeResult(round));
  const verdicts = await ports.front.work('Reviewing', verdictsOf(round));
  narrate(ports, ...describePraise(round), ...listMistakes(verdicts, round.settings));
  return remarksOnGame(round, verdicts);
}

export function showFriendResult(
  { front }: QuartoPorts,
  game: OpenGame,
  round: QuartoRound,
  remarks: readonly (string | undefined)[],
): void {
  const result = { line: describeResult(round), remarks: remarks.filter((line) => line !== undefined) };
  front.show({ kind: 'board-again', board: friendBoard(game, round), result });
}

export function afterFriendGame<T>(first: readonly Choice<T>[], review: T, save: T): Menu<T> {
  const last = [
    option('Review', 'review', review),
    option('Save', 'save', save),
    leadingTo(BACK, 'Leave', 'leave', 'no'),
  ];
  return menu('What next?', [...first, ...last], { unattended: BACK });
}

export function rematchItem<T>(label: string, value: T): Choice<T> {
  return { label, names: ['again', 'rematch', 'new', 'yes'], value };
}
