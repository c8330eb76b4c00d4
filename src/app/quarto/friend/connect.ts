/** Hosting and joining, up to the moment when both sides have the game. */

import type { RulesName } from '../../../core/names.ts';
import { stepsAsPlayed } from '../../../core/quarto/analysis/review.ts';
import { formatNote } from '../../../core/quarto/friend/protocol.ts';
import { ownSeat, type QuartoRound } from '../../../core/quarto/rules/game.ts';
import { listed } from '../../../core/text.ts';
import { type Address, formatAddress, parseInvitation } from '../../../core/typing/pasted.ts';
import type { Ports } from '../../ui/ports.ts';
import { type Exit, refused } from '../../ui/questions.ts';
import { openPage, warn } from '../../ui/talk.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { newFriendRound, ownGame } from './games.ts';
import { playLive, waitForFriend } from './live.ts';
import { RemoteFriend } from './remote.ts';

const ONLY_LOCAL =
  'Warning: only this machine can reach that address. A friend elsewhere needs a tunnel, or a network that you share.';
const HOW_TO_INVITE =
  'Send this line to your friend, and to nobody else. They paste it into the main menu, or after the command "quarto join". They must be on the same network or VPN; from anywhere else, play by message.';

export interface HostFlags {
  readonly listen?: Address;
  readonly rules?: RulesName;
  readonly first?: 'you' | 'friend';
}

/** The host has its `own` round, and waits for any note. The guest waits for a note with the round in it. */
async function playOnceHeard(ports: QuartoPorts, friend: RemoteFriend, own?: QuartoRound): Promise<Exit> {
  const heard = (): QuartoRound | undefined => friend.note && (own ?? friend.note.round);
  try {
    const exit = await waitForFriend(ports, friend, heard, friend.invitation?.invitation);
    if (exit) return exit;
    const round = heard();
    if (!round) return refused(friend.fault ?? 'your friend has stopped hosting; ask for a new invitation');
    return await playLive(ports, friend, own ?? (await roundOfGuest(ports, round)));
  } finally {
    await friend.close();
  }
}

export async function hostGame(ports: QuartoPorts, { listen, rules, first }: HostFlags): Promise<Exit> {
  const round = newFriendRound(ports, rules, first === 'friend' ? 'computer' : 'you');
  const network = await ports.network();
  const refusal = formatNote({ round: undefined, state: 'full' });
  const friend = new RemoteFriend(ports, (hear) => network.host(listen, refusal, hear));
  friend.tell(round);
  await friend.until(() => friend.invitation || friend.fault);
  if (!friend.invitation) return refused(friend.fault as string);
  const { invitation, others, isLocal } = friend.invitation;
  const lines = [`Invitation: ${invitation}`, '', HOW_TO_INVITE];
  if (isLocal) lines.push('', ONLY_LOCAL);
  if (others.length > 0)
    lines.push('', `If that address does not work, they can put ${listed(others, 'or')} in its place.`);
  ports.front.show({ kind: 'report', title: 'Host a live game', parts: [{ kind: 'text', lines }] });
  return playOnceHeard(ports, friend, round);
}

/** A guest who comes back may have moved or resigned while the line was cut, which only their own machine knows. */
async function roundOfGuest(ports: Ports, hosts: QuartoRound): Promise<QuartoRound> {
  const own = await ownGame(ports, hosts);
  const isSameSeat = own && ownSeat(own.settings.seats) === ownSeat(hosts.settings.seats);
  const hasNewStep = own && (own.ending || stepsAsPlayed(own, hosts) < own.steps.length);
  return isSameSeat && hasNewStep ? own : hosts;
}

export async function joinGame(ports: QuartoPorts, text: string, rules?: RulesName): Promise<Exit> {
  if (rules) warn(ports, 'the host chooses the rules, so --rules is ignored');
  const invitation = parseInvitation(text);
  if (!invitation.ok) return refused(invitation.error);
  const { address, secret } = invitation.value;
  const network = await ports.network();
  const friend = new RemoteFriend(ports, (hear) => network.join(address, secret, hear));
  friend.tell(undefined);
  openPage(ports, 'Join a live game', `This is your friend's game at ${formatAddress(address)}.`);
  return playOnceHeard(ports, friend);
}
