/** The rounds that were interrupted, to go on with or to remove. */

import { recoveryName, type UnfinishedWish } from '../ui/dialogue.ts';
import type { Ports } from '../ui/ports.ts';
import { type Answer, answer, BACK, type Exit } from '../ui/questions.ts';

export interface Unfinished<Board> {
  readonly id: string;
  /** What it is, how far it has come, and when it was left. */
  readonly columns: readonly string[];
  readonly board: Board;
}

/** Goes back, whether the player was sure or not, unless they leave for good. */
export async function removeIfSure({ dialogue }: Ports, game: string, remove: () => void): Promise<Exit> {
  const isSure = await dialogue.isSureToRemove(game);
  if (isSure.kind === 'answer' && isSure.value) remove();
  return isSure.kind === 'answer' ? BACK : isSure;
}

/** Gives the number of the one to go on with. The latest is number 1. */
export async function chooseUnfinished<Board>(
  ports: Ports<Board>,
  wish: UnfinishedWish,
  all: readonly Unfinished<Board>[],
): Promise<Answer<number>> {
  let rounds = all;
  const remove = (gone: Unfinished<Board>): Promise<Exit> =>
    removeIfSure(ports, `this game (${gone.columns.join(', ')})`, () => {
      ports.copies.remove(gone.id);
      rounds = rounds.filter((round) => round !== gone);
    });
  if (wish.kind === 'remove') return remove(all[wish.number - 1]);
  while (rounds.length > 0) {
    const listed = rounds.map(({ columns }, index) => ({ name: recoveryName(index), columns }));
    const previews = Object.fromEntries(rounds.map(({ board }, index) => [recoveryName(index), board]));
    ports.front.show({ kind: 'page', title: 'Unfinished games', lines: [], previews });
    const chosen = await ports.dialogue.whichUnfinished(listed);
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value.kind === 'open') return answer(all.indexOf(rounds[chosen.value.index]) + 1);
    const exit = await remove(rounds[chosen.value.index]);
    if (exit.kind !== 'back') return exit;
  }
  return BACK;
}
