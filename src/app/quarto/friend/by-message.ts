/** A game by message: after each turn there is one code to send. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { parseCode, resignerOf } from '../../../core/quarto/friend/code.ts';
import { follow, type Mismatch } from '../../../core/quarto/friend/protocol.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { ownSeat } from '../../../core/quarto/rules/game.ts';
import { ok } from '../../../core/result.ts';
import { sentence } from '../../../core/text.ts';
import { codeIn } from '../../../core/typing/pasted.ts';
import type { Reaction, RivalPlayer, StepQuestion } from '../../round/mode.ts';
import { playSeries } from '../../round/series.ts';
import { BACK, type Exit, mapAnswer, refused } from '../../ui/questions.ts';
import { type FrontPorts, narrate, say } from '../../ui/talk.ts';
import { introduceGame, type QuartoMode, type QuartoPorts, showResult } from '../round/presenter.ts';
import { withTypedRules } from '../round/save-file.ts';
import { FRIEND_WORDS, friendMode, newFriendRound, playWithFriend, sendLine } from './mode.ts';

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
export function codeReader<Next>(
  ports: FrontPorts,
  take: (theirs: QuartoRound, own: QuartoRound) => Reaction<Quarto, Next>,
): StepQuestion<Quarto, Next>['readOther'] {
  let last: string | undefined;
  return (line) => {
    const code = codeIn(line, last);
    const run = (own: QuartoRound): Reaction<Quarto, Next> => {
      last = code;
      const theirs = parseCode(code ?? line);
      return theirs.ok ? take(theirs.value, own) : say(ports, sentence(theirs.error));
    };
    return code ? { bringsNews: true, run } : undefined;
  };
}

/** Whether the player made the last step or resigned, so that the friend has yet to hear of it. */
function hasEndedIt(round: QuartoRound): boolean {
  return (resignerOf(round) ?? current(round).seat) === ownSeat(round.settings.seats);
}

function messageMode(ports: QuartoPorts): QuartoMode<'again'> {
  let pasted: QuartoRound | undefined;
  const newsIn = (round: QuartoRound): Reaction<Quarto> => {
    const found = pasted && follow(round, pasted);
    return found?.kind === 'news' ? found.intent : undefined;
  };
  const readOther = codeReader<never>(ports, (theirs, own) => {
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
  return {
    ...friendMode(ports, (round) => {
      const send = hasEndedIt(round) ? [sendLine(round)] : [];
      narrate(ports, ...send);
      showResult(ports, round, send.length > 0 ? [...send, 'This last code tells your friend the result.'] : []);
      return ports.dialogue.afterFriendGame(undefined);
    }),
    rival: ports.policy.waitsForCodes ? wait : leave,
    question: (round) => ({
      commands: FRIEND_WORDS,
      readOther,
      ...(!isOwnTurn(round) && { prompt: "Paste your friend's code: ", isForCopying: true }),
    }),
    footnote: (round) =>
      isOwnTurn(round) || round.ending ? undefined : { line: sendLine(round), remarks: [HOW_TO_SEND] },
  };
}

export function playByMessage(ports: QuartoPorts, first: QuartoRound): Promise<Exit> {
  const rules = current(first).rules.name;
  introduceGame(ports, rules);
  return playSeries(ports, first, undefined, async (round) => {
    const { next } = await playWithFriend(ports, messageMode(ports), round);
    return mapAnswer(next, () => newFriendRound(ports, rules, 'you'));
  });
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
