/** From flags or the first question to a game. */

import { current } from '../../../core/play/round.ts';
import { DEFAULT_SECONDS } from '../../../core/quarto/limits.ts';
import { emptyLayout, piecesDown } from '../../../core/quarto/rules/board.ts';
import { FRIEND_CODEC, QUARTO_CODEC } from '../../../core/quarto/rules/codec.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { against, newQuartoRound, rivalIn, seatsAgainst } from '../../../core/quarto/rules/game.ts';
import { RULES } from '../../../core/quarto/rules/pieces.ts';
import { moveNumber } from '../../../core/quarto/rules/state.ts';
import { PUZZLE_CODEC } from '../../../core/quarto/teaching/puzzle.ts';
import type { Start } from '../../round/mode.ts';
import { NOTHING_TO_RECOVER } from '../../round/recorded.ts';
import { chooseUnfinished, type Unfinished } from '../../round/unfinished.ts';
import type { GameToOpen, Setup, WantedGame } from '../../ui/dialogue.ts';
import type { Interrupted, Ports } from '../../ui/ports.ts';
import { type Answer, answer, BACK, type Exit, mapAnswer, refused } from '../../ui/questions.ts';
import { announce, complain, say, showBoard, warn } from '../../ui/talk.ts';
import { type BotRun, botPlayer, OutsideBot } from '../bots/outside-bot.ts';
import { playByMessage } from '../friend/by-message.ts';
import { ownGame } from '../friend/games.ts';
import { chooseFriendGame } from '../friend/list.ts';
import { playPuzzlesFrom } from '../puzzle/puzzle.ts';
import { introduceGame, type QuartoPorts } from '../round/presenter.ts';
import { SaveFile, withTypedRules } from '../round/save-file.ts';
import { bareBoard, gameBoard, type QuartoBoard } from '../view/board.ts';
import { describeAlreadyOver, describeRivalry, levelIn } from '../view/words.ts';
import { setUp } from './from-study.ts';
import { playQuarto } from './play.ts';

export interface QuartoFlags extends Setup {
  readonly new?: boolean;
  readonly continue?: boolean;
  readonly recover?: boolean;
  readonly file?: string;
  readonly seed?: string;
}

interface Recovery {
  readonly kind: 'game' | 'puzzle';
  readonly copy: Interrupted<Quarto>;
}

/** A round, and the file that was chosen for it. */
interface Opened extends Start<Quarto> {
  readonly path: string | undefined;
  readonly kind: 'game' | 'puzzle';
}

type Opening = Answer<Opened>;

/** Games come before puzzles, so that `recover` names the game that it named before puzzles had copies. */
function recoveries({ copies }: Ports): Recovery[] {
  const games = [...copies.interrupted(QUARTO_CODEC), ...copies.interrupted(FRIEND_CODEC)]
    .sort((one, other) => other.writtenMs - one.writtenMs)
    .map((copy): Recovery => ({ kind: 'game', copy }));
  return [...games, ...copies.interrupted(PUZZLE_CODEC).map((copy): Recovery => ({ kind: 'puzzle', copy }))];
}

function unfinishedOf({ clock }: Ports, { kind, copy: { id, round, writtenMs } }: Recovery): Unfinished<QuartoBoard> {
  const what = kind === 'puzzle' ? 'a puzzle' : describeRivalry(round.settings).short;
  return { id, columns: [what, `move ${moveNumber(current(round))}`, clock.local(writtenMs)], board: gameBoard(round) };
}

/** Live play has its games with friends in a list of their own. */
function listedRecoveries(ports: Ports): Recovery[] {
  return recoveries(ports).filter(
    ({ copy }) => !ports.policy.findsGameOfCode || rivalIn(copy.round.settings.seats) !== 'friend',
  );
}

/** A stored game keeps its level and seed, unless others were typed. */
function resumed(ports: Ports, round: QuartoRound, flags: QuartoFlags): QuartoRound {
  if (flags.first || flags.twoPlayer) warn(ports, '--first and --two-player go with new games only, and are ignored');
  if (rivalIn(round.settings.seats) === 'friend') return round;
  const { level = round.settings.level, seed = round.settings.seed } = flags;
  return { ...round, settings: { ...round.settings, level, seed } };
}

/** What is remembered goes to new games only. A stored one keeps its own. */
async function newGame(ports: Ports, flags: QuartoFlags): Promise<QuartoRound> {
  const defaults = await ports.preferences.quartoDefaults();
  const { level, rules, first = 'you', seed = ports.freshSeed() } = { ...defaults, ...flags };
  const seats = seatsAgainst(flags.twoPlayer ? 'player 2' : 'computer', first);
  return newQuartoRound(emptyLayout(RULES[rules]), { level, seed, seats });
}

