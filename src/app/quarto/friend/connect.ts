/** Hosting and joining, up to the moment when both sides have the game. */

import type { RulesName } from '../../../core/names.ts';
import { stepsAsPlayed } from '../../../core/quarto/analysis/review.ts';
import { isOneLine, seatIn, stepsThroughTheirs } from '../../../core/quarto/friend/kept.ts';
import { formatNote } from '../../../core/quarto/friend/protocol.ts';
import { friendRecords, recordedGame } from '../../../core/quarto/friend/records.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { listed } from '../../../core/text.ts';
import { type Address, formatAddress, parseInvitation } from '../../../core/typing/address.ts';
import { type Exit, refused } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { openPage, say, warn } from '../../ui/talk.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { migrateOldCopies } from './games.ts';
import { playLive, waitForFriend } from './live.ts';
import { newFriendRound } from './new-game.ts';
import { RemoteFriend } from './remote.ts';
import { gamesNumberedLike, hasRoom, NO_ROOM, OpenGame, removeGame, unfiled, writeGame } from './store.ts';

const ONLY_LOCAL =
  'Warning: only this machine can reach that address. A friend elsewhere needs a tunnel or a forwarded port, or you can play by message.';
const HOW_TO_INVITE =
  'Send this line to your friend, and to nobody else. They paste it into the main menu, or after the command "gridgames quarto join". They must be on the same network or VPN; from anywhere else, play by message.';

export interface HostFlags {
  readonly listen?: Address;
  readonly rules?: RulesName;
  readonly first?: 'you' | 'friend';
}

/** The host has its `own` game, and waits for any note. The guest waits for a note with the round in it. */
async function playOnceHeard(ports: QuartoPorts, friend: RemoteFriend, own?: OpenGame): Promise<Exit> {
  const heard = (): QuartoRound | undefined => friend.note && (own?.kept.round ?? friend.note.round);
  try {
    const exit = await waitForFriend(ports, friend, heard, friend.invitation?.invitation);
    if (exit) return exit;
    const round = heard();
    if (!round) return refused(friend.fault ?? 'your friend has stopped hosting; ask for a new invitation');
    if (own) return await playLive(ports, friend, own, round);
    const { game, start } = await gameOfGuest(ports, round);
    return await playLive(ports, friend, game, start);
  } finally {
    await friend.close();
  }
}

/** The game is filed before anybody is invited, so that a guest with the same state folder can tell whose it is. */
export async function hostGame(ports: QuartoPorts, { listen, rules, first }: HostFlags): Promise<Exit> {
  if (!hasRoom(ports)) return refused(NO_ROOM);
  const round = await newFriendRound(ports, RULES[rules ?? 'standard'], first === 'friend' ? 'computer' : 'you');
  const filed = ports.friendFiles.exclusively(() => writeGame(ports, unfiled(ports, round, { isInvitation: true })));
  const game = new OpenGame(ports, filed);
  const removeUnplayed = (): void => {
    if (game.kept.isInvitation) removeGame(ports, filed);
  };
  const callOff = ports.onAbruptEnd(removeUnplayed);
  try {
    return await invite(ports, game, listen);
  } finally {
    callOff();
    removeUnplayed();
  }
}

async function invite(ports: QuartoPorts, game: OpenGame, listen: Address | undefined): Promise<Exit> {
  const { round } = game.kept;
  const network = await ports.network();
  const refusal = formatNote({ round: undefined, state: 'full' });
  const friend = new RemoteFriend(ports, (hear) => network.host(listen, refusal, hear));
  friend.tell(round);
  await friend.until(() => friend.invitation || friend.fault);
  if (!friend.invitation) return refused(friend.fault as string);
  const { invitation, others, isLocal } = friend.invitation;
  const lines = [`Invitation: ${invitation}`, '', HOW_TO_INVITE];
  if (isLocal) lines.push('', ONLY_LOCAL);
  if (others.length > 0) {
    lines.push('', `If that address does not work, they can put ${listed(others, 'or')} in its place.`);
  }
  ports.front.show({ kind: 'report', title: 'Host a live game', parts: [{ kind: 'text', lines }] });
  return playOnceHeard(ports, friend, game);
}

/** Whether a game of the guest's is the one that the host has, and not another with its number. */
function isHostsGame(own: QuartoRound, hosts: QuartoRound): boolean {
  const common = stepsAsPlayed(own, hosts);
  return seatIn(own) === seatIn(hosts) && (common >= 2 || (isOneLine(own, hosts) && stepsThroughTheirs(own) <= common));
}

/** A guest who comes back may have moved or resigned while the line was cut, which only their own machine knows. */
async function gameOfGuest(ports: Ports, hosts: QuartoRound): Promise<{ game: OpenGame; start: QuartoRound }> {
  const entries = await ports.history.read();
  migrateOldCopies(ports, entries);
  const games = gamesNumberedLike(ports, hosts);
  const own = games.find(({ round }) => isHostsGame(round, hosts));
  if (own) {
    const hasNewStep = own.round.ending || stepsAsPlayed(own.round, hosts) < own.round.steps.length;
    return { game: new OpenGame(ports, own), start: hasNewStep ? own.round : hosts };
  }
  const recorded = recordedGame(friendRecords(entries), hosts);
  const start = recorded && isHostsGame(recorded, hosts) ? recorded : hosts;
  const isHostedHere = games.some(({ round }) => seatIn(round) !== seatIn(hosts) && isOneLine(round, hosts));
  if (isHostedHere) say(ports, "The host shares your state folder, so the game is kept and recorded as the host's.");
  else if (hosts.ending && !recorded) {
    say(ports, 'This game had ended before you joined, so it does not go into your history.');
  }
  return { game: new OpenGame(ports, unfiled(ports, start), isHostedHere || start.ending !== undefined), start };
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
