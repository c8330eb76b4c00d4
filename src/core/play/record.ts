/** A round as plain fields, for the files that the program keeps for itself. */
import { type Fields, isCount, isFlag, isText, optionally, readFields } from '../fields.ts';
import { allOf, ok, type Result } from '../result.ts';
import type { GameTypes } from './game.ts';
import { PURPOSE, type Round, replayed, roundAt } from './round.ts';

export interface Codec<G extends GameTypes> {
  /** The kind of its rounds in the history, which also starts the names of their recovery copies. */
  readonly name: string;
  /** A copy is due even before the player's own first move. */
  readonly isKeptFromAnyStep?: true;
  /** The start and the settings. */
  writeStart(round: Round<G>): Fields;
  readStart(fields: Fields): Result<Round<G>>;
  /** One word. */
  formatStep(step: G['step']): string;
  parseStep(word: string): Result<G['step']>;
  /** Whether a round goes on from an earlier one, whose recovery copy then holds nothing more. */
  continues?(round: Round<G>, earlier: Round<G>): boolean;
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
export function recordOf<G extends GameTypes>(codec: Codec<G>, round: Round<G>): Fields {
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

export function roundOf<G extends GameTypes>(codec: Codec<G>, fields: Fields): Result<Round<G>> {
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
