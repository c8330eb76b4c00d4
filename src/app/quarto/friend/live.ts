/** A live game: one game after another on an open line, and the way on by message if the line fails. */

import { current, isOwnTurn } from '../../../core/play/round.ts';
import { formatCode, parseCode } from '../../../core/quarto/friend/code.ts';
import { friendRematch, isSameGame } from '../../../core/quarto/friend/protocol.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { quartoEntry } from '../../../core/quarto/teaching/mistakes.ts';
import { fail } from '../../../core/result.ts';
import type { Pasted } from '../../../core/typing/pasted.ts';
import { finish } from '../../../core/work.ts';
import { playSeries } from '../../round/series.ts';
import type { FriendStatus } from '../../ui/dialogue.ts';
import type { Ports } from '../../ui/ports.ts';
import { type Answer, answer, BACK, type Exit, mapAnswer, textQuestion } from '../../ui/questions.ts';
import { announce, askUntil, narrate, offerCommand, say } from '../../ui/talk.ts';
import { introduceGame, type QuartoMode, type QuartoPorts } from '../round/presenter.ts';
import { SaveFile } from '../round/save-file.ts';
import { browse, type ReviewExtras } from '../study/review.ts';
import { describeResult } from '../view/words.ts';
import { takeCode } from './by-message.ts';
import { keep, keptGame, labelOf, resultOfGame, store } from './games.ts';
import { entryOnce, friendMode, playWithFriend, sendLine, showFriendResult } from './mode.ts';
import { CUT, type RemoteFriend } from './remote.ts';

type Again = Answer<'again'>;

const STATUS_LINES: Readonly<Record<FriendStatus, string | undefined>> = {
  present: undefined,
  away: CUT,
  'wants rematch': 'Your friend offers a rematch.',
  gone: 'Your friend has left.',
};

/** Undefined once it is ready, unless the player has left before. */
export async function waitForFriend(
  ports: Ports,
  friend: RemoteFriend,
  isReady: () => unknown,
  toCopy?: string,
): Promise<Exit | undefined> {
  const question = textQuestion<never>('Waiting for your friend. Type quit to stop:', () => fail('wait, or type quit'));
  const ready = friend.until(() => isReady() || friend.isGone);
  const left = await askUntil(ports, { ...question, waitsFor: 'person', toCopy, takesPastes: false }, ready);
  return left as Exit | undefined;
}

/** A game is recorded once the friend has seen its end, or no more can be heard from them. */
export async function conclude(ports: Ports, round: QuartoRound, now: string = ports.clock.utc()): Promise<void> {
  const kept = keptGame(ports, round);
  const entry = await entryOnce(ports, round, now);
  if (entry) ports.history.add(entry);
  if (kept?.isUnrecorded) store(ports, { ...kept, round, isUnrecorded: undefined });
}

/** For a program that is ending, and so cannot wait to read the history. */
function concludeAtOnce(ports: Ports, round: QuartoRound): void {
  const kept = keptGame(ports, round);
  if (!kept?.isUnrecorded) return;
  ports.history.add(finish(quartoEntry(round, ports.clock.utc())));
  store(ports, { ...kept, round, isUnrecorded: undefined });
}

/** The review shows what the friend does meanwhile. */
function watching(ports: Ports, friend: RemoteFriend, round: QuartoRound): ReviewExtras {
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

async function offerRematch(ports: Ports, friend: RemoteFriend, round: QuartoRound): Promise<Again | undefined> {
  const isAgreed = (): boolean => friend.statusIn(round) === 'wants rematch' || friend.hasBegun(friendRematch(round));
  friend.tell(round, 'rematch');
  if (isAgreed()) return answer('again');
  ports.front.show({ kind: 'remarks', lines: ['You have offered a rematch.'] });
  return (await waitForFriend(ports, friend, isAgreed)) ?? (isAgreed() ? answer('again') : undefined);
}

async function afterwards(ports: QuartoPorts, friend: RemoteFriend, file: SaveFile, game: QuartoRound): Promise<Again> {
  let round = game;
  let toldStatus: FriendStatus = 'present';
  for (;;) {
    const [status, hasSeenEnd] = [friend.statusIn(round), friend.hasSeenEnd(round)];
    const agreed = friend.settle(round);
    if (resultOfGame(agreed) !== resultOfGame(round))
      announce(ports, `Your friend had resigned just before. ${describeResult(agreed)}`);
    round = agreed;
    if (hasSeenEnd || friend.isGone) await conclude(ports, round);
    showFriendResult(ports, round, STATUS_LINES[status]);
    if (status !== toldStatus && STATUS_LINES[status]) narrate(ports, STATUS_LINES[status]);
    toldStatus = status;
    // A transcript's question is not asked again just because the friend has seen the end.
    const hasNews = (): boolean =>
      friend.statusIn(round) !== status ||
      resultOfGame(friend.settle(round)) !== resultOfGame(round) ||
      (ports.policy.worksWhenIdle && friend.hasSeenEnd(round) !== hasSeenEnd);
    const chosen = await ports.dialogue.afterLiveGame(status, friend.until(hasNews));
    if (!chosen) continue;
    if (chosen.kind === 'pasted') await fileCode(ports, round, chosen.pasted);
    if (chosen.kind === 'pasted') continue;
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value === 'save') file.save(round);
    const exit = chosen.value === 'review' ? await browse(ports, round, watching(ports, friend, round)) : BACK;
    if (exit.kind !== 'back') return exit;
    const next = chosen.value === 'again' ? await offerRematch(ports, friend, round) : undefined;
    if (next?.kind === 'answer') await conclude(ports, friend.settle(round));
    if (next) return next;
  }
}

