import { current, isOwnTurn } from '../../../core/play/round.ts';
import { formatCode } from '../../../core/quarto/friend/code.ts';
import { isOneLine, seatIn } from '../../../core/quarto/friend/kept.ts';
import { friendRematch } from '../../../core/quarto/friend/protocol.ts';
import { newestCodes } from '../../../core/quarto/friend/receipt.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { fail } from '../../../core/result.ts';
import type { Pasted } from '../../../core/typing/pasted.ts';
import { type Answer, answer, BACK, type Exit, refused } from '../../ui/answers.ts';
import { askUntil, untilRead } from '../../ui/ask.ts';
import type { MenuAction } from '../../ui/menus.ts';
import type { Ports } from '../../ui/ports.ts';
import { textQuestion } from '../../ui/questions.ts';
import { announce, complain, narrate, offerCommand, say } from '../../ui/talk.ts';
import { introduceGame, type QuartoPorts } from '../round/presenter.ts';
import { SaveFile, saveAction } from '../round/save-file.ts';
import { browse, type ReviewExtras } from '../study/review.ts';
import { gameBoard } from '../view/board.ts';
import { describeResult } from '../view/words.ts';
import { noteTaken, takeCodes } from './codes.ts';
import { describeScore, recordGame, resultOfGame } from './games.ts';
import {
  afterFriendGame,
  announceFriendResult,
  type FriendMode,
  friendMode,
  playWithFriend,
  rematchItem,
  sendLine,
  showFriendResult,
} from './mode.ts';
import { CUT, type FriendStatus, type RemoteFriend } from './remote.ts';
import { gamesNumberedLike, hasRoom, NO_ROOM, OpenGame, unfiled } from './store.ts';

/** A live game: one game after another on an open line, and the way on by message if the line fails. */

/** Undefined once it is ready, unless the player has left before. */
export async function waitForFriend(
  ports: Ports,
  friend: RemoteFriend,
  isReady: () => unknown,
  toCopy?: string,
): Promise<Exit | undefined> {
  const question = textQuestion<never>('Waiting for your friend. Type back to stop:', () => fail('wait, or type back'));
  const ready = friend.until(() => isReady() || friend.isGone);
  const left = await askUntil(ports, { ...question, waitsFor: 'person', toCopy, takesPastes: false }, ready);
  return left as Exit | undefined;
}

const STATUS_LINES: Readonly<Record<FriendStatus, string | undefined>> = {
  present: undefined,
  away: CUT,
  'wants rematch': 'Your friend offers a rematch.',
  gone: 'Your friend has left.',
};

const REMATCH_LABELS: Readonly<Record<FriendStatus, string>> = {
  present: 'Offer a rematch',
  away: 'Offer a rematch',
  'wants rematch': 'Accept the rematch',
  gone: 'A rematch (your friend has left)',
};

/** One game on the line. */
interface LiveGame {
  readonly ports: QuartoPorts;
  readonly friend: RemoteFriend;
  readonly game: OpenGame;
  readonly file: SaveFile;
}

/** A game is recorded once the friend has seen its end, or no more can be heard from them. */
async function conclude({ ports, friend, game }: LiveGame, round: QuartoRound): Promise<void> {
  game.store(friend.settle(round), { isShared: true });
  if (!game.isVisit) await recordGame(ports, game.kept);
}

/** Leaving would end the live game, so a code only goes to its place in the list. */
async function fileCode(ports: Ports, live: QuartoRound, { kind, text }: Pasted): Promise<{ kind: 'show again' }> {
  const codes = kind === 'code' ? newestCodes(text) : undefined;
  const others = codes?.ok ? codes.value.filter((theirs) => !isOneLine(live, theirs)) : [];
  if (others.length === 0) say(ports, 'This game is live, so it needs no code or invitation.');
  else {
    const taken = await takeCodes(ports, others);
    if (taken.kind === 'refused') complain(ports, taken.reason);
    if (taken.kind === 'answer') await noteTaken(ports, taken.value);
  }
  return { kind: 'show again' };
}

