/** What `help`, `hint`, `nudge` and `pieces` give. */

import type { Advice } from '../../../core/quarto/analysis/judge.ts';
import { StepFacts } from '../../../core/quarto/method/facts.ts';
import { type Layout, piecesLeft } from '../../../core/quarto/rules/board.ts';
import type { Outcome } from '../../../core/quarto/rules/outcome.ts';
import { propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import { isPick } from '../../../core/quarto/rules/state.ts';
import type { PieceNudge } from '../../../core/quarto/teaching/nudge.ts';
import { listed } from '../../../core/text.ts';
import type { Nudge, Tip } from '../../round/presenter.ts';
import { marksOf, type QuartoBoard } from '../view/board.ts';
import { nameOf } from '../view/words.ts';
import * as phrases from './phrases.ts';

/** Each must fit on one screen: 20 lines of 76 columns. */
export const METHOD_PAGES: readonly (readonly string[])[] = [
  [
    '',
    'The short method is usually enough against every level but perfect. A later rule only chooses among the moves that are left.',
    '1. Win if your piece completes a line.',
    '2. Block. Keep to the cells that leave a safe piece: one that your opponent cannot win with at once.',
    '3. Fork. Where just one safe piece is left, try that in the gap of each line of three. If no gap makes another piece safe, that wins.',
    '4. Leave just one safe piece if you can.',
    '5. Spoil. Take the cell where your piece spoils most and matches least, over all the lines through it.',
    '6. Give any safe piece.',
    '7. Check the piece that you give, with try. If it lets your opponent leave just one safe piece, and make a fork, take your next choice.',
    'A fork has two shapes: a block leaves a second line open, or the block itself opens a line that crosses the gap.',
  ],
  [
    '',
    'The rest of the method matters only against perfect.',
    'In 4, if you cannot leave one safe piece, leave three, and avoid two. Four or more are neither good nor bad.',
    'In 5, first find the line with the most spoils minus matches, and compare only its cells. In a tie, go where more lines cross.',
    'In 6, give the safe piece that shares most with the lines of two, and in a tie with the lines of one.',
    'In 5 and 6, ignore a property if too few pieces are left to fill the line with it. The guide leaves those out for you.',
    'In 7, follow each reply that leaves one or two safe pieces. Try your answers to it, the fewest safe pieces first, until one holds. Go on for up to three such replies in a row. If no answer holds, take your next choice.',
  ],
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

export function hintOf(layout: Layout, { step, outcome }: Advice): Tip<QuartoBoard> {
  const facts = new StepFacts(layout, step);
  const hint = `Hint: ${isPick(step) ? 'give' : 'place at'} ${nameOf(step)} - ${prospect(outcome)}.`;
  const evidence = phrases.describeEvidence(facts, outcome);
  const lines = isPick(step) ? facts.open : [...facts.completes, ...facts.blocks];
  return { text: evidence ? `${hint}\n${evidence}` : hint, marks: marksOf(evidence ? lines : [], [step]) };
}

function whereToLook({ lines, pieces, clue }: PieceNudge): string {
  const where = `Look at ${pieces.length > 0 ? listed(pieces) : phrases.namesOf(lines)}.`;
  if (!clue || !('lines' in clue)) return where;
  const lead = clue.kind === 'usual loses' ? `After ${nameOf(clue.step)}, the game is lost` : 'The game is decided';
  return `${where} ${lead} in ${phrases.namesOf(clue.lines)}.`;
}

export function stagesOf(nudge: PieceNudge): Nudge<QuartoBoard> {
  const { facts, reason, clue, outcome, pieces } = nudge;
  const lines = pieces.length > 0 ? [] : nudge.lines;
  const named = phrases.namedByStep(reason, facts);
  const move = clue
    ? `${phrases.instruction(facts.step)} ${PROVED[outcome.value]}`
    : phrases.describeStep(reason, facts);
  // The lines in which the game is decided get the colour of danger, so that they are not taken for where to look.
  const decisive = clue && 'lines' in clue ? clue : undefined;
  const where = marksOf(lines, pieces, decisive?.kind === 'usual loses' ? [decisive.step] : []);
  const threatened = decisive && { threatened: decisive.lines.flatMap(({ cells }) => cells) };
  const safe = clue?.kind === 'run out' ? marksOf([], [], facts.safe) : undefined;
  return [
    { text: clue ? phrases.describeClue(clue, facts) : phrases.whatToLookFor(reason, facts), marks: safe },
    { text: whereToLook(nudge), marks: { ...where, ...threatened } },
    { text: move, marks: marksOf([...lines, ...(clue ? [] : named.lines)], [facts.step], named.pieces) },
  ];
}

/** Which pieces win is said only where the guide shows it. */
export function describePieces({ layout, guide }: QuartoBoard): string[] {
  const pieces = piecesLeft(layout).map((piece) => {
    const { completes } = new StepFacts(layout, piece);
    const danger =
      guide && completes.length > 0 ? ` - whoever gets it wins in ${phrases.namesOf(completes, 'or')}` : '';
    return `${piece}  ${propertiesOf(piece).join(', ')}${danger}`;
  });
  return pieces.length > 0 ? pieces : ['No other piece is left.'];
}
