import type { Pasted } from '../../../core/typing/pasted.ts';
import { answer, type Exit } from '../../answers.ts';
import { wayOf } from '../../dialogue/friend.ts';
import type { QuartoPorts } from '../presenter.ts';
import { startQuarto } from '../start.ts';
import { openMessage } from './by-message.ts';
import { hostGame, joinGame } from './live.ts';

/** From the main menu to a friend. A pasted code needs no question. */
export async function playFriend(ports: QuartoPorts, pasted: Pasted | undefined): Promise<Exit> {
  const wanted = pasted ? answer(wayOf(pasted)) : await ports.dialogue.whichWayToFriend();
  if (wanted.kind !== 'answer') return wanted;
  const { way, rules, text } = wanted.value;
  if (way === 'message') return openMessage(ports, text, rules);
  if (way === 'keyboard') return startQuarto(ports, { new: true, twoPlayer: true, ...(rules && { rules }) });
  return way === 'host' ? hostGame(ports, { rules }) : joinGame(ports, text ?? '');
}
