/** The rounds that were interrupted, to go on with or to remove. */

import { recoveryName, type UnfinishedWish } from '../ui/dialogue.ts';
import type { Ports } from '../ui/ports.ts';
import { type Answer, answer, BACK } from '../ui/questions.ts';

export interface Unfinished<Board> {
  readonly id: string;
  /** What it is, how far it has come, and when it was left. */
  readonly columns: readonly string[];
  readonly board: Board;
}

/** Gives whether it was removed. */
async function removeUnfinished(ports: Ports, { id, columns }: Unfinished<unknown>): Promise<Answer<boolean>> {
  const isSure = await ports.dialogue.isSureToRemove(`this game (${columns.join(', ')})`);
  if (isSure.kind === 'answer' && isSure.value) ports.copies.remove(id);
  return isSure;
}

/** Gives the number of the one to go on with. The latest is number 1. */
export async function chooseUnfinished<Board>(
  ports: Ports<Board>,
  wish: UnfinishedWish,
  all: readonly Unfinished<Board>[],
): Promise<Answer<number>> {
  if (wish.kind === 'remove') {
    const removed = await removeUnfinished(ports, all[wish.number - 1]);
    return removed.kind === 'answer' ? BACK : removed;
  }
  const rounds = [...all];
  while (rounds.length > 0) {
    const listed = rounds.map(({ columns }, index) => ({ name: recoveryName(index), columns }));
    const previews = Object.fromEntries(rounds.map(({ board }, index) => [recoveryName(index), board]));
    ports.front.show({ kind: 'page', title: 'Unfinished games', lines: [], previews });
    const chosen = await ports.dialogue.whichUnfinished(listed);
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value.kind === 'open') return answer(all.indexOf(rounds[chosen.value.index]) + 1);
    const removed = await removeUnfinished(ports, rounds[chosen.value.index]);
    if (removed.kind === 'answer' && removed.value) rounds.splice(chosen.value.index, 1);
    if (removed.kind !== 'answer' && removed.kind !== 'back') return removed;
  }
  return BACK;
}
