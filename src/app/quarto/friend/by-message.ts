/** A game by message: after each turn there is one code to send. */

import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import { formatCode, parseCode, resignerOf } from '../../../core/quarto/friend/code.ts';
import { type Receipt, receive, stepsThroughTheirs } from '../../../core/quarto/friend/kept.ts';
import { friendRematch, isSameGame } from '../../../core/quarto/friend/protocol.ts';
import { ownSeat, type Quarto, type QuartoRound } from '../../../core/quarto/rules/game.ts';
import type { Pasted } from '../../../core/typing/pasted.ts';
import { leaving, type Reaction, type RivalPlayer } from '../../round/mode.ts';
import { playSeries } from '../../round/series.ts';
import type { Ports } from '../../ui/ports.ts';
import { type Answer, answer, BACK, type Exit, refused } from '../../ui/questions.ts';
import { narrate, say } from '../../ui/talk.ts';
import { introduceGame, type QuartoMode, type QuartoPorts } from '../round/presenter.ts';
import { SaveFile, withTypedRules } from '../round/save-file.ts';
import { browse } from '../study/review.ts';
import { describeScore, keep, keptGame, newFriendRound, ownGame } from './games.ts';
import { FRIEND_WORDS, friendMode, playWithFriend, sendLine, showFriendResult } from './mode.ts';

const NOTICES: Readonly<Record<Receipt, string | undefined>> = {
  news: undefined,
  own: 'That is your own code, which is for your friend to paste.',
  ended: 'That code is from this game, which has ended.',
  same: 'That is the latest code from your friend, and it is your turn.',
  older: 'That is an old code of this game. Paste the latest one from your friend.',
  'other game': 'That code belongs to another game. To open it, paste it at the main menu.',
  changed: 'That code has an earlier move changed, so it does not follow from this game.',
  'beyond their turn':
    'That code has moves of yours that you have not made here. To take it, first remove this game from your list.',
};

/** Whether the player made the last step or resigned, so that the friend has yet to hear of it. */
function hasEndedIt(round: QuartoRound): boolean {
  return (resignerOf(round) ?? current(round).seat) === ownSeat(round.settings.seats);
}

/** A placement is the player's own until its code is made, unless the friend has seen it in a live game. */
function takeBack(ports: Ports, round: QuartoRound): Reaction<Quarto> {
  const shared = Math.max(keptGame(ports, round)?.shared ?? 0, stepsThroughTheirs(round));
  if (!isOwnTurn(round) || round.steps.length <= shared)
    return say(ports, 'You can take back only your own placement, and only until you have picked a piece.');
  say(ports, 'Your placement is taken back.');
  return { kind: 'retract', count: 1 };
}

/** A code that has nothing new for the open game is only named. Any other leads to its game. */
function onPasted(ports: Ports, round: QuartoRound, pasted: Pasted): Reaction<Quarto> {
  const theirs = pasted.kind === 'code' ? parseCode(pasted.text) : undefined;
  const receipt = theirs?.ok && isSameGame(round, theirs.value) ? receive(round, theirs.value).receipt : 'other game';
  const leadsOn = receipt === 'news' || (receipt === 'other game' && ports.policy.findsGameOfCode);
  return leadsOn ? leaving({ kind: 'pasted', pasted }) : say(ports, NOTICES[receipt] as string);
}

async function afterwards(ports: QuartoPorts, file: SaveFile, round: QuartoRound): Promise<Answer<'again'>> {
  const code = hasEndedIt(round) ? formatCode(round) : undefined;
  const score = describeScore(ports, keptGame(ports, round));
  narrate(ports, ...[score, code && sendLine(round)].filter((line) => line !== undefined));
  for (;;) {
    showFriendResult(ports, round, code && sendLine(round));
    const chosen = await ports.dialogue.afterMessageGame(code);
    if (chosen.kind !== 'answer') return chosen;
    if (chosen.value === 'again') return answer('again');
    if (chosen.value === 'save') file.save(round);
    if (chosen.value === 'copy' && code) ports.front.show({ kind: 'copy', text: code });
    const exit = chosen.value === 'review' ? await browse(ports, round) : BACK;
    if (exit.kind !== 'back') return exit;
  }
}

const WAIT: RivalPlayer<Quarto> = { kind: 'person', next: () => new Promise(() => {}) };
/** The game is in the list, so a transcript loses nothing by leaving. */
const LEAVE: RivalPlayer<Quarto> = { kind: 'instant', next: async () => ({ kind: 'leave', isSaved: true, to: BACK }) };

function messageMode(ports: QuartoPorts): QuartoMode<'again'> {
  const file = new SaveFile(ports);
  const base = friendMode(ports, file);
  return {
    ...base,
    rival: ports.policy.waitsForCodes ? WAIT : LEAVE,
    commands: {
      ...base.commands,
      undo: { summary: 'take back your placement, until you have picked', run: (round) => takeBack(ports, round) },
    },
    question(round) {
      if (isOwnTurn(round)) return { commands: ['undo', ...FRIEND_WORDS] };
      return { commands: FRIEND_WORDS, prompt: "Paste your friend's code: ", toCopy: formatCode(round) };
    },
    footnote: (round) =>
      isOwnTurn(round) || round.ending
        ? undefined
        : { line: sendLine(round), remarks: ['Your friend pastes this into gridgames, and sends a code back.'] },
    listener(event, round) {
      const hasNews = event.kind === 'played' || event.kind === 'jumped' || event.kind === 'ended';
      const hasBegun = round.steps.length > 0 || !isOwnTurn(round);
      if (hasNews || (event.kind === 'opened' && hasBegun)) keep(ports, round, { isJustPlayed: hasNews });
    },
    onPasted: (round, pasted) => onPasted(ports, round, pasted),
    afterwards: (round) => afterwards(ports, file, round),
  };
}

export function playByMessage(ports: QuartoPorts, first: QuartoRound): Promise<Exit> {
  introduceGame(ports, current(first).rules.name);
  return playSeries(ports, first, undefined, async (start) => {
    const { round, next } = await playWithFriend(ports, messageMode(ports), start);
    if (next.kind !== 'answer') return next;
    // The friend may have begun the rematch already.
    return answer((await ownGame(ports, friendRematch(round))) ?? friendRematch(round));
  });
}

/** Puts a code's news into the game that it belongs to. A game that is new here has the seat that the code calls for. */
export async function takeCode(ports: Ports, theirs: QuartoRound): Promise<{ round: QuartoRound; notice?: string }> {
  const own = await ownGame(ports, theirs);
  const { round, receipt } = own ? receive(own, theirs) : { round: theirs, receipt: 'news' as const };
  if (receipt === 'news') keep(ports, round, { shared: round.steps.length });
  return { round, notice: NOTICES[receipt] };
}

/** Without a code, a new game begins. */
export async function openMessage(ports: QuartoPorts, code: string | undefined, rules?: RulesName): Promise<Exit> {
  if (code === undefined) return playByMessage(ports, newFriendRound(ports, rules, 'you'));
  const parsed = parseCode(code);
  const theirs = parsed.ok ? withTypedRules(parsed.value, rules) : refused(parsed.error);
  if (theirs.kind !== 'answer') return theirs;
  if (!ports.policy.findsGameOfCode) return playByMessage(ports, theirs.value);
  const { round, notice } = await takeCode(ports, theirs.value);
  if (notice) say(ports, notice);
  return playByMessage(ports, round);
}
