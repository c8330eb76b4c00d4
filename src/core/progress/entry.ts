/** The lines of the history file. Everything about a player's progress is worked out from these. */

import type { GameName, RulesName } from '../names.ts';
import { HISTORY_FORMAT } from './format.ts';
import type { EntryKind, EntryOf } from './lines.ts';

export type Entry = EntryOf<EntryKind>;
export type ShiftEntry = EntryOf<'shift'>;
export type QuartoEntry = EntryOf<'quarto'>;
export type RivalEntry = EntryOf<'friend' | 'bot'>;
export type PuzzleEntry = EntryOf<'puzzle'>;
export type TaskEntry = EntryOf<'task'>;
export type RoundEntry = ShiftEntry | QuartoEntry | RivalEntry | PuzzleEntry;

export type Slip = Pick<RoundEntry, 'slip' | 'rule'>;
export type Switches = Required<Omit<EntryOf<'settings-chosen'>, 'kind' | 'at'>>;

const ROUND_KINDS: ReadonlySet<string> = new Set<RoundEntry['kind']>(['shift', 'quarto', 'friend', 'bot', 'puzzle']);

/** The random `tag` tells two lines that happen to be alike from two copies of one line. */
export function formatEntry(entry: Entry, now: string, tag: string): string {
  const at = isRound(entry) ? undefined : now;
  return JSON.stringify({ format: HISTORY_FORMAT, ...entry, at, tag });
}

export function isRound(entry: Entry): entry is RoundEntry {
  return ROUND_KINDS.has(entry.kind);
}

/** What `history` lists. A round's id is its place here, from 1. */
export function roundsIn(entries: readonly Entry[]): RoundEntry[] {
  return entries.filter(isRound);
}

export function roundsOfGame(entries: readonly Entry[], game: GameName): RoundEntry[] {
  return entries.filter((entry): entry is RoundEntry => isRound(entry) && gameOf(entry) === game);
}

export function rulesOf(entry: RoundEntry): RulesName {
  return entry.kind === 'shift' ? 'standard' : entry.rules;
}

/** The start of an ordinary piece game, which tells no game from another. */
export const EMPTY_START = 'E E E E/E E E E/E E E E/E E E E';

/** A round that was recorded without an id gets one from when it ended. */
export function idOf({ id, finished }: RoundEntry): string {
  return id ?? finished.replace(/\D/g, '').padEnd(17, '0').slice(1);
}

export function identityOfFriendGame(game: Pick<RivalEntry, 'rules' | 'seed' | 'starter' | 'moves'>): string {
  return [game.rules, game.seed, game.starter, game.moves].join(' ');
}

/** The same for every record of one game, from whichever window or machine. A game with a friend is known by its code. */
export function identityOf(entry: RoundEntry): string | undefined {
  return entry.kind === 'friend' ? identityOfFriendGame(entry) : entry.id;
}

export function gameOf({ kind }: { readonly kind: string }): GameName {
  return kind === 'shift' ? 'shift' : 'quarto';
}

export function isPuzzle(kind: string): boolean {
  return kind === 'shift' || kind === 'puzzle';
}

export function isUnhelpedWin({ result, helped }: RoundEntry): boolean {
  return result === 'win' && !helped;
}

/** Won without help or a wrong try. A long shift puzzle may be a third over par. */
export function isClean(entry: RoundEntry): boolean {
  if (!isUnhelpedWin(entry)) return false;
  return entry.kind === 'shift' ? 3 * (entry.length - entry.par) <= entry.par : entry.mistakes === 0;
}
