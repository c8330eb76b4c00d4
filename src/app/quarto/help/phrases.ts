/** Every sentence about what a step does: for hints, nudges, the guide, lessons, the coach and reviews. */

import { failedBlock } from '../../../core/quarto/analysis/proof.ts';
import { factsOfAllSteps, type LineFit, type StepFacts } from '../../../core/quarto/method/facts.ts';
import { countWorth, type Reason, totalSpoil } from '../../../core/quarto/method/method.ts';
import { piecesLeft, type Step, type Threat, type Win } from '../../../core/quarto/rules/board.ts';
import type { Outcome } from '../../../core/quarto/rules/outcome.ts';
import type { Line, Piece } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import type { Clue } from '../../../core/quarto/teaching/nudge.ts';
import { counted, listed, sentence } from '../../../core/text.ts';
import { nameOf } from '../view/words.ts';

export const LOOK_FOR: Readonly<Record<Reason, string>> = {
  complete: 'Look for a line that your piece completes.',
  safe: 'Some pieces would let your opponent complete a line. Look for one that would not.',
  block: 'Look for a cell that leaves you a safe piece: one that your opponent cannot win with at once.',
  spoil: 'Look for the cell where your piece spoils most and matches least. In a tie, go where more lines cross.',
  ahead: 'Look one reply ahead: the likeliest move lets your opponent make a fork.',
  count: 'Count the safe pieces that each cell leaves. One is best, three is good, and two is bad.',
  fork: 'Look for a fork: the last safe piece to give, when no block with it makes another piece safe.',
  give: 'Look for the safe piece that shares most with the lines of two, or else with the lines of one.',
  follow:
    'Look ahead with try, and follow each reply that leaves one or two safe pieces. The likeliest move loses that way.',
  any: 'You can hold the draw, and the rules of the method find the moves equally good.',
};

export function namesOf(lines: readonly Line[], conjunction?: 'or'): string {
  const names = lines.map(({ name }) => name);
  return listed(names, conjunction);
}

/** Such as `tall or round`: what makes a piece win on one of these lines. */
export function winningOn(lines: readonly Threat[]): string {
  return listed([...new Set(lines.flatMap(({ shared }) => shared))], 'or');
}

export function describeThreat({ name, shared }: Threat): string {
  const three = shared.length === 1 ? `three ${shared[0]} pieces` : `three pieces that are ${listed(shared)}`;
  return sentence(`${name} has ${three}, so any ${listed(shared, 'or')} piece wins there`);
}

function blocking(lines: readonly Line[]): string {
  return `blocks ${namesOf(lines)}`;
}

function safeToGive({ safe }: StepFacts): string {
  return safe.length === 0 ? 'no safe piece to give' : `${counted(safe.length, 'safe piece')} to give`;
}

/** What the piece does to the lines: by the letters at the board's edge, or with each property in words. */
export function describeFit(facts: StepFacts, how: 'letters' | 'words' | 'numbers'): string {
  const lines = isPick(facts.step) ? facts.matching(2) : facts.fits;
  const tally = (side: 'spoiled' | 'matched', letters: string): string => {
    const count = lines.flatMap((line) => line[side]).length;
    const parts = lines.flatMap((line) => (line[side].length > 0 ? `${listed(line[side])} in ${line.name}` : []));
    if (count > 0 && how === 'numbers') return String(count);
    return count === 0 ? 'nothing' : `${count} (${how === 'letters' ? letters : parts.join('; ')})`;
  };
  if (isPick(facts.step)) return `matches ${tally('matched', 'the marked capitals')} in the lines of two`;
  return `spoils ${tally('spoiled', 'small letters')} and matches ${tally('matched', 'capitals')}`;
}

/** Such as `At 1 2 it`, or the piece that is given. */
export function subjectOf({ step }: StepFacts): string {
  return isPick(step) ? step : `At ${nameOf(step)} it`;
}

export function describeShares(shares: readonly Win[]): string {
  const alive = shares.filter(({ shared }) => shared.length > 0);
  if (alive.length === 0) return 'No line with a piece in it shares anything that can still win.';
  return `Still shared: ${alive.map(({ name, shared }) => `${listed(shared)} in ${name}`).join('; ')}.`;
}