/** The review shows what the friend does meanwhile. */
function watching({ ports, friend }: LiveGame, round: QuartoRound): ReviewExtras {
  const lineNow = (): string | undefined => STATUS_LINES[friend.statusIn(round)];
  let shown = lineNow();
  return {
    footnote() {
      shown = lineNow();
      return shown === undefined ? undefined : { line: shown, remarks: [] };
    },
    rival: { kind: 'person', next: () => friend.until(() => lineNow() !== shown).then(() => ({ kind: 'show again' })) },
    onPasted: (_, pasted) => fileCode(ports, round, pasted),
  };
}

/** Goes back if the friend has left without one. */
async function offerRematch(live: LiveGame, round: QuartoRound): Promise<Answer<'again'>> {
  const { ports, friend } = live;
  const isAgreed = (): boolean => friend.statusIn(round) === 'wants rematch' || friend.hasBegun(friendRematch(round));
  friend.tell(round, 'rematch');
  if (!isAgreed()) {
    ports.front.show({ kind: 'remarks', lines: ['You have offered a rematch.'] });
    const exit = await waitForFriend(ports, friend, isAgreed);
    if (exit?.kind === 'back') friend.tell(round);
    if (exit) return exit;
  }
  if (!isAgreed()) return BACK;
  await conclude(live, round);
  return answer('again');
}

/** `tell` announces an ending, and gives the remarks on it. */
async function afterwards(
  live: LiveGame,
  ended: QuartoRound,
  tell: (round: QuartoRound) => Promise<string[]>,
): Promise<Answer<'again'>> {
  const { ports, friend, game, file } = live;
  let round = ended;
  let remarks = await tell(round);
  let toldStatus: FriendStatus = 'present';
  for (;;) {
    const status = friend.statusIn(round);
    const hasSeenEnd = friend.hasSeenEnd(round);
    const agreed = friend.settle(round);
    if (resultOfGame(agreed) !== resultOfGame(round)) {
      say(ports, 'Your friend had resigned just before.');
      remarks = await tell(agreed);
    }
    round = agreed;
    if (hasSeenEnd || friend.isGone) await conclude(live, round);
    const score = describeScore(await ports.history.read(), game.kept.name);
    showFriendResult(ports, game, round, [STATUS_LINES[status], score, ...remarks]);
    if (status !== toldStatus && STATUS_LINES[status]) narrate(ports, STATUS_LINES[status]);
    toldStatus = status;
    // A transcript's question is not asked again just because the friend has seen the end.
    const hasNews = (): boolean =>
      friend.statusIn(round) !== status ||
      resultOfGame(friend.settle(round)) !== resultOfGame(round) ||
      (ports.front.redraws && friend.hasSeenEnd(round) !== hasSeenEnd);
    const rematch = rematchItem(REMATCH_LABELS[status], () => offerRematch(live, round));
    const review = (): Promise<Exit> => browse(ports, round, watching(live, round));
    const question = afterFriendGame<MenuAction<'again'>>([rematch], review, saveAction(file, round));
    const chosen = await askUntil(ports, question, friend.until(hasNews));
    if (chosen?.kind === 'pasted') await fileCode(ports, round, chosen.pasted);
    if (!chosen || chosen.kind === 'pasted') continue;
    if (chosen.kind !== 'answer') return chosen;
    const done = await chosen.value();
    if (done.kind !== 'back') return done;
  }
}

function liveMode({ ports, friend, game, file }: LiveGame): FriendMode {
  const base = friendMode(ports, game, file, true);
  return {
    ...base,
    rival: friend,
    store(round, action) {
      // A friend whose ending has arrived may be gone already, and would never hear of a resignation that comes after.
      const known = action.kind === 'resign' && !action.seat && friend.told ? friend.settle(friend.told) : undefined;
      const ended = known?.ending && known;
      return base.store?.(ended ?? round, action) ?? ended;
    },
    listener(event, round) {
      friend.tell(round);
      const hasTurnCome = event.kind === 'played' && !event.isOwn && isOwnTurn(round);
      if (hasTurnCome || event.kind === 'opened' || event.kind === 'ended') ports.front.show({ kind: 'bell' });
    },
    onPasted: (round, pasted) => fileCode(ports, round, pasted),
  };
}