/** Leaving would end the live game, so a code only goes to its place in the list. */
async function fileCode(ports: Ports, live: QuartoRound, { kind, text }: Pasted): Promise<undefined> {
  const theirs = kind === 'code' && ports.policy.findsGameOfCode ? parseCode(text) : undefined;
  if (!theirs?.ok || isSameGame(live, theirs.value))
    return say(ports, 'This game is live, so it needs no code or invitation.');
  const { round, notice } = await takeCode(ports, theirs.value);
  say(ports, notice ?? `${labelOf(keptGame(ports, round) ?? { round })} now waits for you under "Play a friend".`);
}

function liveMode(ports: QuartoPorts, friend: RemoteFriend): QuartoMode<'again'> {
  const file = new SaveFile(ports);
  return {
    ...friendMode(ports, file),
    rival: friend,
    listener(event, round) {
      if (round.steps.length > 0 || round.ending)
        keep(ports, round, { shared: round.steps.length, isUnrecorded: round.ending && true });
      friend.tell(round);
      const hasTurnCome = event.kind === 'played' && !event.isOwn && isOwnTurn(round);
      if (hasTurnCome || event.kind === 'opened' || event.kind === 'ended') ports.front.show({ kind: 'bell' });
    },
    onPasted: (round, pasted) => fileCode(ports, round, pasted),
    entryOf: async (round) => void (friend.hasSeenEnd(round) && (await conclude(ports, friend.settle(round)))),
    afterwards: (round) => afterwards(ports, friend, file, round),
  };
}

/** For a game that is unfinished, or whose end the friend has not seen. */
function offerMessage(ports: Ports, friend: RemoteFriend, round: QuartoRound): void {
  if (round.ending ? friend.hasSeenEnd(round) || friend.hasLeft : round.steps.length === 0) return;
  if (round.ending) say(ports, 'This code tells your friend the result.', sendLine(round));
  else if (!isOwnTurn(round)) say(ports, 'The game can go on by message.', sendLine(round));
  else {
    say(ports, 'It is your turn, and you can take it by message under "Play a friend".');
    offerCommand(ports, 'To take your turn by message', ['quarto', 'message', formatCode(round)]);
  }
}

export async function playLive(ports: QuartoPorts, friend: RemoteFriend, first: QuartoRound): Promise<Exit> {
  const latest = (): QuartoRound => friend.settle(friend.told ?? first);
  // A guest can join again after an abrupt end, but a host's secret dies with it.
  const callOff = ports.onAbruptEnd(() => {
    if (friend.invitation) friend.tell(latest(), 'left');
    else if (!friend.isGone) say(ports, 'While your friend is still hosting, the same join command resumes the game.');
    if (latest().ending) concludeAtOnce(ports, latest());
    offerMessage(ports, friend, latest());
  });
  introduceGame(ports, current(first).rules.name);
  say(ports, friend.invitation ? 'Your friend has joined.' : "You have joined your friend's game.");
  const exit = await playSeries(ports, first, undefined, async (start) => {
    const { round, next } = await playWithFriend(ports, liveMode(ports, friend), start);
    return mapAnswer(next, () => friendRematch(round));
  });
  const wasLeft = !latest().ending && friend.hasLeft;
  if (wasLeft) announce(ports, 'Your friend has left the game.');
  friend.tell(latest(), 'left');
  // The friend's last words can still arrive while the line closes.
  await friend.close();
  callOff();
  if (latest().ending) await conclude(ports, latest());
  offerMessage(ports, friend, latest());
  return wasLeft ? ports.dialogue.afterReading() : exit;
}
