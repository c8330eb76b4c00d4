/** The history file, to which lines are only ever added. Trouble with it costs one warning, and never stops play. */
import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, formatEntry, parseEntry } from '../../core/progress/entry.ts';
import type { Environment } from '../host.ts';
import type { Screen } from '../terminal/screen.ts';
import { hasCode } from './causes.ts';
import { requireRegularFile } from './read-file.ts';
import { createFolder, stateFolder, warnOfStateFolder } from './state-folder.ts';

const LF = 0x0a;
/** The longest possible shift round is shorter. */
const LONGEST_LINE = 8 * 1024 * 1024;

/** After a torn last line, the new one must start afresh. */
function needsLineEnd(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== LF;
}

export class HistoryFile {
  readonly path: string;
  /** How many lines could not be read. They stay in the file. */
  skipped = 0;
  private readonly screen: Screen;
  private readonly folder: string;
  private readonly entries: Entry[] = [];
  /** What could not be written still counts until the program ends. */
  private readonly unwritten: Entry[] = [];
  private bytesRead = 0;
  private reading: Promise<void> = Promise.resolve();

  constructor(screen: Screen, env: Environment) {
    this.screen = screen;
    this.folder = stateFolder(env);
    this.path = join(this.folder, 'history.jsonl');
  }

  /** In one write at the end of the file, so that games which end at once do not mix. */
  add(entry: Entry): void {
    try {
      createFolder(this.folder);
      this.exists();
      const descriptor = openSync(this.path, 'a+', 0o600);
      try {
        writeFileSync(descriptor, `${needsLineEnd(descriptor) ? '\n' : ''}${formatEntry(entry)}\n`);
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      this.unwritten.push(entry);
      warnOfStateFolder(this.screen, this.folder, error);
    }
  }

  /** Reads only what is new since the last time, in pieces that let keys through. */
  async read(): Promise<readonly Entry[]> {
    this.reading = this.reading
      .then(() => this.readOn())
      .catch((error: unknown) => {
        if (!hasCode(error, 'ENOTDIR')) warnOfStateFolder(this.screen, this.folder, error);
      });
    await this.reading;
    return this.entries.concat(this.unwritten);
  }

  /** Checked before opening, because opening a pipe can wait for ever. */
  private exists(): boolean {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (stats) requireRegularFile(stats);
    if ((stats?.size ?? 0) < this.bytesRead) [this.bytesRead, this.entries.length] = [0, 0];
    return stats !== undefined;
  }

  private async readOn(): Promise<void> {
    if (!this.exists()) return;
    let rest = Buffer.alloc(0);
    for await (const chunk of createReadStream(this.path, { start: this.bytesRead, highWaterMark: 256 * 1024 })) {
      const bytes = Buffer.concat([rest, chunk]);
      const end = bytes.lastIndexOf(LF) + 1 || (bytes.length > LONGEST_LINE ? bytes.length : 0);
      for (const line of bytes.toString('utf8', 0, end).split('\n')) this.take(line);
      this.bytesRead += end;
      rest = bytes.subarray(end);
    }
    // A last line without its end may be in the middle of being written, so it is taken only if it is whole.
    if (!parseEntry(rest.toString())) return;
    this.take(rest.toString());
    this.bytesRead += rest.length;
  }

  private take(line: string): void {
    const entry = parseEntry(line);
    if (entry) this.entries.push(entry);
    else if (line.trim() !== '') this.skipped++;
  }
}
