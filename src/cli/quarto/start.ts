/** From flags or the first question to a game. */

import { current } from '../../core/play/round.ts';
import { EMPTY_BOARD, piecesDown } from '../../core/quarto/board.ts';
import { QUARTO_CODEC } from '../../core/quarto/codec.ts';
import { loadBook } from '../../core/quarto/engine/shelf.ts';
import { newQuartoRound, type Quarto, type QuartoRound, type Side } from '../../core/quarto/game.ts';
import { DEFAULT_LEVEL, LEVELS, type Level } from '../../core/quarto/level.ts';
import { otherRules, RULES, type RulesName } from '../../core/quarto/rules.ts';
import type { Choice } from '../../core/typing/question.ts';
import { Refusal } from '../exit.ts';
import { freshSeed, orExplain, type Session } from '../session.ts';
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

type Start = 'new' | 'continue' | 'options' | 'recover';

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
  return newQuartoRound(
    { board: EMPTY_BOARD, rules: RULES[rules], piece: null },
    { level, seed, players: twoPlayer ? 2 : 1, starter: first },
  );
}

/** A stored game keeps its level and seed, unless others were typed. */
function resumed({ screen }: Session, round: QuartoRound, flags: QuartoFlags): QuartoRound {
  if (flags.first || flags.twoPlayer) screen.warn('--first and --two-player go with new games only, and are ignored');
  const { level = round.settings.level, seed = round.settings.seed } = flags;
  return { ...round, settings: { ...round.settings, level, seed } };
}

function withTypedRules(copy: Interrupted<Quarto>, flags: QuartoFlags): Interrupted<Quarto> {
  const { rules } = current(copy.round);
  if (flags.rules && flags.rules !== rules.name) throw new Refusal(otherRules(rules, RULES[flags.rules]));
  return copy;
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

function startChoices(file: SaveFile, canRecover: boolean): Choice<Start>[] {
  const choices: Choice<Start>[] = [
    { label: 'New game', names: ['new'], value: 'new' },
    { label: `Continue from ${file.name}`, names: ['continue', 'resume'], value: 'continue' },
    { label: 'New with options', names: ['options'], value: 'options' },
    { label: 'Recover an interrupted game', names: ['recover'], value: 'recover' },
  ];
  return canRecover ? choices : choices.slice(0, -1);
}

export async function startQuarto(session: Session, flags: QuartoFlags): Promise<void> {
  const { screen, dialogue } = session;
  const file = new SaveFile(session, flags.file);
  const recovery = new Recovery(session, QUARTO_CODEC);
  const starts: Record<Start, () => QuartoRound | Promise<QuartoRound | undefined>> = {
    new: () => newGame(flags),
    continue: () => resumed(session, file.load(flags.rules), flags),
    options: () => askOptions(session, flags),
    recover: () => resumed(session, recovery.adopt(withTypedRules(recovery.latest(), flags)), flags),
  };

  const flagged = (['new', 'continue', 'recover'] as const).find((start) => flags[start]);
  let round = flagged && (await starts[flagged]());
  screen.say(goal(round ? current(round).rules : RULES[flags.rules ?? 'standard']));
  while (!round) {
    const start = await dialogue.choose('New game, or continue?', startChoices(file, recovery.isAvailable()));
    if (!start) return;
    round = await orExplain(session, starts[start]);
  }

  const [layout, { level, players }] = [current(round), round.settings];
  const isUnwarned = level === 'perfect' && !flags.level && players === 1 && piecesDown(layout.board) === 0;
  if (isUnwarned) screen.say('At this level the computer never loses. For a gentler game, type level easy.');
  await loadBook(layout.rules);
  if (!round.ending) return recovery.during((listener) => playQuarto(session, file, listener, round));
  screen.draw(['', ...drawBoard({ layout }, screen.look)]);
  screen.announce(describeAlreadyOver(layout));
}
