import { current } from '../../../core/play/round.ts';
import { lastSeen } from '../../../core/progress/in-progress.ts';
import { withRecordedId } from '../../../core/quarto/file/old-ids.ts';
import { DEFAULT_SECONDS } from '../../../core/quarto/limits.ts';
import { QUARTO_CODEC } from '../../../core/quarto/rules/codec.ts';
import { against, type QuartoRound, rivalIn } from '../../../core/quarto/rules/game.ts';
import { latestFirst, latestUnfinished, NOTHING_TO_RECOVER } from '../../recording/unfinished.ts';
import { type Answer, answer, BACK, type Exit, refused } from '../../ui/answers.ts';
import { untilRead } from '../../ui/ask.ts';
import type { Ports } from '../../ui/ports.ts';
import { announce, narrate, say, showBoard } from '../../ui/talk.ts';
import { type BotRun, botPlayer, OutsideBot } from '../bots/outside-bot.ts';
import { currentGames } from '../friend/games.ts';
import { chooseFriendGame, openListedGame } from '../friend/list.ts';
import { playPuzzlesFrom } from '../puzzle/start.ts';
import { introduceGame, type QuartoPorts, WAYS_TO_HELP } from '../round/presenter.ts';
import { withTypedRules } from '../round/save-file.ts';
import { bareBoard, gameBoard } from '../view/board.ts';
import { describeAlreadyOver, levelIn } from '../view/words.ts';
import { chooseGame } from './menus.ts';
import { type Opened, openFile, openNew, openUnfinished, QUARTO_LISTING, type QuartoFlags } from './open.ts';
import { playQuarto } from './play.ts';

/** From flags or the first menu to a game. */

/** The latest unfinished round of any kind. One with a friend is played from here, so it gives an exit. */
async function recover(ports: QuartoPorts, flags: QuartoFlags): Promise<Answer<Opened>> {
  const games = flags.bot ? [] : (await currentGames(ports)).filter(({ round }) => !round.ending);
  const entries = await ports.history.read();
  const [withFriend] = latestFirst(games.map((game) => ({ ...game, at: lastSeen(entries, game) })));
  const latest = await latestUnfinished(ports, flags.bot ? [QUARTO_CODEC] : QUARTO_LISTING.codecs);
  if (latest && latest.listed.at >= (withFriend?.at ?? '')) return openUnfinished(ports, flags, latest);
  if (!withFriend) return refused(NOTHING_TO_RECOVER);
  const checked = withTypedRules(withFriend.round, flags.rules);
  return checked.kind === 'answer' ? openListedGame(ports, withFriend) : checked;
}

async function openGame(ports: QuartoPorts, flags: QuartoFlags): Promise<Answer<Opened>> {
  if (!flags.new && !flags.continue && !flags.recover) {
    const chosen = await chooseGame(ports, flags);
    if (chosen.kind === 'answer') narrate(ports, WAYS_TO_HELP);
    return chosen;
  }
  let opened: Answer<Opened>;
  if (flags.recover) opened = await recover(ports, flags);
  else opened = flags.continue ? openFile(ports, flags) : answer(await openNew(ports, flags));
  if (opened.kind === 'answer') introduceGame(ports, current(opened.value.round).rules.name);
  return opened;
}

async function playBot(ports: QuartoPorts, opened: Opened, flags: QuartoFlags, startBot: () => BotRun): Promise<Exit> {
  const outside = new OutsideBot(startBot, DEFAULT_SECONDS);
  const start = { ...opened, round: against('bot', opened.round) };
  const bot = { player: botPlayer(ports, outside), command: flags.bot ?? '' };
  return playQuarto(ports, start, { path: opened.path, seed: flags.seed, bot }).finally(() => outside.close());
}

function showAlreadyOver(ports: QuartoPorts, round: QuartoRound): void {
  const layout = current(round);
  const { heading } = bareBoard(layout, '');
  showBoard(ports, { ...gameBoard(round), heading, isWhole: true });
  announce(ports, describeAlreadyOver(layout));
}

/** Says who plays, and gives the round as the computer takes it. */
function seatComputer(ports: Ports, { kind, round }: Opened, flags: QuartoFlags): QuartoRound {
  const { settings } = round;
  const wasBots = rivalIn(settings.seats) === 'bot' || (levelIn(settings) && settings.weakest === 'bot');
  if (wasBots) {
    say(ports, 'The computer takes over from your bot. To go on against the bot, quit and add --bot.');
    return against('computer', round);
  }
  const level = levelIn(settings);
  if (level && kind === 'stored') say(ports, `You play against ${level}. Type level to change that.`);
  const isUnwarned = level === 'perfect' && !flags.level && kind === 'new';
  if (isUnwarned) say(ports, 'At this level the computer never loses. For a gentler game, type level easy.');
  return round;
}

/** `startBot` runs the command of `--bot`, if that was given. */
export async function startQuarto(ports: QuartoPorts, flags: QuartoFlags, startBot?: () => BotRun): Promise<Exit> {
  return playOpened(ports, await openGame(ports, flags), flags, startBot);
}

export async function playOpened(
  ports: QuartoPorts,
  opened: Answer<Opened>,
  flags: QuartoFlags = {},
  startBot?: () => BotRun,
): Promise<Exit> {
  if (opened.kind !== 'answer') return opened;
  const { kind, path } = opened.value;
  if (kind === 'puzzle') return playPuzzlesFrom(ports, opened.value);
  const round = withRecordedId(await ports.history.read(), opened.value.round);
  const game = { ...opened.value, round };
  if (round.ending) {
    showAlreadyOver(ports, round);
    return flags.continue ? BACK : untilRead(ports);
  }
  if (startBot) return playBot(ports, game, flags, startBot);
  const start = { ...game, round: seatComputer(ports, game, flags) };
  return playQuarto(ports, start, { path, seed: flags.seed });
}

export async function playFriend(ports: QuartoPorts): Promise<Exit> {
  const atKeyboard = await chooseFriendGame(ports);
  if (atKeyboard.kind !== 'answer') return atKeyboard;
  return startQuarto(ports, { new: true, twoPlayer: true, rules: atKeyboard.value.rules });
}
