/** From flags or the first question to a game. */

import { current } from '../../core/play/round.ts';
import { quartoDefaults } from '../../core/progress/defaults.ts';
import { piecesDown } from '../../core/quarto/board.ts';
import { QUARTO_CODEC } from '../../core/quarto/codec.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import { localTime, orExplain, type Session } from '../session.ts';
import { type Interrupted, Recovery } from '../storage/recovery.ts';
import { titled } from '../terminal/text-layout.ts';
import { askOptions, askSetup, newGame, type QuartoFlags } from './new-game.ts';
import { playQuarto } from './play.ts';
import { requireRules, SaveFile } from './save-file.ts';
import { showBare, viewOf } from './scene.ts';
import { describeAlreadyOver, goal, heading, shortGoal } from './words.ts';

/** A stored game keeps its level and seed, unless others were typed. */
function resumed({ screen }: Session, round: QuartoRound, flags: QuartoFlags): QuartoRound {
  if (flags.first || flags.twoPlayer) screen.warn('--first and --two-player go with new games only, and are ignored');
  const { level = round.settings.level, seed = round.settings.seed } = flags;
  return { ...round, settings: { ...round.settings, level, seed } };
}

/** A round, and the file that was chosen for it. */
interface Begun {
  readonly round: QuartoRound;
  readonly path: string | undefined;
}

type Start = () => Begun | Promise<Begun | undefined>;

function describeCopy({ round, writtenMs }: Interrupted<Quarto>): string {
  const { players, level } = round.settings;
  return `${players === 2 ? 'two players' : level}, move ${moveNumber(current(round))}, ${localTime(writtenMs)}`;
}

async function chooseStart(
  session: Session,
  recovery: Recovery<Quarto>,
  flags: QuartoFlags,
): Promise<Begun | undefined> {
  const file = new SaveFile(session, flags.file);
  const defaults = session.screen.isLive ? quartoDefaults(await session.history.read()) : undefined;
  // What is remembered goes to new games only. A stored one keeps its own.
  const fresh = { level: defaults?.level, rules: defaults?.rules, ...flags };
  const begin = (round: QuartoRound): Begun => ({ round, path: flags.file });
  const recover = (copy: Interrupted<Quarto>): Begun => {
    requireRules(copy.round, flags.rules);
    return { round: resumed(session, recovery.adopt(copy), flags), path: flags.file ?? copy.file ?? undefined };
  };
  const starts = {
    new: () => begin(newGame(fresh)),
    continue: () => begin(resumed(session, file.load(flags.rules), flags)),
    recover: () => recover(recovery.latest()),
  };
  const asking =
    (ask: () => Promise<QuartoRound | undefined>): Start =>
    async () => {
      const round = await ask();
      return round && begin(round);
    };
  const { screen } = session;
  const isImplied = screen.isLive && flags.twoPlayer;
  const flagged =
    (['new', 'continue', 'recover'] as const).find((start) => flags[start]) ?? (isImplied ? 'new' : undefined);
  let begun: Begun | undefined = flagged && starts[flagged]();
  const rules = begun ? current(begun.round).rules : RULES[flags.rules ?? 'standard'];
  if (!screen.isLive) screen.say(goal(rules));
  else if (begun) screen.say(shortGoal(rules));
  while (!begun) {
    screen.begin(titled('Piece game', shortGoal(rules)));
    const start = await session.dialogue.choose<Start>('New game, or continue?', [
      screen.isLive
        ? {
            label: 'New game',
            names: ['new', 'options'],
            value: asking(() => askSetup(session, fresh, flags.level ? undefined : defaults?.promotion)),
          }
        : { label: 'New game', names: ['new'], value: starts.new },
      { label: `Continue from ${file.name}`, names: ['continue', 'resume'], value: starts.continue },
      ...(screen.isLive
        ? []
        : [{ label: 'New with options', names: ['options'], value: asking(() => askOptions(session, flags)) }]),
      ...recovery.interrupted().map((copy, index) => ({
        label: index === 0 ? 'Recover an interrupted game' : `Recover: ${describeCopy(copy)}`,
        names: [index === 0 ? 'recover' : `recover ${index + 1}`],
        value: () => recover(copy),
      })),
    ]);
    if (!start) return undefined;
    begun = await orExplain(session, start);
  }
  return begun;
}

export async function startQuarto(session: Session, flags: QuartoFlags): Promise<void> {
  const { screen } = session;
  const recovery = new Recovery(session, QUARTO_CODEC);
  const begun = await chooseStart(session, recovery, flags);
  if (!begun) return;
  const { round, path } = begun;
  const [layout, { level, players }] = [current(round), round.settings];
  if (round.ending) {
    screen.say('');
    showBare(screen, viewOf(round, heading(round)));
    screen.announce(describeAlreadyOver(layout));
    return flags.continue ? undefined : session.dialogue.pause();
  }
  const isUnwarned = level === 'perfect' && !flags.level && players === 1 && piecesDown(layout.board) === 0;
  if (isUnwarned) screen.say('At this level the computer never loses. For a gentler game, type level easy.');
  await playQuarto(session, recovery, round, path, flags.seed);
}
