/** The lines of the history file. Everything about a player's progress is worked out from these. */

import { isCount, isFlag, isText, oneOf, optionally, orNull, parseFields, readFields, type Shape } from '../fields.ts';
import { type Deal, GAME_NAMES, type GameName, isLevel, isRulesName, type Level, type RulesName } from '../names.ts';
import { PURPOSE, type Purpose } from '../play/round.ts';
import { isDay, isTime } from './days.ts';

const HISTORY_FORMAT = 1;

export interface Slip {
  /** The position of a mistake that is worth an exercise. */
  readonly slip?: string;
  /** The lesson whose rule that mistake broke. */
  readonly rule?: string;
}

/** Beside these fields, the line holds the round's record. */
interface Finished extends Purpose, Slip {
  readonly finished: string;
  readonly result: 'win' | 'draw' | 'loss';
  readonly helped: boolean;
  readonly mistakes: number;
  /** The time from the first move to the last. */
  readonly ms?: number;
  /** The time from when the board was shown, which is never compared with `ms`. */
  readonly time?: number;
  readonly start?: string;
}

export interface ShiftEntry extends Finished {
  readonly kind: 'shift';
  readonly par: number;
  readonly length: number;
}

export interface QuartoEntry extends Finished {
  readonly kind: 'quarto';
  readonly level: Level;
  readonly rules: RulesName;
  readonly players: 1 | 2;
}

/** These kinds are their own, so that version 1.2 passes over them and counts them for no level. */
export interface RivalEntry extends Finished {
  readonly kind: 'friend' | 'bot';
  readonly seed?: string;
  readonly moves?: string;
  readonly rules: RulesName;
}

export interface PuzzleEntry extends Finished {
  readonly kind: 'puzzle';
  readonly rules: RulesName;
  /** Null for an exercise. */
  readonly winIn: number | null;
}

export type RoundEntry = ShiftEntry | QuartoEntry | RivalEntry | PuzzleEntry;

/** One try at a task of a lesson. The lesson, the rules and the seed deal it again. */
export interface TaskEntry {
  readonly kind: 'task';
  readonly lesson: string;
  readonly rules: RulesName;
  readonly seed: string;
  readonly missed: boolean;
}

export interface Switches {
  readonly guide: boolean;
  readonly quick: boolean;
  readonly mouse: boolean;
  /** Version 1.2 did not write this one. */
  readonly clock?: boolean;
}

type OtherEntry =
  | TaskEntry
  | { readonly kind: 'board-left'; readonly start: string; readonly helped: boolean }
  | { readonly kind: 'daily-begun'; readonly game: GameName; readonly day: string }
  | { readonly kind: 'lesson'; readonly name: string; readonly skipped: boolean }
  | { readonly kind: 'quarto-chosen'; readonly level: Level; readonly rules: RulesName }
  | ({ readonly kind: 'shift-chosen' } & Deal)
  | ({ readonly kind: 'settings-chosen' } & Switches);

/** `at` is when the line was written. */
export type Entry = RoundEntry | (OtherEntry & { readonly at?: string });

const FINISHED = {
  ...PURPOSE,
  finished: isTime,
  result: oneOf('win', 'draw', 'loss'),
  helped: isFlag,
  mistakes: isCount,
  ms: optionally(isCount),
  time: optionally(isCount),
  start: optionally(isText),
  slip: optionally(isText),
  rule: optionally(isText),
};

const RIVAL = { ...FINISHED, rules: isRulesName, seed: optionally(isText), moves: optionally(isText) };
const AT = { at: optionally(isTime) };

const SHAPES: { readonly [Kind in Entry['kind']]: Shape<Omit<Entry & { kind: Kind }, 'kind'>> } = {
  friend: RIVAL,
  bot: RIVAL,
  shift: { ...FINISHED, par: isCount, length: isCount },
  quarto: { ...FINISHED, level: isLevel, rules: isRulesName, players: oneOf(1, 2) },
  puzzle: { ...FINISHED, rules: isRulesName, winIn: orNull(isCount) },
  task: { ...AT, lesson: isText, rules: isRulesName, seed: isText, missed: isFlag },
  'board-left': { ...AT, start: isText, helped: isFlag },
  'daily-begun': { ...AT, game: oneOf(...GAME_NAMES), day: isDay },
  lesson: { ...AT, name: isText, skipped: isFlag },
  'quarto-chosen': { ...AT, level: isLevel, rules: isRulesName },
  'shift-chosen': { ...AT, by: oneOf('difficulty', 'par'), number: isCount },
  'settings-chosen': { ...AT, guide: isFlag, quick: isFlag, mouse: isFlag, clock: optionally(isFlag) },
};

const ROUND_KINDS = new Set(Object.entries(SHAPES).flatMap(([kind, shape]) => ('finished' in shape ? kind : [])));

/** The random `tag` tells two lines that happen to be alike from two copies of one line. */
export function formatEntry(entry: Entry, now: string, tag: string): string {
  const at = isRound(entry) ? undefined : now;
  return JSON.stringify({ format: HISTORY_FORMAT, ...entry, at, tag });
}

/** Undefined for a line that is torn, foreign, or of a later version. A second format would be migrated here. */
function parseEntry(line: string): Entry | undefined {
  const text = line.trim();
  if (!text.startsWith('{')) return undefined;
  const fields = parseFields(text);
  if (!fields.ok || fields.value.format !== HISTORY_FORMAT) return undefined;
  const { kind } = fields.value;
  if (!isText(kind) || !Object.hasOwn(SHAPES, kind)) return undefined;
  const entry = readFields(fields.value, SHAPES[kind as Entry['kind']] as Shape<Entry>);
  return entry.ok ? entry.value : undefined;
}

/**
 * The entry of each line, or undefined for one that cannot be read. A file whose last line is torn or
 * has no end may have had another joined to it, so a line that cannot be read is split where entries start.
 */
export function parseHistory(text: string): (Entry | undefined)[] {
  const entries: (Entry | undefined)[] = [];
  // A pattern and flatMap would be shorter, but slow a long history down.
  for (const line of text.replaceAll('\r', '\n').split('\n')) {
    const entry = parseEntry(line);
    if (entry) entries.push(entry);
    else for (const part of line.split(/(?=\{"format":)/)) if (part.trim() !== '') entries.push(parseEntry(part));
  }
  return entries;
}

export function isRound(entry: Entry): entry is RoundEntry {
  return ROUND_KINDS.has(entry.kind);
}

/** What `history` lists. A round's id is its place here, from 1. */
export function roundsIn(entries: readonly Entry[]): RoundEntry[] {
  return entries.filter(isRound);
}

export function rulesOf(entry: RoundEntry): RulesName {
  return entry.kind === 'shift' ? 'standard' : entry.rules;
}

/** Null where the opponent was not the computer. */
export function levelOf({ players, level }: QuartoEntry): Level | null {
  return players === 1 ? level : null;
}

export function gamesAgainstComputer(entries: readonly Entry[]): QuartoEntry[] {
  return entries.filter((entry) => entry.kind === 'quarto').filter(levelOf);
}

export function gameOf({ kind }: RoundEntry): GameName {
  return kind === 'shift' ? 'shift' : 'quarto';
}

export function isUnhelpedWin({ result, helped }: RoundEntry): boolean {
  return result === 'win' && !helped;
}

/** Won without help or a wrong try. A long shift puzzle may be a third over par. */
export function isClean(entry: RoundEntry): boolean {
  if (!isUnhelpedWin(entry)) return false;
  return entry.kind === 'shift' ? 3 * (entry.length - entry.par) <= entry.par : entry.mistakes === 0;
}
