/** From flags or the menu to a puzzle, and on to the next. */
import type { RulesName } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import { puzzleEntry } from '../../core/quarto/coach/entry.ts';
import { lengthOfPuzzle, newPuzzleRound, puzzleOfDay } from '../../core/quarto/coach/puzzle.ts';
import { PUZZLE_CODEC } from '../../core/quarto/coach/puzzle-codec.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { DAILY_WIN_IN, DEFAULT_WIN_IN, LONGEST_PUZZLE } from '../../core/quarto/limits.ts';
import { RULES, type Rules, STANDARD } from '../../core/quarto/rules.ts';
import { nextSeed } from '../../core/random.ts';
import { counted } from '../../core/text.ts';
import { type Answer, BACK, type Exit } from '../answers.ts';
import type { Ports } from '../ports.ts';
import { menu, whatNext } from '../questions.ts';
import { resumeDaily } from '../recovery.ts';
import { type Begun, type Series, type Sitting, sit } from '../sitting.ts';
import { ask, narrate, offerCommand, openPage, today } from '../talk.ts';
import type { QuartoPorts } from './presenter.ts';
import { puzzlePresenter } from './puzzle-presenter.ts';
import { rulesFlag, WIN_IN_MEANS, winningShapes } from './words.ts';

export interface PuzzleFlags {
  readonly winIn?: number;
  readonly rules?: RulesName;
  readonly daily?: boolean;
  readonly seed?: string;
}

/** `--recover` takes an interrupted game before a puzzle, which is then found in the first question's list. */
function wayBackTo(ports: Ports, { purpose }: QuartoRound): string[] {
  if (purpose.daily === today(ports)) return ['daily'];
  return ports.copies.hasInterrupted('quarto') ? ['quarto'] : ['quarto', '--recover'];
}

export function solvePuzzle<Next>(
  ports: QuartoPorts,
  begun: Begun<Quarto>,
  series: Series<Next>,
): Promise<Answer<Next>> {
  const sitting: Sitting<Quarto, Next> = {
    game: 'quarto',
    codec: PUZZLE_CODEC,
    presenter: puzzlePresenter(ports),
    waysOut: series.waysOut,
    wayBack: () => wayBackTo(ports, begun.round),
    entryOf: puzzleEntry,
    afterwards: () => ask(ports, whatNext(series.onward, series.unasked)),
  };
  return sit(ports, sitting, begun);
}

function introduce(ports: Ports, rules: Rules, winIn: number, seed: string): void {
  narrate(
    ports,
    `Piece puzzle: you can win by placing ${counted(winIn, 'piece')}, whatever the computer does. To win, complete ${winningShapes(rules)} of four pieces that share a property. After you place a piece, you pick one for the computer. A wrong move can be tried again. Type help for the rules, or nudge for advice.`,
  );
  // A seed that a shell could misread was typed by the player, who has it already.
  if (!/^\w[\w-]*$/.test(seed)) return;
  offerCommand(ports, 'Replay', ['quarto', 'puzzle', '--win-in', String(winIn), '--seed', seed, ...rulesFlag(rules)]);
}

function dealt(ports: Ports, rules: Rules, winIn: number, seed: string): Begun<Quarto> {
  introduce(ports, rules, winIn, seed);
  return { round: newPuzzleRound(rules, winIn, seed) };
}

function dealtForDay(ports: Ports, rules: Rules, day: string, resumes: boolean): Begun<Quarto> {
  const copy = resumes && rules === STANDARD ? resumeDaily(ports, PUZZLE_CODEC, day) : undefined;
  if (copy) return { round: copy.round, copy };
  introduce(ports, rules, DAILY_WIN_IN, day);
  return { round: puzzleOfDay(rules, day) };
}

/** Each way on is the length of the next puzzle. */
function seriesAfter(winIn: number): Series<number> {
  const onward = [{ label: 'Next puzzle', names: ['next', 'again', 'new'], value: winIn }];
  if (winIn < LONGEST_PUZZLE) onward.push({ label: `A win in ${winIn + 1}`, names: ['harder'], value: winIn + 1 });
  const waysOut = { new: { summary: 'leave this puzzle for another', label: 'New puzzle', value: winIn } };
  return { waysOut, onward, unasked: BACK };
}

export async function playSeries(
  ports: QuartoPorts,
  first: Begun<Quarto>,
  typedSeed: string | undefined,
): Promise<Exit> {
  const { rules } = current(first.round);
  let begun = first;
  for (let seed = nextSeed(typedSeed); ; seed = nextSeed(seed)) {
    const next = await solvePuzzle(ports, begun, seriesAfter(lengthOfPuzzle(begun.round) ?? DEFAULT_WIN_IN));
    if (next.kind !== 'answer') return next;
    openPage(ports, 'Piece puzzle');
    begun = dealt(ports, rules, next.value, seed ?? ports.freshSeed());
  }
}

export function playPuzzles(ports: QuartoPorts, flags: PuzzleFlags): Promise<Exit> {
  const rules = RULES[flags.rules ?? 'standard'];
  openPage(ports, 'Piece puzzle');
  if (flags.daily)
    return playSeries(ports, dealtForDay(ports, rules, today(ports), ports.habits.resumesDailies), undefined);
  const first = dealt(ports, rules, flags.winIn ?? DEFAULT_WIN_IN, flags.seed ?? ports.freshSeed());
  return playSeries(ports, first, flags.seed);
}

export function playDailyPuzzle<Next>(ports: QuartoPorts, day: string, series: Series<Next>): Promise<Answer<Next>> {
  return solvePuzzle(ports, dealtForDay(ports, STANDARD, day, true), series);
}

export async function choosePuzzle(ports: QuartoPorts, seed: string | undefined): Promise<Exit> {
  const lengthOf = (winIn: number): { label: string; names: string[]; value: PuzzleFlags } => ({
    label: `Win in ${winIn}`,
    names: [`win in ${winIn}`],
    value: { winIn, seed },
  });
  const daily = { label: "Today's win in 3", names: ['daily'], value: { daily: true } };
  const question = menu('Which puzzle?', [...[1, 2, 3, 4, 5].map(lengthOf), daily]);
  const fixed = menu('Which puzzle?', [daily, ...[2, 3, 4, 5, 1].map(lengthOf)]);
  openPage(ports, 'Piece puzzle', `Find the moves that win whatever the computer does. ${WIN_IN_MEANS}`);
  const flags = await ask(ports, { ...question, start: DEFAULT_WIN_IN - 1, fixed });
  return flags.kind === 'answer' ? playPuzzles(ports, flags.value) : flags;
}