/** What the step would do, without a word on whether it is best. */
export function describePreview(facts: StepFacts): string {
  const { layout, step, completes, blocks, opens, safe } = facts;
  if (isPick(step)) {
    const [threat] = completes;
    if (!threat) return `${step} is safe to give: it completes no line.`;
    return `${step} loses at once: it is ${listed(threat.shared)}, so it completes ${threat.name}.`;
  }
  const here = `At ${nameOf(step)} it`;
  if (completes.length > 0) return `${here} completes ${namesOf(completes)}, and wins.`;
  if (piecesLeft(layout).length === 0) return `${here} fills the board, and nobody wins.`;
  if (safe.length === 0) return `${here} leaves you no safe piece to give, which loses.`;
  const then =
    safe.length > 2 ? `${safe.length} pieces are` : `only ${listed(safe)} ${safe.length === 1 ? 'is' : 'are'}`;
  const deeds = [
    ...(blocks.length > 0 ? [blocking(blocks)] : []),
    ...(opens.length > 0 ? [`opens ${namesOf(opens)}`] : []),
  ];
  if (deeds.length === 0) return `After ${nameOf(step)}, ${then} safe to give.`;
  return `${here} ${deeds.join(', but ')}. Then ${then} safe to give.`;
}

/** The reason for a hint, if a person can see one. */
export function describeEvidence(facts: StepFacts, { value, placements }: Outcome): string | undefined {
  const { step, completes, blocks, open, safe } = facts;
  const isFork = value === 'win' && placements === (isPick(step) ? 1 : 2);
  if (isFork) return 'After that, you win with any piece that your opponent gives you.';
  const lead = safe.length === 0 ? 'No piece is safe to give. ' : '';
  if (isPick(step)) return open.length > 0 ? lead + open.map(describeThreat).join(' ') : undefined;
  if (completes.length > 0) {
    return `It completes ${completes[0].name}, where all four pieces are ${listed(completes[0].shared)}.`;
  }
  return blocks.length > 0 ? `It ${blocking(blocks.slice(0, 1))}, where one more piece could have won.` : undefined;
}

function reasonToPlace(reason: Reason, facts: StepFacts): string {
  const { layout, completes, blocks, safe, spoiling } = facts;
  const leaves = `leaves you ${safeToGive(facts)}`;
  if (reason === 'complete') return `That completes ${completes[0].name} with four ${completes[0].shared[0]} pieces.`;
  if (piecesLeft(layout).length === 0) return 'That fills the board.';
  if (reason === 'fork') return `That leaves one safe piece, ${safe[0]}, and no block with it makes another safe.`;
  if (reason === 'ahead') return `That ${leaves}, and holds against best play.`;
  if (reason === 'count' && countWorth(facts) > 0) {
    return `That ${leaves}: ${listed(safe)}. If the lines stay as they are, your opponent runs out first.`;
  }
  if (reason === 'spoil' && spoiling.length > 0) {
    return `There it spoils ${spoiling.map(({ name, spoiled }) => `${listed(spoiled)} in ${name}`).join(', and ')}.`;
  }
  return blocks.length > 0 ? `That ${blocking(blocks)}, and ${leaves}.` : `That ${leaves}.`;
}

/** The lines of two that the piece is like, or else those of one, where that is why it is given. */
function linesAlike(reason: Reason, facts: StepFacts): LineFit[] | undefined {
  return reason === 'give' ? [facts.matching(2), facts.matching(1)].find((lines) => lines.length > 0) : undefined;
}

function reasonToGive(reason: Reason, facts: StepFacts): string {
  if (reason === 'fork') {
    return 'Wherever your opponent places it, every piece that they can give you completes a line.';
  }
  if (reason === 'ahead') return 'Your opponent cannot make a fork with it.';
  if (reason === 'follow') return 'You have an answer to each reply that leaves one or two safe pieces.';
  const alike = linesAlike(reason, facts);
  if (alike) return `It is ${alike.map(({ name, matched }) => `${listed(matched)} like ${name}`).join(', ')}.`;
  return facts.open.length > 0 ? `It does not complete ${namesOf(facts.open, 'or')}.` : 'It is safe.';
}

/** The lines and pieces that `describeStep` may name. */
export function namedByStep(reason: Reason, facts: StepFacts): { lines: readonly Line[]; pieces: readonly Piece[] } {
  if (isPick(facts.step)) return { lines: linesAlike(reason, facts) ?? facts.open, pieces: [] };
  const lines = [...facts.completes, ...(reason === 'spoil' ? facts.spoiling : []), ...facts.blocks];
  return { lines, pieces: reason === 'fork' || reason === 'count' ? facts.safe : [] };
}

