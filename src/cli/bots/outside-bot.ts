/** Someone else's program as a player. Whatever it does costs it a game at most, and the referee nothing. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { parseFields } from '../../core/fields.ts';
import type { Position } from '../../core/quarto/board.ts';
import { formatLayout } from '../../core/quarto/notation.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { causeOf, quietly } from '../../storage/causes.ts';
import type { Host } from '../host.ts';
import { LONGEST_LINE } from '../plain/lines.ts';

const IS_WINDOWS = process.platform === 'win32';
/** How much of its standard error is kept, to say why it has crashed. */
const LAST_WORDS = 2000;
const LAST_OUTPUT_MS = 200;

/** One run of the command. */
class BotProcess {
  /** Set once it can give no more answers. */
  fault: string | undefined;
  private readonly child: ChildProcessWithoutNullStreams;
  /** In the environment of all that it starts, by which Linux finds even those that have left its group. */
  private readonly mark = randomUUID();
  private output = '';
  private errors = '';
  private isStopped = false;
  private wake: () => void = () => {};

  constructor(command: string, { env, typedIn }: Host) {
    const options = { shell: true, cwd: typedIn, env: { ...env, GRIDGAMES_BOT: this.mark }, detached: !IS_WINDOWS };
    this.child = spawn(command, options);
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
      this.stop(`it ended with ${signal ?? `status ${status}`}${this.lastWords()}`);
    this.child.on('close', ended);
    // A process that it has started can hold its output open.
    this.child.on('exit', (status, signal) =>
      setTimeout(() => setImmediate(ended, status, signal), LAST_OUTPUT_MS).unref(),
    );
  }

  get hasSpoken(): boolean {
    return this.output.trim() !== '';
  }

  async ask(line: string, seconds: number): Promise<Result<string>> {
    if (this.hasSpoken) return fail(this.fault ?? `it wrote ${quote(this.output.trim())} without being asked`);
    this.output = '';
    this.child.stdin.write(`${line}\n`);
    // An answer that came in time is read first, even if the referee was held up.
    const timer = setTimeout(
      () => setImmediate(() => isWaiting && this.stop(`it gave no answer within ${seconds} s`)),
      1000 * seconds,
    );
    let isWaiting = true;
    while (!this.fault && !this.output.trimStart().includes('\n')) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    isWaiting = false;
    clearTimeout(timer);
    const [answer, ...rest] = this.output.trimStart().split('\n');
    if (this.output.length > LONGEST_LINE || rest.length === 0) return fail(this.fault as string);
    this.output = rest.join('\n');
    return this.hasSpoken ? fail(`it wrote more than one line, starting with ${quote(answer)}`) : ok(answer);
  }

  stop(fault: string): void {
    this.fault ??= fault;
    this.wake();
    const { pid, stdin, stdout, stderr } = this.child;
    if (this.isStopped || pid === undefined) return;
    this.isStopped = true;
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else for (const id of [-pid, ...this.strays()]) quietly(() => process.kill(id, 'SIGKILL'));
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  private strays(): number[] {
    const isMarked = (id: string): boolean =>
      quietly(() => readFileSync(`/proc/${id}/environ`, 'latin1').includes(this.mark)) ?? false;
    return (quietly(() => readdirSync('/proc')) ?? [])
      .filter((name) => /^\d+$/.test(name) && isMarked(name))
      .map(Number);
  }

  private lastWords(): string {
    const lines = this.errors
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    const telling = lines.findLast((line) => /^\w*(Error|Exception)\b/.test(line)) ?? lines.at(-1);
    return telling ? `, saying ${quote(telling, 120)}` : '';
  }
}

export class OutsideBot {
  private readonly command: string;
  private readonly host: Host;
  private readonly seconds: number;
  private running: BotProcess | undefined;

  constructor(command: string, host: Host, seconds: number) {
    this.command = command;
    this.host = host;
    this.seconds = seconds;
  }

  async answer(position: Position): Promise<Result<unknown>> {
    this.running ??= new BotProcess(this.command, this.host);
    const line = await this.running.ask(formatLayout(position), this.seconds);
    if (!line.ok) return line;
    const fields = parseFields(line.value);
    return fields.ok ? fields : fail(`the answer ${quote(line.value)} is not a JSON object`);
  }

  /** A bot that has failed is started afresh for its next game. */
  endGame(hasForfeited: boolean): void {
    if (hasForfeited || this.running?.fault || this.running?.hasSpoken) this.stop();
  }

  stop(): void {
    this.running?.stop('it was stopped');
    this.running = undefined;
  }
}
