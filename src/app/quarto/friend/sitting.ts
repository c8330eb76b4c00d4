/** One game with a friend, by message or live: no help while it lasts, and a review after it. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { TOPICS } from '../../../core/play/update.ts';
import type { RoundEntry } from '../../../core/progress/entry.ts';
import { piecesLeft } from '../../../core/quarto/board.ts';
import { quartoEntry } from '../../../core/quarto/coach/entry.ts';
import { FRIEND_CODEC } from '../../../core/quarto/codec.ts';
import { formatCode, friendRound, GAME_NUMBERS } from '../../../core/quarto/friend/code.ts';
import { isRecordOf } from '../../../core/quarto/friend/follow.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/game.ts';
import { RULES } from '../../../core/quarto/rules.ts';
import type { Side } from '../../../core/quarto/seats.ts';
import { isPick } from '../../../core/quarto/state.ts';
import { seededRandom } from '../../../core/random.ts';
import { type Answer, answer, BACK } from '../../answers.ts';
import type { Onward } from '../../dialogue/dialogue.ts';
import type { Interrupted, Ports } from '../../ports.ts';
import type { Listener } from '../../round/loop.ts';
import type { Presenter, RivalPlayer } from '../../round/presenter.ts';
import { type Sitting, sit } from '../../sitting.ts';
import { openPage, say, unavailable } from '../../talk.ts';
import { gameBoard } from '../board.ts';
import { type QuartoPorts, quartoPresenter } from '../presenter.ts';
import { browse } from '../review.ts';
import { SaveFile } from '../save-file.ts';
import { describeGift, describePiece, describePlacement, describeResult } from '../words.ts';

export interface FriendGame {
  readonly rival: RivalPlayer<Quarto>;
  readonly listener?: Listener<Quarto>;
  /** Changes the usual presenter. */
  dress?(base: Presenter<Quarto>): Presenter<Quarto>;
  /** Asks what comes next, or gives undefined to be called again. `show` puts the result on the screen. */
  afterwards(
    round: QuartoRound,
    show: (...remarks: readonly string[]) => void,
  ): Promise<Answer<'again' | 'review' | 'save'> | undefined>;
}

export function sendLine(round: QuartoRound): string {
  return `Send: ${formatCode(round)}`;
}

export function newFriendRound(ports: Ports, rules: RulesName | undefined, starter: Side): QuartoRound {
  return friendRound(RULES[rules ?? 'standard'], Math.floor(GAME_NUMBERS * seededRandom(ports.freshSeed())()), starter);
}

/** The copy that this game has left at an earlier point, which the game now takes over. */
function earlierCopy({ copies }: Ports, round: QuartoRound): Interrupted<Quarto> | undefined {
  return copies.interrupted(FRIEND_CODEC).find((copy) => FRIEND_CODEC.continues?.(round, copy.round));
}

function friendPresenter(ports: QuartoPorts, file: SaveFile, rival: RivalPlayer<Quarto>): Presenter<Quarto> {
  const base = quartoPresenter(ports, file, gameBoard);
  const off = unavailable(ports, 'Help and undo are off until the game with your friend has ended.');
  const listPieces = (round: QuartoRound): undefined => say(ports, ...piecesLeft(current(round)).map(describePiece));
  return {
    ...base,
    rival,
    isGuided: undefined,
    commands: {
      ...base.commands,
      ...Object.fromEntries([...TOPICS, 'guide', 'undo', 'redo', 'level'].map((name) => [name, off])),
      pieces: { ...base.commands.pieces, run: listPieces },
    },
    question(round) {
      const question = base.question(round);
      return { ...question, shortcuts: { ...question.shortcuts, commands: ['moves', 'resign', 'help'] } };
    },
    tell: {
      ...base.tell,
      opened(_, round) {
        const last = round.steps.findLastIndex((step) => !isPick(step));
        const isTheirs = last >= 0 && !isOwnTurn(round, round.states[last]);
        ports.front.show({
          kind: 'board',
          board: gameBoard(round),
          news: isTheirs ? [describePlacement(round, last)] : [],
        });
        say(ports, ...describeGift(round));
      },
    },
  };
}

/** A last code can be opened again, and from the other seat. The first record of a game is its only one. */
async function entryOnce(ports: Ports, round: QuartoRound, now: string): Promise<RoundEntry | undefined> {
  if ((await ports.history.read()).some((entry) => isRecordOf(round, entry))) return undefined;
  return ports.front.work('Reviewing', quartoEntry(round, now));
}

async function afterFriendGame(
  ports: QuartoPorts,
  file: SaveFile,
  game: FriendGame,
  round: QuartoRound,
): Promise<Answer<Onward>> {
  const show = (...remarks: readonly string[]): void =>
    ports.front.show({
      kind: 'board-again',
      board: gameBoard(round),
      result: { line: describeResult(round), remarks },
    });
  for (;;) {
    const chosen = await game.afterwards(round, show);
    if (!chosen) continue;
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value === 'again') return answer('next');
    if (chosen.value === 'save') file.save(round);
    const exit = chosen.value === 'review' ? await browse(ports, round) : BACK;
    if (exit.kind !== 'back') return exit;
  }
}

/** An answer asks for a rematch. */
export function sitWithFriend(ports: QuartoPorts, round: QuartoRound, game: FriendGame): Promise<Answer<Onward>> {
  const file = new SaveFile(ports);
  const presenter = friendPresenter(ports, file, game.rival);
  const sitting: Sitting<Quarto> = {
    game: 'quarto',
    codec: FRIEND_CODEC,
    presenter: game.dress?.(presenter) ?? presenter,
    waysOut: {},
    listeners: game.listener && [game.listener],
    wayBack: () => ['quarto', '--recover'],
    entryOf: (ended, now) => entryOnce(ports, ended, now),
    afterwards: (ended) => afterFriendGame(ports, file, game, ended),
  };
  openPage(ports, 'Piece game');
  return sit(ports, sitting, { round, copy: earlierCopy(ports, round) });
}
