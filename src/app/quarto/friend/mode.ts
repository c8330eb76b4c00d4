/** What every game with a friend has, by message or live: no help while it lasts, and a review after it. */

import type { RulesName } from '../../../core/names.ts';
import { formatCode, friendRound, GAME_NUMBERS } from '../../../core/quarto/friend/code.ts';
import { isRecordOf } from '../../../core/quarto/friend/protocol.ts';
import { FRIEND_CODEC } from '../../../core/quarto/rules/codec.ts';
import type { Quarto, QuartoRound, Side } from '../../../core/quarto/rules/game.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { quartoEntry } from '../../../core/quarto/teaching/mistakes.ts';
import { seededRandom } from '../../../core/random.ts';
import { playRecorded, type Recorded } from '../../round/recorded.ts';
import type { Ports } from '../../ui/ports.ts';
import { type Answer, answer, BACK } from '../../ui/questions.ts';
import { openPage, unavailable } from '../../ui/talk.ts';
import { type QuartoMode, type QuartoPorts, wholeGame } from '../round/presenter.ts';
import { SaveFile, saveCommand } from '../round/save-file.ts';
import { browse } from '../study/review.ts';

const NO_HELP = 'Help and undo are off until the game with your friend has ended.';

/** Asks what comes next, or gives undefined to be called again. */
type AskAfter = (round: QuartoRound) => Promise<Answer<'again' | 'review' | 'save'> | undefined>;

export function sendLine(round: QuartoRound): string {
  return `Send: ${formatCode(round)}`;
}

export function newFriendRound(ports: Ports, rules: RulesName | undefined, starter: Side): QuartoRound {
  return friendRound(RULES[rules ?? 'standard'], Math.floor(GAME_NUMBERS * seededRandom(ports.freshSeed())()), starter);
}

export function friendMode(ports: QuartoPorts, askAfter: AskAfter): QuartoMode<'again'> {
  const file = new SaveFile(ports);
  return {
    ...wholeGame(ports),
    helpRefusal: NO_HELP,
    codec: FRIEND_CODEC,
    commands: { save: saveCommand(file), level: unavailable(ports, NO_HELP) },
    question: () => ({ commands: FRIEND_WORDS }),
    // A last code can be opened again, and from the other seat. The first record of a game is its only one.
    async entryOf(round, now) {
      const isKnown = (await ports.history.read()).some((entry) => isRecordOf(round, entry));
      return isKnown ? undefined : ports.front.work('Reviewing', quartoEntry(round, now));
    },
    async afterwards(round) {
      for (;;) {
        const chosen = await askAfter(round);
        if (!chosen) continue;
        if (chosen.kind !== 'answer') return chosen;
        if (chosen.value === 'again') return answer('again');
        if (chosen.value === 'save') file.save(round);
        const exit = chosen.value === 'review' ? await browse(ports, round) : BACK;
        if (exit.kind !== 'back') return exit;
      }
    },
  };
}

export const FRIEND_WORDS = ['moves', 'resign', 'help'];

/** The game takes over the copy that it has left at an earlier point. */
export function playWithFriend(
  ports: QuartoPorts,
  mode: QuartoMode<'again'>,
  round: QuartoRound,
): Promise<Recorded<Quarto, 'again'>> {
  const copy = ports.copies.interrupted(FRIEND_CODEC).find((one) => FRIEND_CODEC.continues?.(round, one.round));
  openPage(ports, 'Piece game');
  return playRecorded(ports, mode, { round, copy });
}
