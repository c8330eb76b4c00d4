/** From flags or the menu to a puzzle, and on to the next. */

import type { RulesName } from '../../../core/names.ts';
import { current } from '../../../core/play/round.ts';
import { DAILY_WIN_IN, DEFAULT_WIN_IN, LONGEST_PUZZLE } from '../../../core/quarto/limits.ts';
import type { Quarto } from '../../../core/quarto/rules/game.ts';
import { RULES, type Rules, STANDARD } from '../../../core/quarto/rules/lines.ts';
import { lengthOfPuzzle, newPuzzleRound, PUZZLE_CODEC, puzzleOfDay } from '../../../core/quarto/teaching/puzzle.ts';
import { counted } from '../../../core/text.ts';
import type { Start } from '../../round/mode.ts';
import { type Recorded, resumeDaily } from '../../round/recorded.ts';
import { DAILY, endless, playSeries } from '../../round/series.ts';
import { playSprints, type SprintGame } from '../../round/sprint.ts';
import { type Exit, mapAnswer } from '../../ui/answers.ts';
import type { Ports } from '../../ui/ports.ts';
import { choice } from '../../ui/questions.ts';
import { narrate, offerCommand, openPage, today } from '../../ui/talk.ts';
import type { QuartoPorts } from '../round/presenter.ts';
import { rulesFlag, winningShapes } from '../view/words.ts';
import { solvePuzzle } from './mode.ts';

export interface PuzzleFlags {
  readonly winIn?: number;
  readonly rules?: RulesName;
  readonly daily?: boolean;
  readonly seed?: string;
}

function introduce(ports: Ports, rules: Rules, winIn: number, seed: string): void {
  narrate(
    ports,
    `Piece puzzle: you can win by placing ${counted(winIn, 'piece')}, whatever the computer does. To win, complete ${winningShapes(rules.name)} of four pieces that share a property. After you place a piece, you pick one for the computer. A wrong move can be tried again. Type help for the rules, or nudge for advice.`,
  );
  // A seed that a shell could misread was typed by the player, who has it already.
  if (!/^\w[\w-]*$/.test(seed)) return;
  offerCommand(ports, 'Replay', ['quarto', 'puzzle', '--win-in', String(winIn), '--seed', seed, ...rulesFlag(rules)]);
}

function dealt(ports: Ports, rules: Rules, winIn: number, seed: string): Start<Quarto> {
  introduce(ports, rules, winIn, seed);
  return { round: newPuzzleRound(rules, winIn, seed) };
}

function dealtForDay(ports: Ports, rules: Rules, day: string, resumes: boolean): Start<Quarto> {
  const resumed = resumes && rules === STANDARD ? resumeDaily(ports, PUZZLE_CODEC, day) : undefined;
  if (resumed) return resumed;
  introduce(ports, rules, DAILY_WIN_IN, day);
  return { round: puzzleOfDay(rules, day) };
}

/** The first puzzle, and then each that is asked for by its length. */
export function playPuzzlesFrom(
  ports: QuartoPorts,
  first: Start<Quarto>,
  typedSeed: string | undefined,
): Promise<Exit> {
  const { rules } = current(first.round);
  return playSeries<number | undefined>(ports, undefined, typedSeed, async (wanted, seed) => {
    if (wanted) openPage(ports, 'Piece puzzle');
    const start = wanted ? dealt(ports, rules, wanted, seed) : first;
    const winIn = lengthOfPuzzle(start.round) ?? DEFAULT_WIN_IN;
    const harder = winIn < LONGEST_PUZZLE ? `A win in ${winIn + 1}` : undefined;
    const { next } = await solvePuzzle(
      ports,
      start,
      endless('puzzle', choice('Next puzzle', 'next', 'again', 'new'), harder),
    );
    return mapAnswer(next, (value) => (value === 'harder' ? winIn + 1 : winIn));
  });
}

export function playPuzzles(ports: QuartoPorts, flags: PuzzleFlags): Promise<Exit> {
  const rules = RULES[flags.rules ?? 'standard'];
  openPage(ports, 'Piece puzzle');
  if (flags.daily)
    return playPuzzlesFrom(ports, dealtForDay(ports, rules, today(ports), ports.policy.resumesDaily), undefined);
  const first = dealt(ports, rules, flags.winIn ?? DEFAULT_WIN_IN, flags.seed ?? ports.freshSeed());
  return playPuzzlesFrom(ports, first, flags.seed);
}

export function playDailyPuzzle(ports: QuartoPorts, day: string): Promise<Recorded<Quarto, 'next' | 'new'>> {
  return solvePuzzle(ports, dealtForDay(ports, STANDARD, day, true), DAILY);
}

export function sprintPuzzles(
  ports: QuartoPorts,
  { winIn = DEFAULT_WIN_IN, rules = 'standard', seed }: PuzzleFlags,
): Promise<Exit> {
  const sprinter: SprintGame<Quarto> = {
    game: 'quarto',
    size: winIn,
    flags: ['--win-in', String(winIn), ...rulesFlag(RULES[rules])],
    deal: (boardSeed) => newPuzzleRound(RULES[rules], winIn, boardSeed),
    play: (start, series) => solvePuzzle(ports, start, series),
  };
  return playSprints(ports, sprinter, seed);
}

export async function choosePuzzle(ports: QuartoPorts, seed: string | undefined): Promise<Exit> {
  const wanted = await ports.dialogue.whichPuzzle();
  if (wanted.kind !== 'answer') return wanted;
  if (wanted.value === 'sprint') return sprintPuzzles(ports, { seed });
  return playPuzzles(ports, wanted.value === 'daily' ? { daily: true } : { winIn: wanted.value, seed });
}
