/** A round as plain fields, for the files that the program keeps for itself. */
import { type Fields, isFlag, isText, readFields } from '../fields.ts';
import { allOf, ok, type Result } from '../result.ts';
import type { Parts } from './game.ts';
import { type Round, replayed, roundAt } from './round.ts';

export interface Codec<P extends Parts> {
  /** The game's command, which also starts the names of its recovery copies. */
  readonly name: string;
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

export function recordOf<P extends Parts>(codec: Codec<P>, round: Round<P>): Fields {
  const [moves, redo] = [round.steps, round.undone].map((steps) => steps.map(codec.formatStep).join(' '));
  return { ...codec.writeStart(round), moves, ...(redo && { redo }), helped: round.helped };
}

export function roundOf<P extends Parts>(codec: Codec<P>, fields: Fields): Result<Round<P>> {
  const record = readFields({ redo: '', ...fields }, { moves: isText, redo: isText, helped: isFlag });
  if (!record.ok) return record;
  const start = codec.readStart(fields);
  if (!start.ok) return start;
  const [moves, redo] = [record.value.moves, record.value.redo].map((text) => (text === '' ? [] : text.split(' ')));
  const steps = allOf([...moves, ...redo].map(codec.parseStep));
  const whole = steps.ok ? replayed(start.value, steps.value) : steps;
  return whole.ok ? ok({ ...roundAt(whole.value, moves.length), helped: record.value.helped }) : whole;
}
