/** One round's recovery copy, which follows the round's events. Trouble with it costs a warning, and never stops play. */
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Copy, copyDuty, formatCopy, outdatesCopies, parseCopy } from '../../core/play/copy.ts';
import type { Parts } from '../../core/play/game.ts';
import type { Codec } from '../../core/play/record.ts';
import type { Round } from '../../core/play/round.ts';
import type { Event } from '../../core/play/update.ts';
import { counted, visible } from '../../core/text.ts';
import type { Listener } from '../driver.ts';
import { Refusal } from '../exit.ts';
import { freshSeed, type Session } from '../session.ts';
import { writeAtomically } from './atomic-write.ts';
import { quietly } from './causes.ts';
import { giveSignsOfLife, isPlayed, thisOwner } from './owner.ts';
import { readTextFile } from './read-file.ts';
import { COPY_ENDING, copiesIn, type Listed, makeRoom, stateFolder, warnOfStateFolder } from './state-folder.ts';

const DAMAGED_ENDING = '.damaged';

export type Interrupted<P extends Parts> = Copy<P> & Listed;

export class Recovery<P extends Parts> {
  private readonly session: Session;
  private readonly codec: Codec<P>;
  private readonly folder: string;
  private readonly path: string;
  private readonly owner = thisOwner();
  private file: string | null = null;
  /** What the copy on disk holds. */
  private kept: Round<P> | undefined;

  constructor(session: Session, codec: Codec<P>) {
    this.session = session;
    this.codec = codec;
    this.folder = stateFolder(session.host.env);
    this.path = join(this.folder, `${codec.name}-${Date.now()}-${freshSeed()}${COPY_ENDING}`);
  }

  latest(): Interrupted<P> {
    const [latest] = this.interrupted();
    if (!latest) throw new Refusal('there is no interrupted game to recover');
    return latest;
  }

  /** Goes on with an interrupted round, whose copy becomes this round's own. */
  adopt({ path, round, file }: Interrupted<P> = this.latest()): Round<P> {
    this.file = file;
    quietly(() => renameSync(path, this.path));
    this.keep(round);
    return round;
  }

  /** Runs a round. However the player leaves it, a copy that remains is released for recovery. */
  async during<T>(play: (listener: Listener<P>) => Promise<T>, file: string | null = null): Promise<T> {
    this.file = file;
    const { host, screen } = this.session;
    const release = (): void => {
      const round = this.kept;
      if (!round) return;
      this.kept = undefined;
      quietly(() => writeAtomically(this.path, formatCopy(this.codec, { owner: null, host: null, file, round })));
      screen.offer('To come back to this game', `${this.codec.name} --recover`);
    };
    const stopSigns = giveSignsOfLife(this.path);
    host.cleanUps.add(release);
    return play((event, round) => this.hear(event, round)).finally(() => {
      stopSigns();
      host.cleanUps.delete(release);
      release();
    });
  }

  private hear(event: Event<P>, round: Round<P>): void {
    if (outdatesCopies(event)) this.removeOutdated(round);
    const duty = copyDuty(event, round);
    if (duty === 'keep' || (duty === 'refresh' && this.kept)) this.keep(round);
    if (duty !== 'discard') return;
    quietly(() => rmSync(this.path, { force: true }));
    this.kept = undefined;
  }

  private removeOutdated(round: Round<P>): void {
    const { continues } = this.codec;
    if (!continues) return;
    for (const copy of this.interrupted()) if (continues(round, copy.round)) quietly(() => rmSync(copy.path));
  }

  private keep(round: Round<P>): void {
    try {
      if (!existsSync(this.path)) makeRoom(this.folder, this.codec.name);
      writeAtomically(this.path, formatCopy(this.codec, { ...this.owner, file: this.file, round }));
      this.kept = round;
    } catch (error) {
      warnOfStateFolder(this.session.screen, this.folder, error);
    }
  }

  /** The rounds of this game that nobody is playing, the latest first. */
  interrupted(): Interrupted<P>[] {
    const skipped: string[] = [];
    const found = copiesIn(this.folder, this.codec.name).flatMap((listed) => {
      const { path } = listed;
      const text = readTextFile(path);
      const copy = text.ok ? parseCopy(this.codec, text.value) : text;
      if (copy.ok && copy.value !== 'newer') {
        return isPlayed(copy.value, listed.writtenMs) ? [] : { ...listed, ...copy.value };
      }
      if (copy.ok) skipped.push(`${visible(path)} has a newer format, and is skipped`);
      else if (existsSync(path)) skipped.push(`${visible(path)} is damaged, and is set aside`);
      // Renamed, so that it warns only once.
      if (!copy.ok) quietly(() => renameSync(path, path + DAMAGED_ENDING));
      return [];
    });
    const others = skipped.length > 1 ? `, with ${counted(skipped.length - 1, 'other')}` : '';
    if (skipped.length > 0) this.session.screen.warnOnce(`the recovery copy ${skipped[0]}${others}`);
    return found;
  }
}
