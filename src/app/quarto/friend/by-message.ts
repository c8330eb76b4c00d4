/** A game by message: after each turn there is one code to send. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { parseCode, resignerOf } from '../../../core/quarto/friend/code.ts';
import { follow, type Mismatch } from '../../../core/quarto/friend/follow.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/game.ts';
import { ownSeat } from '../../../core/quarto/seats.ts';
import { ok } from '../../../core/result.ts';
import { sentence } from '../../../core/text.ts';
import { codeIn } from '../../../core/typing/code-word.ts';
import { BACK, type Exit, refused } from '../../answers.ts';
import type { Reaction, RivalPlayer, StepQuestion } from '../../round/presenter.ts';
import { announce, type Speaker, say } from '../../talk.ts';
import type { QuartoPorts } from '../presenter.ts';
import { withTypedRules } from '../save-file.ts';
import { type FriendGame, newFriendRound, sendLine, sitWithFriend } from './sitting.ts';

const MISMATCHES: Readonly<Record<Mismatch, string>> = {
  same: 'that is the code that you have opened already, and it is your turn',
  older: 'that is an old code of this game; paste the latest one that your friend has sent',
  'other game': 'that code belongs to another game; to open it, paste it at the main menu',
  changed: 'that code has an earlier move changed, so it does not follow from this game',
  'beyond their turn':
    'that code has moves of yours that you have not made here; to open it anyway, paste it at the main menu',
};
const OWN_CODE = 'that is your own code; send it to your friend, and paste their answer here';
const HOW_TO_SEND = 'Your friend pastes this into gridgames, and sends a code back. Paste that here.';

/** Takes a friend's code at a move prompt. */
export function codeReader(
  ports: Speaker,
  take: (theirs: QuartoRound, own: QuartoRound) => Reaction<Quarto>,
): StepQuestion<Quarto>['readOther'] {
  let last: string | undefined;
  return (line) => {
    const code = codeIn(line, last);
    if (!code) return undefined;
    return (own) => {
      last = code;
      const theirs = parseCode(code);
      return theirs.ok ? take(theirs.value, own) : say(ports, sentence(theirs.error));
    };
  };
}

/** Whether the player made the last step or resigned, so that the friend has yet to hear of it. */
function hasEndedIt(round: QuartoRound): boolean {
  return (resignerOf(round) ?? current(round).seat) === ownSeat(round.settings.seats);
}

function messageGame(ports: QuartoPorts): FriendGame {
  const { dialogue } = ports;
  let pasted: QuartoRound | undefined;
  const newsIn = (round: QuartoRound): Reaction<Quarto> => {
    const found = pasted && follow(round, pasted);
    return found?.kind === 'news' ? found.intent : undefined;
  };
  const readOther = codeReader(ports, (theirs, own) => {
    const { kind } = follow(own, theirs);
    if (kind !== 'news') return say(ports, sentence(kind === 'same' && !isOwnTurn(own) ? OWN_CODE : MISMATCHES[kind]));
    pasted = theirs;
    return newsIn(own);
  });
  // The code holds the whole game, so nothing is lost by leaving.
  const leave: RivalPlayer<Quarto> = {
    kind: 'instant',
    next: async () => ({ kind: 'leave', isSaved: true, to: BACK }),
  };
  const wait: RivalPlayer<Quarto> = { kind: 'person', next: async (round) => newsIn(round) ?? new Promise(() => {}) };
  const offerCode = (round: QuartoRound): void => {
    if (!isOwnTurn(round) && !round.ending) announce(ports, sendLine(round), HOW_TO_SEND);
  };

  return {
    rival: dialogue.waitsForCodes() ? wait : leave,
    dress: (base) => ({
      ...base,
      show(round) {
        base.show(round);
        offerCode(round);
      },
      question: (round) => ({
        ...base.question(round),
        ...(isOwnTurn(round) ? {} : { prompt: "Paste your friend's code: ", isForCopying: true }),
        readOther,
      }),
      tell: {
        ...base.tell,
        async opened(event, round) {
          await base.tell.opened?.(event, round);
          offerCode(round);
        },
        async played(event, round) {
          await base.tell.played?.(event, round);
          offerCode(round);
        },
        async ended(event, round) {
          await base.tell.ended?.(event, round);
          if (hasEndedIt(round)) dialogue.notice({ kind: 'last code made', line: sendLine(round) });
        },
      },
    }),
    afterwards(round, show) {
      show(...(hasEndedIt(round) ? [sendLine(round), 'This last code tells your friend the result.'] : []));
      return dialogue.afterFriendGame(undefined);
    },
  };
}

export async function playByMessage(ports: QuartoPorts, first: QuartoRound): Promise<Exit> {
  const { rules } = current(first);
  ports.dialogue.notice({ kind: 'quarto opened', rules: rules.name });
  for (let round = first; ; round = newFriendRound(ports, rules.name, 'you')) {
    const next = await sitWithFriend(ports, round, messageGame(ports));
    if (next.kind !== 'answer') return next;
  }
}

/** Without a code, a new game begins. */
export async function openMessage(
  ports: QuartoPorts,
  code: string | undefined,
  rules: RulesName | undefined,
): Promise<Exit> {
  const round = code === undefined ? ok(newFriendRound(ports, rules, 'you')) : parseCode(code);
  const checked = round.ok ? withTypedRules(round.value, rules) : refused(round.error);
  return checked.kind === 'answer' ? playByMessage(ports, checked.value) : checked;
}
