/** One game's recovery copy. Trouble with it costs a warning, and never stops play. */
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../core/result.ts';
import { counted, visible } from '../../core/text.ts';
import { Refusal } from '../endings.ts';
import { freshSeed } from '../seeds.ts';
import type { Session } from '../session.ts';
import { causeOf } from './causes.ts';
import { isRunning, ownerName } from './owner.ts';
import {
  COPY_ENDING,
  DAMAGED_ENDING,
  type Listed,
  listFolder,
  makeRoom,
  readCopy,
  recoveryFolder,
  writeCopy,
} from './recovery-folder.ts';

/** How a kind of game is kept as text. */
export interface GameCodec<Game> {
  /** The game's command, which also starts the names of its copies. */
  readonly name: string;
  format(game: Game): string;
  parse(text: string): Result<Game>;
}

interface Interrupted<Game> {
  readonly game: Game;
  readonly path: string;
}

/** For chores whose failure changes nothing for the player. */
function quietly<T>(chore: () => T): T | undefined {
  try {
    return chore();
  } catch {
    return undefined;
  }
}

export class Recovery<Game> {
  private readonly session: Session;
  private readonly codec: GameCodec<Game>;
  private readonly folder: string;
  private readonly path: string;
  private readonly owner = ownerName(process.pid) ?? null;
  /** What the copy on disk holds. */
  private state: string | undefined;
  private readonly warned = new Set<'reading' | 'writing'>();

  constructor(session: Session, codec: GameCodec<Game>) {
    this.session = session;
    this.codec = codec;
    this.folder = recoveryFolder(session.host.env);
    this.path = join(this.folder, `${codec.name}-${Date.now()}-${freshSeed()}${COPY_ENDING}`);
  }

  isAvailable(): boolean {
    return this.findInterrupted() !== undefined;
  }

  /** Goes on with the latest interrupted game, whose copy becomes this game's own. */
  resume(): Game {
    const interrupted = this.findInterrupted();
    if (!interrupted) throw new Refusal('there is no interrupted game to recover');
    quietly(() => renameSync(interrupted.path, this.path));
    this.keep(interrupted.game);
    return interrupted.game;
  }

  /** Makes the copy, or brings it up to date. */
  keep(game: Game): void {
    const state = this.codec.format(game);
    try {
      if (!existsSync(this.path)) makeRoom(this.folder);
      writeCopy(this.path, { owner: this.owner, state });
      this.state = state;
    } catch (error) {
      const cause = causeOf(error, 'the folder cannot be made');
      this.warnOnce('writing', `no recovery copy can be kept in ${visible(this.folder)}: ${cause}`);
    }
  }

  /** For changes that are no move, and so are no reason to start a copy. */
  update(game: Game): void {
    if (this.state !== undefined) this.keep(game);
  }

  /** The game has ended, or is safe in a file. */
  discard(): void {
    quietly(() => rmSync(this.path, { force: true }));
    this.state = undefined;
  }

  /** Runs a game. However the player leaves it, a copy that remains is released for recovery. */
  async during(play: () => Promise<void>): Promise<void> {
    const { cleanUps } = this.session.host;
    const release = (): void => this.release();
    cleanUps.add(release);
    try {
      await play();
    } finally {
      cleanUps.delete(release);
      release();
    }
  }

  private release(): void {
    const { state } = this;
    if (state === undefined) return;
    quietly(() => writeCopy(this.path, { owner: null, state }));
    this.session.screen.say(`To come back to this game: gridgames ${this.codec.name} --recover`);
  }

  private warnOnce(trouble: 'reading' | 'writing', message: string): void {
    if (!this.warned.has(trouble)) this.session.screen.warn(message);
    this.warned.add(trouble);
  }

  /** The latest game of this kind that nobody is playing. */
  private findInterrupted(): Interrupted<Game> | undefined {
    const skipped: string[] = [];
    let found: Interrupted<Game> | undefined;
    for (const file of quietly(() => listFolder(this.folder)) ?? []) {
      if (file.name.startsWith(`${this.codec.name}-`) && file.name.endsWith(COPY_ENDING))
        found = this.open(file, skipped);
      if (found) break;
    }
    const others = skipped.length > 1 ? `, with ${counted(skipped.length - 1, 'other')}` : '';
    if (skipped.length > 0) this.warnOnce('reading', `the recovery copy ${skipped[0]}${others}`);
    return found;
  }

  private open({ path, writtenMs }: Listed, skipped: string[]): Interrupted<Game> | undefined {
    const copy = readCopy(path);
    if (copy.ok) {
      if (copy.value === 'newer') {
        skipped.push(`${visible(path)} has a newer format, and is skipped`);
        return undefined;
      }
      const { owner, state } = copy.value;
      if (owner !== null && isRunning(owner, writtenMs)) return undefined;
      const game = this.codec.parse(state);
      if (game.ok) return { game: game.value, path };
    }
    if (!existsSync(path)) return undefined;
    // Renamed, so that it warns only once.
    quietly(() => renameSync(path, path + DAMAGED_ENDING));
    skipped.push(`${visible(path)} is damaged, and is set aside`);
    return undefined;
  }
}
