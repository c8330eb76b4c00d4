/** Your games with friends, as they are kept on this machine. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { dayNumber } from '../../../core/progress/days.ts';
import type { RoundEntry } from '../../../core/progress/entry.ts';
import { resultFor } from '../../../core/progress/history.ts';
import { friendRound, GAME_NUMBERS, seatedAt } from '../../../core/quarto/friend/code.ts';
import type { KeptGame } from '../../../core/quarto/friend/kept.ts';
import {
  belongsTo,
  formatKept,
  gameId,
  parseKept,
  recordedGame,
  stepsThroughTheirs,
  supersedes,
} from '../../../core/quarto/friend/kept.ts';
import { isSameGame } from '../../../core/quarto/friend/protocol.ts';
import { FRIEND_CODEC } from '../../../core/quarto/rules/codec.ts';
import { ownSeat, type QuartoRound, type Side } from '../../../core/quarto/rules/game.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { seededRandom } from '../../../core/random.ts';
import { counted } from '../../../core/text.ts';
import { inDigits } from '../../../core/typing/pasted.ts';
import type { Ports } from '../../ui/ports.ts';

export const MOST_GAMES_KEPT = 200;
/** An ended game stays in the list for so long. After that only one with a name is kept, for the score. */
const DAYS_AFTER_END = 7;

/** Three characters of the game's number tell it from the others. */
export function tagOf(round: QuartoRound): string {
  return inDigits(BigInt(Number(round.settings.seed) || 0)).padStart(3, '0');
}

export function labelOf({ round, name }: Pick<KeptGame, 'round' | 'name'>): string {
  return name ?? `Game ${tagOf(round)}`;
}

export function daysSince({ clock }: Ports, time: string): number {
  return dayNumber(clock.local(clock.utc())) - dayNumber(clock.local(time));
}

function load({ friendFiles }: Ports, id: string): KeptGame | 'newer' | undefined {
  const text = friendFiles.read(id);
  const kept = text?.ok ? parseKept(text.value) : text;
  if (kept && !kept.ok) friendFiles.warnOfDamage(id, kept.error);
  if (kept?.ok && kept.value === 'newer') friendFiles.warnOfDamage(id, 'it has a newer format');
  return kept?.ok ? kept.value : undefined;
}

function loadAll(ports: Ports): KeptGame[] {
  const files = ports.friendFiles.ids().map((id) => load(ports, id));
  return files.filter((kept) => kept !== undefined && kept !== 'newer');
}

export function store({ friendFiles }: Ports, kept: KeptGame): void {
  friendFiles.write(gameId(kept.round), formatKept(kept));
}

export function keptGame(ports: Ports, round: QuartoRound): KeptGame | undefined {
  const kept = load(ports, gameId(round));
  return kept !== 'newer' && kept && belongsTo(kept.round, round) ? kept : undefined;
}

export function hasRoomFor(ports: Ports, round: QuartoRound): boolean {
  if (ports.friendFiles.ids().length < MOST_GAMES_KEPT || keptGame(ports, round)) return true;
  return loadAll(ports).filter((kept) => !kept.round.ending).length < MOST_GAMES_KEPT;
}

/** A rematch has the next number. */
function gameBefore(round: QuartoRound): QuartoRound {
  return friendRound(current(round).rules, Number(round.settings.seed) + GAME_NUMBERS - 1, 'you');
}

/** A rematch keeps the name. */
function inheritedName(ports: Ports, round: QuartoRound): string | undefined {
  const before = load(ports, gameId(gameBefore(round)));
  return before !== 'newer' && before?.round.ending ? before.name : undefined;
}

/** `shared` is how many steps the friend has, if that is more than their own. */
type News = Partial<Omit<KeptGame, 'round'>> & { readonly isJustPlayed?: boolean };

