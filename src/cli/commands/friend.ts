/** The commands for a piece game with a friend. */

import type { Command } from 'commander';
import type { HostFlags } from '../../app/quarto/friend/connect.ts';
import { parseAddress } from '../../core/typing/pasted.ts';
import { type Bind, parsedOption, plainOption, wordOption } from './flags.ts';
import { describe } from './help.ts';

export function addFriendCommands(quarto: Command, bind: Bind): void {
  const message = describe(quarto.command('message'), 'Play a friend by sending a code after each turn.', [
    'gridgames quarto message',
    'gridgames quarto message CODE',
  ]).argument('[code...]', 'what your friend has sent; without it, you start a game');
  bind<HostFlags>(message, async (ports, { rules }, words) =>
    (await import('../../app/quarto/friend/by-message.ts')).openMessage(ports, words.join(' ') || undefined, rules),
  );

  const host = describe(quarto.command('host'), 'Invite a friend to a live game.', [
    'gridgames quarto host',
    'gridgames quarto host --listen 127.0.0.1:4000 --first friend',
  ])
    .addOption(
      parsedOption('--listen <address:port>', 'where to wait (default: a free port on every network)', parseAddress),
    )
    .addOption(wordOption('--first <who>', 'who picks first: you (default) or friend', ['you', 'friend']));
  bind<HostFlags>(host, async (ports, flags) =>
    (await import('../../app/quarto/friend/connect.ts')).hostGame(ports, flags),
  );

  const join = describe(quarto.command('join'), "Join a friend's live game.", [
    'gridgames quarto join ADDRESS:PORT/SECRET',
  ]).argument('<invitation...>', 'the line that quarto host has shown your friend');
  bind<HostFlags>(join, async (ports, { rules }, words) =>
    (await import('../../app/quarto/friend/connect.ts')).joinGame(ports, words.join(' '), rules),
  );

  for (const command of [message, host, join]) command.addOption(plainOption());
}
