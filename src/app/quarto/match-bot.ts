/** An outside bot as a player: when it is started afresh, and what its writer is told after a forfeit. */
import { parseFields } from '../../core/fields.ts';
import type { Position } from '../../core/quarto/board.ts';
import { formatLayout } from '../../core/quarto/notation.ts';
import { fail, type Result } from '../../core/result.ts';
import { quote, visible } from '../../core/text.ts';

/** The port to one run of a bot's command. */
export interface BotRun {
  /** It is running, and has written nothing unasked. */
  readonly isReady: boolean;
  /** Its last answer did not come in time. */
  readonly wasLate: boolean;
  ask(line: string, seconds: number): Promise<Result<string>>;
  /** The end of its standard error. */
  lastErrors(): Promise<string>;
  /** Closes its input, gives it a moment to finish, and then ends it with all that it has started. */
  close(): Promise<void>;
}

const LINES_SHOWN = 10;
const LONGEST_SHOWN = 200;
/** A long stack trace would push out the error above it. */
const BLANK_OR_STACK_FRAME = /^\s*$|^\s+at /;
const FLUSH_HINT = 'It has never answered. End each answer with a newline, and flush the output (Python: flush=True).';

export class OutsideBot {
  private readonly start: () => BotRun;
  private readonly seconds: number;
  private run: BotRun | undefined;
  private hasAnswered = false;

  constructor(start: () => BotRun, seconds: number) {
    this.start = start;
    this.seconds = seconds;
  }

  async answer(position: Position): Promise<Result<unknown>> {
    this.run ??= this.start();
    const line = await this.run.ask(formatLayout(position), this.seconds);
    if (!line.ok) return line;
    this.hasAnswered = true;
    const fields = parseFields(line.value);
    return fields.ok ? fields : fail(`the answer ${quote(line.value)} is not a JSON object`);
  }

  async cluesToForfeit(): Promise<string[]> {
    const errors = (await this.run?.lastErrors()) ?? '';
    const telling = errors.split(/\r?\n/).filter((line) => !BLANK_OR_STACK_FRAME.test(line));
    const clues = telling.slice(-LINES_SHOWN).map((line) => `stderr: ${visible(line.slice(0, LONGEST_SHOWN))}`);
    if (this.run?.wasLate && !this.hasAnswered) clues.push(FLUSH_HINT);
    return clues;
  }

  /** A bot that has failed is started afresh for its next game. */
  async endGame(hasForfeited: boolean): Promise<void> {
    if (hasForfeited || !this.run?.isReady) await this.close();
  }

  async close(): Promise<void> {
    await this.run?.close();
    this.run = undefined;
  }
}