/** Brings a game's one file up to date. */
export function keep(ports: Ports, round: QuartoRound, news: News): void {
  const { isJustPlayed = false, changed = ports.clock.utc(), isUnrecorded } = news;
  const kept = keptGame(ports, round);
  if (kept && !supersedes(round, kept, isJustPlayed)) return;
  if (!kept && (load(ports, gameId(round)) === 'newer' || !hasRoomFor(ports, round))) return;
  // A pipe takes whichever seat a code calls for, and the game stays in the seat that it had.
  const seated = kept && !round.ending ? seatedAt(ownSeat(kept.round.settings.seats), round) : round;
  const name = kept ? kept.name : inheritedName(ports, round);
  const shared = Math.max(news.shared ?? 0, kept?.shared ?? 0, stepsThroughTheirs(seated));
  store(ports, { round: seated, name, shared, changed, isUnrecorded });
}

/** Also takes in what version 1.3 has left in the same folder: its recovery copies, and the games that it has ended. */
export async function allGames(ports: Ports): Promise<KeptGame[]> {
  for (const { round, writtenMs } of ports.copies.interrupted(FRIEND_CODEC)) {
    keep(ports, round, { shared: round.steps.length, changed: ports.clock.utc(writtenMs) });
  }
  const entries = (await ports.history.read()).filter(({ kind }) => kind === 'friend');
  const games = loadAll(ports).map((kept) => ({
    ...kept,
    round: (!kept.round.ending && recordedGame(entries, kept.round)) || kept.round,
  }));
  return games.sort((one, other) => other.changed.localeCompare(one.changed));
}

/** Those that are unfinished or have just ended, the latest first. */
export function currentGames(ports: Ports, games: readonly KeptGame[]): KeptGame[] {
  const isPast = ({ round, changed }: KeptGame): boolean =>
    round.ending !== undefined && daysSince(ports, changed) > DAYS_AFTER_END;
  for (const { round } of games.filter((kept) => isPast(kept) && !kept.name)) ports.friendFiles.remove(gameId(round));
  return games.filter((kept) => !isPast(kept));
}

/** The game that a code or a note belongs to, in your own seat, if you have played it here. */
export async function ownGame(ports: Ports, round: QuartoRound): Promise<QuartoRound | undefined> {
  const games = await allGames(ports);
  return games.find((kept) => belongsTo(kept.round, round))?.round ?? recordedGame(await ports.history.read(), round);
}

export function removeGame({ friendFiles, copies }: Ports, round: QuartoRound): void {
  friendFiles.remove(gameId(round));
  for (const copy of copies.interrupted(FRIEND_CODEC)) if (isSameGame(copy.round, round)) copies.remove(copy.id);
}

/** Undefined for a game without a name. */
export function describeScore(ports: Ports, game?: KeptGame, games?: readonly KeptGame[]): string | undefined {
  if (!game?.name) return undefined;
  const ended = (games ?? loadAll(ports)).filter((kept) => kept.name === game.name && kept.round.ending);
  const count = (result: string): number => ended.filter((kept) => resultOfGame(kept.round) === result).length;
  return `In "${game.name}" you have won ${count('win')}, drawn ${count('draw')} and lost ${count('loss')}.`;
}

export function resultOfGame({ settings, ending }: QuartoRound): RoundEntry['result'] {
  return resultFor(ownSeat(settings.seats), ending?.winner);
}

/** Its number is one that no kept game has, nor a rematch of one. */
export function newFriendRound(ports: Ports, rules: RulesName | undefined, starter: Side): QuartoRound {
  const random = seededRandom(ports.freshSeed());
  const taken = new Set(ports.friendFiles.ids());
  for (;;) {
    const round = friendRound(RULES[rules ?? 'standard'], Math.floor(GAME_NUMBERS * random()), starter);
    if (!taken.has(gameId(gameBefore(round))) && !taken.has(gameId(round))) return round;
  }
}

export function describeGamesWaiting(games: readonly KeptGame[]): string | undefined {
  const count = games.filter(({ round }) => !round.ending && isOwnTurn(round)).length;
  return count > 0 ? `${counted(count, 'game')} ${count === 1 ? 'waits' : 'wait'} for you` : undefined;
}
