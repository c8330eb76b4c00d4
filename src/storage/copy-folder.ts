/** The recovery copies in the state folder. */

import { existsSync, readdirSync, renameSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { Copies, CopySlot, Interrupted, ListedCopy } from '../app/ui/ports.ts';
import { type CopyLabel, formatCopy, parseCopy, parseCopyLabel } from '../core/play/copy.ts';
import type { Codec } from '../core/play/record.ts';
import type { GameTypes } from '../core/play/round.ts';
import { ok, type Result } from '../core/result.ts';
import { counted, visible } from '../core/text.ts';
import { removeOrSayWhy, writeAtomically } from './atomic-write.ts';
import { quietly } from './causes.ts';
import { COPY_ENDING, freshCopyPath, openCopySlot } from './copy-slot.ts';
import { isPlayed } from './owner.ts';
import { readTextFile } from './read-file.ts';
import type { StateFolder } from './state-folder.ts';

const DAMAGED_ENDING = '.damaged';

interface Labelled {
  readonly writtenMs: number;
  readonly label: CopyLabel | 'newer';
}

export class CopyFolder implements Copies {
  private readonly folder: StateFolder;
  /** By path. A file is read again only once it has changed. */
  private readonly labels = new Map<string, Labelled>();

  constructor(folder: StateFolder) {
    this.folder = folder;
  }

  count(): number {
    return this.names().length;
  }

  list(kinds: readonly string[], wanted?: 'all'): ListedCopy[] {
    const listed: ListedCopy[] = [];
    const skipped: string[] = [];
    for (const name of this.names()) {
      const kind = name.slice(0, name.indexOf('-'));
      const id = join(this.folder.path, name);
      const found = kinds.includes(kind) ? this.labelOf(id) : undefined;
      if (!found) continue;
      if (!found.ok) {
        skipped.push(...this.setAside(id));
        continue;
      }
      const { label, writtenMs } = found.value;
      if (label === 'newer') skipped.push(`${visible(id)} has a newer format, and is skipped`);
      else if (wanted || !isPlayed(label, writtenMs)) listed.push({ ...label, id, kind, writtenMs });
    }
    this.warnOf(skipped);
    return listed.sort((one, other) => other.writtenMs - one.writtenMs || (other.id < one.id ? -1 : 1));
  }

  read<G extends GameTypes>(codec: Codec<G>, { id, writtenMs }: ListedCopy): Interrupted<G> | undefined {
    const text = readTextFile(id);
    const copy = text.ok ? parseCopy(codec, text.value) : text;
    if (!copy.ok) this.warnOf(this.setAside(id));
    if (!copy.ok || copy.value === 'newer') return undefined;
    return { id, writtenMs, file: copy.value.file, round: copy.value.round };
  }

  open<G extends GameTypes>(codec: Codec<G>, file: string | null, adopted: Interrupted<G> | undefined): CopySlot<G> {
    return openCopySlot(this.folder, codec, file, adopted);
  }

  add<G extends GameTypes>(codec: Codec<G>, { file, round, writtenMs }: Omit<Interrupted<G>, 'id'>): void {
    const path = freshCopyPath(this.folder, codec.name);
    try {
      this.folder.create();
      writeAtomically(path, formatCopy(codec, { owner: null, host: null, file, round }), { flush: true });
      utimesSync(path, new Date(writtenMs), new Date(writtenMs));
    } catch (error) {
      this.folder.warnOfFailure(error);
    }
  }

  remove(id: string): Result<undefined> {
    return removeOrSayWhy(id);
  }

  private names(): string[] {
    return (quietly(() => readdirSync(this.folder.path)) ?? []).filter((name) => name.endsWith(COPY_ENDING));
  }

  /** Undefined for what is no file, or cannot be looked at. That hides no other copy. */
  private labelOf(path: string): Result<Labelled> | undefined {
    const stats = quietly(() => statSync(path));
    if (!stats?.isFile()) return undefined;
    const known = this.labels.get(path);
    if (known?.writtenMs === stats.mtimeMs && known.label !== 'newer' && known.label.owner === null) return ok(known);
    const text = readTextFile(path);
    const label = text.ok ? parseCopyLabel(text.value) : text;
    if (!label.ok) return label;
    const labelled = { writtenMs: stats.mtimeMs, label: label.value };
    this.labels.set(path, labelled);
    return ok(labelled);
  }

  /** Renamed, so that it warns only once. One that another window has just taken is no trouble. */
  private setAside(path: string): string[] {
    if (!existsSync(path)) return [];
    quietly(() => renameSync(path, path + DAMAGED_ENDING));
    return [`${visible(path)} is damaged, and is set aside`];
  }

  private warnOf(skipped: readonly string[]): void {
    const others = skipped.length > 1 ? `, with ${counted(skipped.length - 1, 'other')}` : '';
    if (skipped.length > 0) this.folder.warnOnce(`the recovery copy ${skipped[0]}${others}`);
  }
}
