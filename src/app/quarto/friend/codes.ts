import type { Entry } from '../../../core/progress/entry.ts';
import { stepsAsPlayed } from '../../../core/quarto/analysis/review.ts';
import { formatCode } from '../../../core/quarto/friend/code.ts';
import { isOneLine, seatIn } from '../../../core/quarto/friend/kept.ts';
import { friendRematch } from '../../../core/quarto/friend/protocol.ts';
import { asOwnGame, closestGame, fits, type Receipt } from '../../../core/quarto/friend/receipt.ts';
import { friendRecords, identityOfGame, namesIn, recordedGames } from '../../../core/quarto/friend/records.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { type Answer, answer, BACK, refused } from '../../ui/answers.ts';
import { ask } from '../../ui/ask.ts';
import { yesOrNo } from '../../ui/menus.ts';
import type { Ports } from '../../ui/ports.ts';
import { say } from '../../ui/talk.ts';
import { labelOf, migrateOldCopies, RESULT_WORDS, recordGame, resultOfGame } from './games.ts';
import { numberBefore, rematchFields } from './new-game.ts';
import { type FiledGame, gamesNumberedLike, hasRoom, NO_ROOM, OpenGame, unfiled, writeGame } from './store.ts';

/** Takes a friend's code to the game that it belongs to, in the player's own seat. */

const NOTICES: Readonly<Record<Receipt, string | undefined>> = {
  news: undefined,
  own: 'That is your own code, which is for your friend to paste.',
  ended: 'That code is from this game, which has ended.',
  same: 'That is the latest code from your friend, and it is your turn.',
  older: 'That is an old code of this game. Paste the latest one from your friend.',
  'other game': undefined,
  changed: 'That code has an earlier move changed, so it does not follow from your game.',
  'beyond their turn':
    'That code has moves of yours that you have not made here, so it does not follow from your game.',
};

const NOT_YOURS = 'This game has ended without being kept here, so it does not go into your history.';
const LACKS_END = 'If this is a rematch, ask your friend for the last code of the game before.';

const AS_OWN_GAME = yesOrNo('Open it as a game of its own?', 'Yes, it is another game', 'No, leave it', {
  startAt: 'no',
  unattended: answer(true),
});

export interface Taken {
  readonly game: OpenGame;
  /** What the player should know of the code, if it was not simply the friend's next turn. */
  readonly notice?: string;
}

/** The games of a code's number: those in files, and those that only the history still has. */
function candidatesFor(ports: Ports, entries: readonly Entry[], theirs: QuartoRound): FiledGame[] {
  const filed = gamesNumberedLike(ports, theirs).filter(({ isInvitation }) => !isInvitation);
  const names = namesIn(entries);
  const recorded = recordedGames(friendRecords(entries), theirs)
    .filter((round) => !filed.some((game) => isOneLine(game.round, round)))
    .map((round) => unfiled(ports, round, { name: names.get(identityOfGame(round)) || undefined }));
  // Numbers come again, so a game that has ended must have more than that in common with the code.
  const mayBeMeant = ({ round }: FiledGame): boolean =>
    !round.ending || stepsAsPlayed(theirs, round) > 0 || formatCode(round) === formatCode(theirs);
  return [...filed, ...recorded].filter(mayBeMeant);
}

/** Nobody knows whose a game is that is first seen at its end, so it is only shown. */
function fileAsNew(ports: Ports, round: QuartoRound, isFirstOfNumber: boolean): Answer<Taken> {
  if (round.ending) return answer({ game: new OpenGame(ports, unfiled(ports, round), true), notice: NOT_YOURS });
  if (!hasRoom(ports)) return refused(NO_ROOM);
  const earlier = isFirstOfNumber ? gamesNumberedLike(ports, numberBefore(round)) : [];
  const before = earlier.find((game) => seatIn(game.round) !== seatIn(round));
  const fields = { shared: round.steps.length, name: before?.name, ...(before?.round.ending && rematchFields(before)) };
  const game = new OpenGame(ports, writeGame(ports, unfiled(ports, round, fields)));
  return answer({ game, notice: before && !before.round.ending ? LACKS_END : undefined });
}

/** Only under the lock. The rematch's code may have come before this ending. */
function linkRematch(ports: Ports, ended: FiledGame): void {
  const rematches = gamesNumberedLike(ports, friendRematch(ended.round));
  const rematch = rematches.find(({ round, after }) => after === undefined && seatIn(round) !== seatIn(ended.round));
  if (rematch) writeGame(ports, { ...rematch, ...rematchFields(ended), name: rematch.name ?? ended.name });
}

/** Only under the lock. Gives the warning for a code that fits no game, unless the player has heard it already. */
function place(
  ports: Ports,
  entries: readonly Entry[],
  theirs: QuartoRound,
  isWarned: boolean,
): Answer<Taken | string> {
  const closest = closestGame(candidatesFor(ports, entries, theirs), theirs);
  if (!closest) return fileAsNew(ports, theirs, true);
  const { game, round, receipt } = closest;
  if (!fits(receipt)) {
    return isWarned ? fileAsNew(ports, asOwnGame(theirs, round), false) : answer(NOTICES[receipt] ?? '');
  }
  const news = { ...game, round, shared: round.steps.length, changed: ports.clock.utc() };
  const kept = receipt === 'news' ? writeGame(ports, news) : game;
  if (receipt === 'news' && round.ending) linkRematch(ports, kept);
  return answer({
    game: new OpenGame(ports, kept, kept.ids.length === 0 && receipt !== 'news'),
    notice: NOTICES[receipt],
  });
}

/** Goes back if the code fits no game, and the player does not want it as a game of its own. */
async function takeCode(ports: Ports, theirs: QuartoRound): Promise<Answer<Taken>> {
  const entries = await ports.history.read();
  migrateOldCopies(ports, entries);
  for (let isWarned = false; ; isWarned = true) {
    const placed = ports.friendFiles.exclusively(() => place(ports, entries, theirs, isWarned));
    if (placed.kind !== 'answer') return placed;
    if (typeof placed.value !== 'string') return answer(placed.value);
    say(ports, placed.value, 'It may be from another friend, whose game has the same number.');
    const isOwnGame = await ask(ports, AS_OWN_GAME);
    if (isOwnGame.kind !== 'answer') return isOwnGame;
    if (!isOwnGame.value) return BACK;
  }
}

/** Says where a code has gone whose game is not opened. */
export async function noteTaken(ports: Ports, { game, notice }: Taken): Promise<void> {
  const { round } = game.kept;
  if (round.ending && !game.isVisit) await recordGame(ports, game.kept);
  const news = round.ending
    ? `has ended: ${RESULT_WORDS[resultOfGame(round)]}`
    : 'now waits for you under "Play a friend"';
  say(ports, notice ?? `${labelOf(game.kept)} ${news}.`);
}

/** Takes each in turn, and gives the last, which is to be opened. */
export async function takeCodes(ports: Ports, all: readonly QuartoRound[]): Promise<Answer<Taken>> {
  for (const theirs of all.slice(0, -1)) {
    const taken = await takeCode(ports, theirs);
    if (taken.kind === 'answer') await noteTaken(ports, taken.value);
    else if (taken.kind !== 'back') return taken;
  }
  return takeCode(ports, all[all.length - 1]);
}
