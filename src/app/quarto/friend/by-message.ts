import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn, otherSeat, waitsForPlayer } from '../../../core/play/round.ts';
import { formatCode, parseCode, resignerOf, seatedAt } from '../../../core/quarto/friend/code.ts';
import { type KeptGame, seatIn, stepsSent, stepsThroughTheirs } from '../../../core/quarto/friend/kept.ts';
import { newestCodes } from '../../../core/quarto/friend/receipt.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import type { Pasted } from '../../../core/typing/pasted.ts';
import { type CommandResult, leaveCommand, leaving } from '../../round/actions.ts';
import type { RivalPlayer } from '../../round/mode.ts';
import { type Answer, answer, BACK, type Exit, refused } from '../../ui/answers.ts';
import { askAndDo } from '../../ui/ask.ts';
import { type MenuAction, option } from '../../ui/menus.ts';
import type { Ports } from '../../ui/ports.ts';
import { narrate, offerWayBack, say } from '../../ui/talk.ts';
import type { Announcement } from '../../ui/views.ts';
import { introduceGame, type QuartoPorts, withTrying } from '../round/presenter.ts';
import { SaveFile, saveAction, withTypedRules } from '../round/save-file.ts';
import { browse } from '../study/review.ts';
import { takeCodes } from './codes.ts';
import { describeScore, recordGame } from './games.ts';
import {
  afterFriendGame,
  announceFriendResult,
  FRIEND_WORDS,
  type FriendMode,
  friendMode,
  playWithFriend,
  rematchItem,
  sendLine,
  showFriendResult,
} from './mode.ts';
import { newFriendRound, rematchByMessage } from './new-game.ts';
import { hasRoom, NO_ROOM, OpenGame, unfiled } from './store.ts';

/** A game by message: after each turn there is one code to send. */

/** Whether the player made the last step or resigned, so that the friend has yet to hear of it. */
function hasEndedIt(round: QuartoRound): boolean {
  return (resignerOf(round) ?? current(round).seat) === seatIn(round);
}

/** The last code of the game before a rematch, for as long as the friend may not have it. */
function owedCode({ after }: KeptGame, round: QuartoRound): string | undefined {
  const before = after === undefined || stepsThroughTheirs(round) > 0 ? undefined : parseCode(after);
  return before?.ok && hasEndedIt(seatedAt(otherSeat(seatIn(round)), before.value)) ? after : undefined;
}

function footnoteOf(game: OpenGame, round: QuartoRound): Announcement | undefined {
  const owed = owedCode(game.kept, round);
  const isDue = !isOwnTurn(round) && !round.ending;
  const reminder = owed ? [`Your friend also needs the last code of the game before, ${owed}.`] : [];
  if (isDue) {
    const how = 'Your friend pastes this into gridgames, and sends a code back.';
    return { line: sendLine(round), remarks: owed ? reminder : [how] };
  }
  return owed && !round.ending ? { line: reminder[0], remarks: [] } : undefined;
}

/** A placement is the player's own until its code is made, unless the friend has seen it in a live game. */
function canTakeBack({ kept }: OpenGame, round: QuartoRound): boolean {
  return round.steps.length > stepsSent({ round, shared: kept.shared });
}

function takeBack(ports: Ports, game: OpenGame, round: QuartoRound): CommandResult<Quarto> {
  if (!canTakeBack(game, round)) {
    return say(ports, 'You can take back only your own placement, and only until you have picked.');
  }
  say(ports, 'Your placement is taken back.');
  return { kind: 'retract', count: 1 };
}

/** A code that has nothing new for the open game is only named. Any other leads to its game. */
async function onPasted(
  ports: Ports,
  game: OpenGame,
  round: QuartoRound,
  pasted: Pasted,
): Promise<CommandResult<Quarto, OpenGame>> {
  const theirs = pasted.kind === 'code' ? newestCodes(pasted.text) : undefined;
  if (!theirs?.ok) return leaving({ kind: 'pasted', pasted });
  const taken = await takeCodes(ports, theirs.value);
  if (taken.kind === 'back') return { kind: 'show again' };
  if (taken.kind !== 'answer') return leaving(taken);
  const { game: target, notice } = taken.value;
  if (notice) say(ports, notice);
  const isThisOne = target.kept.ids[0] === game.kept.ids[0] && formatCode(target.kept.round) === formatCode(round);
  return isThisOne ? undefined : leaving(answer(target));
}

const WAIT: RivalPlayer<Quarto> = { kind: 'person', next: () => new Promise(() => {}) };

