/** Reads lines from a pipe, a file or a plain terminal. Readline splits them, but would hold a line of any length. */
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { type Failure, fail, ok, type Result } from '../../core/result.ts';
import type { InputStream } from '../host.ts';

export const LONGEST_LINE = 64 * 1024;
export const LINE_TOO_LONG = fail('that line is over 64 KB, which no answer needs');
export const LINE_WITHOUT_END: Failure = fail('the input has a line without an end');
/** Past this, the line is taken to have no end, as with /dev/zero. */
const ENDLESS_LINE = 256 * 1024 * 1024;

/** From Node 24 on, readline would end a line at these two, which only part words. */
export function unbroken(text: string): string {
  return text.replace(/[\u2028\u2029]/g, ' ');
}

async function* chunksOf(stream: InputStream): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch {
    // Input that breaks, such as a closed terminal, has ended.
  }
}

export async function* linesOf(stream: InputStream): AsyncGenerator<Result<string>, undefined> {
  const lines: Result<string>[] = [];
  const readline = createInterface({ input: new PassThrough(), crlfDelay: Number.POSITIVE_INFINITY });
  readline.on('line', (line) => lines.push(Buffer.byteLength(line) > LONGEST_LINE ? LINE_TOO_LONG : ok(line)));
  const decoder = new StringDecoder();
  let unfinished = 0;
  for await (const chunk of chunksOf(stream)) {
    const lastEnd = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r'));
    // The middle of a line that is too long already is not kept.
    if (lastEnd >= 0 || unfinished <= LONGEST_LINE) readline.write(unbroken(decoder.write(chunk)));
    unfinished = lastEnd < 0 ? unfinished + chunk.length : chunk.length - lastEnd - 1;
    yield* lines.splice(0);
    if (unfinished > ENDLESS_LINE) {
      yield LINE_WITHOUT_END;
      return;
    }
  }
  if (unfinished > 0) readline.write(`${decoder.end()}\n`);
  yield* lines;
}

export interface LineSource {
  /** Undefined once the input has ended. */
  next(): Promise<Result<string> | undefined>;
  /** After a line that was refused, the rest of its paste is most likely no moves either. */
  dropPaste?(): void;
  /** Gives the keys that have not been taken. */
  close(): string;
}

export function pipedLines(stream: InputStream): LineSource {
  const lines = linesOf(stream);
  return {
    next: async () => (await lines.next()).value,
    close() {
      stream.destroy();
      return '';
    },
  };
}
