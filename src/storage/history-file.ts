/** The history file, to which lines are only ever added. Trouble with it costs one warning, and never stops play. */

import * as fs from 'node:fs';
import { join } from 'node:path';
import type { Clock, History } from '../app/ui/ports.ts';
import { type Entry, formatEntry, isRound } from '../core/progress/entry.ts';
import { withStandings } from '../core/progress/standing.ts';
import { inOrder } from '../core/progress/timeline.ts';
import { seedFrom } from '../core/random.ts';
import { visible } from '../core/text.ts';
import { hasCode, quietly, requireRegularFile } from './causes.ts';
import type { StateFolder } from './state-folder.ts';

const CHUNK_BYTES = 256 * 1024;
const LF = 0x0a;
const CR = 0x0d;
/** The longest possible shift round is shorter. */
const LONGEST_LINE = 8 * 1024 * 1024;

const LINE_TOO_LONG = 'has a line of over 8 MB, which no game makes; mend the file, or move it away';

/** After a torn last line, the new one must start afresh. */
function needsLineEnd(descriptor: number): boolean {
  const { size } = fs.fstatSync(descriptor);
  const last = Buffer.alloc(1);
  return size > 0 && fs.readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== LF;
}

/** How many of these bytes are whole lines. */
function wholeLength(bytes: Buffer): number {
  return Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)) + 1;
}

/** Keys are heard between them. A stream would cost the start more than a thousand games do. */
async function* chunksOf(path: string, from: number): AsyncGenerator<Buffer> {
  const descriptor = fs.openSync(path, 'r');
  try {
    for (let position = from; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = fs.readSync(descriptor, chunk, 0, CHUNK_BYTES, position);
      if (length === 0) return;
      yield chunk.subarray(0, length);
      position += length;
      if (length === CHUNK_BYTES) await new Promise(setImmediate);
    }
  } finally {
    fs.closeSync(descriptor);
  }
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
  private ordered: readonly Entry[] | undefined;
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
    return quietly(() => fs.statSync(this.path, { throwIfNoEntry: false }))?.size;
  }

  /** A quick look for the first paint, which cannot wait until a long history has been read. */
  endsWithWordsOn(): boolean {
    const bytes = quietly(() => this.exists() && fs.readFileSync(this.path));
    const at = bytes ? bytes.lastIndexOf('"settings-chosen"') : -1;
    return bytes ? at >= 0 && bytes.toString('latin1', at, bytes.indexOf('}', at)).includes('"words":true') : false;
  }

  /** In one write at the end of the file, so that games which end at once do not mix. */
  add(entry: Entry): void {
    const line = formatEntry(entry, this.clock.utc(), seedFrom(Math.random));
    try {
      this.folder.create();
      this.exists();
      const descriptor = fs.openSync(this.path, 'a+', 0o600);
      try {
        fs.writeFileSync(descriptor, `${needsLineEnd(descriptor) ? '\n' : ''}${line}\n`);
        // The round's recovery copy is removed next.
        if (isRound(entry)) quietly(() => fs.fsyncSync(descriptor));
      } finally {
        fs.closeSync(descriptor);
      }
      if (this.refusal) this.take([JSON.parse(line)]);
    } catch (error) {
      this.take([JSON.parse(line)]);
      this.folder.warnOfFailure(error);
    }
  }

  /** Reads only what is new since the last time, in pieces that let keys through. */
  async read(): Promise<readonly Entry[]> {
    this.reading = this.reading
      .then(() => this.readOn())
      .catch((error: unknown) => {
        if (!hasCode(error, 'ENOTDIR')) this.folder.warnOfFailure(error);
      });
    await this.reading;
    this.ordered ??= withStandings(inOrder(this.entries));
    return this.ordered;
  }

  /** Checked before opening, because opening a pipe can wait for ever. */
  private exists(): boolean {
    const stats = fs.statSync(this.path, { throwIfNoEntry: false });
    if (stats) requireRegularFile(stats);
    const hasShrunk = (stats?.size ?? 0) < this.bytesRead;
    if (hasShrunk) {
      this.bytesRead = 0;
      this.entries = [];
      this.ordered = undefined;
      this.refusal = undefined;
    }
    return stats !== undefined;
  }

  private async readOn(): Promise<void> {
    if (!this.exists() || this.refusal) return;
    // The shapes of the lines load only now, so that the main menu does not wait for them.
    const { parseHistory } = await import('../core/progress/lines.ts');
    let rest = Buffer.alloc(0);
    for await (const chunk of chunksOf(this.path, this.bytesRead)) {
      const bytes = Buffer.concat([rest, chunk]);
      const length = wholeLength(bytes);
      this.take(parseHistory(bytes.toString('utf8', 0, length)));
      this.bytesRead += length;
      rest = bytes.subarray(length);
      if (rest.length > LONGEST_LINE) {
        this.refusal = `${this.name} ${LINE_TOO_LONG}`;
        return;
      }
    }
    // A last line without its end may be in the middle of being written, so it is taken only if it is whole.
    const last = parseHistory(rest.toString());
    if (!last.some(Boolean)) return;
    this.take(last);
    this.bytesRead += rest.length;
  }

  private take(entries: readonly (Entry | undefined)[]): void {
    for (const entry of entries) {
      if (entry) this.entries.push(entry);
      else this.unreadable++;
      this.ordered = undefined;
    }
  }
}
