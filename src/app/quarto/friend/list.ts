import type { RulesName } from '../../../core/names.ts';
import { current, isOwnTurn } from '../../../core/play/round.ts';
import type { Entry } from '../../../core/progress/entry.ts';
import type { KeptGame } from '../../../core/quarto/friend/kept.ts';
import type { QuartoRound } from '../../../core/quarto/rules/game.ts';
import { ok, type Result } from '../../../core/result.ts';
import { parseInvitation } from '../../../core/typing/address.ts';
import { type Choice, type Item, notAnItem } from '../../../core/typing/menu.ts';
import type { Pasted } from '../../../core/typing/pasted.ts';
import { removeIfSure } from '../../recording/unfinished-list.ts';
import { type Answer, answer, BACK, type Exit, refused } from '../../ui/answers.ts';
import { ask, askAndDo } from '../../ui/ask.ts';
import { linedUp, type MenuAction, menu, option, readGameAction } from '../../ui/menus.ts';
import type { Ports } from '../../ui/ports.ts';
import { type Menu, textQuestion } from '../../ui/questions.ts';
import { complain } from '../../ui/talk.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { gameBoard } from '../view/board.ts';
import { otherRulesName, rulesOption } from '../view/options.ts';
import { nameOfMove } from '../view/words.ts';
import { openMessage, playByMessage } from './by-message.ts';
import { hostGame, joinGame } from './connect.ts';
import {
  currentGames,
  daysSince,
  describeGamesWaiting,
  describeScore,
  labelOf,
  RESULT_WORDS,
  resultOfGame,
  tagOf,
} from './games.ts';
import { nameGame } from './naming.ts';
import { type FiledGame, OpenGame, removeGame, reread } from './store.ts';

/** "Play a friend": your games, the ways to a new one, and whatever a friend has sent. */

const HEADINGS = ['Your turn', 'Waiting for your friend', 'Ended'];
const NO_GAMES = 'You need no account. If your friend has sent you a code or an invitation, paste it here.';

const ACTIONS = ['name', 'remove'] as const;

const PAGE = 50;

const INVITATION = textQuestion('Paste the invitation:', (text): Result<Pasted> => {
  const invitation = parseInvitation(text);
  return invitation.ok ? ok({ kind: 'invitation', text }) : invitation;
});

/** The rules of a game at this keyboard, which is no game of this list. */
export interface AtKeyboard {
  readonly rules: RulesName;
}

function groupOf({ round }: KeptGame): number {
  if (round.ending) return 2;
  return isOwnTurn(round) ? 0 : 1;
}

function describeAge(days: number): string {
  return ['today', 'yesterday'][Math.max(0, days)] ?? `${days} days ago`;
}

function describeStand(round: QuartoRound): string {
  const { piece } = current(round);
  // The fixed phrases of a game are kept for the game itself.
  if (round.ending) return 'Open it to review it, or for a rematch.';
  if (!isOwnTurn(round)) return 'Open it to see your last code again.';
  return piece ? `You are to place ${piece}.` : 'You are to pick a piece.';
}

/** Games of one number are told apart in the order of their files, which a turn does not change. */
function nameInList(game: FiledGame, all: readonly FiledGame[]): string {
  const alike = all.filter(({ round }) => round.settings.seed === game.round.settings.seed).map(({ ids }) => ids[0]);
  const place = alike.sort().indexOf(game.ids[0]);
  return tagOf(game.round).toLowerCase() + (place > 0 ? ` ${place + 1}` : '');
}

function gameItems(
  ports: Ports,
  shown: readonly FiledGame[],
  all: readonly FiledGame[],
  entries: readonly Entry[],
): Item[] {
  const rows = shown.map((game) => {
    const { round, changed } = game;
    const stand = round.ending ? RESULT_WORDS[resultOfGame(round)] : nameOfMove(round);
    return [labelOf(game), stand, describeAge(daysSince(ports, changed))];
  });
  return linedUp(rows).map((label, index) => {
    const game = shown[index];
    const name = nameInList(game, all);
    const note = [describeStand(game.round), describeScore(entries, game.name)].filter(Boolean).join(' ');
    return { label, names: [`game ${name}`, name], heading: HEADINGS[groupOf(game)], note };
  });
}

/** The game is read when it is opened, since another window may have played in it since it was listed. */
export function openListedGame(ports: QuartoPorts, listed: FiledGame): Promise<Exit> | Exit {
  const game = reread(ports, listed);
  return game
    ? playByMessage(ports, new OpenGame(ports, game))
    : refused('that game has been removed in another window');
}

