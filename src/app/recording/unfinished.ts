/** The rounds and sprints that were interrupted, and how each is found again. */

import type { Codec } from '../../core/play/record.ts';
import type { GameTypes, Round } from '../../core/play/round.ts';
import type { OpenSprint } from '../../core/progress/in-progress.ts';
import { openSprints } from '../../core/progress/in-progress.ts';
import type { Result } from '../../core/result.ts';
import { ok } from '../../core/result.ts';
import type { Answer } from '../ui/answers.ts';
import { answer, type Exit, refused } from '../ui/answers.ts';
import type { Interrupted, ListedCopy, Ports } from '../ui/ports.ts';
import { say } from '../ui/talk.ts';
import type { Start } from './facts.ts';

export const NOTHING_TO_RECOVER = 'there is no interrupted game to recover';

/** As it is listed, before any round has been read. A sprint that was left between two boards has no copy. */
export interface Unfinished {
  /** When it was left. */
  readonly at: string;
  readonly copy?: ListedCopy;
  readonly sprint?: OpenSprint;
}

/** An interrupted round, with the codec that says what kind of round it is. */
export interface Recovery<G extends GameTypes> {
  readonly kind: 'round';
  readonly codec: Codec<G>;
  readonly copy: Interrupted<G>;
}

export type Resumable<G extends GameTypes> = Recovery<G> | { readonly kind: 'sprint'; readonly sprint: OpenSprint };

/** Of the codecs with these names, the latest first. */
export async function listUnfinished(ports: Ports, kinds: readonly string[]): Promise<Unfinished[]> {
  const { copies, clock, history } = ports;
  const isWanted = ({ begun }: OpenSprint): boolean => kinds.includes(begun.game === 'shift' ? 'shift' : 'puzzle');
  const sprints = new Map(
    openSprints(await history.facts())
      .filter(isWanted)
      .map((sprint) => [sprint.begun.id, sprint]),
  );
  const rounds = copies
    .list(kinds)
    .map((copy) => ({ at: clock.utc(copy.writtenMs), copy, sprint: sprints.get(copy.sprint ?? '') }));
  if (sprints.size > 0) for (const { sprint = '' } of copies.list(kinds, 'all')) sprints.delete(sprint);
  const betweenBoards = [...sprints.values()].reverse().map((sprint) => ({ at: sprint.at, sprint }));
  return latestFirst<Unfinished>([...rounds, ...betweenBoards]);
}

export function latestFirst<T extends { readonly at: string }>(all: readonly T[]): T[] {
  return all.toSorted((one, other) => Number(one.at < other.at) - Number(one.at > other.at));
}

/** Undefined if its copy is damaged or gone. */
export function readUnfinished<G extends GameTypes>(
  { copies }: Ports,
  codecs: readonly Codec<G>[],
  { copy: listed, sprint }: Unfinished,
): Resumable<G> | undefined {
  if (sprint) return { kind: 'sprint', sprint };
  const codec = codecs.find(({ name }) => name === listed?.kind);
  const copy = codec && listed && copies.read(codec, listed);
  return copy && { kind: 'round', codec, copy };
}

function isSameUnfinished(one: Unfinished, other: Unfinished): boolean {
  return one.sprint ? one.sprint.begun.id === other.sprint?.begun.id : one.copy?.id === other.copy?.id;
}

/** The latest one that is wanted and can be read, as it stands at this moment. */
export async function latestUnfinished<G extends GameTypes>(
  ports: Ports,
  codecs: readonly Codec<G>[],
  isWanted: (listed: Unfinished) => boolean = () => true,
): Promise<(Resumable<G> & { readonly listed: Unfinished }) | undefined> {
  const kinds = codecs.map(({ name }) => name);
  for (const listed of (await listUnfinished(ports, kinds)).filter(isWanted)) {
    const found = readUnfinished(ports, codecs, listed);
    if (found) return { ...found, listed };
  }
  return undefined;
}

/** Another window may have taken it since it was listed. */
export async function reopened<G extends GameTypes>(
  ports: Ports,
  codecs: readonly Codec<G>[],
  listed: Unfinished,
): Promise<Answer<Resumable<G>>> {
  const now = await latestUnfinished(ports, codecs, (one) => isSameUnfinished(listed, one));
  return now ? answer(now) : refused('that game has been opened or removed in another window');
}

export function latestCopy<G extends GameTypes>(
  { copies }: Ports,
  codec: Codec<G>,
  isWanted: (listed: ListedCopy) => boolean,
): Interrupted<G> | undefined {
  for (const listed of copies.list([codec.name]).filter(isWanted)) {
    const copy = copies.read(codec, listed);
    if (copy) return copy;
  }
  return undefined;
}

/** The try at that day's daily that was interrupted, if there is one. */
export function resumeDaily<G extends GameTypes>(ports: Ports, codec: Codec<G>, day: string): Start<G> | undefined {
  const copy = latestCopy(ports, codec, ({ daily }) => daily === day);
  if (copy) say(ports, 'Your try goes on where you left it.');
  return copy && { round: copy.round, copy };
}

export function removeUnfinished({ copies, history }: Ports, { copy, sprint }: Unfinished): Result<undefined> {
  const removed = copy ? copies.remove(copy.id) : ok(undefined);
  if (sprint && removed.ok) history.add({ kind: 'sprint-removed', id: sprint.begun.id });
  return removed;
}

/** A timed board is seen only while its clock runs. */
export function previewOf<G extends GameTypes, Board>(
  round: Round<G>,
  draw: (round: Round<G>) => Board,
): Board | undefined {
  return round.purpose.timed ? undefined : draw(round);
}

/** Something that "Continue" can open, as its game describes it. */
export interface Continuation<Board> {
  readonly note: string;
  /** A lesson, a sprint and a timed board have none. */
  readonly board?: Board;
  open(): Promise<Exit>;
}
