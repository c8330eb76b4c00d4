import type { RulesName } from '../../../core/names.ts';
import { current } from '../../../core/play/round.ts';
import type { OpenSprint } from '../../../core/progress/in-progress.ts';
import { DAILY_WIN_IN, DEFAULT_WIN_IN, LONGEST_PUZZLE } from '../../../core/quarto/limits.ts';
import type { Quarto } from '../../../core/quarto/rules/game.ts';
import { RULES, type Rules, STANDARD } from '../../../core/quarto/rules/pieces.ts';
import { lengthOfPuzzle, newPuzzleRound, PUZZLE_CODEC, puzzleOfDay } from '../../../core/quarto/teaching/puzzle.ts';
import { counted } from '../../../core/text.ts';
import type { Start } from '../../recording/facts.ts';
import type { Recorded } from '../../recording/recorded.ts';
import { DAILY, dailyStart, endless, playSeries } from '../../recording/series.ts';
import { playSprints, type SprintGame } from '../../recording/sprint.ts';
import { resumeDaily } from '../../recording/unfinished.ts';
import { type Exit, mapAnswer } from '../../ui/answers.ts';
import { ask } from '../../ui/ask.ts';
import { choice, menu, option } from '../../ui/menus.ts';
import type { Ports } from '../../ui/ports.ts';
import { narrate, openPage, today } from '../../ui/talk.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { rulesFlag, WIN_IN_MEANS, winningShapes } from '../view/words.ts';
import { solvePuzzle } from './puzzle.ts';

/** From flags or the menu to a piece puzzle, and on to the next. */

export interface PuzzleFlags {
  readonly winIn?: number;
  readonly rules?: RulesName;
  readonly daily?: boolean;
  readonly seed?: string;
}

/** Gives the arguments that replay it. */
function introduce(ports: Ports, rules: Rules, winIn: number, seed: string): string[] | undefined {
  narrate(
    ports,
    `Piece puzzle: you can win by placing ${counted(winIn, 'piece')}, whatever the computer does. To win, complete ${winningShapes(rules.name)} of four pieces that share a property. After you place a piece, you pick one for the computer. A wrong move can be tried again. Type help for the rules, or nudge for advice.`,
  );
  // A seed that a shell could misread was typed by the player, who has it already.
  if (!/^\w[\w-]*$/.test(seed)) return undefined;
  return ['quarto', 'puzzle', '--win-in', String(winIn), '--seed', seed, ...rulesFlag(rules)];
}

function dealt(ports: Ports, rules: Rules, winIn: number, seed: string): Start<Quarto> {
  return { replay: introduce(ports, rules, winIn, seed), round: newPuzzleRound(rules, winIn, seed), seed };
}

function dealtForDay(ports: Ports, rules: Rules, day: string): Start<Quarto> {
  const resumed = rules === STANDARD ? resumeDaily(ports, PUZZLE_CODEC, day) : undefined;
  if (resumed) return resumed;
  return { replay: introduce(ports, rules, DAILY_WIN_IN, day), ...dailyStart(ports, puzzleOfDay(rules, day), day) };
}

/** The first puzzle, and then each that is asked for by its length. */
export function playPuzzlesFrom(ports: QuartoPorts, first: Start<Quarto>, typedSeed?: string): Promise<Exit> {
  const { rules } = current(first.round);
  return playSeries<number | undefined>(ports, undefined, typedSeed, async (wanted, seed) => {
    if (wanted) openPage(ports, 'Piece puzzle');
    const start = wanted ? dealt(ports, rules, wanted, seed) : first;
    const winIn = lengthOfPuzzle(start.round) ?? DEFAULT_WIN_IN;
    const harder = winIn < LONGEST_PUZZLE ? `A win in ${winIn + 1}` : undefined;
    const series = endless('puzzle', choice('Next puzzle', 'next', 'again', 'new'), harder);
    const { next } = await solvePuzzle(ports, start, series);
    return mapAnswer(next, (value) => (value === 'harder' ? winIn + 1 : winIn));
  });
}

export function playPuzzles(ports: QuartoPorts, flags: PuzzleFlags): Promise<Exit> {
  const rules = RULES[flags.rules ?? 'standard'];
  openPage(ports, 'Piece puzzle');
  if (flags.daily) return playPuzzlesFrom(ports, dealtForDay(ports, rules, today(ports)));
  const first = dealt(ports, rules, flags.winIn ?? DEFAULT_WIN_IN, flags.seed ?? ports.freshSeed());
  return playPuzzlesFrom(ports, first, flags.seed);
}

export function playDailyPuzzle(ports: QuartoPorts, day: string): Promise<Recorded<Quarto, 'next' | 'new'>> {
  return solvePuzzle(ports, dealtForDay(ports, STANDARD, day), DAILY);
}

export function resumePuzzleSprint(ports: QuartoPorts, sprint: OpenSprint): Promise<Exit> {
  return sprintPuzzles(ports, { winIn: sprint.begun.size, rules: sprint.begun.rules }, sprint);
}

export function sprintPuzzles(ports: QuartoPorts, flags: PuzzleFlags, resumed?: OpenSprint): Promise<Exit> {
  const { winIn = DEFAULT_WIN_IN, rules = 'standard', seed } = flags;
  const sprintGame: SprintGame<Quarto> = {
    game: 'quarto',
    size: winIn,
    rules,
    codec: PUZZLE_CODEC,
    flags: ['--win-in', String(winIn), ...rulesFlag(RULES[rules])],
    deal: (boardSeed) => newPuzzleRound(RULES[rules], winIn, boardSeed),
    play: (start, series) => solvePuzzle(ports, start, series),
  };
  return playSprints(ports, sprintGame, resumed ?? seed);
}

const PUZZLES = menu<number | 'daily' | 'sprint'>(
  'Which puzzle?',
  [
    ...[1, 2, 3, 4, 5].map((winIn) => option(`Win in ${winIn}`, `win in ${winIn}`, winIn)),
    { ...choice("Today's win in 3", 'daily'), note: 'Only your first try counts.' },
    choice('Sprint: five wins in 2', 'sprint'),
  ],
  { start: DEFAULT_WIN_IN - 1 },
);

export async function choosePuzzle(ports: QuartoPorts, seed: string | undefined): Promise<Exit> {
  openPage(ports, 'Piece puzzle', `Find the moves that win whatever the computer does. ${WIN_IN_MEANS}`);
  const wanted = await ask(ports, PUZZLES);
  if (wanted.kind !== 'answer') return wanted;
  if (wanted.value === 'sprint') return sprintPuzzles(ports, { seed });
  return playPuzzles(ports, wanted.value === 'daily' ? { daily: true } : { winIn: wanted.value, seed });
}
