/** The recovery copy of an unfinished round: its format, and when one is due. */
import { type Fields, isCount, isFields, isText, orNull, parseFields, readFields } from '../fields.ts';
import { fail, ok, type Result } from '../result.ts';
import type { GameTypes } from './game.ts';
import { type Codec, recordOf, roundOf } from './record.ts';
import { GAME_OVER, type Round } from './round.ts';
import { beginsTry, type RoundEvent } from './update.ts';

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

/** A person's own move starts a copy. Other changes only bring one up to date. */
export function copyDuty<G extends GameTypes>(
  event: RoundEvent<G>,
  round: Round<G>,
): 'keep' | 'refresh' | 'discard' | 'none' {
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
