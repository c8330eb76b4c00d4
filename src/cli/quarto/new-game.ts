/** The settings of a new game, from flags and questions. */

import { DEFAULT_LEVEL, LEVELS, type Level, type RulesName } from '../../core/names.ts';
import { WINS_FOR_PROMOTION } from '../../core/progress/defaults.ts';
import { emptyLayout } from '../../core/quarto/board.ts';
import { newQuartoRound, type QuartoRound, type Side } from '../../core/quarto/game.ts';
import { RULES } from '../../core/quarto/rules.ts';
import { type Form, readForm } from '../../core/typing/question.ts';
import { formSteering } from '../live/steering.ts';
import { freshSeed, type Session } from '../session.ts';
import { titled } from '../terminal/text-layout.ts';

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

const TWO_PLAYERS = 'Two players, one keyboard';
const LEVEL_LABELS: Readonly<Record<Level, string>> = {
  easy: 'Easy: often careless',
  medium: 'Medium: gives nothing away',
  hard: 'Hard: exact from mid-game',
  perfect: 'Perfect: never loses',
};

export function newGame({
  first = 'you',
  level = DEFAULT_LEVEL,
  rules = 'standard',
  seed = freshSeed(),
  twoPlayer,
}: QuartoFlags): QuartoRound {
  return newQuartoRound(emptyLayout(RULES[rules]), { level, seed, players: twoPlayer ? 2 : 1, starter: first });
}

export async function askOptions({ dialogue }: Session, flags: QuartoFlags): Promise<QuartoRound | undefined> {
  for (;;) {
    const level = await dialogue.choose<Level | 'two'>('Who do you play against?', [
      ...LEVELS.map((name) => ({ label: LEVEL_LABELS[name], names: [name], value: name })),
      { label: TWO_PLAYERS, names: ['two', 'two-player', 'two players'], value: 'two' },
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

/** Live play's one step. The flags set what is marked at first, unless a higher level is proposed. */
export async function askSetup(
  { screen, dialogue }: Session,
  flags: QuartoFlags,
  promotion: Level | undefined,
): Promise<QuartoRound | undefined> {
  const form: Form = [
    {
      title: 'Opponent',
      options: { ...LEVEL_LABELS, two: TWO_PLAYERS },
      preset: promotion ?? flags.level ?? DEFAULT_LEVEL,
    },
    {
      title: 'Rules',
      options: { standard: 'Rows, columns and diagonals win', squares: '2x2 blocks win too' },
      preset: flags.rules ?? 'standard',
    },
    {
      title: 'Who starts',
      options: { you: 'You pick the first piece', computer: 'You place the first piece' },
      preset: flags.first ?? 'you',
    },
  ];
  const praise = promotion
    ? [`${WINS_FOR_PROMOTION} wins in a row against ${flags.level}: time for ${promotion}?`]
    : [];
  screen.begin(titled('New piece game', ...praise));
  const words = await dialogue.askOrLeave({
    prompt: 'Start: ',
    completions: form.flatMap(({ options }) => Object.keys(options)),
    read: (line) => readForm(line, form),
    steering: formSteering(form),
  });
  if (!words) return undefined;
  const [opponent, rules, first] = words as [Level | 'two', RulesName, Side];
  return newGame({ ...flags, rules, first, ...(opponent === 'two' ? { twoPlayer: true } : { level: opponent }) });
}
