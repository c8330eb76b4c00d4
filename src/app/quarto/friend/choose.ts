import { answer, type Exit } from '../../answers.ts';
import type { WantedFriend } from '../../dialogue/dialogue.ts';
import type { QuartoPorts } from '../presenter.ts';
import { startQuarto } from '../start.ts';
import { openMessage } from './by-message.ts';
import { hostGame, joinGame } from './live.ts';

/** From the main menu to a friend. A pasted code needs no question. */
export async function playFriend(ports: QuartoPorts, code: string | undefined): Promise<Exit> {
  const wanted = code ? answer<WantedFriend>({ way: 'message', text: code }) : await ports.dialogue.whichWayToFriend();
  if (wanted.kind !== 'answer') return wanted;
  const { way, rules, text } = wanted.value;
  if (way === 'message') return openMessage(ports, text, rules);
  if (way === 'keyboard') return startQuarto(ports, { new: true, twoPlayer: true, ...(rules && { rules }) });
  return way === 'host' ? hostGame(ports, { rules }) : joinGame(ports, text ?? '');
}
