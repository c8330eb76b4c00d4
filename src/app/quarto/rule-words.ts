/** Why a step is right or wrong by a rule on a given board: for the lessons, the coach and nudges. */

import { hasPiece, type Layout, piecesLeft, type Step, type Threat } from '../../core/quarto/board.ts';
import type { Ground } from '../../core/quarto/method/choice.ts';
import type { Clue } from '../../core/quarto/method/clue.ts';
import { optionFor } from '../../core/quarto/method/evidence.ts';
import { linesMatched } from '../../core/quarto/method/fit.ts';
import {
  bestSpoil,
  countWorth,
  influencesOf,
  isSafe,
  matches,
  type Option,
  optionsOf,
  totalSpoil,
} from '../../core/quarto/method/merits.ts';
import type { PieceNudge } from '../../core/quarto/method/nudge.ts';
import { previewPlacement } from '../../core/quarto/method/preview.ts';
import type { Outcome } from '../../core/quarto/outcome.ts';
import { isPick } from '../../core/quarto/state.ts';
import { counted, listed } from '../../core/text.ts';
import { describePickPreview, describePlacementPreview, namesOf, safeToGive } from './preview-words.ts';
import { nameOf } from './words.ts';

export const LOOK_FOR: Readonly<Record<Ground, string>> = {
  complete: 'Look for a line that your piece completes.',
  safe: 'Some pieces would let your opponent complete a line. Look for one that would not.',
  block: 'Look for a cell that leaves you a safe piece: one that your opponent cannot win with at once.',
  spoil:
    'Look for the lines that your piece is most unlike, and compare their cells. In a tie, go where more lines cross.',
  ahead: 'Look one reply ahead: the likeliest move lets your opponent make a fork.',
  count: 'Count the safe pieces that each cell leaves. One or three is good, and two is bad.',
  fork: 'Look for a fork: the last safe piece to give, when no block with it makes another piece safe.',
  give: 'Look for the safe piece that shares most with the lines of two, or else with the lines of one.',
  any: 'You can hold the draw, and the rules of the method find the moves equally good.',
};

const PROVED: Readonly<Record<Outcome['value'], string>> = {
  win: 'With best play, that forces a win.',
  draw: 'With best play, the game then ends in a draw.',
  loss: 'No move lasts longer.',
};

/** Such as `tall or round`: what makes a piece win on one of these lines. */
export function winningOn(lines: readonly Threat[]): string {
  return listed([...new Set(lines.flatMap(({ shared }) => shared))], 'or');
}

function spoilsAndMatches(option: Option): string {
  const lines = influencesOf(option);
  const [spoiled, matched] = [lines.flatMap((line) => line.spoiled), lines.flatMap((line) => line.matched)];
  return `spoils ${spoiled.length} and matches ${matched.length}`;
}

function reasonToPlace(rule: Ground, option: Option): string {
  const { layout, step, sight } = option;
  if (!hasPiece(layout) || isPick(step)) return '';
  const { completes, blocks } = previewPlacement(layout, step);
  const leaves = `leaves you ${safeToGive(sight.safe.length)}`;
  const spoilt = influencesOf(option).filter(({ spoiled }) => spoiled.length > 0);
  if (rule === 'complete') return `That completes ${completes[0].name} with four ${completes[0].shared[0]} pieces.`;
  if (piecesLeft(layout).length === 0) return 'That fills the board.';
  if (rule === 'fork') return `That leaves one safe piece, ${sight.safe[0]}, and no block with it makes another safe.`;
  if (rule === 'ahead') return `That ${leaves}, and holds against best play.`;
  if (rule === 'count' && countWorth(option) > 0)
    return `That ${leaves}: ${listed(sight.safe)}. If the lines stay as they are, your opponent runs out first.`;
  if (rule === 'spoil' && spoilt.length > 0)
    return `There it spoils ${spoilt.map(({ name, spoiled }) => `${listed(spoiled)} in ${name}`).join(', and ')}.`;
  return blocks.length > 0 ? `That blocks ${namesOf(blocks)}, and ${leaves}.` : `That ${leaves}.`;
}

function reasonToGive(rule: Ground, { layout, step, sight }: Option): string {
  if (rule === 'fork') return 'Wherever your opponent places it, every piece that they can give you completes a line.';
  if (rule === 'ahead') return 'Your opponent cannot make a fork with it.';
  const matched = rule === 'give' && isPick(step) ? [2, 1].map((size) => linesMatched(layout, step, size)) : [];
  const shares = matched
    .find((lines) => lines.length > 0)
    ?.map(({ name, matched }) => `${listed(matched)} like ${name}`);
  if (shares) return `It is ${shares.join(', ')}.`;
  return sight.open.length > 0
    ? `It does not complete ${listed(
        sight.open.map(({ name }) => name),
        'or',
      )}.`
    : 'It is safe.';
}