/** The game is in the list, so a script loses nothing by leaving after its turn. */
const LEAVE: RivalPlayer<Quarto> = { kind: 'instant', next: async () => ({ kind: 'leave', isSaved: true, to: BACK }) };

/** What comes next is the game that a pasted code has led to. */
function messageMode(ports: QuartoPorts, game: OpenGame, file: SaveFile): FriendMode<OpenGame> {
  const base = friendMode(ports, game, file, false);
  return {
    ...base,
    rival: ports.front.hasPerson ? WAIT : LEAVE,
    commands: {
      ...base.commands,
      undo: {
        summary: 'take back your placement, until you have picked',
        run: (round) => takeBack(ports, game, round),
      },
    },
    waysOut: { leave: leaveCommand(BACK, 'leave this game, which is kept', 'Leave this game') },
    question(round) {
      if (isOwnTurn(round)) return { commands: canTakeBack(game, round) ? ['undo', ...FRIEND_WORDS] : FRIEND_WORDS };
      return {
        commands: ['leave', ...FRIEND_WORDS],
        prompt: "Paste your friend's code: ",
        toCopy: [owedCode(game.kept, round) ?? [], formatCode(round)].flat().join(' '),
      };
    },
    footnote: (round) => footnoteOf(game, round),
    onPasted: (round, pasted) => onPasted(ports, game, round, pasted),
  };
}

/** Gives the rematch, if that is wanted. */
async function afterwards(
  ports: QuartoPorts,
  game: OpenGame,
  file: SaveFile,
  round: QuartoRound,
): Promise<Answer<OpenGame>> {
  if (!game.isVisit) await recordGame(ports, game.kept);
  const remarks = await announceFriendResult(ports, round);
  const code = hasEndedIt(round) ? formatCode(round) : undefined;
  const score = describeScore(await ports.history.read(), game.kept.name);
  narrate(
    ports,
    ...(score ? [score] : []),
    ...(code ? [sendLine(round), 'Your friend needs this code to see the result.'] : []),
  );
  const copy = (text: string): Exit => {
    ports.front.show({ kind: 'copy', text });
    return BACK;
  };
  const rematch = rematchItem('A rematch', async () => answer(await rematchByMessage(ports, { ...game.kept, round })));
  // One Enter too many must not take the last code out of sight.
  const first = code ? [option('Copy the last code', 'copy', () => copy(code)), rematch] : [rematch];
  return askAndDo(ports, () => {
    showFriendResult(ports, game, round, [code && sendLine(round), score, ...remarks]);
    const question = afterFriendGame<MenuAction<OpenGame>>(first, () => browse(ports, round), saveAction(file, round));
    return { ...question, toCopy: code };
  });
}

export async function playByMessage(ports: QuartoPorts, first: OpenGame): Promise<Exit> {
  introduceGame(ports, current(first.kept.round).rules.name, 'Type help for the rules.');
  // A pasted code opens its game anew, and the notes last through that.
  const presenter = withTrying();
  let next = answer(first);
  let last: OpenGame | undefined;
  while (next.kind === 'answer') {
    const game = next.value;
    const file = new SaveFile(ports);
    const [id] = game.kept.ids;
    if (id && !game.kept.round.ending) ports.history.add({ kind: 'opened', id });
    const goesOn = id !== undefined && id === last?.kept.ids[0];
    last = game;
    const { round, stop } = await playWithFriend(ports, game, { ...messageMode(ports, game, file), presenter, goesOn });
    const isLeftInTurn = stop.kind !== 'answer' && waitsForPlayer(round) && game.kept.ids.length > 0;
    if (isLeftInTurn) offerWayBack(ports, ['quarto', 'message', formatCode(round)]);
    next = stop.kind === 'ended' ? await afterwards(ports, game, file, round) : stop;
  }
  return next;
}

/** Without a code, a new game begins. */
export async function openMessage(ports: QuartoPorts, code: string | undefined, rules?: RulesName): Promise<Exit> {
  if (code === undefined) {
    if (!hasRoom(ports)) return refused(NO_ROOM);
    const round = await newFriendRound(ports, RULES[rules ?? 'standard'], 'you');
    return playByMessage(ports, new OpenGame(ports, unfiled(ports, round)));
  }
  const theirs = newestCodes(code);
  if (!theirs.ok) return refused(theirs.error);
  const checked = withTypedRules(theirs.value[theirs.value.length - 1], rules);
  if (checked.kind !== 'answer') return checked;
  const taken = await takeCodes(ports, theirs.value);
  if (taken.kind !== 'answer') return taken;
  const { game, notice } = taken.value;
  if (notice) say(ports, notice);
  return playByMessage(ports, game);
}
