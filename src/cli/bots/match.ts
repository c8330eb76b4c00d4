/** Gives a match its child processes, and an output that loses nothing. */
import type { Exit } from '../../app/answers.ts';
import type { Ports } from '../../app/ports.ts';
import { holdMatch, type MatchFlags } from '../../app/quarto/match.ts';
import type { Host, OutputStream } from '../host.ts';
import { BotProcess } from './bot-process.ts';

type Pipe = OutputStream & { readonly _handle?: { setBlocking?(blocks: boolean): void } };

export function runMatch(ports: Ports, host: Host, sides: readonly string[], flags: MatchFlags): Promise<Exit> {
  // Node queues what a full pipe cannot take, and drops the queue on Ctrl-C, with the score in it.
  (host.stdout as Pipe)._handle?.setBlocking?.(true);
  return holdMatch(ports, (command) => new BotProcess(command, host), sides, flags);
}
