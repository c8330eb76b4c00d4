/** The player's own name for a game with a friend. */

import { fail, ok, type Result } from '../../../core/result.ts';
import { visible } from '../../../core/text.ts';
import { type Command, leaving } from '../../round/actions.ts';
import { type Answer, answer, refused } from '../../ui/answers.ts';
import { ask } from '../../ui/ask.ts';
import type { Ports } from '../../ui/ports.ts';
import { textQuestion } from '../../ui/questions.ts';
import { refuse, say } from '../../ui/talk.ts';
import { labelOf, recordName, tagOf } from './games.ts';
import { type FiledGame, type OpenGame, renameGame } from './store.ts';

const LONGEST_NAME = 20;

function readName(line: string): Result<string> {
  const name = visible(line);
  return [...name].length <= LONGEST_NAME ? ok(name) : fail(`a name has at most ${LONGEST_NAME} characters`);
}

/** It asks, unless a name was `typed`. An empty name takes the old one away. */
export async function nameGame(ports: Ports, game: FiledGame, typed: string): Promise<Answer<string | undefined>> {
  const read = readName(typed);
  if (!read.ok) return refused(read.error);
  const name = typed ? answer(read.value) : await ask(ports, textQuestion(`A name for ${labelOf(game)}:`, readName));
  if (name.kind !== 'answer') return name;
  renameGame(ports, game, name.value || undefined);
  if (game.round.ending) recordName(ports, await ports.history.read(), game.round, name.value);
  return answer(name.value || undefined);
}

/** The game's short name may come first, as it does in the list. */
export function nameCommand(ports: Ports, game: OpenGame): Command<never> {
  return {
    summary: 'give this game a name of your own',
    takesText: true,
    async run(_, typed) {
      const named = await nameGame(
        ports,
        game.kept,
        typed.replace(new RegExp(`^${tagOf(game.kept.round)}( |$)`, 'i'), ''),
      );
      if (named.kind === 'refused') return refuse(ports, named.reason);
      if (named.kind !== 'answer') return named.kind === 'back' ? undefined : leaving(named);
      game.kept = { ...game.kept, name: named.value };
      say(ports, `This is now ${labelOf(game.kept)}.`);
      return { kind: 'show again' };
    },
  };
}