/** For a game that is unfinished, or whose end the friend has not seen. */
function offerMessage({ ports, friend, game }: LiveGame, round: QuartoRound): void {
  if (round.ending ? friend.hasSeenEnd(round) || friend.hasLeft : round.steps.length === 0 || game.isVisit) return;
  if (round.ending) say(ports, 'This code tells your friend the result.', sendLine(round));
  else if (!isOwnTurn(round)) say(ports, 'The game can go on by message.', sendLine(round));
  else {
    say(ports, 'It is your turn, and you can take it by message under "Play a friend".');
    offerCommand(ports, 'To take your turn by message', ['quarto', 'message', formatCode(round)], 'way back');
  }
}

/** Whoever shares the host's state folder stays a visitor. One who only came too late plays the rematch as their own. */
function liveRematch({ ports, friend, game }: LiveGame, last: QuartoRound): LiveGame {
  const round = friendRematch(last);
  const isHostedHere = game.isVisit && gamesNumberedLike(ports, last).some((one) => seatIn(one.round) !== seatIn(last));
  const next = new OpenGame(ports, unfiled(ports, round, { name: game.kept.name }), isHostedHere);
  return { ports, friend, game: next, file: new SaveFile(ports) };
}

export async function playLive(
  ports: QuartoPorts,
  friend: RemoteFriend,
  game: OpenGame,
  first: QuartoRound,
): Promise<Exit> {
  let live: LiveGame = { ports, friend, game, file: new SaveFile(ports) };
  const latest = (): QuartoRound => friend.settle(friend.told ?? first);
  const storeLatest = (): void => {
    const round = latest();
    if (round.ending || round.steps.length > 0) live.game.store(round, { isShared: true });
  };
  // A guest can join again after an abrupt end, but a host's secret dies with it.
  const callOff = ports.onAbruptEnd(() => {
    if (friend.invitation) friend.tell(latest(), 'left');
    else if (!friend.isGone) say(ports, 'While your friend is still hosting, the same join command resumes the game.');
    storeLatest();
    offerMessage(live, latest());
  });
  introduceGame(ports, current(first).rules.name, 'Type help for the rules.');
  say(ports, friend.invitation ? 'Your friend has joined.' : "You have joined your friend's game.");
  let exit: Exit | undefined;
  /** The ending that the player has been told of. */
  let announced: QuartoRound | undefined;
  for (let start = first; !exit; start = live.game.kept.round) {
    const { round, stop } = await playWithFriend(ports, live.game, liveMode(live), start);
    announced = undefined;
    const tell = (ended: QuartoRound): Promise<string[]> => {
      announced = ended;
      return announceFriendResult(ports, ended);
    };
    const next = stop.kind === 'ended' ? await afterwards(live, round, tell) : stop;
    if (next.kind !== 'answer') exit = next;
    else if (!hasRoom(ports)) exit = refused(NO_ROOM);
    else live = liveRematch(live, round);
  }
  const wasLeft = !latest().ending && friend.hasLeft;
  if (wasLeft) announce(ports, 'Your friend has left the game.');
  friend.tell(latest(), 'left');
  // The friend's last words can still arrive while the line closes.
  await friend.close();
  callOff();
  const last = latest();
  if (last.ending && describeResult(last) !== (announced && describeResult(announced))) {
    ports.front.show({ kind: 'board-again', board: gameBoard(last) });
    announce(ports, (announced ? 'Your friend had resigned just before. ' : '') + describeResult(last));
  }
  if (last.ending) await conclude(live, last);
  else storeLatest();
  offerMessage(live, latest());
  return wasLeft && exit.kind !== 'closed' ? untilRead(ports) : exit;
}
