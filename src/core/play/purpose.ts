import * as v from 'valibot';
import { COUNT, DAY, MARK, type Shaped, TEXT } from '../stored.ts';

export const PURPOSE = v.object({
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
