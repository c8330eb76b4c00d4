/** One connection to a friend, and what both ends of the line do with it: say, listen, and notice silence. */

import type { TLSSocket } from 'node:tls';
import type { Link, LinkEvent, LinkFault } from '../../app/ui/link.ts';

const LONGEST_MESSAGE = 4096;
const MOST_IN_A_SECOND = 300;
/** Each side repeats itself this often, so silence means a cut. */
const HEARTBEAT_MS = 2000;
export const SILENCE_MS = 10_000;
const MENDING_MS = 120_000;
const FAREWELL_MS = 1000;

/** TLS 1.3 under a shared secret, with no certificate. */
export const SECURITY = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256' } as const;

export abstract class Connection implements Link {
  protected readonly hear: (event: LinkEvent) => void;
  protected socket: TLSSocket | undefined;
  protected isClosed = false;
  protected hasHeard = false;
  private text = '';
  private mending: NodeJS.Timeout | undefined;

  constructor(hear: (event: LinkEvent) => void) {
    this.hear = hear;
  }

  keepSaying(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.say();
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.mending);
    this.stop();
    const { socket } = this;
    if (!socket) return;
    // The last words get a moment to arrive, and their answer to come back.
    const timer = setTimeout(() => socket.destroy(), FAREWELL_MS);
    await new Promise((resolve) => socket.on('close', resolve).end());
    clearTimeout(timer);
  }

  /** Stops listening, or calling. */
  protected abstract stop(): void;
  protected abstract afterCut(): void;

  protected fail(fault: LinkFault): void {
    this.hear({ kind: 'fault', fault });
    this.socket?.destroy();
    this.close();
  }

  /** Makes a connection whose other end knows the secret the one to play on. */
  protected take(socket: TLSSocket): void {
    this.socket = socket;
    const heartbeat = setInterval(() => this.say(), HEARTBEAT_MS);
    const silence = setTimeout(() => socket.destroy(), SILENCE_MS);
    socket.setNoDelay(true).setEncoding('latin1');
    socket.on('data', this.readerOf(socket, silence)).on('close', () => {
      clearInterval(heartbeat);
      clearTimeout(silence);
      this.socket = undefined;
      if (this.isClosed) return;
      if (this.hasHeard && !this.mending) {
        this.mending = setTimeout(() => this.fail('lost'), MENDING_MS);
        this.hear({ kind: 'cut' });
      }
      this.afterCut();
    });
    this.say();
  }

  private say(): void {
    if (this.socket?.writable && this.text !== '') this.socket.write(`${this.text}\n`);
  }

  /** Only a whole message breaks the silence. */
  private readerOf(socket: TLSSocket, silence: NodeJS.Timeout): (chunk: string) => void {
    let rest = '';
    let second = { start: 0, count: 0 };
    return (chunk) => {
      const lines = (rest + chunk).split('\n');
      if (lines.some(({ length }) => length > LONGEST_MESSAGE)) return this.fail('too long');
      rest = lines.pop() as string;
      if (performance.now() - second.start > 1000) second = { start: performance.now(), count: 0 };
      second.count += lines.length;
      if (second.count > MOST_IN_A_SECOND) return this.fail('flood');
      if (lines.length === 0 || socket.destroyed) return;
      this.hasHeard = true;
      silence.refresh();
      if (this.mending) this.hear({ kind: 'mended' });
      clearTimeout(this.mending);
      this.mending = undefined;
      for (const text of lines) this.hear({ kind: 'text', text });
    };
  }
}
