/** One run of someone else's program. Whatever it does costs it a game at most, and the referee nothing. */

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setImmediate as afterPendingInput } from 'node:timers/promises';
import { holdMatch, type MatchFlags } from '../app/quarto/bots/match.ts';
import type { BotRun } from '../app/quarto/bots/outside-bot.ts';
import type { Exit } from '../app/ui/answers.ts';
import type { Ports } from '../app/ui/ports.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { causeOf, quietly } from '../storage/causes.ts';
import type { Host, OutputStream } from './host.ts';
import { LONGEST_LINE } from './plain/lines.ts';

const IS_WINDOWS = process.platform === 'win32';
/** How much of its standard error is kept, to show after a forfeit. */
const LAST_WORDS = 4000;
const LAST_OUTPUT_MS = 200;
/** How long it may go on after its input is closed. */
const FAREWELL_MS = 2000;

export class BotProcess implements BotRun {
  wasLate = false;
  /** Set once it can give no more answers. */
  private fault: string | undefined;
  private readonly child: ChildProcessWithoutNullStreams;
  /** In the environment of all that it starts, by which Linux finds even those that have left its group. */
  private readonly mark = randomUUID();
  private output = '';
  private errors = '';
  private readonly forgetCleanUp: () => void;
  private wake: () => void = () => {};

  constructor(command: string, { env, typedIn, cleanUps }: Host) {
    const options = { shell: true, cwd: typedIn, env: { ...env, GRIDGAMES_BOT: this.mark }, detached: !IS_WINDOWS };
    this.child = spawn(command, options);
    const cleanUp = (): void => this.stop('it was stopped');
    cleanUps.add(cleanUp);
    this.forgetCleanUp = () => cleanUps.delete(cleanUp);
    this.child.stdin.on('error', () => {});
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.output += text;
      if (this.output.length > LONGEST_LINE) this.stop('it wrote over 64 KB for one move');
      this.wake();
    });
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errors = (this.errors + text).slice(-LAST_WORDS);
    });
    this.child.on('error', (error) => this.stop(`it could not be started: ${causeOf(error, 'there is no shell')}`));
    const ended = (status: number | null, signal: string | null): void =>
      this.stop(`it ended with ${signal ?? `status ${status}`}`);
    this.child.on('close', ended);
    // A process that it has started can hold its output open.
    this.child.on('exit', (status, signal) =>
      setTimeout(() => setImmediate(ended, status, signal), LAST_OUTPUT_MS).unref(),
    );
  }

  get isReady(): boolean {
    return !this.fault && !this.hasSpoken;
  }

  async ask(line: string, seconds: number): Promise<Result<string>> {
    if (this.hasSpoken) return fail(this.fault ?? `it wrote ${quote(this.output.trim())} without being asked`);
    this.output = '';
    this.child.stdin.write(`${line}\n`);
    this.wasLate = await this.outlasts(1000 * seconds, () => this.output.trimStart().includes('\n'));
    if (this.wasLate) this.stop(`it gave no answer within ${seconds} s`);
    const [answer, ...rest] = this.output.trimStart().split('\n');
    if (this.output.length > LONGEST_LINE || rest.length === 0) return fail(this.fault as string);
    this.output = rest.join('\n');
    return this.hasSpoken ? fail(`it wrote more than one line, starting with ${quote(answer)}`) : ok(answer);
  }

  async lastErrors(): Promise<string> {
    await afterPendingInput();
    return this.errors;
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    await this.outlasts(FAREWELL_MS, () => false);
    this.stop('it was stopped');
  }

  private get hasSpoken(): boolean {
    return this.output.trim() !== '';
  }

  /** Waits until it is done or has stopped. Gives whether the time ran out first. */
  private async outlasts(ms: number, isDone: () => boolean): Promise<boolean> {
    let isTimeUp = false;
    const timer = setTimeout(async () => {
      // An answer that came in time is read first, even if the referee was held up.
      await afterPendingInput();
      isTimeUp = true;
      this.wake();
    }, ms);
    while (!this.fault && !isDone()) {
      if (isTimeUp) return true;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    clearTimeout(timer);
    return false;
  }

  private stop(fault: string): void {
    if (this.fault) return;
    this.fault = fault;
    this.wake();
    this.forgetCleanUp();
    const { pid, stdin, stdout, stderr } = this.child;
    if (pid === undefined) return;
    // Windows soon gives the id of a process that has gone to another.
    const isRunning = this.child.exitCode === null && this.child.signalCode === null;
    if (!IS_WINDOWS) for (const id of [-pid, ...this.strays()]) quietly(() => process.kill(id, 'SIGKILL'));
    else if (isRunning) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  private strays(): number[] {
    const isMarked = (id: string): boolean =>
      quietly(() => readFileSync(`/proc/${id}/environ`, 'latin1').includes(this.mark)) ?? false;
    return (quietly(() => readdirSync('/proc')) ?? [])
      .filter((name) => /^\d+$/.test(name) && isMarked(name))
      .map(Number);
  }
}

type Pipe = OutputStream & { readonly _handle?: { setBlocking?(blocks: boolean): void } };

/** Gives a match its child processes, and an output that loses nothing. */
export function runMatch(ports: Ports, host: Host, sides: readonly string[], flags: MatchFlags): Promise<Exit> {
  // Node queues what a full pipe cannot take, and drops the queue on Ctrl-C, with the score in it.
  (host.stdout as Pipe)._handle?.setBlocking?.(true);
  return holdMatch(ports, (command) => new BotProcess(command, host), sides, flags);
}
