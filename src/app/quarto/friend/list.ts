/** "Play a friend": your games, the ways to a new one, and whatever a friend has sent. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import type { KeptGame } from '../../../core/quarto/friend/kept.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { moveNumber } from '../../../core/quarto/rules/state.ts';
import { removeIfSure } from '../../round/unfinished.ts';
import type { ListedGame, WantedFriend } from '../../ui/dialogue.ts';
import type { Ports } from '../../ui/ports.ts';
import { type Answer, answer, BACK, type Exit } from '../../ui/questions.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { gameBoard } from '../view/board.ts';
import { describeResult } from '../view/words.ts';
import { openMessage, playByMessage } from './by-message.ts';
import { hostGame, joinGame } from './connect.ts';
import {
  allGames,
  currentGames,
  daysSince,
  describeGamesWaiting,
  describeScore,
  keptGame,
  labelOf,
  removeGame,
  resultOfGame,
  store,
  tagOf,
} from './games.ts';
import { conclude } from './live.ts';

const HEADINGS = ['Your turn', 'Waiting for your friend', 'Ended'];
const NO_GAMES = 'You need no account. If your friend has sent you a code or an invitation, paste it here.';
const RESULTS = { win: 'you won', draw: 'a draw', loss: 'you lost' };

function groupOf({ round }: KeptGame): number {
  if (round.ending) return 2;
  return isOwnTurn(round) ? 0 : 1;
}

function describeAge(days: number): string {
  return ['today', 'yesterday'][Math.max(0, days)] ?? `${days} days ago`;
}

function describeStand(round: QuartoRound): string {
  const { piece } = current(round);
  if (round.ending) return describeResult(round);
  if (!isOwnTurn(round)) return 'Open it to see your last code again.';
  return piece ? `Your friend gives you ${piece}.` : 'You are to pick a piece.';
}

function listedGame(ports: Ports, kept: KeptGame, all: readonly KeptGame[]): ListedGame {
  const { round, changed } = kept;
  const stand = round.ending ? RESULTS[resultOfGame(round)] : `move ${Math.max(1, moveNumber(current(round)))}`;
  return {
    name: `game ${tagOf(round).toLowerCase()}`,
    heading: HEADINGS[groupOf(kept)],
    columns: [labelOf(kept), stand, describeAge(daysSince(ports, changed))],
    note: [describeStand(round), describeScore(ports, kept, all)].filter(Boolean).join(' '),
  };
}

/** A live game is recorded only once the friend has seen its end, and the program may have been killed before. */
async function recordEnded(ports: Ports, games: readonly KeptGame[]): Promise<void> {
  for (const { round, changed } of games.filter((kept) => kept.round.ending && kept.isUnrecorded))
    await conclude(ports, round, changed);
}

async function rename(ports: Ports, kept: KeptGame): Promise<Exit> {
  const name = await ports.dialogue.whichName(labelOf(kept));
  if (name.kind !== 'answer') return name;
  store(ports, { ...(keptGame(ports, kept.round) ?? kept), name: name.value || undefined });
  return BACK;
}

function follow(ports: QuartoPorts, wanted: WantedFriend, games: readonly KeptGame[]): Promise<Exit> {
  if (wanted.kind === 'host') return hostGame(ports, wanted);
  if (!('index' in wanted)) return openMessage(ports, undefined, wanted.rules);
  const kept = games[wanted.index];
  if (wanted.kind === 'open') return playByMessage(ports, kept.round);
  if (wanted.kind === 'name') return rename(ports, kept);
  return removeIfSure(ports, labelOf(kept), () => removeGame(ports, kept.round));
}

/** Opens what a friend has sent, and whatever is pasted there in turn. */
export async function openPasted(ports: QuartoPorts, first: Exit): Promise<Exit> {
  let exit = first;
  while (exit.kind === 'pasted') {
    const { kind, text } = exit.pasted;
    exit = await (kind === 'code' ? openMessage(ports, text) : joinGame(ports, text));
  }
  return exit;
}

/** Gives the rules of a game at this keyboard, if that is what the player wants. */
export async function chooseFriendGame(ports: QuartoPorts): Promise<Answer<{ rules?: RulesName }>> {
  for (let last: string | undefined; ; ) {
    const all = await allGames(ports);
    await recordEnded(ports, all);
    const games = currentGames(ports, all).sort((one, other) => groupOf(one) - groupOf(other));
    const listed = games.map((kept) => listedGame(ports, kept, all));
    const previews = Object.fromEntries(games.map(({ round }, index) => [listed[index].name, gameBoard(round)]));
    const lines = games.length > 0 ? [] : [NO_GAMES];
    ports.front.show({ kind: 'page', title: 'Play a friend', fact: describeGamesWaiting(games), lines, previews });
    const chosen = await ports.dialogue.whichFriendGame(listed, last);
    if (chosen.kind !== 'answer') return chosen;
    const wanted = chosen.value;
    if (wanted.kind === 'keyboard') return answer({ rules: wanted.rules });
    const isChange = wanted.kind === 'name' || wanted.kind === 'remove';
    const exit = await openPasted(ports, await follow(ports, wanted, games));
    last = 'index' in wanted ? listed[wanted.index].name : undefined;
    if (exit.kind !== 'back' || !(isChange || ports.policy.waitsForCodes)) return exit;
  }
}
