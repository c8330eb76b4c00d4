import type { Entry } from '../../core/progress/entry.ts';
import { counted } from '../../core/text.ts';
import type { FiledGame } from '../quarto/friend/store.ts';
import { type Answer, answer, refused } from '../ui/answers.ts';
import type { Ports } from '../ui/ports.ts';
import { warn } from '../ui/talk.ts';

/** The history as the pages on progress need it: complete, and with a word on what could not be read. */

/** Reading them also records any that has ended. The piece game loads only if there are some. */
export async function gamesWithFriends(ports: Ports): Promise<FiledGame[]> {
  if (ports.friendFiles.ids().length === 0 && ports.copies.list(['friend']).length === 0) return [];
  return (await import('../quarto/friend/games.ts')).currentGames(ports);
}

export async function readEntries(ports: Ports): Promise<Answer<readonly Entry[]>> {
  const { history } = ports;
  await gamesWithFriends(ports);
  const entries = await history.read();
  if (history.refusal) return refused(history.refusal);
  if (history.unreadable > 0) {
    warn(ports, `${history.name} has ${counted(history.unreadable, 'line')} that this version cannot read`);
  }
  return answer(entries);
}
