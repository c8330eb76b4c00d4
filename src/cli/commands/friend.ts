/** The commands for a piece game with a friend. */

import { Argument, type Command } from 'commander';
import type { HostFlags } from '../../app/quarto/friend/connect.ts';
import { parseAddress } from '../../core/typing/address.ts';
import { type AddCommand, parsedOption, plainOption, wordOption } from './flags.ts';

export function addFriendCommands(quarto: Command, add: AddCommand): void {
  add<HostFlags>(quarto, 'message', {
    description: 'Play a friend by sending a code after each turn.',
    examples: ['gridgames quarto message', 'gridgames quarto message CODE'],
    args: [new Argument('[code...]', 'what your friend has sent; without it, you start a game')],
    options: [plainOption()],
    run: async (ports, { rules }, words) =>
      (await import('../../app/quarto/friend/by-message.ts')).openMessage(ports, words.join(' ') || undefined, rules),
  });
  add<HostFlags>(quarto, 'host', {
    description: 'Invite a friend to a live game.',
    examples: ['gridgames quarto host', 'gridgames quarto host --listen 127.0.0.1:4000 --first friend'],
    options: [
      parsedOption('--listen <address:port>', 'where to wait (default: a free port on every network)', parseAddress),
      wordOption('--first <who>', 'who picks first: you (default) or friend', ['you', 'friend']),
      plainOption(),
    ],
    run: async (ports, flags) => (await import('../../app/quarto/friend/connect.ts')).hostGame(ports, flags),
  });
  add<HostFlags>(quarto, 'join', {
    description: "Join a friend's live game.",
    examples: ['gridgames quarto join ADDRESS:PORT/SECRET'],
    args: [new Argument('<invitation...>', 'the line that quarto host has shown your friend')],
    options: [plainOption()],
    run: async (ports, { rules }, words) =>
      (await import('../../app/quarto/friend/connect.ts')).joinGame(ports, words.join(' '), rules),
  });
}
