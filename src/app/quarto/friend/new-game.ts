import type { Side } from '../../../core/names.ts';
import { current } from '../../../core/play/round.ts';
import { formatCode, friendRound, GAME_NUMBERS } from '../../../core/quarto/friend/code.ts';
import type { KeptGame } from '../../../core/quarto/friend/kept.ts';
import { friendRematch } from '../../../core/quarto/friend/protocol.ts';
import { friendRecords } from '../../../core/quarto/friend/records.ts';
import { type QuartoRound, sideAt } from '../../../core/quarto/rules/game.ts';
import type { Rules } from '../../../core/quarto/rules/pieces.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Ports } from '../../ui/ports.ts';
import { gamesNumberedLike, OpenGame, unfiled } from './store.ts';

/** A new game with a friend, and a rematch, each under a number that is free here. */

/** A rematch has the next number. */
export function numberBefore(round: QuartoRound): QuartoRound {
  return friendRound(current(round).rules, Number(round.settings.seed) + GAME_NUMBERS - 1, 'you');
}

/** Its number is one that no game here has, nor the rematch of one. The history gives way once it has used most of them. */
export async function newFriendRound(ports: Ports, rules: Rules, starter: Side): Promise<QuartoRound> {
  const recorded = friendRecords(await ports.history.read()).slice(-GAME_NUMBERS / 8);
  const filed = ports.friendFiles.ids().map((id) => /\d+/.exec(id)?.[0]);
  const taken = new Set([...filed, ...recorded.map(({ seed }) => seed)]);
  const random = seededRandom(ports.freshSeed());
  for (;;) {
    const round = friendRound(rules, Math.floor(GAME_NUMBERS * random()), starter);
    if (![round, numberBefore(round)].some(({ settings }) => taken.has(settings.seed))) return round;
  }
}

/** A rematch keeps the name, and knows the game before. */
export function rematchFields({ round, name }: KeptGame): Partial<KeptGame> {
  return { name, after: formatCode(round) };
}

/** The friend may have begun the rematch already. Its number may also belong to a game with someone else. */
export async function rematchByMessage(ports: Ports, last: KeptGame): Promise<OpenGame> {
  const next = friendRematch(last.round);
  const fields = rematchFields(last);
  const numbered = gamesNumberedLike(ports, next);
  const begun = numbered.find(({ after }) => after === fields.after);
  if (begun) return new OpenGame(ports, begun);
  const starter = sideAt(next.settings.seats, 'first');
  const round = numbered.length > 0 ? await newFriendRound(ports, current(next).rules, starter) : next;
  return new OpenGame(ports, unfiled(ports, round, fields));
}
