/** Questions. They and their order are the same on a terminal and through a pipe. */

import { ok, type Result } from '../../core/result.ts';
import { sentence, tidy } from '../../core/text.ts';
import { type Choice, type Question, readChoice } from '../../core/typing/question.ts';
import type { Host } from '../host.ts';
import type { Input } from './input.ts';
import { PipedInput } from './piped-input.ts';
import type { Screen } from './screen.ts';

const LEAVING_WORDS = ['quit', 'back', 'exit'];

export function yesOrNo(yes: string, no: string): Choice<boolean>[] {
  return [
    { label: yes, names: ['yes', 'y'], value: true },
    { label: no, names: ['no', 'n'], value: false },
  ];
}

export class Dialogue {
  private readonly host: Host;
  private readonly screen: Screen;
  private input: Input | undefined;

  constructor(host: Host, screen: Screen) {
    this.host = host;
    this.screen = screen;
  }

  /** Asks until the answer can be read. */
  async ask<T>(question: Question<T>): Promise<T> {
    return (await this.repeat(question, false)) as T;
  }

  /** As `ask`, but Esc or `quit` gives undefined. */
  askOrLeave<T>(question: Question<T>): Promise<T | undefined> {
    const read = (line: string): Result<T | undefined> =>
      LEAVING_WORDS.includes(line.toLowerCase()) ? ok(undefined) : question.read(line);
    return this.repeat({ ...question, read }, true);
  }

  /** Esc or `quit` gives undefined. */
  async choose<T>(question: string, choices: readonly Choice<T>[]): Promise<T | undefined> {
    const labels = choices.map(({ label }) => label);
    const answer = await (await this.ready()).pickFromMenu(question, labels);
    if (answer === 'back') return undefined;
    if (answer !== 'typed') return choices[answer].value;
    this.screen.say(...choices.map(({ label, names }, index) => `  ${index + 1}. ${label} [${names[0]}]`));
    const completions = choices.map(({ names }) => names[0]);
    return this.askOrLeave({ prompt: `${question} `, completions, read: (line) => readChoice(line, choices) });
  }

  /** Gives the terminal back as it was found. */
  close(): void {
    this.input?.close();
    this.input = undefined;
  }

  private async repeat<T>(question: Question<T>, escapable: boolean): Promise<T | undefined> {
    for (;;) {
      const line = await (await this.ready()).readLine({ ...question, escapable });
      if (!line) return undefined;
      const answer = line.ok ? question.read(tidy(line.value)) : line;
      if (answer.ok) return answer.value;
      this.screen.say(sentence(answer.error));
    }
  }

  /** Input is opened by the first question, so a command that asks none leaves it alone. */
  private async ready(): Promise<Input> {
    await this.screen.letEventsIn();
    if (this.input) return this.input;
    const { host, screen } = this;
    this.input =
      host.stdin.isTTY && screen.look.redraws
        ? new (await import('./keyboard-input.ts')).KeyboardInput(host, screen)
        : new PipedInput(host.stdin, screen);
    return this.input;
  }
}
