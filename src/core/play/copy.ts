/** The recovery copy that holds an unfinished round, and when it is written. */

import * as v from 'valibot';
import { type Fields, isCount, isFields, isText, parseFields } from '../checks.ts';
import { fail, ok, type Result } from '../result.ts';
import { readShape, type Shaped, TEXT } from '../stored.ts';
import { type Codec, recordOf, roundOf } from './record.ts';
import { GAME_OVER, type GameTypes, type Round } from './round.ts';
import { beginsTry, type RoundEvent } from './update.ts';

const FORMAT = 2;

const OWNER = v.object({
  /** The process that is playing the round, or null once it has left it. */
  owner: v.nullable(TEXT),
  /** The owner's machine, or null where it is not known. */
  host: v.nullable(TEXT),
});

const COPY = v.object({
  ...OWNER.entries,
  /** Where the round is saved to, if that was chosen. */
  file: v.nullable(TEXT),
  round: v.looseObject({}),
});

export type Owner = Shaped<typeof OWNER>;

export interface Copy<G extends GameTypes> extends Omit<Shaped<typeof COPY>, 'round'> {
  readonly round: Round<G>;
}

export function formatCopy<G extends GameTypes>(codec: Codec<G>, copy: Copy<G>): string {
  return `${JSON.stringify({ format: FORMAT, ...copy, round: recordOf(codec, copy.round) }, null, 2)}\n`;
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
  if (isCount(fields.format) && fields.format > FORMAT) return ok('newer');
  if (fields.format !== FORMAT) return fail('its format is unknown');
  const copy = readShape(COPY, fields);
  if (!copy.ok) return copy;
  const round = roundOf(codec, copy.value.round);
  if (!round.ok) return round;
  return round.value.ending ? fail(GAME_OVER) : ok({ ...copy.value, round: round.value });
}

/** What a copy says of itself. Playing its round through takes too long for a list of thousands. */
export interface CopyLabel extends Owner {
  readonly roundId?: string;
  readonly seed?: string;
  readonly daily?: string;
  readonly sprint?: string;
}

/** `newer` stands for a copy that a later version wrote. */
export function parseCopyLabel(json: string): Result<CopyLabel | 'newer'> {
  const stored = parseFields(json);
  if (!stored.ok) return stored;
  const { format, round } = stored.value;
  if (!isCount(format)) return fail('its format is unknown');
  if (format > FORMAT) return ok('newer');
  const owner = readShape(OWNER, { host: null, ...stored.value });
  if (!owner.ok) return owner;
  const textOf = (key: string): string | undefined => (isFields(round) && isText(round[key]) ? round[key] : undefined);
  return ok({
    ...owner.value,
    roundId: textOf('id'),
    seed: textOf('seed'),
    daily: textOf('daily'),
    sprint: textOf('sprint'),
  });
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
    case 'helped':
    case 'rejected':
      return 'refresh';
    case 'left':
      // The thinking before the first move is time that must not be lost, where the board will be come back to.
      if (round.purpose.timed && (event.isAbrupt || round.purpose.sprint || round.purpose.daily)) return 'keep';
      return event.isSaved ? 'discard' : 'refresh';
    case 'consulted':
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
