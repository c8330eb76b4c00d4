import type { Result } from '../../core/result.ts';
import { BACK, type Exit } from './answers.ts';
import type { Ports } from './ports.ts';
import { complain, say } from './talk.ts';

/** The commands that answer each line of their input with one line. */

type InputLines = AsyncIterable<Result<string>>;

export interface LineAnswerer {
  answer(line: string): Result<string> | Promise<Result<string>>;
  formatError(error: string): string;
}

/** A bad line spoils only the exit status. */
export async function answerLines(ports: Ports, lines: InputLines, answerer: LineAnswerer): Promise<Exit> {
  let exit = BACK;
  let number = 0;
  for await (const line of lines) {
    number++;
    const result = line.ok ? await answerer.answer(line.value) : line;
    say(ports, result.ok ? result.value : answerer.formatError(result.error));
    if (!result.ok) {
      complain(ports, `line ${number}: ${result.error}`);
      exit = { kind: 'failed' };
    }
    await ports.front.yieldToInput();
  }
  return exit;
}
