/** The real program in this process, on an emulated terminal. The tests of live play use it too. */
import { EventEmitter } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import xterm, { type IBufferLine, type Terminal } from '@xterm/headless';
import type { Host } from '../../src/cli/host.ts';
import { run } from '../../src/cli/run.ts';
import type { Environment } from '../../src/storage/state-folder.ts';

export interface TerminalOptions {
  readonly folder: string;
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Environment;
  readonly now?: Date;
  readonly ticks?: () => number;
  readonly hasMouse?: boolean;
}

export class EmulatedTerminal {
  readonly terminal: Terminal;
  readonly stdin = Object.assign(new PassThrough(), {
    isTTY: true,
    isRaw: false,
    setRawMode: (raw: boolean): void => {
      this.stdin.isRaw = raw;
    },
  });
  readonly signals = new EventEmitter();
  /** The exit status. */
  readonly ended: Promise<number>;
  /** All that was written, codes included. */
  output = '';
  /** For each Ctrl-Z, whether the terminal had been given back. */
  readonly suspensions: boolean[] = [];
  private readonly stdout: Writable & { isTTY: true; columns: number; rows: number };
  private wake: () => void = () => {};

  constructor(
    args: readonly string[],
    { folder, columns = 80, rows = 24, env, now, ticks, hasMouse = true }: TerminalOptions,
  ) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
    const write = (chunk: Buffer, _encoding: string, done: () => void): void => {
      this.output += chunk;
      this.terminal.write(chunk, () => this.wake());
      done();
    };
    this.stdout = Object.assign(new Writable({ write }), { isTTY: true as const, columns, rows });
    const { promise: interrupted, resolve: exit } = promised<number>();
    const host: Host = {
      args,
      stdin: this.stdin,
      stdout: this.stdout,
      stderr: this.stdout,
      env: { LANG: 'C.UTF-8', TERM: 'xterm-256color', XDG_STATE_HOME: `${folder}/state`, ...env },
      cwd: folder,
      typedIn: folder,
      command: 'gridgames',
      hasMouse,
      signals: this.signals,
      now: () => now ?? new Date('2027-01-31T12:00Z'),
      ticks: ticks ?? (() => performance.now()),
      interrupt() {
        for (const cleanUp of [...host.cleanUps].reverse()) cleanUp();
        exit(130);
      },
      suspend: (resume) => {
        this.suspensions.push(!this.stdin.isRaw && this.output.endsWith('?1049l\x1b[?25h'));
        resume();
      },
      cleanUps: new Set(),
      pasteGapMs: 0,
    };
    this.ended = Promise.race([run(host), interrupted]).then(async (status) => {
      await new Promise<void>((resolve) => this.terminal.write('', resolve));
      return status;
    });
  }

  get rows(): IBufferLine[] {
    const { active } = this.terminal.buffer;
    return Array.from({ length: this.terminal.rows }, (_, row) => active.getLine(active.baseY + row) as IBufferLine);
  }

  /** What the window shows. */
  get text(): string {
    return this.rows
      .map((row) => row.translateToString(true, 0, this.terminal.cols).trimEnd())
      .join('\n')
      .trimEnd();
  }

  /** Presses keys, and gives the window's text once the program has painted something that matches. */
  async press(keys: string, awaited: string | RegExp): Promise<string> {
    const before = this.output.length;
    if (keys !== '') this.stdin.write(keys);
    const matches = (): boolean =>
      typeof awaited === 'string' ? this.text.includes(awaited) : awaited.test(this.text);
    const { promise, resolve, reject } = promised<void>();
    const timer = setTimeout(
      () => reject(new Error(`${awaited} never showed. The window has:\n${this.text}`)),
      PATIENCE_MS,
    );
    this.wake = () => {
      // Only once all that was written has been drawn.
      const length = this.output.length;
      if (keys === '' || length > before)
        this.terminal.write('', () => length === this.output.length && matches() && resolve());
    };
    this.wake();
    await promise.finally(() => clearTimeout(timer));
    return this.text;
  }

  /** Waits until a sliding line has come to rest, and gives the window's text. */
  async settled(): Promise<string> {
    let length: number;
    do {
      length = this.output.length;
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    } while (length !== this.output.length);
    await new Promise<void>((resolve) => this.terminal.write('', resolve));
    return this.text;
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    Object.assign(this.stdout, { columns, rows }).emit('resize');
  }
}

/** Longer than a slide takes. */
const REST_MS = 120;
/** Only catches a hang. */
const PATIENCE_MS = 20_000;

function promised<T>(): { promise: Promise<T>; resolve(value: T): void; reject(error: Error): void } {
  let [resolve, reject] = [(_: T): void => {}, (_: Error): void => {}];
  const promise = new Promise<T>((...settlers) => {
    [resolve, reject] = settlers;
  });
  return { promise, resolve, reject };
}
