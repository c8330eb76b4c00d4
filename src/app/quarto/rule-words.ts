/** Why a rule's step is right on a given board: for the lessons' tasks, and for nudges. */
import { afterGiving, hasPiece, type Layout, liveThreats, type Position, type Step } from '../../core/quarto/board.ts';
import type { Cell } from '../../core/quarto/cell.ts';
import type { PieceLesson } from '../../core/quarto/method/course.ts';
import { influencesAt } from '../../core/quarto/method/fit.ts';
import { previewPlacement } from '../../core/quarto/method/guide.ts';
import type { Ground, PieceNudge } from '../../core/quarto/method/nudge.ts';
import type { PieceTask } from '../../core/quarto/method/tasks.ts';
import { forkingMove } from '../../core/quarto/method/turns.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import type { Outcome } from '../../core/quarto/outcome.ts';
import { isPick } from '../../core/quarto/state.ts';
import { listed } from '../../core/text.ts';
import { namesOf, safeToGive } from './preview-words.ts';

const FORKED = 'wherever your opponent places it, you win with any piece that they give you';

const LOOK_FOR: Readonly<Record<Ground, string>> = {
  complete: 'Look for a line that your piece completes.',
  safe: 'Some pieces would let your opponent complete a line. Look for one that would not.',
  block: 'Look for a cell that leaves you a safe piece: one that your opponent cannot win with at once.',
  spoil: 'Look for the cell where your piece is least like the others in its lines.',
  ahead: 'Look one reply ahead: after some moves, your opponent can leave you with no safe piece to give.',
  count: 'Count the safe pieces, which complete no line. Look for a way to be the one who gives the last.',
  fork: 'Look for a fork: a move after which you win with any piece that your opponent gives you.',
  any: 'Nothing in the lessons tells the choices apart here, and several may be just as good.',
  calculation: 'This one needs calculation, because no lesson settles it. Try each move, and the replies to it.',
};

const CALCULATED: Readonly<Record<Outcome['value'], string>> = {
  win: 'With best play, that forces a win.',
  draw: 'With best play, the game then ends in a draw.',
  loss: 'Every move loses against best play, and none lasts longer.',
};

function reasonToSpoil(position: Position, cell: Cell): string {
  const spoilt = influencesAt(position, cell).filter(({ spoiled }) => spoiled.length > 0);
  if (spoilt.length === 0) return 'Of the cells that leave you a safe piece, none builds up the lines less.';
  return `There it spoils ${spoilt.map(({ name, spoiled }) => `${listed(spoiled)} in ${name}`).join(', and ')}.`;
}

function reasonToPlace(rule: Ground, position: Position, cell: Cell): string {
  const { completes, blocks, safe } = previewPlacement(position, cell);
  const leaves = `leaves you ${safeToGive(safe.length)}`;
  switch (rule) {
    case 'complete':
      return `That completes ${completes[0].name} with four ${completes[0].shared[0]} pieces.`;
    case 'block':
      return blocks.length > 0 ? `That blocks ${namesOf(blocks)}, and ${leaves}.` : `That ${leaves}.`;
    case 'ahead':
      return 'Then you have a piece to give after which no reply leaves you without a safe piece.';
    case 'count':
      return `That ${leaves}, ${listed(safe)}. If the lines stay as they are, your opponent runs out first.`;
    case 'fork':
      return `Then give the right piece: ${FORKED}.`;
    default:
      return reasonToSpoil(position, cell);
  }
}

function reasonToGive(rule: Ground, layout: Layout): string {
  if (rule === 'fork') return `Then, ${FORKED}.`;
  if (rule === 'ahead') return 'No reply to it leaves you without a safe piece to give.';
  const threatened = liveThreats(layout).map(({ name }) => name);
  return `It does not complete ${listed(threatened, 'or')}.`;
}

function reasonFor(rule: Ground, layout: Layout, step: Step): string {
  if (isPick(step)) return reasonToGive(rule, layout);
  return hasPiece(layout) ? reasonToPlace(rule, layout, step) : '';
}

function command(step: Step): string {
  return isPick(step) ? `Give ${step}.` : `Place it at ${formatCell(step)}.`;
}

function whereToLook({ lines, pieces }: PieceNudge): string {
  return `Look at ${pieces.length > 0 ? listed(pieces) : namesOf(lines)}.`;
}

export function describePieceNudge(state: Layout, nudge: PieceNudge): [string, string, string] {
  const { rule, step, outcome } = nudge;
  const isCalculated = rule === 'calculation' || rule === 'any';
  const reason = isCalculated ? CALCULATED[outcome.value] : reasonFor(rule, state, step);
  return [LOOK_FOR[rule], whereToLook(nudge), `${command(step)} ${reason}`];
}

function faultOfPick(handed: Position): string[] {
  const fork = forkingMove(handed);
  if (!fork) return [];
  const reply = `puts it at ${formatCell(fork.place)} and gives you ${fork.give}`;
  return [`${handed.piece} loses: your opponent ${reply}, which leaves you no safe piece wherever it goes.`];
}

function sumAt(position: Position, cell: Cell): string {
  const influences = influencesAt(position, cell);
  const matches = influences.flatMap(({ matched }) => matched).length;
  const spoils = influences.flatMap(({ spoiled }) => spoiled).length;
  return `At ${formatCell(cell)} it spoils ${spoils} and matches ${matches}, which counts ${spoils - matches}.`;
}

export function explainTask(lesson: PieceLesson, { start, answer, obvious }: PieceTask): string[] {
  const [step, give] = answer;
  const [wrong] = obvious;
  if (lesson === 'fork') return [`${command(step)} Then give ${give}: ${FORKED}.`];
  const right = `${command(step)} ${reasonFor(lesson, start, step)}`;
  if (isPick(wrong)) return [right, ...faultOfPick(afterGiving(start, wrong))];
  if (lesson !== 'spoil' || !hasPiece(start) || isPick(step)) return [right];
  return [right, `${sumAt(start, step)} ${sumAt(start, wrong)} With best play, ${formatCell(wrong)} loses.`];
}