export function instruction(step: Step): string {
  return isPick(step) ? `Give ${step}.` : `Place it at ${nameOf(step)}.`;
}

export function describeStep(reason: Reason, facts: StepFacts): string {
  return `${instruction(facts.step)} ${(isPick(facts.step) ? reasonToGive : reasonToPlace)(reason, facts)}`;
}

/** What a step does that falls short of a rule. It does not give the right step away. */
export function describeFault(reason: Reason, facts: StepFacts): string {
  const { step } = facts;
  const here = `At ${nameOf(step)} your piece`;
  if (reason === 'complete' && !isPick(step)) return `${here} completes no line, and elsewhere it does.`;
  if (!facts.isSafe) return describePreview(facts);
  if (isPick(step)) {
    if (reason === 'follow') return `${step} is safe, but follow the replies that leave one or two safe pieces.`;
    if (reason !== 'give') return `${step} is safe, but ${reason === 'ahead' ? 'it allows a' : 'it makes no'} fork.`;
    return `${step} ${describeFit(facts, 'words')}.`;
  }
  if (reason === 'spoil') return `${here} ${describeFit(facts, 'words')}.`;
  const leaves = `${here} leaves you ${safeToGive(facts)}`;
  if (reason === 'ahead') return `${leaves}, but your opponent can then make a fork.`;
  if (reason === 'follow') return `${leaves}, but look further.`;
  return reason === 'fork' ? `${leaves}, but makes no fork.` : `${leaves}.`;
}

/** Why a fork's last safe piece does not help in a gap. */
export function describeFailedBlock(block: StepFacts, namesShape: boolean): string {
  const { opened, stayed } = failedBlock(block);
  const faults = [
    ...(stayed.length > 0 ? [`leaves ${namesOf(stayed)} open`] : []),
    ...(opened.length > 0 ? [`opens ${namesOf(opened)}`] : []),
  ];

  const shape = ` This is the shape of a fork ${stayed.length > 0 ? 'with a second line' : 'at a crossing'}.`;
  const end = `Then any ${winningOn([...stayed, ...opened])} piece wins, and no other is left.${namesShape ? shape : ''}`;
  return `At ${nameOf(block.step)}, ${block.piece} ${blocking(block.blocks)}, but ${listed(faults)}. ${end}`;
}

/** A rule is put so that it is true of the advised step, which earlier rules may have narrowed down. */
export function whatToLookFor(reason: Reason, facts: StepFacts): string {
  if (reason === 'count') {
    const leaves =
      countWorth(facts) > 0 ? `just ${facts.safe.length === 1 ? 'one' : 'three'}` : 'some, but not just two';
    return `Count the safe pieces. Look for a cell that leaves ${leaves}.`;
  }
  if (reason !== 'spoil') return LOOK_FOR[reason];
  const spoilingMore = factsOfAllSteps(facts.layout).filter((other) => totalSpoil(other) > totalSpoil(facts));
  const safe = spoilingMore.filter(({ isSafe }) => isSafe);
  if (safe.some((other) => countWorth(other) >= countWorth(facts))) {
    return 'Of the cells that leave enough safe pieces, look at those in the line with the most spoils minus matches.';
  }
  if (safe.length > 0) return `Avoid leaving no safe piece, or just two. ${LOOK_FOR.spoil}`;
  return spoilingMore.length > 0 ? `Keep to the cells that leave a safe piece. ${LOOK_FOR.spoil}` : LOOK_FOR.spoil;
}

export function describeClue(clue: Clue, { opens, safe }: StepFacts): string {
  if (!('lines' in clue)) {
    return clue.kind === 'opens'
      ? `The win starts by opening a line for ${winningOn(opens)} pieces, which leaves ${counted(safe.length, 'safe piece')}.`
      : `The safe pieces will run out for your opponent. The winning move leaves only ${listed(safe)}.`;
  }
  const end = `any ${winningOn(clue.lines)} piece wins, and no other is left to give`;
  if (clue.kind === 'lost') return `Every move loses against best play: in the end ${end}.`;
  if (clue.kind === 'won') return `Against the longest defence, the win ends in a fork, where ${end}.`;
  return `The method's usual move loses here. It leads to a fork against you, where ${end}.`;
}
