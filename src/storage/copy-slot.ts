/** The recovery copy of a round that is being played. Trouble with it costs a warning, and never stops play. */

import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { CopySlot, Interrupted } from '../app/ui/ports.ts';
import { formatCopy } from '../core/play/copy.ts';
import type { Codec } from '../core/play/record.ts';
import type { GameTypes, Round } from '../core/play/round.ts';
import { seedFrom } from '../core/random.ts';
import { removeFile, sweep, writeAtomically } from './atomic-write.ts';
import { quietly } from './causes.ts';
import { LateFlush } from './flush.ts';
import { giveSignsOfLife, thisOwner } from './owner.ts';
import type { StateFolder } from './state-folder.ts';

export const COPY_ENDING = '.json';

export function freshCopyPath(folder: StateFolder, kind: string): string {
  return join(folder.path, `${kind}-${Date.now()}-${seedFrom(Math.random)}${COPY_ENDING}`);
}

export function openCopySlot<G extends GameTypes>(
  folder: StateFolder,
  codec: Codec<G>,
  file: string | null,
  adopted: Interrupted<G> | undefined,
): CopySlot<G> {
  const path = freshCopyPath(folder, codec.name);
  const owner = thisOwner();
  const stopSigns = giveSignsOfLife(path);
  const flush = new LateFlush(path);
  let onDisk: Round<G> | undefined;

  const keep = (round: Round<G>): void => {
    try {
      folder.create();
      writeAtomically(path, formatCopy(codec, { ...owner, file, round }));
      onDisk = round;
      flush.schedule();
    } catch (error) {
      folder.warnOfFailure(error);
    }
  };

  sweep(folder.path);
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
      flush.cancel();
      removeFile(path);
      onDisk = undefined;
    },
    release() {
      stopSigns();
      flush.cancel();
      if (!onDisk) return;
      const text = formatCopy(codec, { owner: null, host: null, file, round: onDisk });
      quietly(() => writeAtomically(path, text, { flush: true }));
    },
  };
}
