/** A round as plain fields, and the recovery copy that holds an unfinished one. */

import type { Fields } from '../fields.ts';
import { isCount, isFields, isFlag, isText, optionally, orNull, parseFields, readFields } from '../fields.ts';
import { allOf, fail, ok, type Result } from '../result.ts';
import { GAME_OVER, type GameTypes, PURPOSE, type Round, replayed, roundAt } from './round.ts';
import { beginsTry, type RoundEvent } from './update.ts';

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
  const purpose = { daily, ladder, rung, exercise, timed };
  return ok({ ...round, helped, wrongTries, spentMs: ms, shownMs: time, purpose });
}

const COPY_FORMAT = 2;

export interface Owner {
  /** The process that is playing the round, or null once it has left it. */
  readonly owner: string | null;
  /** The owner's machine, or null where it is not known. */
  readonly host: string | null;
}

export interface Copy<G extends GameTypes> extends Owner {
  /** Where the round is saved to, if that was chosen. */
  readonly file: string | null;
  readonly round: Round<G>;
}

const OWNER = { owner: orNull(isText), host: orNull(isText) };

export function formatCopy<G extends GameTypes>(codec: Codec<G>, copy: Copy<G>): string {
  return `${JSON.stringify({ format: COPY_FORMAT, ...copy, round: recordOf(codec, copy.round) }, null, 2)}\n`;
}

/** Each step lifts one format to the next. */
function migrated<G extends GameTypes>(codec: Codec<G>, fields: Fields): Fields {
  if (fields.format !== 1 || !isText(fields.state)) return fields;
  return { format: 2, owner: fields.owner, host: null, file: null, round: codec.migrate?.(fields.state) };
}

/** `newer` stands for a copy that a later version wrote. */
export function parseCopy<G extends GameTypes>(codec: Codec<G>, json: string): Result<Copy<G> | 'newer'> {
  const stored = parseFields(json);
  if (!stored.ok) return stored;
  const fields = migrated(codec, stored.value);
  if (isCount(fields.format) && fields.format > COPY_FORMAT) return ok('newer');
  if (fields.format !== COPY_FORMAT) return fail('its format is unknown');
  const copy = readFields(fields, { ...OWNER, file: orNull(isText), round: isFields });
  if (!copy.ok) return copy;
  const round = roundOf(codec, copy.value.round);
  if (!round.ok) return round;
  const { owner, host, file } = copy.value;
  return round.value.ending ? fail(GAME_OVER) : ok({ owner, host, file, round: round.value });
}

/** Who is playing a copy's round, without a look at the round. */
export function ownerOf(json: string): Owner | undefined {
  const stored = parseFields(json);
  if (!stored.ok || !isCount(stored.value.format) || stored.value.format > COPY_FORMAT) return undefined;
  const owner = readFields({ host: null, ...stored.value }, OWNER);
  return owner.ok ? owner.value : undefined;
}

type CopyDuty = 'keep' | 'refresh' | 'discard' | 'none';

/** A person's own move starts a copy. Other changes only bring one up to date. */
export function copyDuty<G extends GameTypes>(event: RoundEvent<G>, round: Round<G>): CopyDuty {
  // The copy of a round that has ended stays as it is until the history has the round.
  if (round.ending) return 'none';
  // A daily has only one first try, so even a hint must outlast the program.
  if (round.purpose.daily && beginsTry(event)) return 'keep';
  switch (event.kind) {
    case 'played':
      return event.isOwn ? 'keep' : 'refresh';
    case 'jumped':
      return event.by === 'restart' ? 'refresh' : 'keep';
    case 'opened':
    case 'configured':
    case 'consulted':
    case 'guided':
    case 'rejected':
      return 'refresh';
    case 'left':
      // The thinking before the first move is time that must not be lost.
      if (event.isAbrupt && round.purpose.timed) return 'keep';
      return event.isSaved ? 'discard' : 'refresh';
    case 'saved':
    case 'stuck':
    case 'ended':
      return 'none';
  }
}

/** Whether the round is now saved, so that copies of its earlier points have no more use. */
export function outdatesCopies<G extends GameTypes>(event: RoundEvent<G>): boolean {
  return event.kind === 'saved' || (event.kind === 'left' && event.isSaved);
}