function command(step: Step): string {
  return isPick(step) ? `Give ${step}.` : `Place it at ${nameOf(step)}.`;
}

export function describeStep(rule: Ground, layout: Layout, step: Step): string {
  const reasonFor = isPick(step) ? reasonToGive : reasonToPlace;
  return `${command(step)} ${reasonFor(rule, optionFor(layout, step))}`;
}

/** What a step does that falls short of a rule. It does not give the right step away. */
export function describeFault(rule: Ground, layout: Layout, step: Step): string {
  const option = optionFor(layout, step);
  if (isPick(step)) {
    if (!option.sight.safe.includes(step)) return describePickPreview(layout, step);
    if (rule !== 'give') return `${step} is safe, but ${rule === 'ahead' ? 'it allows a' : 'it makes no'} fork.`;
    return `${step} matches ${matches(option, 2)} of the properties in the lines of two, and another safe piece is better.`;
  }
  const here = `At ${nameOf(step)} your piece`;
  if (rule === 'complete') return `${here} completes no line, and elsewhere it does.`;
  if (hasPiece(layout) && option.sight.safe.length === 0) return describePlacementPreview(layout, step);
  if (rule === 'spoil') return `${here} ${spoilsAndMatches(option)}, and another cell is better.`;
  const leaves = `${here} leaves you ${safeToGive(option.sight.safe.length)}`;
  if (rule === 'ahead') return `${leaves}, and a fork follows whichever you give.`;
  return rule === 'fork' ? `${leaves}, but makes no fork.` : `${leaves}.`;
}

/** The lines that the piece is most unlike, and the sum for each of the few cells on them. */
export function describeShortlist(lines: string, options: readonly Option[]): string {
  const sums = options.map((option) => `At ${nameOf(option.step)} it ${spoilsAndMatches(option)}.`);
  return [`Your piece is most unlike ${lines}.`, ...sums].join(' ');
}

function describeClue(clue: Clue): string {
  if (clue.kind === 'runs out')
    return `The safe pieces will run out for your opponent. The winning move leaves only ${listed(clue.safe)}.`;
  const winning = winningOn(clue.lines);
  if (clue.kind === 'opens')
    return `The win starts by opening a line for ${winning} pieces, which leaves ${counted(clue.safe.length, 'safe piece')}.`;
  const end = `any ${winning} piece wins, and no other is left to give`;
  if (clue.kind === 'lost') return `Every move loses against best play: in the end ${end}.`;
  if (clue.kind === 'trap') return `The method's usual move loses here. It leads to a fork against you, where ${end}.`;
  return `Against the longest defence, the win ends in a fork, where ${end}.`;
}

function whereToLook({ lines, pieces, clue }: PieceNudge): string {
  const where = `Look at ${pieces.length > 0 ? listed(pieces) : namesOf(lines)}.`;
  if (!clue || !('step' in clue)) return where;
  const lead = clue.kind === 'trap' ? `After ${nameOf(clue.step)}, the game is lost` : 'The game is decided';
  return `${where} ${lead} in ${namesOf(clue.lines)}.`;
}

/** A rule is put so that it is true of the advised step, which earlier rules may have narrowed down. */
function whatToLookFor(rule: Ground, state: Layout, step: Step): string {
  if (isPick(step) || (rule !== 'count' && rule !== 'spoil')) return LOOK_FOR[rule];
  const chosen = optionFor(state, step);
  const others = optionsOf(state).filter(
    (other) => bestSpoil(other) > bestSpoil(chosen) || totalSpoil(other) > totalSpoil(chosen),
  );
  const count = chosen.sight.safe.length;
  if (rule === 'count')
    return countWorth(chosen) > 0
      ? `Count the safe pieces. Look for a cell that leaves just ${count === 1 ? 'one' : 'three'}.`
      : 'Count the safe pieces. Look for a cell that leaves some, but not just two.';
  if (others.some((other) => isSafe(other) && countWorth(other) < countWorth(chosen)))
    return `Avoid leaving no safe piece, or just two. ${LOOK_FOR.spoil}`;
  return others.some((other) => !isSafe(other))
    ? `Keep to the cells that leave a safe piece. ${LOOK_FOR.spoil}`
    : LOOK_FOR.spoil;
}

export function describePieceNudge(state: Layout, nudge: PieceNudge): [string, string, string] {
  const { rule, clue, step, outcome } = nudge;
  if (clue) return [describeClue(clue), whereToLook(nudge), `${command(step)} ${PROVED[outcome.value]}`];
  return [whatToLookFor(rule, state, step), whereToLook(nudge), describeStep(rule, state, step)];
}
