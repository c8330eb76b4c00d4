/** Questions. A wrong answer gets one sentence, and the question comes again. */

import { ok, type Result } from '../../core/result.ts';
import { sentence, tidy } from '../../core/text.ts';
import { type Choice, type Question, readChoice } from '../../core/typing/question.ts';
import { menuSteering } from '../live/steering.ts';
import type { LineRequest, Screen } from './screen.ts';

export type SteeredQuestion<T> = Question<T> & Pick<LineRequest, 'steering'>;

const LEAVING_WORDS = ['quit', 'back', 'exit'];

export class Dialogue {
  private readonly screen: Screen;

  constructor(screen: Screen) {
    this.screen = screen;
  }

  async ask<T>(question: SteeredQuestion<T>): Promise<T> {
    return (await this.repeat(question, false)) as T;
  }

  /** As `ask`, but Esc or `quit` gives undefined. */
  askOrLeave<T>(question: SteeredQuestion<T>): Promise<T | undefined> {
    const read = (line: string): Result<T | undefined> =>
      LEAVING_WORDS.includes(line.toLowerCase()) ? ok(undefined) : question.read(line);
    return this.repeat({ ...question, read }, true);
  }

  /** Esc or `quit` gives undefined. In live play the cursor starts on the first item. */
  choose<T>(question: string, choices: readonly Choice<T>[]): Promise<T | undefined> {
    if (!this.screen.isLive) {
      this.screen.say(...choices.map(({ label, names }, index) => `  ${index + 1}. ${label} [${names[0]}]`));
    }
    return this.askOrLeave({
      prompt: `${question} `,
      completions: choices.map(({ names }) => names[0]),
      read: (line) => readChoice(line, choices),
      steering: menuSteering(choices),
    });
  }

  /** In live play, keeps what is on the screen until the player has read it. */
  async pause(): Promise<void> {
    if (this.screen.isLive) await this.askOrLeave({ prompt: 'Press Enter to go on. ', read: ok });
  }

  private async repeat<T>(question: SteeredQuestion<T>, escapable: boolean): Promise<T | undefined> {
    for (;;) {
      await this.screen.letEventsIn();
      const line = await this.screen.readLine({ ...question, escapable });
      if (!line) return undefined;
      const answer = line.ok ? question.read(tidy(line.value)) : line;
      if (answer.ok) return answer.value;
      this.screen.say(sentence(answer.error));
    }
  }
}