async function open(ports: Ports, wanted: GameToOpen, found: Recovery[], flags: QuartoFlags): Promise<Opening> {
  if (wanted.kind === 'new')
    return answer({ kind: 'game', round: await newGame(ports, { ...flags, ...wanted.setup }), path: flags.file });
  if (wanted.kind === 'file') {
    const path = wanted.path ?? flags.file;
    const loaded = new SaveFile(ports, path).load(flags.rules);
    return mapAnswer(loaded, (round) => ({ kind: 'game', round: resumed(ports, round, flags), path }));
  }
  if (found.length === 0) return refused(NOTHING_TO_RECOVER);
  const { kind, copy } = found[wanted.number - 1];
  const checked = withTypedRules(copy.round, flags.rules);
  if (checked.kind !== 'answer') return checked;
  if (kind === 'puzzle') return answer({ kind, round: copy.round, copy, path: undefined });
  return answer({ kind, round: resumed(ports, copy.round, flags), copy, path: flags.file ?? copy.file ?? undefined });
}

function wantedByFlags(flags: QuartoFlags): GameToOpen | undefined {
  if (flags.new) return { kind: 'new', setup: {} };
  if (flags.continue) return { kind: 'file' };
  return flags.recover ? { kind: 'recover', number: 1 } : undefined;
}

async function follow(ports: QuartoPorts, wanted: WantedGame, found: Recovery[], flags: QuartoFlags): Promise<Opening> {
  if (wanted.kind === 'study') return setUp(ports, wanted.typed, flags.rules);
  if (wanted.kind !== 'unfinished' && wanted.kind !== 'remove') return open(ports, wanted, found, flags);
  const unfinished = found.map((recovery) => unfinishedOf(ports, recovery));
  const number = await chooseUnfinished(ports, wanted, unfinished);
  return number.kind === 'answer' ? open(ports, { kind: 'recover', number: number.value }, found, flags) : number;
}

async function askAndOpen(ports: QuartoPorts, flags: QuartoFlags): Promise<Opening> {
  introduceGame(ports, flags.rules);
  for (;;) {
    const found = listedRecoveries(ports);
    const unfinished = found.map((recovery) => unfinishedOf(ports, recovery).columns.join(', '));
    const wanted = await ports.dialogue.whichGame({ typed: flags, file: ports.saveSlot(flags.file), unfinished });
    if (wanted.kind !== 'answer') return wanted;
    const opened = await follow(ports, wanted.value, found, flags);
    if (opened.kind === 'refused') complain(ports, opened.reason);
    else if (opened.kind !== 'back') return opened;
  }
}

async function chooseGame(ports: QuartoPorts, flags: QuartoFlags): Promise<Opening> {
  const wanted = wantedByFlags(flags);
  if (!wanted) return askAndOpen(ports, flags);
  const opened = await open(ports, wanted, flags.recover ? recoveries(ports) : [], flags);
  if (opened.kind === 'answer') introduceGame(ports, current(opened.value.round).rules.name);
  return opened;
}

async function playBot(ports: QuartoPorts, opened: Opened, flags: QuartoFlags, startBot: () => BotRun): Promise<Exit> {
  const outside = new OutsideBot(startBot, DEFAULT_SECONDS);
  const start = { ...opened, round: against('bot', opened.round) };
  const bot = { player: botPlayer(ports, outside), command: flags.bot ?? '' };
  return playQuarto(ports, start, { path: opened.path, seed: flags.seed, bot }).finally(() => outside.close());
}

/** `startBot` runs the command of `--bot`, if that was given. */
export async function startQuarto(ports: QuartoPorts, flags: QuartoFlags, startBot?: () => BotRun): Promise<Exit> {
  const opened = await chooseGame(ports, flags);
  if (opened.kind !== 'answer') return opened;
  const { kind, round, path } = opened.value;
  if (kind === 'puzzle') return playPuzzlesFrom(ports, opened.value);
  const layout = current(round);
  if (round.ending) {
    const { heading } = bareBoard(layout, '');
    showBoard(ports, { ...gameBoard(round), heading });
    announce(ports, describeAlreadyOver(layout));
    return flags.continue ? BACK : ports.dialogue.afterReading();
  }
  const rival = rivalIn(round.settings.seats);
  if (rival === 'friend')
    return playByMessage(ports, (ports.policy.findsGameOfCode && (await ownGame(ports, round))) || round);
  if (startBot) return playBot(ports, opened.value, flags, startBot);
  if (rival === 'bot') {
    say(ports, 'The computer takes over from your bot. To go on against the bot, quit and add --bot.');
    // A win must not count against a level that made none of the earlier moves.
    const helped = { ...against('computer', round), helped: true };
    return playQuarto(ports, { ...opened.value, round: helped }, { path, seed: flags.seed });
  }
  const isUnwarned = levelIn(round.settings) === 'perfect' && !flags.level && piecesDown(layout.board) === 0;
  if (isUnwarned) say(ports, 'At this level the computer never loses. For a gentler game, type level easy.');
  return playQuarto(ports, opened.value, { path, seed: flags.seed });
}

export async function playFriend(ports: QuartoPorts): Promise<Exit> {
  const atKeyboard = await chooseFriendGame(ports);
  if (atKeyboard.kind !== 'answer') return atKeyboard;
  const { rules } = atKeyboard.value;
  return startQuarto(ports, { new: true, twoPlayer: true, ...(rules && { rules }) });
}
