/** The history file, to which lines are only ever added. Trouble with it costs one warning, and never stops play. */

import { closeSync, fstatSync, fsyncSync, openSync, readFileSync, readSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Clock, History } from '../app/ui/ports.ts';
import { type Entry, formatEntry, isRound } from '../core/progress/entry.ts';
import { withStandings } from '../core/progress/standing.ts';
import { inOrder } from '../core/progress/timeline.ts';
import { seedFrom } from '../core/random.ts';
import { visible } from '../core/text.ts';
import { hasCode, quietly, requireRegularFile } from './causes.ts';
import type { StateFolder } from './state-folder.ts';

const PIECE_BYTES = 256 * 1024;
const LF = 0x0a;
const CR = 0x0d;
/** The longest possible shift round is shorter. */
const LONGEST_LINE = 8 * 1024 * 1024;

const LINE_TOO_LONG = 'has a line of over 8 MB, which no game makes; mend the file, or move it away';

/** After a torn last line, the new one must start afresh. */
function needsLineEnd(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== LF;
}

/** How many of these bytes are whole lines. */
function wholeLength(bytes: Buffer): number {
  return Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
}

/** The bytes from a position on. A line that does not fit into the usual buffer gets one that is large enough. */
function pieceAt(descriptor: number, position: number, buffer: Buffer): Buffer {
  const piece = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position));
  const isCutShort = piece.length === PIECE_BYTES && wholeLength(piece) === 0;
  return isCutShort ? pieceAt(descriptor, position, Buffer.allocUnsafe(LONGEST_LINE + 1)) : piece;
}

interface Known {
  readonly facts: readonly Entry[];
  /** Worked out only once it is asked for, which the main menu does not wait for. */
  counted?: readonly Entry[];
}

export class HistoryFile implements History {
  readonly name: string;
  unreadable = 0;
  refusal: string | undefined;
  private readonly folder: StateFolder;
  private readonly clock: Clock;
  private readonly path: string;
  /** As they stand in the file. What could not be written is among them, and so counts until the program ends. */
  private entries: Entry[] = [];
  private known: Known | undefined;
  private bytesRead = 0;
  private reading: Promise<void> = Promise.resolve();

  constructor(folder: StateFolder, clock: Clock) {
    this.folder = folder;
    this.clock = clock;
    this.path = join(folder.path, 'history.jsonl');
    this.name = visible(this.path);
  }

  /** In bytes. Undefined if there is no history yet. */
  get size(): number | undefined {
    return quietly(() => statSync(this.path, { throwIfNoEntry: false }))?.size;
  }

  /** A quick look for the first paint, which cannot wait until a long history has been read. */
  endsWithWordsOn(): boolean {
    const bytes = quietly(() => this.checkedSize() > 0 && readFileSync(this.path));
    const at = bytes ? bytes.lastIndexOf('"settings-chosen"') : -1;
    return bytes ? at >= 0 && bytes.toString('latin1', at, bytes.indexOf('}', at)).includes('"words":true') : false;
  }

  /** In one write at the end of the file, so that games which end at once do not mix. */
  add(entry: Entry): void {
    const line = formatEntry(entry, this.clock.utc(), seedFrom(Math.random));
    try {
      this.folder.create();
      this.checkedSize();
      const descriptor = openSync(this.path, 'a+', 0o600);
      try {
        writeFileSync(descriptor, `${needsLineEnd(descriptor) ? '\n' : ''}${line}\n`);
        // The round's recovery copy is removed next.
        if (isRound(entry)) quietly(() => fsyncSync(descriptor));
      } finally {
        closeSync(descriptor);
      }
      if (this.refusal) this.take([JSON.parse(line)]);
    } catch (error) {
      this.take([JSON.parse(line)]);
      this.folder.warnOfFailure(error);
    }
  }

  async facts(): Promise<readonly Entry[]> {
    return (await this.refreshed()).facts;
  }

  async read(): Promise<readonly Entry[]> {
    const known = await this.refreshed();
    known.counted ??= withStandings(known.facts);
    return known.counted;
  }

  /** Reads only what is new since the last time, in pieces that let keys through. */
  private async refreshed(): Promise<Known> {
    this.reading = this.reading
      .then(() => this.readOn())
      .catch((error: unknown) => {
        if (!hasCode(error, 'ENOTDIR')) this.folder.warnOfFailure(error);
      });
    await this.reading;
    this.known ??= { facts: inOrder(this.entries) };
    return this.known;
  }

  /** Comes before opening, because opening a pipe can wait for ever. A file that has shrunk is read afresh. */
  private checkedSize(): number {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (stats) requireRegularFile(stats);
    const size = stats?.size ?? 0;
    if (size < this.bytesRead) {
      this.bytesRead = 0;
      this.entries = [];
      this.known = undefined;
      this.refusal = undefined;
    }
    return size;
  }

  private async readOn(): Promise<void> {
    if (this.checkedSize() === this.bytesRead || this.refusal) return;
    // The shapes of the lines load only now, so that the main menu does not wait for them.
    const { parseHistory } = await import('../core/progress/lines.ts');
    // A stream would cost the start more than a thousand games do.
    const buffer = Buffer.allocUnsafe(PIECE_BYTES);
    const descriptor = openSync(this.path, 'r');
    try {
      while (this.takeLines(pieceAt(descriptor, this.bytesRead, buffer), parseHistory)) await setImmediate();
    } finally {
      closeSync(descriptor);
    }
  }

  /** Gives whether more may follow. */
  private takeLines(piece: Buffer, parse: (text: string) => (Entry | undefined)[]): boolean {
    const whole = wholeLength(piece);
    if (whole === 0 && piece.length > LONGEST_LINE) {
      this.refusal = `${this.name} ${LINE_TOO_LONG}`;
      return false;
    }
    const length = whole || piece.length;
    const entries = parse(piece.toString('utf8', 0, length));
    // A last line without its end may be in the middle of being written, so it is taken only if it is whole.
    if (whole === 0 && !entries.some(Boolean)) return false;
    this.take(entries);
    this.bytesRead += length;
    return length < piece.length || length >= PIECE_BYTES;
  }

  private take(entries: readonly (Entry | undefined)[]): void {
    for (const entry of entries) {
      if (entry) this.entries.push(entry);
      else this.unreadable++;
      this.known = undefined;
    }
  }
}
