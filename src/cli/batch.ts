import type { Result } from '../core/result.ts';
import { Spoiled } from './exit.ts';
import { endOfInputKeys } from './launch.ts';
import type { Session } from './session.ts';
import { linesOf } from './terminal/lines.ts';

/** Answers each line of the input with one line, at once. A bad line spoils only the exit status. */
export async function answerLines(
  { host, screen }: Session,
  answer: (line: string) => Result<string> | Promise<Result<string>>,
  formatError: (error: string) => string,
): Promise<void> {
  if (host.stdin.isTTY)
    host.stderr.write(
      `Reading one position a line. ${endOfInputKeys(process.platform)} ends; --help shows the form.\n`,
    );
  let isSpoiled = false;
  let number = 0;
  for await (const line of linesOf(host.stdin)) {
    number++;
    const result = line.ok ? await answer(line.value) : line;
    screen.say(result.ok ? result.value : formatError(result.error));
    if (!result.ok) screen.error(`line ${number}: ${result.error}`);
    isSpoiled ||= !result.ok;
    await screen.letEventsIn();
  }
  if (isSpoiled) throw new Spoiled();
}
