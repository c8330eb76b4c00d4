/** The recovery copies in the state folder. Trouble with them costs a warning, and never stops play. */
import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Copies, CopySlot, Interrupted } from '../app/ports.ts';
import { formatCopy, ownerOf, parseCopy } from '../core/play/copy.ts';
import type { Parts } from '../core/play/game.ts';
import type { Codec } from '../core/play/record.ts';
import type { Round } from '../core/play/round.ts';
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
function copiesIn(folder: string, kind: string): Listed[] {
  const listed: Listed[] = [];
  for (const name of quietly(() => readdirSync(folder)) ?? []) {
    if (!name.startsWith(`${kind}-`) || !name.endsWith(COPY_ENDING)) continue;
    const path = join(folder, name);
    const stats = quietly(() => statSync(path));
    if (stats?.isFile()) listed.push({ path, writtenMs: stats.mtimeMs });
  }
  return listed.sort((one, other) => other.writtenMs - one.writtenMs || (other.path < one.path ? -1 : 1));
}

class CopyFile<P extends Parts> implements CopySlot<P> {
  private readonly folder: StateFolder;
  private readonly codec: Codec<P>;
  private readonly file: string | null;
  private readonly path: string;
  private readonly owner = thisOwner();
  private readonly stopSigns: () => void;
  /** What the copy on disk holds. */
  private kept: Round<P> | undefined;

  constructor(folder: StateFolder, codec: Codec<P>, file: string | null) {
    this.folder = folder;
    this.codec = codec;
    this.file = file;
    this.path = join(folder.path, `${codec.name}-${Date.now()}-${seedFrom(Math.random)}${COPY_ENDING}`);
    this.stopSigns = giveSignsOfLife(this.path);
  }

  get isKept(): boolean {
    return this.kept !== undefined;
  }

  adopt({ id, round }: Interrupted<P>): void {
    quietly(() => renameSync(id, this.path));
    this.keep(round);
  }

  keep(round: Round<P>): void {
    try {
      if (!existsSync(this.path)) this.makeRoom();
      writeAtomically(this.path, formatCopy(this.codec, { ...this.owner, file: this.file, round }));
      this.kept = round;
    } catch (error) {
      this.folder.warnOfFailure(error);
    }
  }

  discard(): void {
    removeFile(this.path);
    this.kept = undefined;
  }

  release(): void {
    this.stopSigns();
    if (!this.kept) return;
    const text = formatCopy(this.codec, { owner: null, host: null, file: this.file, round: this.kept });
    quietly(() => writeAtomically(this.path, text));
  }

  /** Removes the oldest copies of this kind until there is room for one more. */
  private makeRoom(): void {
    this.folder.create();
    sweep(this.folder.path);
    for (const { path } of copiesIn(this.folder.path, this.codec.name).slice(COPIES_KEPT - 1)) removeFile(path);
  }
}

export class CopyFolder implements Copies {
  private readonly folder: StateFolder;

  constructor(folder: StateFolder) {
    this.folder = folder;
  }

  hasInterrupted(codecName: string): boolean {
    return copiesIn(this.folder.path, codecName).some(({ path, writtenMs }) => {
      const text = readTextFile(path);
      const owner = text.ok ? ownerOf(text.value) : undefined;
      return owner !== undefined && !isPlayed(owner, writtenMs);
    });
  }

  interrupted<P extends Parts>(codec: Codec<P>): Interrupted<P>[] {
    const found: Interrupted<P>[] = [];
    const skipped: string[] = [];
    for (const { path, writtenMs } of copiesIn(this.folder.path, codec.name)) {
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
    if (skipped.length > 0) this.folder.warnOnce(`the recovery copy ${skipped[0]}${others}`);
    return found;
  }

  open<P extends Parts>(codec: Codec<P>, file: string | null, adopted: Interrupted<P> | undefined): CopySlot<P> {
    const slot = new CopyFile(this.folder, codec, file);
    if (adopted) slot.adopt(adopted);
    return slot;
  }

  remove(id: string): void {
    removeFile(id);
  }
}
