/** Gives a match its child processes, and an output that loses nothing. */

import { holdMatch, type MatchFlags } from '../../app/quarto/bots/match.ts';
import type { Ports } from '../../app/ui/ports.ts';
import type { Exit } from '../../app/ui/questions.ts';
import type { Host, OutputStream } from '../host.ts';
import { BotProcess } from './bot-process.ts';

type Pipe = OutputStream & { readonly _handle?: { setBlocking?(blocks: boolean): void } };

export function runMatch(ports: Ports, host: Host, sides: readonly string[], flags: MatchFlags): Promise<Exit> {
  // Node queues what a full pipe cannot take, and drops the queue on Ctrl-C, with the score in it.
  (host.stdout as Pipe)._handle?.setBlocking?.(true);
  return holdMatch(ports, (command) => new BotProcess(command, host), sides, flags);
}
