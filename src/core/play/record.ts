/** A round as plain fields, for the history and for a recovery copy. */

import type { Fields } from '../checks.ts';
import { allOf, ok, type Result } from '../result.ts';
import { readShape } from '../stored.ts';
import { type GameTypes, type Round, replayed, roundAt } from './round.ts';
import { RECORD } from './shapes.ts';

export interface Codec<G extends GameTypes> {
  /** The kind of its rounds in the history, which also starts the names of their recovery copies. */
  readonly name: string;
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

/** Fields that would be empty are undefined, and so stay out of the JSON. */
export function recordOf<G extends GameTypes>(codec: Codec<G>, round: Round<G>): Fields {
  return {
    id: round.id,
    ...codec.writeStart(round),
    ...round.purpose,
    moves: round.steps.map(codec.formatStep).join(' '),
    redo: round.undone.map(codec.formatStep).join(' ') || undefined,
    helped: round.helped,
    wrongTries: round.wrongTries || undefined,
    time: round.shownMs || undefined,
  };
}

function wordsOf(steps: string = ''): string[] {
  return steps === '' ? [] : steps.split(' ');
}

export function roundOf<G extends GameTypes>(codec: Codec<G>, fields: Fields): Result<Round<G>> {
  const record = readShape(RECORD, fields);
  if (!record.ok) return record;
  const start = codec.readStart(fields);
  if (!start.ok) return start;
  const { id, moves, redo, helped, wrongTries = 0, time = 0, ...purpose } = record.value;
  const steps = allOf([...wordsOf(moves), ...wordsOf(redo)].map(codec.parseStep));
  if (!steps.ok) return steps;
  const whole = replayed(start.value, steps.value);
  if (!whole.ok) return whole;
  const round = roundAt(whole.value, wordsOf(moves).length);
  return ok({ ...round, id, helped, wrongTries, shownMs: time, purpose });
}
