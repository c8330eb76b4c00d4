/** Someone's own bot as a player: when it is started afresh, and what its writer is told after a forfeit. */

import { parseFields } from '../../../core/checks.ts';
import { current } from '../../../core/play/round.ts';
import { chooseSteps } from '../../../core/quarto/engine/opponent.ts';
import { stepsOfAnswer } from '../../../core/quarto/match/referee.ts';
import { hasPiece, type Position, type Step } from '../../../core/quarto/rules/board.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { formatLayout } from '../../../core/quarto/rules/notation.ts';
import type { PieceState } from '../../../core/quarto/rules/state.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { quote, visible } from '../../../core/text.ts';
import type { RivalPlayer } from '../../round/mode.ts';
import type { Ports } from '../../ui/ports.ts';
import { complain, say } from '../../ui/talk.ts';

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

/** Someone's own bot in the computer's seat, with the limits of a match. A bot that fails costs nobody the game. */
export function botPlayer(ports: Ports, bot: OutsideBot): RivalPlayer<Quarto> {
  // The loop asks again whenever a key came first, and the bot must be asked only once.
  let pending: { readonly state: PieceState; readonly steps: Promise<Result<readonly Step[]>> } | undefined;
  let asked = 0;

  const stepsIn = async (round: QuartoRound): Promise<Result<readonly Step[]>> => {
    const state = current(round);
    // A bot is never asked for a bare pick, so it gets a safe one made for it.
    if (!hasPiece(state)) return ok(chooseSteps(state, { ...round.settings, level: 'medium' }));
    const reply = await bot.answer(state);
    return reply.ok ? stepsOfAnswer(round, reply.value) : reply;
  };

  return {
    kind: 'program',
    async next(round) {
      const turn = ++asked;
      if (pending?.state !== current(round)) pending = { state: current(round), steps: stepsIn(round) };
      const steps = await pending.steps;
      if (steps.ok) return { kind: 'play', steps: steps.value };
      const clues = await bot.cluesToForfeit();
      if (turn !== asked) return undefined;
      complain(ports, `your bot has failed: ${steps.error}`);
      say(ports, ...clues, 'The game is kept. If you stay, the bot is started again.');
      pending = undefined;
      await bot.close();
      return { kind: 'offer to save and leave', to: { kind: 'failed' } };
    },
  };
}
