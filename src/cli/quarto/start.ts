/** From flags or the first question to a game. */

import { current } from '../../core/play/round.ts';
import { emptyLayout, piecesDown } from '../../core/quarto/board.ts';
import { QUARTO_CODEC } from '../../core/quarto/codec.ts';
import { loadBook } from '../../core/quarto/engine/shelf.ts';
import { newQuartoRound, type Quarto, type QuartoRound, type Side } from '../../core/quarto/game.ts';
import { DEFAULT_LEVEL, LEVELS, type Level } from '../../core/quarto/level.ts';
import { otherRules, RULES, type RulesName } from '../../core/quarto/rules.ts';
import { moveNumber } from '../../core/quarto/state.ts';
import { Refusal } from '../exit.ts';
import { freshSeed, localTime, orExplain, type Session } from '../session.ts';
import { type Interrupted, Recovery } from '../storage/recovery.ts';
import { drawBoard } from './draw.ts';
import { playQuarto } from './play.ts';
import { SaveFile } from './save-file.ts';
import { describeAlreadyOver, goal } from './words.ts';

export interface QuartoFlags {
  readonly new?: boolean;
  readonly continue?: boolean;
  readonly recover?: boolean;
  readonly file?: string;
  readonly level?: Level;
  readonly rules?: RulesName;
  readonly first?: Side;
  readonly twoPlayer?: boolean;
  readonly seed?: string;
}

const LEVEL_LABELS: Readonly<Record<Level, string>> = {
  easy: 'Easy: often careless',
  medium: 'Medium: gives nothing away',
  hard: 'Hard: exact from mid-game',
  perfect: 'Perfect: never loses',
};

function newGame({
  first = 'you',
  level = DEFAULT_LEVEL,
  rules = 'standard',
  seed = freshSeed(),
  twoPlayer,
}: QuartoFlags): QuartoRound {
  return newQuartoRound(emptyLayout(RULES[rules]), { level, seed, players: twoPlayer ? 2 : 1, starter: first });
}

/** A stored game keeps its level and seed, unless others were typed. */
function resumed({ screen }: Session, round: QuartoRound, flags: QuartoFlags): QuartoRound {
  if (flags.first || flags.twoPlayer) screen.warn('--first and --two-player go with new games only, and are ignored');
  const { level = round.settings.level, seed = round.settings.seed } = flags;
  return { ...round, settings: { ...round.settings, level, seed } };
}

async function askOptions({ dialogue }: Session, flags: QuartoFlags): Promise<QuartoRound | undefined> {
  for (;;) {
    const level = await dialogue.choose<Level | 'two'>('Who do you play against?', [
      ...LEVELS.map((name) => ({ label: LEVEL_LABELS[name], names: [name], value: name })),
      { label: 'Two players, one keyboard', names: ['two', 'two-player', 'two players'], value: 'two' },
    ]);
    if (!level) return undefined;
    if (level === 'two') return newGame({ ...flags, twoPlayer: true });
    const first = await dialogue.choose<Side>('Who picks first?', [
      { label: 'You', names: ['you', 'me'], value: 'you' },
      { label: 'The computer', names: ['computer'], value: 'computer' },
    ]);
    if (first) return newGame({ ...flags, level, first, twoPlayer: false });
  }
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
  const begin = (round: QuartoRound): Begun => ({ round, path: flags.file });
  const recover = (copy: Interrupted<Quarto>): Begun => {
    const { rules } = current(copy.round);
    if (flags.rules && flags.rules !== rules.name) throw new Refusal(otherRules(rules, RULES[flags.rules]));
    return { round: resumed(session, recovery.adopt(copy), flags), path: flags.file ?? copy.file ?? undefined };
  };
  const starts = {
    new: () => begin(newGame(flags)),
    continue: () => begin(resumed(session, file.load(flags.rules), flags)),
    recover: () => recover(recovery.latest()),
    options: async () => {
      const round = await askOptions(session, flags);
      return round && begin(round);
    },
  };
  const flagged = (['new', 'continue', 'recover'] as const).find((start) => flags[start]);
  let begun: Begun | undefined = flagged && starts[flagged]();
  session.screen.say(goal(begun ? current(begun.round).rules : RULES[flags.rules ?? 'standard']));
  while (!begun) {
    const start = await session.dialogue.choose<Start>('New game, or continue?', [
      { label: 'New game', names: ['new'], value: starts.new },
      { label: `Continue from ${file.name}`, names: ['continue', 'resume'], value: starts.continue },
      { label: 'New with options', names: ['options'], value: starts.options },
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
    screen.draw(['', ...drawBoard({ layout }, screen.look)]);
    return screen.announce(describeAlreadyOver(layout));
  }
  const isUnwarned = level === 'perfect' && !flags.level && players === 1 && piecesDown(layout.board) === 0;
  if (isUnwarned) screen.say('At this level the computer never loses. For a gentler game, type level easy.');
  await loadBook(layout.rules);
  const file = new SaveFile(session, path);
  await recovery.during(
    (listener) => playQuarto(session, file, listener, round),
    path === undefined ? null : file.path,
  );
}
