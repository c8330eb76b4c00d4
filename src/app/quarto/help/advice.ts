/** What `help`, `hint`, `nudge`, `pieces` and the guide give. */

import type { Advice } from '../../../core/quarto/analysis/judge.ts';
import { factsOfAllSteps, StepFacts } from '../../../core/quarto/method/facts.ts';
import { type Layout, liveThreats, piecesLeft, safePieces } from '../../../core/quarto/rules/board.ts';
import type { Outcome } from '../../../core/quarto/rules/outcome.ts';
import { propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import type { PieceNudge } from '../../../core/quarto/teaching/nudge.ts';
import { listed } from '../../../core/text.ts';
import type { Nudge } from '../../round/mode.ts';
import type { Ports } from '../../ui/ports.ts';
import { narrate, say } from '../../ui/talk.ts';
import { marksOf, type QuartoBoard } from '../view/board.ts';
import { nameOf } from '../view/words.ts';
import {
  describeClue,
  describeEvidence,
  describePreview,
  describeStep,
  describeThreat,
  instruction,
  namesOf,
  whatToLookFor,
} from './phrases.ts';

/** It must fit on one screen: 20 lines of 76 columns. */
export const METHOD_PAGE: readonly string[] = [
  '',
  'The method. A later rule only chooses among the moves that are left.',
  '1. Win if your piece completes a line.',
  '2. Block. Try your piece in each empty cell, and keep those that leave a safe piece: one that your opponent cannot win with at once.',
  '3. Fork. Where just one safe piece is left, try that in the gap of each line of three. If no gap makes another piece safe, that wins.',
  '4. Count. With a line of three open, leave one safe piece, or else three. Avoid leaving two.',
  '5. Spoil. Find the lines that your piece is most unlike. Of their cells, take the one where it spoils most in all, or else where more lines cross.',
  '6. Give the safe piece that shares most with the lines of two, and in a tie with the lines of one.',
  '7. Check, if a line of three is open and at most three pieces are safe, or if at most six cells are empty. Try that piece in each cell, the gaps first. If it lets your opponent make a fork, take your next choice.',
  'In 5 and 6, ignore a property if too few pieces are left to fill the line.',
  'A fork has two shapes: a block leaves a second line open, or the block itself opens a line that crosses the gap.',
];

const PROVED: Readonly<Record<Outcome['value'], string>> = {
  win: 'With best play, that forces a win.',
  draw: 'With best play, the game then ends in a draw.',
  loss: 'No move lasts longer.',
};

function prospect(outcome: Outcome): string {
  if (outcome.value === 'draw') return 'you can hold a draw';
  if (outcome.value === 'win') return `you can force a win in ${outcome.placements}`;
  return `it is a loss in ${outcome.placements} against best play, and no move lasts longer`;
}

export function describeHint(layout: Layout, { step, outcome }: Advice): string[] {
  const hint = `Hint: ${isPick(step) ? 'give' : 'place at'} ${nameOf(step)} - ${prospect(outcome)}.`;
  const evidence = describeEvidence(new StepFacts(layout, step), outcome);
  return evidence ? [hint, evidence] : [hint];
}

function whereToLook({ lines, pieces, clue }: PieceNudge): string {
  const where = `Look at ${pieces.length > 0 ? listed(pieces) : namesOf(lines)}.`;
  if (!clue || !('lines' in clue)) return where;
  const lead = clue.kind === 'usual loses' ? `After ${nameOf(clue.step)}, the game is lost` : 'The game is decided';
  return `${where} ${lead} in ${namesOf(clue.lines)}.`;
}

export function stagesOf(nudge: PieceNudge): Nudge<QuartoBoard> {
  const { facts, reason, clue, outcome, lines, pieces } = nudge;
  const move = clue ? `${instruction(facts.step)} ${PROVED[outcome.value]}` : describeStep(reason, facts);
  return [
    { text: clue ? describeClue(clue, facts) : whatToLookFor(reason, facts) },
    { text: whereToLook(nudge), marks: marksOf(lines, pieces) },
    { text: move, marks: marksOf(lines, [facts.step]) },
  ];
}

export function describePieces(layout: Layout): string[] {
  const pieces = piecesLeft(layout).map((piece) => {
    const { completes } = new StepFacts(layout, piece);
    const danger = completes.length > 0 ? ` - whoever gets it wins in ${namesOf(completes, 'or')}` : '';
    return `${piece}  ${propertiesOf(piece).join(', ')}${danger}`;
  });
  return pieces.length > 0 ? pieces : ['No other piece is left.'];
}

/** The dangers that can be seen without looking ahead. */
export function guideFor(layout: Layout): Partial<QuartoBoard> {
  const safe = safePieces(layout);
  return {
    threatened: liveThreats(layout).flatMap(({ cells }) => cells),
    dangerous: piecesLeft(layout).filter((piece) => !safe.includes(piece)),
    previews: Object.fromEntries(factsOfAllSteps(layout).map((facts) => [nameOf(facts.step), describePreview(facts)])),
  };
}

/** The guide's marks in words, if the board has them. */
export function explainMarks(ports: Ports, { layout, dangerous }: QuartoBoard): void {
  if (!dangerous) return;
  say(ports, ...liveThreats(layout).map(describeThreat));
  if (dangerous.length > 0) narrate(ports, `As the board stands, giving ${listed(dangerous, 'or')} loses at once.`);
}
