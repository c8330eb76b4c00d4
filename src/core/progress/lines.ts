/** The shape of each kind of line in the history file, and the reading of that file's text. */

import * as v from 'valibot';
import { type Fields, parseFields } from '../checks.ts';
import { GAME_NAMES, LOOKS } from '../names.ts';
import { PIECE_START, RECORD } from '../play/shapes.ts';
import { COUNT, checkerOf, DAY, FLAG, MARK, type Shaped, TEXT, TIME } from '../stored.ts';
import { HISTORY_FORMAT } from './format.ts';

const { rules: RULES, level: LEVEL, weakest, players } = PIECE_START.entries;

/** Beside these fields, the line of a finished round holds the round's record. */
const FINISHED = {
  ...v.omit(RECORD, ['moves', 'redo', 'wrongTries']).entries,
  ...v.partial(v.pick(PIECE_START, ['start', 'seed'])).entries,
  finished: TIME,
  result: v.picklist(['win', 'draw', 'loss']),
  mistakes: COUNT,
  moves: v.optional(RECORD.entries.moves),
  /** The position of a mistake that is worth an exercise. */
  slip: v.optional(TEXT),
  /** The lesson whose rule that mistake broke. */
  rule: v.optional(TEXT),
};

/** A game that counts for no level. */
const AGAINST_RIVAL = v.object({
  ...FINISHED,
  rules: RULES,
  starter: v.optional(TEXT),
});

/** When a line that is no finished round was written. */
const AT = { at: v.optional(TIME) };

const OF_DAILY = { ...AT, game: v.picklist(GAME_NAMES), day: DAY };

const SHAPES = {
  shift: v.object({ ...FINISHED, par: COUNT, length: COUNT }),
  quarto: v.object({
    ...FINISHED,
    /** The weakest level that has played. */
    level: LEVEL,
    weakest,
    rules: RULES,
    players,
  }),
  friend: AGAINST_RIVAL,
  bot: AGAINST_RIVAL,
  /** `winIn` is null for an exercise. */
  puzzle: v.object({ ...FINISHED, rules: RULES, winIn: v.nullable(COUNT) }),
  /** One try at a task of a lesson. The lesson, the rules and the seed deal it again. */
  task: v.object({ ...AT, lesson: TEXT, rules: RULES, seed: TEXT, missed: FLAG, solved: MARK }),
  lesson: v.object({ ...AT, name: TEXT, skipped: FLAG }),
  'lesson-begun': v.object({ ...AT, name: TEXT }),
  /** `size` is a par, or the N of a win in N. */
  'sprint-begun': v.object({ ...AT, id: TEXT, game: v.picklist(GAME_NAMES), size: COUNT, rules: RULES, seed: TEXT }),
  'sprint-removed': v.object({ ...AT, id: TEXT }),
  /** The unfinished game of this id was saved to a file. */
  saved: v.object({ ...AT, id: TEXT, file: TEXT }),
  /** The same was opened from a file. Without one, it is a game with a friend, and the id is that of its own file. */
  opened: v.object({ ...AT, id: TEXT, file: v.optional(TEXT) }),
  /** The round of this id has been opened on a board: a puzzle's, or the position of a game. */
  'board-shown': v.object({
    ...AT,
    id: v.optional(TEXT),
    start: TEXT,
    by: v.optional(v.picklist(['deal', 'request', 'copy'])),
    seed: v.optional(TEXT),
  }),
  /** The round of this id has been shown help or a wrong try's defence, or has moved again after an undo. */
  helped: v.object({ ...AT, id: v.optional(TEXT), start: v.optional(TEXT) }),
  /** A stored game has gone on after so many steps. */
  'played-on': v.object({ ...AT, id: TEXT, from: COUNT }),
  /** The player's name for a game with a friend that has ended. An empty one takes the name away. */
  named: v.object({ ...AT, game: TEXT, name: TEXT }),
  /** With a first move, or else with help or a wrong try. */
  'daily-begun': v.object({ ...OF_DAILY, moved: v.optional(FLAG) }),
  /** A try that had its result was played on, and solved the daily. */
  'daily-solved': v.object({ ...OF_DAILY, late: MARK }),
  'quarto-chosen': v.object({ ...AT, level: LEVEL, rules: RULES }),
  'shift-chosen': v.object({ ...AT, by: v.picklist(['difficulty', 'par']), number: COUNT }),
  'look-chosen': v.object({ ...AT, look: v.picklist(LOOKS) }),
  'settings-chosen': v.object({
    ...AT,
    guide: FLAG,
    quick: FLAG,
    mouse: FLAG,
    clock: v.optional(FLAG),
    words: v.optional(FLAG),
  }),
};

export type EntryKind = keyof typeof SHAPES;

export type EntryOf<Kind extends EntryKind> = Kind extends EntryKind
  ? { readonly kind: Kind } & Shaped<(typeof SHAPES)[Kind]>
  : never;

const CHECKERS = new Map<unknown, (fields: Fields) => boolean>(
  Object.entries(SHAPES).map(([kind, shape]) => [kind, checkerOf(shape)]),
);

function migrated(fields: Fields): Fields {
  // Version 1.1 also noted a day on puzzles with the squares rule, which are not the daily.
  if (fields.daily !== undefined && fields.rules === 'squares') return { ...fields, daily: undefined };
  // Before 2.0, one kind of line said both that a puzzle had been seen and that it had had help.
  if (fields.kind !== 'board-left') return fields;
  return { ...fields, kind: fields.helped ? 'helped' : 'board-shown' };
}

/** Undefined for a line that is torn, foreign, or of a later version. The entry keeps all the fields of its line. */
function parseEntry(line: string): EntryOf<EntryKind> | undefined {
  const text = line.trim();
  if (!text.startsWith('{')) return undefined;
  const fields = parseFields(text);
  if (!fields.ok || fields.value.format !== HISTORY_FORMAT) return undefined;
  const newest = migrated(fields.value);
  const { kind } = newest;
  return CHECKERS.get(kind)?.(newest) ? (newest as EntryOf<EntryKind>) : undefined;
}

/**
 * The entry of each line, or undefined for one that cannot be read. A file whose last line is torn or
 * has no end may have had another joined to it, so a line that cannot be read is split where entries start.
 */
export function parseHistory(text: string): (EntryOf<EntryKind> | undefined)[] {
  const entries: (EntryOf<EntryKind> | undefined)[] = [];
  // A pattern and flatMap would be shorter, but slow a long history down.
  for (const line of text.replaceAll('\r', '\n').split('\n')) {
    const entry = parseEntry(line);
    if (entry) {
      entries.push(entry);
      continue;
    }
    for (const part of line.split(/(?=\{"format":)/)) {
      if (part.trim() !== '') entries.push(parseEntry(part));
    }
  }
  return entries;
}
