/** A live game: hosting, joining, one game after another, and the way on by message if the line fails. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { formatCode } from '../../../core/quarto/friend/code.ts';
import { formatNote, friendRematch, isSameGame, type Note } from '../../../core/quarto/friend/protocol.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { fail } from '../../../core/result.ts';
import { listed } from '../../../core/text.ts';
import { type Address, formatAddress, parseInvitation } from '../../../core/typing/pasted.ts';
import { playSeries } from '../../round/series.ts';
import type { FriendStatus } from '../../ui/dialogue.ts';
import type { Link, Ports } from '../../ui/ports.ts';
import { type Exit, mapAnswer, refused, textQuestion } from '../../ui/questions.ts';
import { announce, askUntil, offerCommand, openPage, say, warn } from '../../ui/talk.ts';
import { introduceGame, type QuartoMode, type QuartoPorts, showResult } from '../round/presenter.ts';
import { friendMode, newFriendRound, playWithFriend, sendLine } from './mode.ts';
import { RemoteFriend } from './remote.ts';

const ONLY_LOCAL =
  'Warning: only this machine can reach that address. A friend elsewhere needs a tunnel, or a network that you share.';

export interface HostFlags {
  readonly listen?: Address;
  readonly rules?: RulesName;
  readonly first?: 'you' | 'friend';
}

/** Undefined once it is ready, unless the player has left before. */
async function waitUntil(ports: Ports, friend: RemoteFriend, isReady: () => unknown): Promise<Exit | undefined> {
  const question = textQuestion<never>('Waiting for your friend. Type quit to stop:', () => fail('wait, or type quit'));
  const ready = friend.until(() => isReady() || friend.status === 'gone');
  return (await askUntil(ports, { ...question, waitsFor: 'person', isForCopying: true }, ready)) as Exit | undefined;
}

function liveMode(
  ports: QuartoPorts,
  friend: RemoteFriend,
  tell: (round: QuartoRound, state?: Note['state']) => void,
): QuartoMode<'again'> {
  let toldStatus: FriendStatus = 'present';
  return {
    listener(event, round) {
      tell(round);
      const hasTurnCome = event.kind === 'played' && !event.isOwn && isOwnTurn(round);
      if (hasTurnCome || event.kind === 'opened' || event.kind === 'ended') ports.front.show({ kind: 'bell' });
    },
    ...friendMode(ports, async (round) => {
      const { status } = friend;
      showResult(ports, round, []);
      if (status !== toldStatus && status !== 'present') {
        say(ports, status === 'gone' ? 'Your friend has left.' : 'Your friend offers a rematch.');
      }
      toldStatus = status;
      const chosen = await ports.dialogue.afterFriendGame(
        status,
        friend.until(() => friend.status !== status),
      );
      if (chosen?.kind !== 'answer' || chosen.value !== 'again') return chosen;
      const hasBegun = (): boolean =>
        friend.note?.round !== undefined && isSameGame(friend.note.round, friendRematch(round));
      const isAgreed = (): boolean => friend.status === 'wants rematch' || hasBegun();
      tell(round, 'rematch');
      if (!isAgreed()) say(ports, 'You have offered a rematch.');
      const exit = isAgreed() ? undefined : await waitUntil(ports, friend, isAgreed);
      toldStatus = 'present';
      return exit ?? (isAgreed() ? chosen : undefined);
    }),
    rival: friend,
  };
}

/** For a game that is unfinished, or whose end the friend has not seen. */
function offerMessage(ports: Ports, friend: RemoteFriend, round: QuartoRound): void {
  if (round.ending ? friend.hasSeen(round) || friend.note?.state === 'left' : round.steps.length === 0) return;
  if (isOwnTurn(round) && !round.ending) {
    offerCommand(ports, 'To take your turn by message', ['quarto', 'message', formatCode(round)]);
  } else
    say(
      ports,
      round.ending ? 'This code tells your friend the result.' : 'The game can go on by message.',
      sendLine(round),
    );
}

async function playLive(
  ports: QuartoPorts,
  friend: RemoteFriend,
  link: Link,
  first: QuartoRound,
  isHost: boolean,
): Promise<Exit> {
  let latest = first;
  const tell = (round: QuartoRound, state: Note['state'] = 'playing'): void => {
    latest = round;
    link.keepSaying(formatNote({ round, state }));
  };
  // A guest can join again after an abrupt end, but a host's secret dies with it.
  const callOff = ports.onAbruptEnd(() => {
    if (isHost) tell(latest, 'left');
    offerMessage(ports, friend, latest);
  });
  introduceGame(ports, current(first).rules.name);
  const next = await playSeries(ports, first, undefined, async (start) => {
    const played = await playWithFriend(ports, liveMode(ports, friend, tell), start);
    return mapAnswer(played.next, () => friendRematch(played.round));
  });
  callOff();
  const wasLeft = !latest.ending && friend.note?.state === 'left';
  if (wasLeft) announce(ports, 'Your friend has left the game.');
  tell(latest, 'left');
  await link.close();
  offerMessage(ports, friend, latest);
  return wasLeft ? ports.dialogue.afterReading() : next;
}

async function withFriend(
  ports: QuartoPorts,
  friend: RemoteFriend,
  link: Link,
  roundOf: () => QuartoRound | undefined,
): Promise<Exit> {
  try {
    const exit = await waitUntil(ports, friend, roundOf);
    const round = roundOf();
    if (exit) return exit;
    if (!round) return refused(friend.fault ?? 'your friend has stopped hosting; ask for a new invitation');
    return await playLive(ports, friend, link, round, friend.invitation !== undefined);
  } finally {
    await link.close();
  }
}

export async function hostGame(ports: QuartoPorts, { listen, rules, first }: HostFlags): Promise<Exit> {
  const round = newFriendRound(ports, rules, first === 'friend' ? 'computer' : 'you');
  const friend = new RemoteFriend(ports);
  const link = (await ports.network()).host(listen, formatNote({ round: undefined, state: 'full' }), friend.hear);
  link.keepSaying(formatNote({ round, state: 'playing' }));
  await friend.until(() => friend.invitation || friend.fault);
  if (!friend.invitation) return refused(friend.fault as string);
  const { invitation, others, isLocal } = friend.invitation;
  const lines = [
    `Invitation: ${invitation}`,
    '',
    'Send this line to your friend, and to nobody else. They paste it under "Play a friend" in the main menu, or after the command "quarto join". They must be on the same network or VPN; from anywhere else, play by message.',
    ...(isLocal ? ['', ONLY_LOCAL] : []),
    ...(others.length > 0
      ? ['', `If that address does not work, they can put ${listed(others, 'or')} in its place.`]
      : []),
  ];
  ports.front.show({ kind: 'report', title: 'Host a live game', parts: [{ kind: 'text', lines }] });
  return withFriend(ports, friend, link, () => friend.note && round);
}

export async function joinGame(ports: QuartoPorts, text: string, rules?: RulesName): Promise<Exit> {
  if (rules) warn(ports, 'the host chooses the rules, so --rules is ignored');
  const invitation = parseInvitation(text);
  if (!invitation.ok) return refused(invitation.error);
  const { address, secret } = invitation.value;
  const friend = new RemoteFriend(ports);
  const link = (await ports.network()).join(address, secret, friend.hear);
  link.keepSaying(formatNote({ round: undefined, state: 'playing' }));
  openPage(ports, 'Join a live game', `This is your friend's game at ${formatAddress(address)}.`);
  return withFriend(ports, friend, link, () => friend.note?.round);
}
