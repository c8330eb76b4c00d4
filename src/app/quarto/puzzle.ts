/** From flags or the menu to a puzzle, and on to the next. */

import type { RulesName } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import { puzzleEntry } from '../../core/quarto/coach/entry.ts';
import { lengthOfPuzzle, newPuzzleRound, PUZZLE_CODEC, puzzleOfDay } from '../../core/quarto/coach/puzzle.ts';
import type { Quarto, QuartoRound } from '../../core/quarto/game.ts';
import { DAILY_WIN_IN, DEFAULT_WIN_IN, LONGEST_PUZZLE } from '../../core/quarto/limits.ts';
import { RULES, type Rules, STANDARD } from '../../core/quarto/rules.ts';
import { nextSeed } from '../../core/random.ts';
import type { Answer, Exit } from '../answers.ts';
import type { Onward, Source } from '../dialogue/dialogue.ts';
import type { Ports } from '../ports.ts';
import { resumeDaily } from '../recovery.ts';
import { type Begun, type Sitting, WAYS_OUT } from '../sitting.ts';
import { type Sprinter, sprint } from '../sprint.ts';
import { offerCommand, openPage, today } from '../talk.ts';
import { sitTimed } from '../timing.ts';
import type { QuartoPorts } from './presenter.ts';
import { puzzlePresenter } from './puzzle-presenter.ts';
import { rulesFlag } from './words.ts';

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

export function solvePuzzle(ports: QuartoPorts, begun: Begun<Quarto>, source: Source): Promise<Answer<Onward>> {
  const sitting: Sitting<Quarto> = {
    game: 'quarto',
    codec: PUZZLE_CODEC,
    presenter: puzzlePresenter(ports, source),
    waysOut: WAYS_OUT[source.kind],
    wayBack: () => wayBackTo(ports, begun.round),
    entryOf: puzzleEntry,
    afterwards: () => ports.dialogue.afterTask(source),
  };
  return sitTimed(ports, sitting, begun, source);
}

function introduce(ports: Ports, rules: Rules, winIn: number, seed: string): void {
  ports.dialogue.notice({ kind: 'puzzle dealt', rules: rules.name, winIn });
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

export async function playPuzzlesFrom(
  ports: QuartoPorts,
  first: Begun<Quarto>,
  typedSeed: string | undefined,
): Promise<Exit> {
  const { rules } = current(first.round);
  let begun = first;
  for (let seed = nextSeed(typedSeed); ; seed = nextSeed(seed)) {
    const winIn = lengthOfPuzzle(begun.round) ?? DEFAULT_WIN_IN;
    const next = await solvePuzzle(ports, begun, {
      kind: 'puzzles',
      harder: winIn < LONGEST_PUZZLE ? winIn + 1 : undefined,
    });
    if (next.kind !== 'answer') return next;
    openPage(ports, 'Piece puzzle');
    begun = dealt(ports, rules, next.value === 'harder' ? winIn + 1 : winIn, seed ?? ports.freshSeed());
  }
}

export function playPuzzles(ports: QuartoPorts, flags: PuzzleFlags): Promise<Exit> {
  const rules = RULES[flags.rules ?? 'standard'];
  openPage(ports, 'Piece puzzle');
  if (flags.daily)
    return playPuzzlesFrom(ports, dealtForDay(ports, rules, today(ports), ports.dialogue.resumesDaily()), undefined);
  const first = dealt(ports, rules, flags.winIn ?? DEFAULT_WIN_IN, flags.seed ?? ports.freshSeed());
  return playPuzzlesFrom(ports, first, flags.seed);
}

export function playDailyPuzzle(ports: QuartoPorts, day: string): Promise<Answer<Onward>> {
  return solvePuzzle(ports, dealtForDay(ports, STANDARD, day, true), { kind: 'daily' });
}

export function sprintPuzzles(
  ports: QuartoPorts,
  { winIn = DEFAULT_WIN_IN, rules = 'standard', seed }: PuzzleFlags,
): Promise<Exit> {
  const sprinter: Sprinter<Quarto> = {
    game: 'quarto',
    size: winIn,
    flags: ['--win-in', String(winIn), ...rulesFlag(RULES[rules])],
    deal: (boardSeed) => newPuzzleRound(RULES[rules], winIn, boardSeed),
    play: (round, source) => solvePuzzle(ports, { round }, source),
  };
  return sprint(ports, sprinter, seed);
}

export async function choosePuzzle(ports: QuartoPorts, seed: string | undefined): Promise<Exit> {
  const wanted = await ports.dialogue.whichPuzzle();
  if (wanted.kind !== 'answer') return wanted;
  if (wanted.value === 'sprint') return sprintPuzzles(ports, { seed });
  return playPuzzles(ports, wanted.value === 'daily' ? { daily: true } : { winIn: wanted.value, seed });
}
