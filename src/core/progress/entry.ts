/** The lines of the history file. Everything about a player's progress is worked out from these. */
import { isCount, isFlag, isText, oneOf, optionally, orNull, parseFields, readFields, type Shape } from '../fields.ts';
import { GAME_NAMES, type GameName, isLevel, isRulesName, type Level, type RulesName } from '../names.ts';
import { isDay, isTime } from './days.ts';

const HISTORY_FORMAT = 1;

/** Why a round was played, if not just for itself. */
export interface Purpose {
  /** The day whose daily puzzle it is. */
  readonly daily?: string;
  /** It is a rung of the training ladder. */
  readonly ladder?: true;
  /** The `slip` that it brings back. */
  readonly exercise?: string;
}

/** Beside these fields, the line holds the round's record. */
interface Finished extends Purpose {
  readonly finished: string;
  readonly result: 'win' | 'draw' | 'loss';
  readonly helped: boolean;
  readonly mistakes: number;
  /** The position in which the player let the round go. */
  readonly slip?: string;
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

export interface PuzzleEntry extends Finished {
  readonly kind: 'puzzle';
  readonly rules: RulesName;
  /** Null for an exercise. */
  readonly winIn: number | null;
}

export type RoundEntry = ShiftEntry | QuartoEntry | PuzzleEntry;

export type Entry =
  | RoundEntry
  | { readonly kind: 'daily-begun'; readonly game: GameName; readonly day: string }
  | { readonly kind: 'lesson'; readonly name: string; readonly skipped: boolean }
  | { readonly kind: 'quarto-chosen'; readonly level: Level; readonly rules: RulesName }
  | { readonly kind: 'shift-chosen'; readonly by: 'difficulty' | 'par'; readonly number: number };

export const PURPOSE = { daily: optionally(isDay), ladder: optionally(oneOf(true)), exercise: optionally(isText) };

const FINISHED = {
  ...PURPOSE,
  finished: isTime,
  result: oneOf('win', 'draw', 'loss'),
  helped: isFlag,
  mistakes: isCount,
  slip: optionally(isText),
};

const SHAPES: { readonly [Kind in Entry['kind']]: Shape<Omit<Entry & { kind: Kind }, 'kind'>> } = {
  shift: { ...FINISHED, par: isCount, length: isCount },
  quarto: { ...FINISHED, level: isLevel, rules: isRulesName, players: oneOf(1, 2) },
  puzzle: { ...FINISHED, rules: isRulesName, winIn: orNull(isCount) },
  'daily-begun': { game: oneOf(...GAME_NAMES), day: isDay },
  lesson: { name: isText, skipped: isFlag },
  'quarto-chosen': { level: isLevel, rules: isRulesName },
  'shift-chosen': { by: oneOf('difficulty', 'par'), number: isCount },
};

export function formatEntry(entry: Entry): string {
  return JSON.stringify({ format: HISTORY_FORMAT, ...entry });
}

/** Undefined for a line that is torn, foreign, or of a later version. A second format would be migrated here. */
export function parseEntry(line: string): Entry | undefined {
  const fields = line.trimStart().startsWith('{') ? parseFields(line.trim()) : undefined;
  if (!fields?.ok || fields.value.format !== HISTORY_FORMAT) return undefined;
  const { kind } = fields.value;
  const shape = isText(kind) && Object.hasOwn(SHAPES, kind) ? SHAPES[kind as Entry['kind']] : undefined;
  const entry = shape && readFields(fields.value, shape as Shape<Entry>);
  return entry?.ok ? entry.value : undefined;
}

/** What `history` lists. A round's id is its place here, from 1. */
export function roundsIn(entries: readonly Entry[]): RoundEntry[] {
  return entries.filter((entry) => 'finished' in SHAPES[entry.kind]) as RoundEntry[];
}

export function gameOf({ kind }: RoundEntry): GameName {
  return kind === 'shift' ? 'shift' : 'quarto';
}

export function isUnhelpedWin({ result, helped }: RoundEntry): boolean {
  return result === 'win' && !helped;
}

/** Won without help or a wrong try. A long shift puzzle may be a third over par. */
export function isClean(entry: RoundEntry): boolean {
  return (
    isUnhelpedWin(entry) &&
    (entry.kind === 'shift' ? 3 * (entry.length - entry.par) <= entry.par : entry.mistakes === 0)
  );
}
