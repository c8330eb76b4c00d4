/** A round as plain fields, for the files that the program keeps for itself. */
import { type Fields, isCount, isFlag, isText, optionally, readFields } from '../fields.ts';
import { allOf, ok, type Result } from '../result.ts';
import type { Parts } from './game.ts';
import { PURPOSE } from './purpose.ts';
import { type Round, replayed, roundAt } from './round.ts';

export interface Codec<P extends Parts> {
  /** The kind of its rounds in the history, which also starts the names of their recovery copies. */
  readonly name: string;
  /** A copy is due even before the player's own first move. */
  readonly isKeptFromAnyStep?: true;
  /** The start and the settings. */
  writeStart(round: Round<P>): Fields;
  readStart(fields: Fields): Result<Round<P>>;
  /** One word. */
  formatStep(step: P['step']): string;
  parseStep(word: string): Result<P['step']>;
  /** Whether a round goes on from an earlier one, whose recovery copy then holds nothing more. */
  continues?(round: Round<P>, earlier: Round<P>): boolean;
  /** Only for a game that is as old as recovery copies of format 1: the record of such a copy's `state`. */
  migrate?(state: string): Fields | undefined;
}

const RECORD = {
  ...PURPOSE,
  moves: isText,
  redo: optionally(isText),
  helped: isFlag,
  wrongTries: optionally(isCount),
  ms: optionally(isCount),
  time: optionally(isCount),
};

/** Fields that would be empty are undefined, and so stay out of the JSON. */
export function recordOf<P extends Parts>(codec: Codec<P>, round: Round<P>): Fields {
  return {
    ...codec.writeStart(round),
    ...round.purpose,
    moves: round.steps.map(codec.formatStep).join(' '),
    redo: round.undone.map(codec.formatStep).join(' ') || undefined,
    helped: round.helped,
    wrongTries: round.wrongTries || undefined,
    ms: round.spentMs || undefined,
    time: round.shownMs || undefined,
  };
}

function wordsOf(steps: string = ''): string[] {
  return steps === '' ? [] : steps.split(' ');
}

export function roundOf<P extends Parts>(codec: Codec<P>, fields: Fields): Result<Round<P>> {
  const record = readFields(fields, RECORD);
  if (!record.ok) return record;
  const start = codec.readStart(fields);
  if (!start.ok) return start;
  const { moves, redo, helped, wrongTries = 0, ms = 0, time = 0, daily, ladder, rung, exercise, timed } = record.value;
  const steps = allOf([...wordsOf(moves), ...wordsOf(redo)].map(codec.parseStep));
  if (!steps.ok) return steps;
  const whole = replayed(start.value, steps.value);
  if (!whole.ok) return whole;
  const round = roundAt(whole.value, wordsOf(moves).length);
  return ok({
    ...round,
    helped,
    wrongTries,
    spentMs: ms,
    shownMs: time,
    purpose: { daily, ladder, rung, exercise, timed },
  });
}
