import type { Exit } from '../../app/answers.ts';
import { answerLines, type LineAnswerer } from '../../app/batch.ts';
import type { Ports } from '../../app/ports.ts';
import type { Host } from '../host.ts';
import { endOfInputKeys } from '../launch.ts';
import { linesOf } from '../plain/lines.ts';

/** Answers each line of the standard input. */
export function answerInput(ports: Ports, { stdin, stderr }: Host, answerer: LineAnswerer): Promise<Exit> {
  const keys = endOfInputKeys(process.platform);
  if (stdin.isTTY) stderr.write(`Type one position a line, and ${keys} to end. --help shows the form.\n`);
  return answerLines(ports, linesOf(stdin), answerer);
}
