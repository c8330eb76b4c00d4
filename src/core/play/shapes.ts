import * as v from 'valibot';
import { LEVELS, OPPONENTS, RULES_NAMES, SIDES } from '../names.ts';
import { COUNT, DAY, FLAG, MARK, type Shaped, TEXT } from '../stored.ts';

const PURPOSE = v.object({
  /** The day whose daily puzzle it is. */
  daily: v.optional(DAY),
  /** That day was over when it was dealt, so it keeps no streak. */
  late: MARK,
  /** The id of the sprint whose board it is. */
  sprint: v.optional(TEXT),
  /** It is a rung of the training ladder. */
  ladder: MARK,
  /** Which one, where the par or the length of the win does not say. */
  rung: v.optional(COUNT),
  /** The position of the earlier mistake that it brings back. */
  exercise: v.optional(TEXT),
  /** It was dealt, and has been played on a terminal, so its time can count. */
  timed: MARK,
});

/** Why a round is played, if not just for itself. */
export type Purpose = Shaped<typeof PURPOSE>;

/** A round as its recovery copy and its line in the history both hold it. */
export const RECORD = v.object({
  ...PURPOSE.entries,
  /** The same through saves and recoveries. Versions before 2.0 gave a round none. */
  id: v.optional(TEXT),
  moves: TEXT,
  redo: v.optional(TEXT),
  helped: FLAG,
  wrongTries: v.optional(COUNT),
  /** For how long the board was shown. */
  time: v.optional(COUNT),
});

/** What a round of the piece game adds. It stands here so that reading a history loads neither game. */
export const PIECE_START = v.object({
  start: TEXT,
  rules: v.picklist(RULES_NAMES),
  level: v.picklist(LEVELS),
  weakest: v.optional(v.picklist(OPPONENTS)),
  seed: TEXT,
  players: v.picklist([1, 2]),
  starter: v.picklist(SIDES),
  rival: v.optional(v.picklist(['friend', 'bot'])),
});
