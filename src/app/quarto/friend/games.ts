import { waitsForPlayer } from '../../../core/play/round.ts';
import { dayNumber } from '../../../core/progress/days.ts';
import type { Entry, RoundEntry } from '../../../core/progress/entry.ts';
import { resultFor } from '../../../core/progress/history.ts';
import { seatedAt } from '../../../core/quarto/friend/code.ts';
import { isOneLine, type KeptGame, seatIn } from '../../../core/quarto/friend/kept.ts';
import {
  friendRecords,
  identityOfGame,
  namesIn,
  recordedGame,
  scoreUnder,
} from '../../../core/quarto/friend/records.ts';
import { QUARTO_CODEC } from '../../../core/quarto/rules/codec.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { quartoEntry } from '../../../core/quarto/teaching/mistakes.ts';
import { counted } from '../../../core/text.ts';
import { inDigits } from '../../../core/typing/code-word.ts';
import { mapInPieces } from '../../../core/work.ts';
import type { Interrupted, Ports } from '../../ui/ports.ts';
import {
  type FiledGame,
  gamesNumberedLike,
  loadGame,
  removeGame,
  reread,
  withCopiesFolded,
  writeGame,
} from './store.ts';

/** All your games with friends, and their way into the history. */

/** An ended game stays in the list for so long. The history has it for good. */
const DAYS_AFTER_END = 7;

/** Versions 1.3 and 1.4 kept these games as recovery copies too. */
const OLD_COPIES = { ...QUARTO_CODEC, name: 'friend' };

/** Three characters of the game's number, which both friends see. */
export function tagOf(round: QuartoRound): string {
  return inDigits(BigInt(Number(round.settings.seed) || 0)).padStart(3, '0');
}

export function labelOf({ round, name }: Pick<KeptGame, 'round' | 'name'>): string {
  return name ? `${name} (${tagOf(round)})` : `Game ${tagOf(round)}`;
}

export function daysSince({ clock }: Ports, time: string): number {
  return dayNumber(clock.local(clock.utc())) - dayNumber(clock.local(time));
}

export const RESULT_WORDS = { win: 'you won', draw: 'a draw', loss: 'you lost' };

export function resultOfGame(round: QuartoRound): RoundEntry['result'] {
  return resultFor(seatIn(round), round.ending?.winner);
}

/** Gives whether the store now has all that the copy had. */
function takeInCopy(ports: Ports, { round, writtenMs }: Interrupted<Quarto>): boolean {
  const games = gamesNumberedLike(ports, round);
  const game = games.find((one) => isOneLine(one.round, round));
  if (game && (game.round.ending || game.round.steps.length >= round.steps.length)) return true;
  const seated = game ? seatedAt(seatIn(game.round), round) : round;
  const fields = { round: seated, shared: round.steps.length, changed: ports.clock.utc(writtenMs) };
  const written = writeGame(ports, { ...(game ?? { ids: [] }), ...fields });
  return reread(ports, written)?.round.steps.length === round.steps.length;
}

export function migrateOldCopies(ports: Ports, entries: readonly Entry[]): void {
  const { copies, friendFiles } = ports;
  for (const listed of copies.list([OLD_COPIES.name])) {
    const copy = copies.read(OLD_COPIES, listed);
    if (!copy) continue;
    const hasEnded = recordedGame(friendRecords(entries), copy.round) !== undefined;
    if (hasEnded || friendFiles.exclusively(() => takeInCopy(ports, copy))) copies.remove(copy.id);
  }
}

/** The score under a name is worked out from these lines. */
export function recordName({ history }: Ports, entries: readonly Entry[], round: QuartoRound, name: string): void {
  const game = identityOfGame(recordedGame(friendRecords(entries), round) ?? round);
  if ((namesIn(entries).get(game) ?? '') !== name) history.add({ kind: 'named', game, name });
}

/** Puts a game that has ended into the history, unless it is there. */
export async function recordGame(ports: Ports, { round, name, changed }: KeptGame): Promise<void> {
  const entries = await ports.history.read();
  if (ports.history.refusal) return;
  if (!recordedGame(friendRecords(entries), round)) {
    ports.history.add(await ports.front.work('Reviewing', quartoEntry(round, changed)));
  }
  if (name) recordName(ports, entries, round, name);
}

/**
 * Those that are unfinished or have just ended, the latest first. A game's file comes before its line in the
 * history, so any that a kill has left between the two is recorded here.
 */
export async function currentGames(ports: Ports): Promise<FiledGame[]> {
  migrateOldCopies(ports, await ports.history.read());
  const loading = mapInPieces(ports.friendFiles.ids().sort(), (id) => loadGame(ports, id) ?? []);
  const games = withCopiesFolded((await ports.front.work('Reading your games', loading)).flat());
  for (const game of games.filter(({ round }) => round.ending)) await recordGame(ports, game);
  const records = friendRecords(await ports.history.read());
  const isPast = ({ round, changed, isInvitation }: FiledGame): boolean =>
    daysSince(ports, changed) > DAYS_AFTER_END &&
    Boolean(isInvitation || (round.ending && recordedGame(records, round)));
  for (const game of games.filter(isPast)) removeGame(ports, game);
  return games
    .filter((game) => !isPast(game) && !game.isInvitation)
    .sort((one, other) => other.changed.localeCompare(one.changed));
}

/** Undefined for a game without a name, and until one of that name has ended. */
export function describeScore(entries: readonly Entry[], name: string | undefined): string | undefined {
  if (!name) return undefined;
  const { wins, helpedWins, draws, losses } = scoreUnder(entries, name);
  if (wins + helpedWins + draws + losses === 0) return undefined;
  return `In "${name}" you have won ${wins + helpedWins}, drawn ${draws} and lost ${losses}.`;
}

export function describeGamesWaiting(games: readonly KeptGame[]): string | undefined {
  const count = games.filter(({ round }) => waitsForPlayer(round)).length;
  return count > 0 ? `${counted(count, 'game')} ${count === 1 ? 'waits' : 'wait'} for you` : undefined;
}
