/** The recovery copies in the state folder. Trouble with them costs a warning, and never stops play. */
import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Copies, CopySlot, Interrupted } from '../app/ui/ports.ts';
import { type Codec, formatCopy, ownerOf, parseCopy } from '../core/play/record.ts';
import type { GameTypes, Round } from '../core/play/round.ts';
import { seedFrom } from '../core/random.ts';
import { counted, visible } from '../core/text.ts';
import { removeFile, sweep, writeAtomically } from './atomic-write.ts';
import { quietly } from './causes.ts';
import { giveSignsOfLife, isPlayed, thisOwner } from './owner.ts';
import { readTextFile } from './read-file.ts';
import type { StateFolder } from './state-folder.ts';

const COPY_ENDING = '.json';
const DAMAGED_ENDING = '.damaged';
const COPIES_KEPT = 20;

interface Listed {
  readonly path: string;
  readonly writtenMs: number;
}

/** One kind's copies, newest first. One that cannot be looked at hides no other. */
function listCopies(folder: string, kind: string): Listed[] {
  const listed: Listed[] = [];
  for (const name of quietly(() => readdirSync(folder)) ?? []) {
    if (!name.startsWith(`${kind}-`) || !name.endsWith(COPY_ENDING)) continue;
    const path = join(folder, name);
    const stats = quietly(() => statSync(path));
    if (stats?.isFile()) listed.push({ path, writtenMs: stats.mtimeMs });
  }
  return listed.sort((one, other) => other.writtenMs - one.writtenMs || (other.path < one.path ? -1 : 1));
}

/** Removes the oldest copies of a kind until there is room for one more. */
function makeRoom(folder: StateFolder, kind: string): void {
  folder.create();
  sweep(folder.path);
  for (const { path } of listCopies(folder.path, kind).slice(COPIES_KEPT - 1)) removeFile(path);
}

function openSlot<G extends GameTypes>(
  folder: StateFolder,
  codec: Codec<G>,
  file: string | null,
  adopted: Interrupted<G> | undefined,
): CopySlot<G> {
  const path = join(folder.path, `${codec.name}-${Date.now()}-${seedFrom(Math.random)}${COPY_ENDING}`);
  const owner = thisOwner();
  const stopSigns = giveSignsOfLife(path);
  let onDisk: Round<G> | undefined;
  const keep = (round: Round<G>): void => {
    try {
      if (!existsSync(path)) makeRoom(folder, codec.name);
      writeAtomically(path, formatCopy(codec, { ...owner, file, round }));
      onDisk = round;
    } catch (error) {
      folder.warnOfFailure(error);
    }
  };
  if (adopted) {
    quietly(() => renameSync(adopted.id, path));
    keep(adopted.round);
  }
  return {
    get isKept() {
      return onDisk !== undefined;
    },
    keep,
    discard() {
      removeFile(path);
      onDisk = undefined;
    },
    release() {
      stopSigns();
      if (!onDisk) return;
      const text = formatCopy(codec, { owner: null, host: null, file, round: onDisk });
      quietly(() => writeAtomically(path, text));
    },
  };
}

function isInterrupted({ path, writtenMs }: Listed): boolean {
  const text = readTextFile(path);
  const owner = text.ok ? ownerOf(text.value) : undefined;
  return owner !== undefined && !isPlayed(owner, writtenMs);
}

function interrupted<G extends GameTypes>(folder: StateFolder, codec: Codec<G>): Interrupted<G>[] {
  const found: Interrupted<G>[] = [];
  const skipped: string[] = [];
  for (const { path, writtenMs } of listCopies(folder.path, codec.name)) {
    const text = readTextFile(path);
    const copy = text.ok ? parseCopy(codec, text.value) : text;
    if (!copy.ok) {
      if (existsSync(path)) skipped.push(`${visible(path)} is damaged, and is set aside`);
      // Renamed, so that it warns only once.
      quietly(() => renameSync(path, path + DAMAGED_ENDING));
    } else if (copy.value === 'newer') {
      skipped.push(`${visible(path)} has a newer format, and is skipped`);
    } else if (!isPlayed(copy.value, writtenMs)) {
      found.push({ id: path, writtenMs, file: copy.value.file, round: copy.value.round });
    }
  }
  const others = skipped.length > 1 ? `, with ${counted(skipped.length - 1, 'other')}` : '';
  if (skipped.length > 0) folder.warnOnce(`the recovery copy ${skipped[0]}${others}`);
  return found;
}

export function copiesIn(folder: StateFolder): Copies {
  return {
    hasInterrupted: (codecName) => listCopies(folder.path, codecName).some(isInterrupted),
    interrupted: (codec) => interrupted(folder, codec),
    open: (codec, file, adopted) => openSlot(folder, codec, file, adopted),
    remove: removeFile,
  };
}