async function askInvitation(ports: Ports): Promise<Exit> {
  const pasted = await ask(ports, INVITATION);
  return pasted.kind === 'answer' ? { kind: 'pasted', pasted: pasted.value } : pasted;
}

/** Opens what a friend has sent, and whatever is pasted there in turn. */
export async function openPasted(ports: QuartoPorts, first: Exit): Promise<Exit> {
  let exit = first;
  while (exit.kind === 'pasted') {
    const { kind, text } = exit.pasted;
    exit = await (kind === 'code' ? openMessage(ports, text) : joinGame(ports, text));
  }
  return exit;
}

function waysToFriend(ports: QuartoPorts, rules: RulesName): Choice<MenuAction<AtKeyboard>>[] {
  const ways: Choice<MenuAction<AtKeyboard>>[] = [
    option(
      'By message',
      'message',
      () => openMessage(ports, undefined, rules),
      'Send a short code after each turn, in any chat.',
    ),
    option('Host a live game', 'host', () => hostGame(ports, { rules }), 'Invite a friend on the same network or VPN.'),
    option('Join a live game', 'join', () => askInvitation(ports), 'Paste the invitation that your friend has sent.'),
    {
      label: 'At this keyboard',
      names: ['keyboard', 'two'],
      note: 'Take turns at one screen.',
      value: () => answer({ rules }),
    },
  ];
  return ways.map((way) => ({ ...way, heading: 'A new game' }));
}

/** The games change their places with every turn, so they have names and no numbers. */
export async function chooseFriendGame(ports: QuartoPorts): Promise<Answer<AtKeyboard>> {
  let rules: RulesName = 'standard';
  let first = 0;
  let last: string | undefined;

  const openList = async (): Promise<Menu<MenuAction<AtKeyboard>>> => {
    const all = (await currentGames(ports)).sort((one, other) => groupOf(one) - groupOf(other));
    if (first >= all.length) first = 0;
    const shown = all.slice(first, first + PAGE);
    const listed = gameItems(ports, shown, all, await ports.history.read());
    const onGame = (index: number, deed: (game: FiledGame) => Exit | Promise<Exit>) => (): Exit | Promise<Exit> => {
      last = listed[index].names[0];
      return deed(shown[index]);
    };
    const turnPage = (): Exit => {
      first += PAGE;
      return BACK;
    };
    const switchRules = (): Exit => {
      rules = otherRulesName(rules);
      return BACK;
    };
    const games = listed.map((item, index) => ({
      ...item,
      value: onGame(index, (game) => openListedGame(ports, game)),
    }));
    const more = all.length > PAGE ? [option(`The next of your ${all.length} games`, 'older', turnPage)] : [];
    const items = [...games, ...more, ...waysToFriend(ports, rules)];
    const readTyped = (line: string): Result<MenuAction<AtKeyboard>> => {
      if (line.toLowerCase() === 'rules') return ok(switchRules);
      // A name may follow at once, as in "name 3k2 Club".
      const [, command = line, name = ''] =
        (readGameAction(line, ACTIONS, listed, false)?.ok ? null : /^(name (?:game )?\S+) (.+)/i.exec(line)) ?? [];
      const action = readGameAction(command, ACTIONS, listed, false) ?? notAnItem(line, items, false);
      if (!action.ok) return action;
      const { kind, index } = action.value;
      if (kind === 'name')
        return ok(
          onGame(index, (game) =>
            nameGame(ports, game, name).then((named) => (named.kind === 'answer' ? BACK : named)),
          ),
        );
      return ok(onGame(index, (game) => removeIfSure(ports, labelOf(game), () => removeGame(ports, game))));
    };
    const previews = Object.fromEntries(shown.map(({ round }, index) => [listed[index].names[0], gameBoard(round)]));
    const lines = all.length > 0 ? [] : [NO_GAMES];
    ports.front.show({ kind: 'page', title: 'Play a friend', fact: describeGamesWaiting(all), lines, previews });
    const extras = { options: [rulesOption(rules)], actions: all.length > 0 ? ACTIONS : [] };
    return menu('Choose, or paste a code:', items, { ...extras, readTyped, isNumbered: false, startAt: last });
  };

  for (;;) {
    const chosen = await askAndDo(ports, openList);
    if (chosen.kind !== 'pasted') return chosen;
    const exit = await openPasted(ports, chosen);
    if (exit.kind === 'refused') complain(ports, exit.reason);
    else if (exit.kind !== 'back') return exit;
  }
}
