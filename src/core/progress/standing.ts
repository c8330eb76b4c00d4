/** What a round counts for. The history holds only facts, and every conclusion from them is drawn here. */

import type { Level, OpponentName } from '../names.ts';
import { isLevel } from '../names.ts';
import { dayNumber } from './days.ts';
import type { Entry, QuartoEntry, RoundEntry } from './entry.ts';
import { EMPTY_START, gameOf, isPuzzle, isRound } from './entry.ts';
import type { BoardLine, Opening, Trail } from './ledger.ts';
import { Ledger } from './ledger.ts';

/** What a round knows of itself: the fields of its line in the history, or of its recovery copy. */
export interface RoundFacts {
  readonly kind: string;
  readonly id?: string;
  readonly helped: boolean;
  readonly timed?: true;
  readonly daily?: string;
  readonly late?: true;
  /** When it ended, or else now. */
  readonly finished: string;
}

/** Why a round counts as one with help. */
export type HelpCause =
  /** In the window, the save or the copy in which it is being played. */
  'its own' | 'shown elsewhere' | 'moved again' | 'board known';

export interface Standing {
  /** A round counts once. */
  readonly hasResult: boolean;
  readonly help: HelpCause | undefined;
  readonly isTimed: boolean;
  /** For a daily, whether a solve keeps the streak of its day. */
  readonly isInTime: boolean;
  /** How often a daily was begun again. It is one try all the same. */
  readonly restarts: number;
}

/** Looking at a board teaches nothing that its clock does not count. */
function isTry({ kind }: BoardLine): boolean {
  return kind !== 'board-shown';
}

/** What other rounds have done on the board since this one was opened. */
function linesMeanwhile({ line, board, after }: Opening): BoardLine[] {
  // Of a copy whose first opening was not noted, all that is known is that it came before every opening that was.
  const first = line.by === 'copy' ? board.lines.findIndex(({ kind, id }) => kind === 'board-shown' && id) : after;
  return board.lines.slice(first).filter(({ id }) => id !== line.id);
}

function wasKnownAtOpening({ line, board, after, isSeedRepeated }: Opening): boolean {
  if (line.by === 'copy') return false;
  const isEarlier = (index: number): boolean => index >= 0 && index < after;
  if (line.by === 'request' || isSeedRepeated) return isEarlier(board.lines.findIndex(isTry));
  // Chance deals an easy board again and again, so there help lasts only until the board has been finished.
  const last = board.lines.findLast((one, index) => isEarlier(index) && (one.kind === 'helped' || isRound(one)));
  return last?.kind === 'helped';
}

function helpOf(round: RoundFacts, trail: Trail | undefined): HelpCause | undefined {
  if (round.helped) return 'its own';
  if (!trail) return undefined;
  const { wasShownHelp, wentOnFrom, opening } = trail;
  // A puzzle has one copy and no save of its own, so it knows all of its help. Its lines also tell of wrong tries.
  if (wasShownHelp && !isPuzzle(round.kind)) return 'shown elsewhere';
  if (wentOnFrom.some((from, index) => from <= wentOnFrom[index - 1])) return 'moved again';
  return opening && (wasKnownAtOpening(opening) || linesMeanwhile(opening).some(isTry)) ? 'board known' : undefined;
}

/** A time counts only if no other round has had the board in sight, where this clock did not run. */
function isTimed(round: RoundFacts, { opening }: Partial<Trail> = {}): boolean {
  if (!round.timed || !opening) return round.timed === true;
  return (opening.line.by === 'copy' || opening.after === 0) && linesMeanwhile(opening).length === 0;
}

/** A daily that was dealt on its day may be finished after midnight, but no later than the day after. */
export function isInTime({ daily, late, finished }: Pick<RoundFacts, 'daily' | 'late' | 'finished'>): boolean {
  return daily !== undefined && !late && dayNumber(finished) <= dayNumber(daily) + 1;
}

/** A first move in another window begins the daily again, as one after `restart` does. */
function restartsOf(entries: readonly Entry[], round: RoundFacts): number {
  const begun = entries
    .filter((entry) => entry.kind === 'daily-begun')
    .filter(({ day, game }) => day === round.daily && game === gameOf(round));
  // A line that does not say may be of a hint, so it adds nothing to those that do.
  const counts = [true, undefined].map((value) => begun.filter(({ moved }) => moved === value).length);
  return Math.max(1, ...counts) - 1;
}

/** What a round counts for, and why. The `entries` are those before its own line. */
export function standingOf(entries: readonly Entry[], round: RoundFacts): Standing {
  const ledger = new Ledger();
  for (const entry of entries) ledger.add(entry);
  const trail = ledger.trailOf(round.id);
  return {
    hasResult: trail?.hasEnded ?? false,
    help: helpOf(round, trail),
    isTimed: isTimed(round, trail),
    isInTime: isInTime(round),
    restarts: restartsOf(entries, round),
  };
}

/** The entry with the `helped` and `timed` that it counts with. */
export function withStanding(entry: RoundEntry, { help, isTimed }: Pick<Standing, 'help' | 'isTimed'>): RoundEntry {
  const helped = help !== undefined;
  const timed = isTimed || undefined;
  return helped === entry.helped && timed === entry.timed ? entry : { ...entry, helped, timed };
}

/** Every round of a history as `standingOf` finds it, in one pass. */
export function withStandings(entries: readonly Entry[]): Entry[] {
  const ledger = new Ledger();
  return entries.map((entry) => {
    const trail = isRound(entry) ? ledger.trailOf(entry.id) : undefined;
    const counted =
      trail && isRound(entry)
        ? withStanding(entry, { help: helpOf(entry, trail), isTimed: isTimed(entry, trail) })
        : entry;
    ledger.add(entry);
    return counted;
  });
}

/** Whom a piece game counts against: the weakest that played in it. Whoever made a position counts as a person. */
export function opponentOf(game: Pick<QuartoEntry, 'start' | 'weakest' | 'level'>): OpponentName {
  return (game.start ?? EMPTY_START) === EMPTY_START ? (game.weakest ?? game.level) : 'person';
}

/** Null for a game that counts for no level. */
export function levelOf(entry: QuartoEntry): Level | null {
  const opponent = opponentOf(entry);
  return entry.players === 1 && isLevel(opponent) ? opponent : null;
}

export function gamesAgainstComputer(entries: readonly Entry[]): QuartoEntry[] {
  return entries.filter((entry) => entry.kind === 'quarto').filter(levelOf);
}
